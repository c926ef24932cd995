// Tells a round of a search in plain words.
import { addedTiles } from '../../game/lab/quiz';
import { listed, plural } from '../../maze/wording';
import { contains, positionOf } from '../../maze/maze';
import { isSolid } from '../../maze/terrain';
import { DX, DY, stepFrom } from '../../maze/steps';
import { directionsOf } from '../../solve/neighbours';
import { SOLVERS } from '../../solve/solvers';
import { markedCost } from '../../trace/words';
import type { SearchTimeline } from '../../game/lab/timeline';

/** Writes a tile's position. */
export type TileNamer = (tile: number) => string;

const TIES = { newest: 'is the newest', oldest: 'is the oldest', 'lowest-h': 'has the lowest H' };

export function narrate(timeline: SearchTimeline, name: TileNamer): string {
  const { search, result } = timeline;
  if (search.round === 0) return opening(timeline, name);
  if (result) {
    const path = `the path: ${plural(result.path.length - 1, 'step')}, cost ${markedCost(result.cost)}`;
    const proof = result.warning ? '' : ', and no open tile can lead to a cheaper meeting';
    if (timeline.solver === 'bidirectional')
      return `The two searches have met${proof}. Their parents join into ${path}.`;
    const { goal } = timeline.problem;
    const last = search.current === goal ? ', the goal' : ` and added the goal, ${name(goal)}`;
    return `Took ${name(search.current)}${last}. Following each tile's parent back to the start gives ${path}.`;
  }
  if (search.done) {
    const list = timeline.solver === 'bidirectional' ? "One side's open list" : 'The open list';
    return `Took ${name(search.current)}. ${list} is empty and the goal was not reached: there is no path.`;
  }
  return [choice(timeline, name), ...changes(timeline, name)].join(' ');
}

function opening(timeline: SearchTimeline, name: TileNamer): string {
  const { order } = SOLVERS[timeline.solver];
  const start = name(timeline.problem.start);
  const first =
    timeline.solver === 'bidirectional'
      ? 'Both ends are open, and the two searches take turns.'
      : `Only the start, ${start}, is open.`;
  const { weight } = timeline.problem;
  const h = weight === 1 ? 'H' : `${weight} × H`;
  const rules = {
    f: `with the lowest F = G + ${h}, where G is the cost so far, and H a guess at the cost still to go`,
    g: 'with the lowest G, the cost from the start. It makes no guess, so H is 0',
    h: `with the lowest H, a guess at the cost still to go. G is ignored, so F = ${h}`,
    oldest: 'that has waited longest, whatever it costs',
    newest: 'that was added last, whatever it costs',
  };
  return `${first} Each round takes the open tile ${rules[order]}.`;
}

function choice(timeline: SearchTimeline, name: TileNamer): string {
  const [taken, ...others] = timeline.firstOpen;
  const rival = others.find((other) => other.backward === taken.backward);
  const { order } = SOLVERS[timeline.solver];
  const took = `Took ${name(taken.tile)}${taken.backward ? " on the goal's side" : ''}`;
  if (others.length === 0) return `${took}, the only open tile.`;
  if (order === 'oldest' || order === 'newest') return `${took}, the ${order} open tile.`;
  const value = `lowest ${order.toUpperCase()} (${markedCost(taken[order], 1)})`;
  if (rival?.f !== taken.f) return `${took}, which has the ${value}.`;
  const { ties } = timeline.problem;
  const why = TIES[ties === 'lowest-h' && rival.h === taken.h ? 'newest' : ties];
  return `${took}: it ties with ${name(rival.tile)} for the ${value}, and ${why}.`;
}

function changes(timeline: SearchTimeline, name: TileNamer): string[] {
  const { offers, search, solver } = timeline;
  const added = addedTiles(timeline).map(name);
  const improved = offers.flatMap(({ tile, g, oldG, taken }) =>
    taken && oldG !== undefined
      ? [`${name(tile)} (G ${markedCost(oldG, 1)} to ${markedCost(g, 1)})`]
      : [],
  );
  const skipped = new Map<string, string[]>();
  const skip = (why: string, tile: number): void =>
    void skipped.set(why, [...(skipped.get(why) ?? []), name(tile)]);
  for (const { tile, g, oldG, taken } of offers)
    if (!taken) skip(g < (oldG ?? 0) ? 'already open' : 'no cheaper', tile);
  if (solver !== 'jps') {
    const { grid } = search.problem;
    const { x, y } = positionOf(grid, search.current);
    for (const direction of directionsOf(search.problem)) {
      const tile = search.current + DY[direction] * grid.width + DX[direction];
      if (
        !contains(grid, x + DX[direction], y + DY[direction]) ||
        offers.some((offer) => offer.tile === tile)
      )
        continue;
      const blocked = direction < 4 ? 'water' : 'corner';
      skip(
        isSolid(grid.tiles[tile])
          ? 'wall'
          : stepFrom(grid, search.current, direction, search.problem.cutCorners) < 0
            ? blocked
            : 'closed',
        tile,
      );
    }
  }
  // Bare positions contain commas, so spaces separate them. Longer items get commas.
  const sentence = (verb: string, items: string[]): string[] =>
    items.length > 0 ? [`${verb} ${listed(items, items[0].includes(' ') ? ', ' : ' ')}.`] : [];
  return [
    ...(added.length > 0
      ? sentence(solver === 'jps' ? 'Jumped to and added' : 'Added', added)
      : ['Added nothing.']),
    ...sentence(solver === 'dfs' ? 'Became the parent of' : 'Improved', improved),
    ...sentence(
      'Skipped',
      [...skipped].map(([why, tiles]) => `${tiles.join(' ')} (${why})`),
    ),
  ];
}
