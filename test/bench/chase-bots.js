// The players that judge the chase's levels.
const { findWin } = require('../../dist/game/chase/autopilot');
const { ignoringIdea } = require('../../dist/game/chase/maker/cheap-wins');
const { TourHeuristic } = require('../../dist/game/chase/tour');
const { ACTIONS } = require('../../dist/game/engine/actions');
const { countBits } = require('../../dist/game/engine/bits');
const { Board } = require('../../dist/game/engine/board');
const { keysLeft } = require('../../dist/game/engine/items');
const { routeOf } = require('../../dist/game/engine/monsters');
const { DOOR_BLOWS } = require('../../dist/game/engine/pathfinder');
const { solveLevel } = require('../../dist/game/engine/solver');
const { isActive } = require('../../dist/game/engine/state');
const { afterCatch, isOver, isWon, playTurn, startState } = require('../../dist/game/engine/turn');
const { MUD, WALL } = require('../../dist/maze/terrain');
const { finish } = require('../../dist/maze/work');

const SAFE_DISTANCE = 10;
const LOOKAHEAD = 4;

/** Plays with three lives, for at most ten times the par. */
function playOut(board, par, player) {
  let state = startState(board);
  while (!isOver(board, state) && state.turn < 10 * par) {
    const { catches } = state;
    ({ state } = playTurn(board, state, player(state)));
    if (state.catches > catches && state.lives > 0) state = afterCatch(board, state);
  }
  const won = isWon(board, state);
  return { lives: state.lives, won, flawless: won && state.catches === 0 };
}

/** The first move of a shortest way to the nearest target. It shares no code with the game. */
function firstStep({ maze: { width, tiles }, portals }, from, targets) {
  const twins = new Map(portals.flatMap((pair) => [pair, pair.toReversed()]));
  const sides = Object.entries({ down: width, right: 1, up: -width, left: -1 });
  const byCost = [[[from]]];
  const seen = new Set();
  for (let cost = 0; ; cost++) {
    for (const [tile, first] of byCost[cost] ?? []) {
      if (first && targets.includes(tile)) return first;
      if (seen.size === seen.add(tile).size) continue;
      for (const [move, side] of sides) {
        if (tiles[tile + side] === WALL) continue;
        const next = twins.get(tile + side) ?? tile + side;
        (byCost[cost + (tiles[next] === MUD ? 5 : 1)] ??= []).push([next, first ?? move]);
      }
    }
  }
}

/** Takes the shortest way, and stuns when about to be caught. */
function oneTrick(board) {
  return (state) => {
    const keys = board.level.items.filter(
      ({ kind }, i) => kind === 'key' && state.itemsOnFloor & (1 << i),
    );
    const targets = keys.length > 0 ? keys.map(({ tile }) => tile) : [board.exit];
    const step = firstStep(board.level, state.hero, targets);
    const isCaught = playTurn(board, state, step).state.catches > state.catches;
    return isCaught && state.recharge === 0 ? 'stun' : step;
  };
}

/**
 * Tries every line of play a few turns deep. It likes keys, a short way to the nearest one, room
 * from the monsters, and tools in hand.
 */
function lookAhead(board) {
  const estimate = new TourHeuristic(board);
  const wayLeft = (state) => {
    const keys = keysLeft(board, state);
    return (
      200 * countBits(keys) + estimate.tourIn(state).nearest(state.hero, keys) + state.mudTurns
    );
  };
  const distanceToMonsters = (state) =>
    state.monsters.filter(isActive).reduce((least, monster) => {
      const route = Array.from(routeOf(board, state, monster));
      const doors = route.filter((tile) => state.shutDoors & board.fixtureBit(tile)).length;
      const steps = route.length + DOOR_BLOWS * doors - monster.blows;
      return route.includes(state.hero) || monster.kind === 'ambusher'
        ? Math.min(least, steps)
        : least;
    }, SAFE_DISTANCE);
  // It avoids places that it has been in, or it would wait for ever before a minotaur.
  const visits = new Map();
  const placeOf = (state) => `${state.hero} ${keysLeft(board, state)}`;
  const visitPenalty = (state) => visits.get(placeOf(state)) ?? 0;
  const judge = (state) =>
    wayLeft(state) -
    distanceToMonsters(state) / 2 -
    6 * countBits(state.itemsHeld) -
    (state.recharge ? 0 : 12);

  const best = (state, depth) => {
    let choice = { value: Infinity };
    for (const move of ACTIONS) {
      const next = playTurn(board, state, move)?.state;
      if (!next) continue;
      let value;
      if (next.catches > state.catches) value = 1e4 * depth;
      else if (isWon(board, next)) value = -1e4 * depth;
      // Of two lines that end equally well, the one that gets on sooner is better.
      else value = depth === 1 ? judge(next) : best(next, depth - 1).value + wayLeft(next) / 100;
      value += visitPenalty(next);
      if (value < choice.value) choice = { move, value };
    }
    return choice;
  };
  return (state) => {
    visits.set(placeOf(state), visitPenalty(state) + 1);
    return best(state, LOOKAHEAD).move;
  };
}

/** Whether a search far wider than the level maker's wins in so many turns without the idea. */
function winsWithout(idea, board, turns) {
  const estimate = new TourHeuristic(board, idea !== 'pick');
  const allows =
    idea === 'decoy' ? (_, move) => move !== 'decoy' : ignoringIdea(idea, board, estimate.plain);
  const limits = { states: 60_000, maxStatesPerPosition: 12, turns, allows };
  return finish(findWin(board, estimate, startState(board), limits)).moves !== undefined;
}

/** The fewest turns that win, by the exact solver. Undefined if it needs more states than that. */
function fewestTurns(level, budget) {
  // Gems change no win, and would only multiply the states.
  const board = new Board({ ...level, items: level.items.filter(({ kind }) => kind !== 'gem') });
  const estimate = new TourHeuristic(board);
  const lowerBound = (state) => estimate.at(state) + state.mudTurns;
  const par = level.solution.length;
  const allows = ({ state }) => state.turn + lowerBound(state) < par;
  const verdict = finish(solveLevel(board, startState(board), { budget, lowerBound, allows }));
  return verdict.outcome === 'lost' ? par : verdict.actions?.length;
}

module.exports = { playOut, oneTrick, lookAhead, winsWithout, fewestTurns };
