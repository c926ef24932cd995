// The menu's page for the chase: the grid of levels, and how to play them.
import { LAST_LEVEL, LEVELS_IN_A_WORLD, levelsOf, WORLDS } from '../../game/chase/worlds';
import { clamp } from '../../maze/clamp';
import { chaseRecords, starsAt } from '../../storage/chase-records';
import type { ChaseRecords } from '../../storage/chase-schema';
import { starCount, starRow } from '../../words/chase-scores';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import type { Stat } from '../shell/chrome';
import { prompt } from '../shell/dialogs';
import { switchRow, type FormPage, type FormRow } from '../shell/form';
import type { Host } from '../shell/screen';
import { worldName } from './hud';
import { sceneryOf } from './scenery';
import { openChase } from './open';

/** By world, and last for the endless levels. */
const IDEAS = [
  'hunter, guard, ambusher',
  'doors',
  'portals and decoys',
  'the minotaur',
  'the hound and the pick',
  'all at once',
];
const CELL = 9;

export class ChasePage implements FormPage {
  readonly title = 'Chase';
  private readonly records: ChaseRecords;
  private readonly highest: number;
  private level: number;

  constructor(private readonly host: Host) {
    this.records = chaseRecords(host.store).read();
    this.level = this.highest = host.store.records.read().highestLevel;
  }

  status(): Stat[] {
    return [['Stars', starCount(this.records), 'gold']];
  }

  start(): void {
    this.play(this.level);
  }

  rows(): FormRow[] {
    const { host, level } = this;
    const { settings } = host.store;
    const seed = settings.get('chase.seed', '');
    const choose = (): void => this.start();
    const question = {
      title: 'Seed',
      hint: 'Any text, or none for a random seed.',
      suggestion: seed,
      mayBeEmpty: true,
    };
    return [
      {
        label: 'Level',
        value: `${level} ${starRow(starsAt(this.records, level))}`,
        about: 'Enter begins a run here. Stars: win, lose no life, and meet par.',
        change: (by) => this.move(by),
        choose,
      },
      {
        label: 'World',
        value: worldName(level),
        about: 'Winning a level opens the next. Enter begins a run here.',
        change: (by) => this.move(by * LEVELS_IN_A_WORLD),
        choose,
      },
      {
        ...switchRow(
          settings,
          'chase.realtime',
          'Real time',
          'Monsters move on a clock, and not only when you do.',
        ),
        hasGapAbove: true,
      },
      switchRow(settings, 'chase.fog', 'Fog', 'In fog you see only what is in sight.'),
      {
        label: 'Seed',
        value: seed || 'random',
        about: 'The same seed gives the same levels. Enter to type one; ← → for a random one.',
        change: () => settings.set('chase.seed', ''),
        choose: () => prompt(host, question, (typed) => settings.set('chase.seed', typed)),
      },
    ];
  }

  drawPicture(frame: Frame, area: Box): void {
    const { theme } = frame;
    if (area.width < CELL * LEVELS_IN_A_WORLD) return;
    const firstEndless = Math.max(
      LAST_LEVEL + 1,
      this.level - ((this.level - 1) % LEVELS_IN_A_WORLD),
    );
    const rows = [
      ...WORLDS.map((_, world) => levelsOf(world)),
      levelsOf(0).map((level) => firstEndless + level - 1),
    ];
    const pitch = area.height >= 3 * rows.length + 1 ? 3 : 2;
    const box = centred(
      area,
      Math.min(area.width, CELL * LEVELS_IN_A_WORLD + 4),
      Math.min(area.height, pitch * rows.length + 1),
    );
    const write = (x: number, y: number, width: number, text: string): Box => {
      const line = {
        x: box.x + x,
        y: box.y + y,
        width: Math.min(width, box.width - x),
        height: Number(y < box.height),
      };
      frame.text(line, [text]);
      return line;
    };
    rows.forEach((levels, world) => {
      const isOpen = levels[0] <= this.highest;
      const name = theme.strong(isOpen ? sceneryOf(levels[0]).accent : 'dim', worldName(levels[0]));
      write(0, pitch * world, box.width, `${name}  ${theme.ink('dim', IDEAS[world])}`);
      levels.forEach((level, i) =>
        frame.onClick(write(CELL * i, pitch * world + 1, CELL, this.cell(frame, level)), () =>
          this.play(level),
        ),
      );
    });
    const [best] = this.records.runs;
    const score = best && theme.strong('key', String(best.score));
    if (score) write(0, pitch * rows.length, box.width, `${theme.ink('dim', 'Best run')} ${score}`);
  }

  private cell({ theme }: Frame, level: number): string {
    const number = String(level).padStart(2);
    const stars = starRow(starsAt(this.records, level));
    if (level > this.highest) return theme.ink('grid', ` ${number} ···`);
    if (level === this.level) return theme.badge(sceneryOf(level).accent, `[${number} ${stars}]`);
    return ` ${theme.strong('text', number)} ${theme.ink('gold', stars)}`;
  }

  private move(by: number): void {
    this.level = clamp(this.level + by, 1, this.highest);
  }

  private play(number: number): void {
    const { host, highest } = this;
    const { settings } = host.store;
    if (number > highest) return host.say(`Level ${highest} comes first.`, 'warning');
    const options = {
      fog: settings.get('chase.fog', false),
      realtime: settings.get('chase.realtime', false),
    };
    host.launch(
      openChase(undefined, { number, seed: settings.get('chase.seed', '') || undefined }, options),
    );
  }
}
