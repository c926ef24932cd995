// The end of the campaign: the monsters walk into a row of pits, and the hero crosses over them.
import { fromLetters } from '../../game/engine/actions';
import { Board } from '../../game/engine/board';
import { parseLevel } from '../../game/engine/level-text';
import { playTurns, startState, type Turn } from '../../game/engine/turn';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { wrapped } from '../draw/text';
import { BURST_MS, burstsOfTurn, type Burst } from '../level/bursts';
import { RoomView } from '../level/room-view';
import { drawChrome } from '../shell/chrome';
import { bind, type Controls } from '../shell/commands';
import { Effect, effectsAreOn } from '../shell/effect';
import type { Host, Screen, View } from '../shell/screen';
import { Ticker } from '../shell/timers';
import { chapterScenery, totalsOf, type RoomEntry } from './chapters';

const HALL = ['##############', '#@OOOO  CYHMG#', '##############'];
const MOVES = '.'.repeat(10) + 'd'.repeat(11);
const TURN_MS = 380;

export class CampaignEnding implements Screen {
  readonly minSize = { width: 40, height: 16 };
  readonly controls: Controls;
  private readonly hall = new Board(parseLevel(HALL));
  private readonly turns: Turn[];
  private readonly view = new RoomView(true);
  private readonly bursts: Effect<Burst[]>;
  private readonly ticker: Ticker;
  private turn = 0;
  private text!: Box;

  constructor(
    private readonly host: Host,
    private readonly entries: RoomEntry[],
    toMap: () => void,
  ) {
    const state = startState(this.hall);
    this.turns = [{ state, events: [] }, ...playTurns(this.hall, state, fromLetters(MOVES))];
    this.bursts = new Effect(host, BURST_MS);
    this.ticker = new Ticker(host, () => this.advance());
    this.controls = bind(this, [
      {
        keys: ['enter', 'm'],
        help: 'the map',
        button: 'Map',
        lit: (): boolean => true,
        run: toMap,
      },
    ]);
  }

  update({ area, active }: View): void {
    this.bursts.update(active);
    const isPlaying = active && effectsAreOn(this.host) && this.turn < MOVES.length;
    this.ticker.set(isPlaying ? TURN_MS : undefined);
    const height = area.height >> 1;
    this.view.update({ ...area, height }, this.hall.level.maze, 0);
    this.text = { ...area, y: area.y + height, height: area.height - height };
  }

  draw(frame: Frame): void {
    const { theme } = frame;
    const { entries, text } = this;
    drawChrome(frame, { title: 'The end', buttons: this.controls.buttons() });
    const scenery = chapterScenery(entries[entries.length - 1].chapter);
    this.view.draw(frame, this.hall, this.turns[this.turn], {
      scenery,
      bursts: this.bursts.playing,
    });
    const { solved, stars } = totalsOf(entries);
    const lines = [
      theme.strong(
        'gold',
        `★ You are out, with ${solved < entries.length ? `${solved} of` : 'all'} ${entries.length} rooms behind you ★`,
      ),
      '',
      'Every monster took the best path that it knew, every time.',
      'That is how you knew where it would be.',
      '',
      stars === entries.length
        ? theme.strong('good', 'Every room at par, with no hint. It cannot be done better.')
        : `${theme.strong('gold', `${stars} of ${entries.length}`)} at par. The map shows where stars are left.`,
      '',
      theme.ink('dim', 'A new room every day: maze-tui daily --puzzle'),
      theme.ink('dim', 'Build one of your own: maze-tui puzzle --edit'),
    ].flatMap((line) => wrapped(line, text.width));
    lines
      .slice(0, text.height)
      .forEach((line, row) => frame.centredText({ ...text, y: text.y + row, height: 1 }, line));
  }

  private advance(): void {
    const { state } = this.turns[this.turn++];
    this.bursts.start(burstsOfTurn(this.hall, state, this.turns[this.turn]));
  }
}
