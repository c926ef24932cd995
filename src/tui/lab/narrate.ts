// Tells a round of a search in plain words.
import { plural } from '../../maze/plural';
import { contains, formatPosition, positionOf } from '../../maze/maze';
import { WALL } from '../../maze/terrain';
import { DX, DY, formatCost, stepFrom } from '../../maze/steps';
import { SOLVERS } from '../../solve/solvers';
import type { SearchReplay } from '../../game/lab/replay';

export function narrate(replay: SearchReplay): string {
  const { search, result } = replay;
  const name = namer(replay);
  if (search.round === 0) return opening(replay);
  if (result) {
    const path = `the path: ${plural(result.path.length - 1, 'step')}, cost ${formatCost(result.cost)}`;
    if (replay.solver === 'bidirectional')
      return `The two searches have met, and no open tile can lead to a cheaper meeting. Their parents join into ${path}.`;
    return `Took ${name(search.current)}, the goal. Following each tile's parent back to the start gives ${path}.`;
  }
  if (search.done) {
    const list = replay.solver === 'bidirectional' ? "One side's open list" : 'The open list';
    return `Took ${name(search.current)}. ${list} is empty and the goal was not reached: there is no path.`;
  }
  return [choice(replay), ...changes(replay)].join(' ');
}

function namer({ problem }: SearchReplay): (tile: number) => string {
  return (tile: number): string => formatPosition(positionOf(problem.grid, tile));
}

function opening(replay: SearchReplay): string {
  const { order } = SOLVERS[replay.solver];
  const start = namer(replay)(replay.problem.start);
  const first =
    replay.solver === 'bidirectional'
      ? 'Both ends are open, and the two searches take turns.'
      : `Only the start, ${start}, is open.`;
  const rules = {
    f: 'with the lowest F = G + H, where G is the cost so far, and H a guess at the cost still to go',
    g: 'with the lowest G, the cost from the start. It makes no guess, so H is 0',
    h: 'with the lowest H, a guess at the cost still to go. G is ignored, so F = H',
    oldest: 'that has waited longest, whatever it costs',
    newest: 'that was added last, whatever it costs',
  };
  return `${first} Each round takes the open tile ${rules[order]}.`;
}

function choice(replay: SearchReplay): string {
  const [taken, ...others] = replay.leaders;
  const rival = others.find((other) => other.backward === taken.backward);
  const { order } = SOLVERS[replay.solver];
  const name = namer(replay);
  const took = `Took ${name(taken.tile)}${taken.backward ? " on the goal's side" : ''}`;
  if (others.length === 0) return `${took}, the only open tile.`;
  if (order === 'oldest' || order === 'newest') return `${took}, the ${order} open tile.`;
  const value = `lowest ${order.toUpperCase()} (${formatCost(taken.f, 1)})`;
  if (rival?.f !== taken.f) return `${took}, which has the ${value}.`;
  return `${took}: it ties with ${name(rival.tile)} for the ${value}, and is the ${replay.problem.ties}.`;
}

function changes(replay: SearchReplay): string[] {
  const { offers, search, solver } = replay;
  const name = namer(replay);
  const added = offers.filter((offer) => offer.oldG === undefined).map(({ tile }) => name(tile));
  const improved = offers.flatMap(({ tile, g, oldG, taken }) =>
    taken && oldG !== undefined
      ? [`${name(tile)} (G ${formatCost(oldG, 1)} to ${formatCost(g, 1)})`]
      : [],
  );
  const skipped = new Map<string, string[]>();
  const skip = (why: string, tile: number): void =>
    void skipped.set(why, [...(skipped.get(why) ?? []), name(tile)]);
  for (const { tile, g, oldG, taken } of offers)
    if (!taken) skip(g < (oldG ?? 0) ? 'already open' : 'no cheaper', tile);
  if (solver !== 'jps') {
    const { grid, diagonal } = search.problem;
    const { x, y } = positionOf(grid, search.current);
    for (let direction = 0; direction < (diagonal ? 8 : 4); direction++) {
      const tile = search.current + DY[direction] * grid.width + DX[direction];
      if (
        !contains(grid, x + DX[direction], y + DY[direction]) ||
        offers.some((offer) => offer.tile === tile)
      )
        continue;
      const blocked = direction < 4 ? 'water' : 'corner';
      skip(
        grid.tiles[tile] === WALL
          ? 'wall'
          : stepFrom(grid, search.current, direction, search.problem.cutCorners) < 0
            ? blocked
            : 'closed',
        tile,
      );
    }
  }
  const sentence = (verb: string, items: string[]): string[] =>
    items.length > 0 ? [`${verb} ${listed(items)}.`] : [];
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

/** Positions have commas of their own, so only longer items are parted by more. */
function listed(items: string[]): string {
  const comma = items[0].includes(' ') ? ', ' : ' ';
  return items.length === 1
    ? items[0]
    : `${items.slice(0, -1).join(comma)} and ${items[items.length - 1]}`;
}
