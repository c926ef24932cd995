// Random keys, clicks and resizes against every screen.
import v8 from 'node:v8';
import vm from 'node:vm';
import { WALL } from '../../src';
import { openCampaign } from '../../src/tui/puzzle/open';
import { Random } from '../../src/maze/random';
import { WalkScreen } from '../../src/tui/walk/walk-screen';
import { Canvas } from '../../src/tui/draw/canvas';
import { Frame } from '../../src/tui/draw/frame';
import { App } from '../../src/tui/shell/app';
import { widthOf } from '../../src/tui/draw/text';
import { newFolder } from './files';
import { chase, click, KEY, lab, learn, menu, mouse, show, walk, type Screen } from './screen';

const KEYS = [
  ...'wasd'.repeat(8),
  ...'nge  ruipfmx..,<>+-zcb12345[]0vyt?\r\r\t\x7f迷',
  ...Object.values(KEY),
  '\x1b[99~',
  '\x1b[O',
  '\x1b[I',
  '\x1b[200~needs\x1b[201~',
  '\x1b[M !!',
];
const SIZES: [number, number][] = [
  [80, 24],
  [80, 24],
  [1, 1],
  [120, 40],
  [30, 8],
  [40, 10],
  [56, 16],
];

const OPENINGS = {
  'a walk': () => walk({ seed: 'endure', width: 30, height: 14, mud: 10 }, { theme: 'classic' }),
  'a tiny walk without colour': () => walk({ width: 2, height: 1 }, { colour: false }),
  'a chase': () => chase({ seed: 'endure', number: 7 }, { fog: true }),
  'a chase in real time': () => chase({ seed: 'endure' }, { realtime: true, theme: 'light' }),
  'the menu': () => menu({ theme: 'classic', effects: true }),
  'a shaped walk on a large terminal': () =>
    walk(
      { seed: 'endure', shape: 'heart' },
      { size: [160, 48], theme: 'colorblind', effects: true },
    ),
  'a walk that is soon won': () => walk({ width: 3, height: 2 }, { effects: true }),
  'the first puzzle': () => show(openCampaign(0), { theme: 'classic', effects: true }),
  'the map of puzzles, without colour': async () => (await menu({ colour: false })).pick('Puzzles'),
  'the editor': async () => (await menu({ theme: 'classic' })).pick('Editor'),
  "today's puzzle": async () => (await (await menu()).pick('Daily')).type('\r'),
  'the lab': () => lab(),
  'the course': () => learn(5),
  'the last lesson, without colour': () => learn(8, { colour: false }),
  'a quiz': async () =>
    (await lab({ seed: 'endure', loops: 50 }, { stepCosts: [10, 14] })).type('i'),
  'the lab on a borderless maze': () => lab('@.W~\n#.W.\n...G', { diagonal: true }),
};

function randomEvent(screen: Screen, random: Random) {
  const { cols, rows } = screen.terminal;
  const place = () => [random.below(cols), random.below(rows)] as const;
  const roll = random.below(100);
  if (roll < 2) return screen.resize(...random.pick(SIZES));
  if (roll < 3) return screen.resize(1 + random.below(130), 1 + random.below(45));
  if (roll < 16) {
    const [x, y] = place();
    return screen.type(
      roll < 10 ? click(x, y) : mouse(random.pick([0, 2, 32, 32, 34, 64, 65]), x, y),
    );
  }
  // The file prompt is opened and left at once: a random name could be any file.
  return screen.type(roll < 17 ? `${KEY.escape}o迷${KEY.escape}` : random.pick(KEYS));
}

function heapInMegabytes() {
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('gc')();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return Math.round((heapUsed + arrayBuffers) / 2 ** 20);
}

const faults: string[] = [];
const { put } = Canvas.prototype;
const { text } = Frame.prototype;
const workingFolder = process.cwd();

beforeAll(() => {
  process.chdir(newFolder());
  // Drawing is clipped, so nothing can land outside its box. These catch what had to be clipped.
  Canvas.prototype.put = function (x, y, characters, attributes) {
    const { box } = this;
    const spills =
      x < box.x ||
      y < box.y ||
      x + widthOf(characters) > box.x + box.width ||
      y >= box.y + box.height;
    // A room's outer walls are cropped on purpose, but words never are.
    if (spills && /[\p{L}\p{N}]/u.test(characters) && box.width > 20 && box.height > 4)
      faults.push(`"${characters}" at ${x},${y} is outside ${JSON.stringify(box)}`);
    put.call(this, x, y, characters, attributes);
  };
  Frame.prototype.text = function (box, lines, fill) {
    const wide = lines.find((line) => widthOf(line) > box.width);
    if (wide && this.box.width > 20) faults.push(`"${wide}" is wider than ${JSON.stringify(box)}`);
    text.call(this, box, lines, fill);
  };
});

afterAll(() => process.chdir(workingFolder));

/** Shares `events` among the screens. With ENDURANCE_EVENTS set, it also prints the heap's size. */
export function testEndurance(events: number) {
  test.each(Object.entries(OPENINGS))(
    '%s survives random events',
    async (name, open) => {
      const screen = await open();
      const random = new Random(`${process.env.TEST_SEED ?? 1} ${name}`);
      const count = Math.ceil(events / Object.keys(OPENINGS).length);
      // A click may land on the quit button.
      const { app } = screen;
      app.quit = (status, error) => error && App.prototype.quit.call(app, status, error);
      let ending;
      screen.app.ended.then((result) => (ending = result));
      const memory = [];
      faults.length = 0;
      for (let i = 1; i <= count; i++) {
        await randomEvent(screen, random);
        if (ending) throw ending.error ?? new Error('The game quit');
        const game = screen.base instanceof WalkScreen && screen.base.walkController.walk;
        if (game) expect(game.sourcedMaze.maze.tiles[game.trail.at(-1)]).not.toBe(WALL);
        expect(faults.slice(0, 3)).toEqual([]);
        if (process.env.ENDURANCE_EVENTS && i % Math.floor(count / 8) === 0)
          memory.push(heapInMegabytes());
      }
      if (memory.length > 0) process.stderr.write(`${name}: ${memory.join(' ')} MB\n`);

      // After all that, the game still answers.
      await screen.resize(80, 24);
      for (let tries = 0; tries < 6 && !screen.lines[0].includes('MAZE-TUI'); tries++)
        await screen.type(KEY.escape);
      expect(screen.lines[0]).toContain('MAZE-TUI');
    },
    Math.max(120000, 50 * events),
  );
}
