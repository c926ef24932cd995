// What follows the last level of the last world.
import { LAST_LEVEL, levelsOf, WORLDS } from '../../game/chase/worlds';
import { chaseRecords, starsAt } from '../../storage/chase-records';
import type { ChaseRecords } from '../../storage/chase-schema';
import { starCount, starRow } from '../../words/chase-scores';
import { centred, isInside, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { widthOf } from '../draw/text';
import type { Theme } from '../draw/theme';
import { drawChrome } from '../shell/chrome';
import { bind, type Controls } from '../shell/commands';
import { Effect } from '../shell/effect';
import type { Host, Screen, View } from '../shell/screen';
import { MONSTER_LOOKS } from '../level/looks';
import { SCENERY } from './scenery';
import { rankLines, runSummary } from './panels';
import type { ChaseResult } from './result';

const FIREWORKS_MS = 9000;
const ROCKETS = 24;
/** How many rockets are in the air at once. */
const AT_ONCE = 4;
const TITLE = [
  '██  ██  ████  ██  ██    ██   ██ ██ ██   ██',
  ' ████  ██  ██ ██  ██    ██ █ ██ ██ ████ ██',
  '  ██   ██  ██ ██  ██    ███████ ██ ██ ████',
  '  ██    ████   ████      ██ ██  ██ ██   ██',
];

export class ChaseEnding implements Screen {
  readonly controls: Controls;
  readonly minSize = { width: 40, height: 10 };
  private readonly fireworks: Effect;
  private records: ChaseRecords;

  constructor(
    host: Host,
    private readonly result: ChaseResult,
  ) {
    const next = {
      keys: ['enter'],
      help: 'on to the endless levels',
      button: 'Into the Endless Deep',
    };
    this.controls = bind(host, [{ ...next, run: (): void => host.close(this) }]);
    this.fireworks = new Effect(host, FIREWORKS_MS);
    this.fireworks.start(true);
    const file = chaseRecords(host.store);
    this.records = file.read();
    // The last level's stars may not be written yet.
    void host.store.flush().then(() => host.act(() => (this.records = file.read())));
  }

  update({ active }: View): void {
    this.fireworks.update(active);
  }

  draw(frame: Frame): void {
    const area = drawChrome(frame, {
      title: 'The end',
      status: [
        ['Score', this.result.chase.state.score, 'key'],
        ['Stars', starCount(this.records), 'gold'],
      ],
      message: {
        text: 'Your run goes on, with its lives and its score, for as long as you last.',
        tone: 'dim',
      },
      buttons: this.controls.buttons(),
      escape: 'back',
    });
    const { theme } = frame;
    const text = this.lines(theme);
    const hasRoom = area.height >= text.length + TITLE.length + 1 && area.width >= TITLE[0].length;
    const lines = [
      ...(hasRoom ? [...TITLE.map((row) => theme.ink('gold', row)), ''] : []),
      ...text,
    ].slice(0, area.height);
    const words = centred(area, Math.max(...lines.map(widthOf)) + 4, lines.length);
    const { playing } = this.fireworks;
    if (playing) drawFireworks(frame, area, words, playing.progress);
    lines.forEach((line, i) => frame.centredText({ ...area, y: words.y + i, height: 1 }, line));
  }

  private lines(theme: Theme): string[] {
    const { result, records } = this;
    const { chase } = result;
    const kinds = new Set(WORLDS.flatMap(({ levels }) => levels.flatMap((row) => row.monsters)));
    const monsters = [...kinds].map((kind) => theme.sample(MONSTER_LOOKS[kind].design)).join('  ');
    const worlds = WORLDS.map(({ name }, world) => {
      const stars = levelsOf(world).map((level) => starRow(starsAt(records, level)));
      return `${theme.strong(SCENERY[world].accent, name.padEnd(15))}${theme.ink('gold', stars.join(' '))}`;
    });
    return [
      theme.strong('text', 'Daylight. You have outwitted A*.'),
      '',
      `${monsters}  ${theme.ink('dim', '→ → ×')}      ${theme.sample('hero')}`,
      '',
      ...worlds,
      '',
      runSummary(chase, LAST_LEVEL + 1 - chase.run.firstLevel),
      ...rankLines(theme, result).slice(0, 1),
    ];
  }
}

/** Sparks avoid the text, where they would look like earned stars. */
function drawFireworks(frame: Frame, area: Box, words: Box, progress: number): void {
  const canvas = frame.canvas(area);
  for (let rocket = 0; rocket < ROCKETS; rocket++) {
    const age = (progress * (ROCKETS + AT_ONCE) - rocket) / AT_ONCE;
    if (age <= 0 || age >= 1) continue;
    // Steps of the golden ratio spread the rockets evenly, with no pattern to see.
    const x = area.x + area.width * ((rocket * 0.618 + 0.1) % 1);
    const y = area.y + area.height * (0.15 + 0.6 * ((rocket * 0.414) % 1));
    const attributes = frame.theme.attributes(
      SCENERY[rocket % SCENERY.length].accent,
      'background',
    );
    const radius = 6 * Math.sqrt(age);
    for (let spark = 0; spark < 14; spark++) {
      const angle = (spark * Math.PI) / 7;
      const [dx, dy] = [2 * radius * Math.cos(angle), radius * Math.sin(angle) + 2 * age * age];
      const [column, row] = [Math.round(x + dx), Math.round(y + dy)];
      if (!isInside(words, column, row))
        canvas.put(column, row, age < 0.4 ? '★' : age < 0.75 ? '✦' : '·', attributes);
    }
  }
}
