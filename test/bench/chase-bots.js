// The players that judge the chase's levels.
const { findWin } = require('../../dist/game/chase/autopilot');
const { DOOR_BLOWS } = require('../../dist/game/chase/board');
const { isActive, routeOf } = require('../../dist/game/chase/monsters');
const { afterCatch, isOver, isWon, playTurn, startState } = require('../../dist/game/chase/rules');
const { MOVES } = require('../../dist/game/chase/state');
const { Estimate } = require('../../dist/game/chase/tour');
const { without } = require('../../dist/game/chase/trials');
const { MUD, WALL } = require('../../dist/maze/terrain');
const { finish } = require('../../dist/maze/work');

const ROOM = 10;
const LOOKAHEAD = 4;

/** Plays with three lives, for at most ten times the par. */
function playOut(board, player) {
  let state = startState(board);
  while (!isOver(board, state) && state.turn < 10 * board.layout.solution.length) {
    const { catches } = state;
    ({ state } = playTurn(board, state, player(state)));
    if (state.catches > catches && state.lives > 0) state = afterCatch(board, state);
  }
  const won = isWon(board, state);
  return { lives: state.lives, won, unhurt: won && state.catches === 0 };
}

/** The first move of a shortest way to the nearest target. It shares no code with the game. */
function firstStep({ maze: { width, tiles }, portals }, from, targets) {
  const twins = new Map(portals.flatMap((pair) => [pair, pair.toReversed()]));
  const sides = Object.entries({ s: width, d: 1, w: -width, a: -1 });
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
    const keys = board.layout.items.filter(
      ({ kind }, i) => kind === 'key' && state.lying & (1 << i),
    );
    const targets = keys.length > 0 ? keys.map(({ tile }) => tile) : [board.exit];
    const step = firstStep(board.layout, state.hero, targets);
    const isCaught = playTurn(board, state, step).state.catches > state.catches;
    return isCaught && state.recharge === 0 ? 'x' : step;
  };
}

/**
 * Tries every line of play a few turns deep. It likes keys, a short way to the nearest one, room
 * from the monsters, and tools in hand.
 */
function lookAhead(board) {
  const estimate = new Estimate(board);
  const count = (bits) => bits.toString(2).replaceAll('0', '').length;
  const wayLeft = (state) => {
    const keys = state.lying & board.kinds.key;
    return 200 * count(keys) + estimate.tourIn(state).nearest(state.hero, keys) + state.mired;
  };
  const room = (state) =>
    state.monsters.filter(isActive).reduce((least, monster) => {
      const route = Array.from(routeOf(board, state, monster));
      const doors = route.filter((tile) => state.shut & board.doorAt(tile)).length;
      const steps = route.length + DOOR_BLOWS * doors - monster.blows;
      return route.includes(state.hero) || monster.kind === 'ambusher'
        ? Math.min(least, steps)
        : least;
    }, ROOM);
  // It tires of a place that it has been in, or it would wait for ever before a minotaur.
  const visits = new Map();
  const placeOf = (state) => `${state.hero} ${state.lying & board.kinds.key}`;
  const boredom = (state) => visits.get(placeOf(state)) ?? 0;
  const judge = (state) =>
    wayLeft(state) - room(state) / 2 - 6 * count(state.held) - (state.recharge ? 0 : 12);

  const best = (state, depth) => {
    let choice = { value: Infinity };
    for (const move of MOVES) {
      const next = playTurn(board, state, move)?.state;
      if (!next) continue;
      let value;
      if (next.catches > state.catches) value = 1e4 * depth;
      else if (isWon(board, next)) value = -1e4 * depth;
      // Of two lines that end maxStatesPerPosition, the one that gets on sooner is better.
      else value = depth === 1 ? judge(next) : best(next, depth - 1).value + wayLeft(next) / 100;
      value += boredom(next);
      if (value < choice.value) choice = { move, value };
    }
    return choice;
  };
  return (state) => {
    visits.set(placeOf(state), boredom(state) + 1);
    return best(state, LOOKAHEAD).move;
  };
}

/** Whether a search far wider than the level maker's wins in so many turns without the idea. */
function winsWithout(idea, board, turns) {
  const estimate = new Estimate(board, idea !== 'pick');
  const allows =
    idea === 'decoy' ? (_, move) => move !== 'b' : without(idea, board, estimate.plain);
  const effort = { states: 60_000, maxStatesPerPosition: 12, turns, allows };
  return finish(findWin(board, estimate, startState(board), effort)).moves !== undefined;
}

/** The fewest turns that win, by A* over whole states. Undefined if there are too many of them. */
function fewestTurns(board, states) {
  const par = board.layout.solution.length;
  const estimate = new Estimate(board);
  const gemless = ~board.kinds.gem;
  const keyOf = (state) =>
    JSON.stringify([
      Object.values({ ...state, turn: 0, lastKey: 0, lying: state.lying & gemless, monsters: 0 }),
      state.monsters.map(Object.values),
    ]);
  const byTotal = [[startState(board)]];
  const soonest = new Map();
  for (let total = 0; total < par; total++) {
    for (let state; (state = byTotal[total]?.pop());) {
      if (isWon(board, state)) return state.turn;
      for (const move of MOVES) {
        const next = playTurn(board, state, move)?.state;
        if (!next || next.catches > 0) continue;
        const least = Math.max(total, next.turn + next.mired + estimate.at(next));
        if (least >= par) continue;
        const key = keyOf(next);
        if (soonest.get(key) <= next.turn) continue;
        if (soonest.set(key, next.turn).size > states) return undefined;
        (byTotal[least] ??= []).push(next);
      }
    }
  }
  return par;
}

module.exports = { playOut, oneTrick, lookAhead, winsWithout, fewestTurns };
