import { heroOf, isRetraced, isSolved, type Walk } from '../../game/walk';
import { tileAt } from '../../maze/maze';
import { groundAt, markAt } from '../draw/board';
import { Fog } from '../draw/fog';
import type { Look, Theme } from '../draw/theme';
import type { PlayScene } from '../shell/play-view';
import type { Guide } from './guide';

export function walkScene(walk: Walk, guide: Guide, theme: Theme): PlayScene {
  const { looks } = theme;
  const { maze } = walk.puzzle;
  const fog = new Fog(walk, maze, heroOf(walk), isSolved(walk));
  const route = guide.stars ? guide.route : undefined;
  const goal = route?.tiles[0] ?? tileAt(maze, maze.goal);
  const knows = (tile: number): boolean => fog.knows(tile) || tile === route?.tiles[0];
  return {
    grid: maze,
    lookAt(tile: number): Look {
      if (route?.has(tile) || guide.hint.includes(tile)) return markAt(looks.star, maze, tile);
      if (walk.visits[tile] > 0)
        return markAt(isRetraced(walk, tile) ? looks.retraced : looks.trail, maze, tile);
      return fog.over(theme, groundAt(theme, maze, tile), tile);
    },
    pieces: [
      [walk.trail[0], looks.start],
      ...[...walk.goals].filter(knows).map((tile): [number, Look] => [tile, looks.goal]),
      [heroOf(walk), looks.hero],
    ],
    paths: [
      [walk.trail, looks.trail],
      [route?.tiles ?? [], looks.star],
    ],
    targets: knows(goal) ? [[goal, looks.goal]] : [],
  };
}
