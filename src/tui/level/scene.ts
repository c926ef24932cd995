// A moment of a level as tiles and pieces, for the puzzles, the editor and the chase.
import { filterByBits } from '../../game/engine/bits';
import type { Board } from '../../game/engine/board';
import { fatalSteps, isFatal, stunMatters } from '../../game/engine/danger';
import { keysLeft, STUN_REACH } from '../../game/engine/items';
import { WAKE_RANGE } from '../../game/engine/monsters';
import { catcherOf, isAlive, type GameState } from '../../game/engine/state';
import { isCaught, isWon, type Turn } from '../../game/engine/turn';
import { abandonedSteps } from '../../game/forecast';
import { tileAt, tilesApart } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { groundAt, type Scene } from '../draw/board';
import type { Box } from '../draw/canvas';
import type { Fog } from '../draw/fog';
import type { Colour } from '../draw/palettes';
import type { Look, Theme } from '../draw/theme';
import { BOLD, INVERSE, type Design } from '../draw/tiles';
import { lookOf, mark, withFill, withFloor, withOverlay, type Piece } from './look';
import { DANGER, LOOKS } from './looks';
import { colourOf, inView, monsterLook, objectsOf } from './pieces';
import { planMarks, withPlansOnGround, withPlansOnPiece, type PlanMark } from './plans';
import { wallTextureAt, type Scenery } from './scenery';

export interface SceneOptions {
  /** Already tinted for the scenery. */
  theme: Theme;
  /** Without it, walls are plain. */
  scenery?: Scenery;
  plans: boolean;
  /** The state before the turn. With it, a plan that was given up leaves a trace. */
  before?: GameState;
  fog?: Fog;
  /** The tiles on the screen, if some may be off it. */
  view?: Box;
  /** Changes the look of a tile or a piece before it is marked, and gives it the floor's tint. */
  restyle?(tile: number, look: Look, floor?: Colour): Look;
}

export function levelScene(board: Board, turn: Turn, options: SceneOptions): Scene {
  const { theme, fog, view, before } = options;
  const { restyle = (_, look, floor): Look => (floor ? withFloor(theme, look, floor) : look) } =
    options;
  const { state } = turn;
  const { maze } = board.level;
  const isChase = board.level.pace !== undefined;
  const grid = board.groundOf(state);
  const sees = (tile: number): boolean => fog?.sees(tile) ?? true;
  const knows = (tile: number): boolean => fog?.knows(tile) ?? true;
  const isLive = !isCaught(state) && !isWon(board, state);
  const monsters = [...state.monsters.keys()].filter(
    (index) => isAlive(state.monsters[index]) && sees(state.monsters[index].tile),
  );
  const planners = options.plans && isLive ? monsters : [];
  const plans = planMarks(board, state, planners, theme);
  const abandoned = new Set(
    planners
      .flatMap((index) => (before ? abandonedSteps(board, before, state, index) : []))
      .map(({ tile }) => tile),
  );
  // Even a monster in the dark counts: no catch comes unannounced.
  const fatal = isLive ? fatalSteps(board, state) : new Set<number>();
  const zoneAt = isLive ? zonesOf(board, state, monsters, sees) : (): undefined => undefined;

  /** Puts the floor's tint, the plans and the warning on a look. */
  const marked = (tile: number, plain: Look, withPlans?: typeof withPlansOnGround): Look => {
    const look = restyle(tile, plain, fatal.has(tile) ? DANGER : zoneAt(tile)?.fill);
    const marks = plans.get(tile);
    const planned = marks && withPlans ? withPlans(look, marks) : look;
    return fatal.has(tile) ? withWarning(theme, planned) : planned;
  };
  const onPiece = (look: Look, marks: PlanMark[]): Look => withPlansOnPiece(theme, look, marks);

  const objects = objectsOf(board, state, theme).filter(([tile]) => knows(tile));
  const keys = filterByBits(board.level.items, keysLeft(board, state)).map(({ tile }) => tile);
  const pointers = objects
    .filter(([tile]) => (keys.length > 0 ? keys.includes(tile) : tile === board.exit))
    .map((piece) => inView(grid, view, piece, theme))
    .filter(([tile, look]) => !fatal.has(tile) && !objects.some(([, any]) => any === look));

  return {
    grid,
    lookOfTile(tile: number): Look {
      const ground = groundAt(theme, grid, tile);
      let look = fog?.apply(theme, ground, tile) ?? ground;
      if (fatal.has(tile)) {
        const isBare = !isSolid(grid.tiles[tile]) && !ground.repeats;
        const base = isSolid(grid.tiles[tile]) ? lookOf(theme, LOOKS.rock) : ground;
        return marked(tile, withFill(theme, base, DANGER), isBare ? withPlansOnGround : undefined);
      }
      if (look === theme.looks.wall) {
        const isRock =
          state.pickRaised && tilesApart(maze, tile, state.hero) === 1 && board.isDiggable(tile);
        return isRock ? lookOf(theme, LOOKS.rock) : restyle(tile, wallAt(options, tile));
      }
      if (!knows(tile) || isSolid(grid.tiles[tile])) return look;
      if (!ground.repeats && !plans.has(tile)) {
        const zone = zoneAt(tile);
        if (abandoned.has(tile)) look = lookOf(theme, LOOKS.abandoned);
        else if (zone) look = lookOf(theme, zone);
        else if (isChase && tile === tileAt(maze, maze.start)) look = lookOf(theme, LOOKS.start);
      }
      return marked(tile, look, withPlansOnGround);
    },
    pieces: [
      ...objects.map(([tile, look]): Piece => [tile, marked(tile, look, onPiece)]),
      ...pointers,
      ...(isLive && isChase ? alertsOf(board, turn, theme, sees) : []),
      ...monsters.map((index) => {
        const { tile, stunned } = state.monsters[index];
        const plain = monsterLook(board, state, index, theme);
        const isThreat = fatal.has(tile) && stunned === 0;
        const look = isThreat
          ? withWholeFace(theme, marked(tile, plain), plain)
          : marked(tile, plain);
        return inView(grid, view, [tile, look], theme);
      }),
      [
        state.hero,
        restyle(state.hero, heroLook(board, state, theme), isCaught(state) ? DANGER : undefined),
      ],
    ],
  };
}

/** Adds a `!`. On a small tile it covers the less useful column, so that a number stays in sight. */
function withWarning(theme: Theme, look: Look): Look {
  const attributes = theme.attributes('onTile', DANGER, theme.hasColour ? BOLD : INVERSE);
  const isLeftSpare = /^ |\d$/.test(look.text);
  return withOverlay(look, (canvas, { x, y, width }) =>
    canvas.put(width > 2 || isLeftSpare ? x : x + 1, y, '!', attributes),
  );
}

/** On a small tile the warning would hide half of a face, so the face takes its colours instead. */
function withWholeFace(theme: Theme, warned: Look, { text }: Look): Look {
  if (!theme.hasColour || text.endsWith(' ')) return warned;
  return withOverlay(warned, (canvas, { x, y, width }) => {
    if (width === 2) canvas.put(x, y, text, theme.attributes('onTile', DANGER, BOLD));
  });
}

/** For a tile, the design of the stun's reach or of a sleeper's waking range, if it is in one. */
function zonesOf(
  board: Board,
  state: GameState,
  monsters: number[],
  sees: (tile: number) => boolean,
): (tile: number) => Design | undefined {
  const showsReach = stunMatters(board, state, sees);
  const sleepers = monsters.map((index) => state.monsters[index]).filter(({ asleep }) => asleep);
  return (tile) => {
    if (sleepers.some((sleeper) => board.isWithin(sleeper.tile, tile, WAKE_RANGE, state)))
      return LOOKS.earshot;
    const isInReach = showsReach && tilesApart(board.level.maze, tile, state.hero) <= STUN_REACH;
    return isInReach ? LOOKS.reach : undefined;
  };
}

/** On large tiles, a caught hero takes the face of its catcher. */
function heroLook(board: Board, state: GameState, theme: Theme): Look {
  if (isCaught(state)) {
    const catcher = monsterLook(board, state, catcherOf(state), theme);
    const { text, attributes } = theme.look(LOOKS.caught);
    return { ...catcher, text, attributes, large: catcher.large && [catcher.large[0], '╳╳╳╳'] };
  }
  const isScared = !isWon(board, state) && isFatal(board, state, 'wait');
  return lookOf(theme, isScared ? LOOKS.scared : LOOKS.hero);
}

/** On the wall above a monster that has just woken, or whose plan a tool has changed. */
function alertsOf(
  board: Board,
  { state, events }: Turn,
  theme: Theme,
  sees: (tile: number) => boolean,
): Piece[] {
  const { width, tiles } = board.groundOf(state);
  return events.flatMap((event): Piece[] => {
    if (event.type !== 'woke' && event.type !== 'replanned') return [];
    const { tile } = state.monsters[event.monster];
    const above = tile - width;
    // A wall beside the hero may be dug, and then has a warning of its own.
    if (!sees(tile) || above < 0 || !isSolid(tiles[above]) || state.pickRaised) return [];
    const text = event.type === 'woke' ? '!!' : '??';
    return [[above, mark(theme, text, colourOf(state, event.monster), 'bar')]];
  });
}

function wallAt({ theme, scenery }: SceneOptions, tile: number): Look {
  const { wall } = theme.looks;
  if (!scenery || !theme.hasColour || theme.isAscii) return wall;
  return {
    ...wall,
    text: wallTextureAt(scenery, tile),
    attributes: theme.attributes(scenery.ink, 'wall'),
  };
}
