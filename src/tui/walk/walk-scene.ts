import { heroOf, isRetraced, isSolved, type Walk } from '../../game/walk';
import { contains, positionOf, tileAt } from '../../maze/maze';
import { groundAt, markAt, type Scene } from '../draw/board';
import { Fog } from '../draw/fog';
import type { Look, Theme } from '../draw/theme';
import type { Design } from '../draw/tiles';
import type { Guide } from './guide';
import type { WalkResult } from './walk-result';

/** The optional layers that are drawn over a walk. */
export interface Extras {
  guide?: Guide;
  ghost?: number;
  win?: WalkResult;
  /** How far the fanfare of a win has come, while it lasts. */
  fanfare?: number;
}

/** The route has lit up by this point of the fanfare. */
const LIT_BY = 0.7;
const SPARKS: Design[] = (['gold', 'good', 'hunter', 'trailMark'] as const).map((ink) => ({
  glyphs: ['✦ ', '✦ ', '+ '],
  ink,
}));
const SPARK_COUNT = 28;
const SPARK_REACH = 11;

export function walkScene(
  walk: Walk,
  theme: Theme,
  { guide, ghost, win, fanfare }: Extras = {},
): Scene {
  const { looks } = theme;
  const { maze } = walk.sourcedMaze;
  const fog = new Fog(walk, maze, heroOf(walk), isSolved(walk));
  const spread = guide?.spread;
  const route = guide?.stars ? guide.route : undefined;
  const stars = spread?.landed ?? route;
  const goal = route?.tiles[0] ?? tileAt(maze, maze.goal);
  const knows = (tile: number): boolean => fog.knows(tile) || tile === route?.tiles[0];
  const lit = win ? Math.floor(win.route.length * Math.min(1, (fanfare ?? 1) / LIT_BY)) : 0;
  const markOn = (tile: number): Look | undefined => {
    if (stars?.has(tile) || guide?.hint.includes(tile)) return looks.star;
    if ((win?.places.get(tile) ?? lit) < lit) return looks.route;
    const reached = fog.knows(tile) ? spread?.search.inspect(tile) : undefined;
    if (reached) return reached.closed ? looks.searched : looks.open;
    if (walk.visits[tile] > 0) return isRetraced(walk, tile) ? looks.retraced : looks.trail;
    return undefined;
  };
  const ground = (tile: number): Look => fog.apply(theme, groundAt(theme, maze, tile), tile);
  return {
    grid: maze,
    lookOfTile(tile: number): Look {
      const mark = markOn(tile);
      return mark ? markAt(mark, maze, tile) : ground(tile);
    },
    pieces: [
      ...(fanfare === undefined
        ? []
        : sparks(walk, theme, fanfare, (tile) => markOn(tile) ?? ground(tile))),
      [walk.trail[0], looks.start],
      ...(ghost !== undefined && fog.sees(ghost) ? [[ghost, looks.ghost] as [number, Look]] : []),
      ...[...walk.goals].filter(knows).map((tile): [number, Look] => [tile, looks.goal]),
      [heroOf(walk), looks.hero],
    ],
    paths: [
      [walk.trail, looks.trail],
      [win?.route ?? [], looks.route],
      [route && !spread ? route.tiles : [], looks.star],
    ],
    targets: knows(goal) ? [[goal, looks.goal]] : [],
  };
}

/** Sparks fly out from the hero. Each keeps the background of the tile beneath it. */
function sparks(
  walk: Walk,
  theme: Theme,
  progress: number,
  under: (tile: number) => Look,
): Scene['pieces'] {
  const { maze } = walk.sourcedMaze;
  const from = positionOf(maze, heroOf(walk));
  const flown = SPARK_REACH * (1 - (1 - progress) ** 2);
  return Array.from({ length: SPARK_COUNT }).flatMap((_, i): Scene['pieces'] => {
    const [angle, reach] = [(2 * Math.PI * i) / SPARK_COUNT, flown * (1 - (i % 3) / 4)];
    const x = from.x + Math.round(reach * Math.cos(angle));
    const y = from.y + Math.round(reach * Math.sin(angle));
    if (!contains(maze, x, y)) return [];
    const tile = tileAt(maze, { x, y });
    const spark = theme.look(SPARKS[i % SPARKS.length]);
    return [
      [
        tile,
        { ...spark, attributes: (spark.attributes & ~0x1ff) | (under(tile).attributes & 0x1ff) },
      ],
    ];
  });
}
