// The course: each lesson's board, and what is said and asked on it.
import { DOOR_BLOWS } from '../../game/engine/pathfinder';
import { brushForCost, WALL_BRUSH, type TerrainBrush } from '../../game/lab/boards';
import type { Question } from '../../game/lab/quiz';
import type { SearchSettings } from '../../solve/solve';

type Rules = Partial<SearchSettings>;

/** Runs the step's search to its end, with any rules changed. Texts take their figures from it. */
export type RunSearch = (rules?: Rules) => { rounds: number; cost: number; best: number };

/** A step in which the student draws on the board. */
export interface LessonTask {
  prompt: string;
  brush: TerrainBrush;
  /** Only one tile may be drawn: a new one replaces the last. */
  isSingle?: boolean;
  /** Whether it is done, and what to say. `before` searches the board as it was given. */
  judge(now: RunSearch, before: RunSearch): [isDone: boolean, text: string];
  /** A tile that solves the task, for "Show me". */
  example: string;
}

export interface Step {
  /** A step with no text starts as soon as the last is answered, and shows that answer's explanation. */
  text?: string | ((search: RunSearch) => string);
  /** The round to show. Unless the step asks something, the search is animated up to it. */
  round: number;
  /** In place of the lesson's. The search begins again. */
  rules?: Rules;
  /** A question about a number also names its tile. */
  ask?: [kind: Question['kind'], position?: string];
  task?: LessonTask;
}

export interface Lesson {
  title: string;
  about: string;
  board: string[];
  rules: Rules;
  /** The ends are a hunter and the hero. */
  isChase?: boolean;
  steps: Step[];
}

const END = Infinity;
const DOOR_COST = DOOR_BLOWS + 1;
const DIJKSTRA: Rules = { solver: 'dijkstra', ties: 'oldest' };

// prettier-ignore
const BOARDS = {
  wall:     ['.......',
             '...#...',
             '.S.#...',
             '...#G..',
             '.......'],
  mud:      ['.......',
             '.......',
             '.S~~~G.',
             '..~~~..',
             '...~...'],
  diagonal: ['.......',
             '...#...',
             '.S.#.G.',
             '...#...',
             '.......'],
  lure:     ['.......',
             '.#####G',
             'S......',
             '.....#.',
             '.......'],
  // Every open tile on a cheaper path must have an H that is too high. A test holds it to that.
  tooHigh:  ['......G',
             '.......',
             '..#....',
             'S......',
             '#......'],
  keep:     ['.......',
             '.#####.',
             'S..#...',
             '#......',
             '#..#..G'],
};

export const LESSONS: Lesson[] = [
  {
    title: 'One tile at a time',
    about: 'Open and closed tiles, parents, and G: the cost so far.',
    board: BOARDS.wall,
    rules: DIJKSTRA,
    steps: [
      {
        round: 0,
        text: 'You can see the way from the start (S) to the goal at a glance. A computer cannot: it has to try tiles, one in each round. A* (say "A star") is a clever order to try them in. You will build it up in eight short lessons.',
      },
      {
        round: 1,
        text: 'Round 1 takes the start, and opens its four neighbours. An open tile (○) is found but not yet tried. Its number is G: the cost of the way to it from the start, at 1 a step. Its arrow points to its parent, the tile it came from.',
      },
      {
        round: 2,
        text: 'Round 2 takes the tile marked ◆, and opens two more. The start has had its turn, so it is closed (·), and is never tried again. A tile goes by its column and its row, as numbered round the board: 0,1 is the one in the frame.',
        ask: ['g', '0,1'],
      },
      {
        round: 4,
        text: 'We skip ahead to round 4. With no better idea, this search always takes the open tile with the lowest G.',
        ask: ['next'],
      },
      {
        round: END,
        text: (search) =>
          `This is Dijkstra's search. It spreads like water until it takes the goal, and then the arrows lead back along the cheapest path (★). But it needs ${search().rounds} rounds, because it has no idea where the goal is.`,
      },
    ],
  },
  {
    title: 'H, a guess',
    about: 'A guess at the cost still to go gives the search a direction.',
    board: BOARDS.wall,
    rules: { solver: 'greedy' },
    steps: [
      {
        round: 0,
        text: 'So give each tile a second number, at its bottom right. H, the heuristic, is a guess at the cost still to go. This one is called Manhattan: the columns plus the rows between the tile and the goal. The start is 3 columns and 1 row from the goal, so its H is 4.',
      },
      {
        round: 1,
        text: 'Round 1 has opened four tiles. Count columns and rows.',
        ask: ['h', '1,1'],
      },
      {
        round: 1,
        text: 'Greedy search trusts the guess: it always takes the open tile with the lowest H. Where several tiles tie, any of them is right.',
        ask: ['next'],
      },
      {
        round: 2,
        text: 'The guess pays no heed to walls. That is what makes it quick to work out.',
        ask: ['h', '2,3'],
      },
      {
        round: END,
        text: (search) =>
          `The wall made that guess too low, but it did no harm: greedy needs only ${search().rounds} rounds. Yet it never looks at G, so it cannot tell a good way from a bad one. In lesson 6 you will fool it.`,
      },
    ],
  },
  {
    title: 'F = G + H',
    about: 'A* itself: the cost so far, plus the guess.',
    board: BOARDS.wall,
    rules: {},
    steps: [
      {
        round: 1,
        text: 'A* uses both numbers. F, at the top left, is G + H: the cost so far plus the guess, and so what a whole path through that tile might cost. Each round takes the open tile with the lowest F.',
        ask: ['next'],
      },
      { round: 2, ask: ['g', '1,4'] },
      { round: 2, ask: ['h', '1,4'] },
      { round: 2, ask: ['f', '1,4'] },
      { round: 2, ask: ['next'] },
      {
        round: 3,
        text: 'That way has met the wall, and going round it raises F. A* does not have to press on from where it is: it can jump to any open tile.',
        ask: ['next'],
      },
      {
        round: END,
        text: (search) =>
          `A* needs ${search().rounds} rounds where Dijkstra needed ${search(DIJKSTRA).rounds}. And its path is sure to be the best: it costs ${search().cost}, and no open tile has a lower F, so no path through one of them can cost less.`,
      },
    ],
  },
  {
    title: 'Mud',
    about: 'The cheapest path is not always the shortest.',
    board: BOARDS.mud,
    rules: {},
    steps: [
      {
        round: 1,
        text: 'Not every step costs the same. A step onto mud (~) costs 5, and that goes into G. H still counts 1 for each tile, mud or not. Of the open tiles, the muddy one is nearest to the goal.',
        ask: ['next'],
      },
      { round: 5, text: 'A few rounds on, the search is skirting the mud.', ask: ['g', '3,2'] },
      { round: 5, ask: ['h', '3,2'] },
      { round: 5, ask: ['f', '3,2'] },
      {
        round: END,
        text: (search) =>
          `Going round costs ${search().cost}. The straight way has fewer steps, but costs ${search({ solver: 'bfs' }).cost}. The muddy tiles were opened, but their F was never the lowest, so they were never tried.`,
      },
    ],
  },
  {
    title: 'A better parent',
    about: 'The first way found to a tile need not be its best.',
    board: BOARDS.diagonal,
    rules: { stepCosts: [10, 14] },
    steps: [
      {
        round: 1,
        text: 'Now diagonal steps are allowed too, though not past the corner of a wall. To keep the numbers whole, a straight step costs 10 and a diagonal one 14.',
        ask: ['g', '2,1'],
      },
      {
        round: 3,
        text: 'The guess has to change with them. It is still the cost if there were no walls: as many diagonal steps as help, at 14, and the rest straight, at 10. This H is called octile.',
        ask: ['h', '2,0'],
      },
      {
        round: 5,
        text: "The first way found to a tile need not be its best. So when A* takes a tile (◆), it looks again at each neighbour that is already open. If ◆'s G plus the step is less than that neighbour's G, then ◆ becomes its parent.",
        ask: ['parent'],
      },
      {
        round: 6,
        text: 'The same happens at the top. 1,0 had a G of 28, and now its arrow has turned.',
        ask: ['g', '1,0'],
      },
      {
        round: END,
        text: 'That is the whole of A*. Take the open tile with the lowest F, and close it. Open its new neighbours, and improve those that it gives a cheaper way to. Stop when you take the goal, and follow the arrows back.',
      },
    ],
  },
  {
    title: 'Fool greedy',
    about: 'Draw a wall that sends greedy search the long way round.',
    board: BOARDS.lure,
    rules: { solver: 'greedy' },
    steps: [
      {
        round: END,
        text: 'Here is greedy search again, which goes by H alone. On this board it finds the best path. But it follows any way that looks close to the goal, however much that way comes to cost.',
      },
      {
        round: END,
        text: 'Draw one wall or more, so that greedy finds a longer path than it needs to. The search runs again after each.',
        task: {
          prompt: 'Which walls fool it?',
          brush: WALL_BRUSH,
          example: '5,2',
          judge(now): [boolean, string] {
            const { cost, best } = now();
            if (cost === Infinity)
              return [false, 'Now there is no path at all. Pick a wall again to take it away.'];
            return cost > best
              ? [true, `Greedy's path (★) costs ${cost}, where the best (☆) costs ${best}.`]
              : [
                  false,
                  `Greedy's path costs ${cost}, and so does the best. Let it get close to the goal first, and only then send it a long way round.`,
                ];
          },
        },
      },
      {
        round: END,
        rules: {},
        text: (search) =>
          `Now A* on your board. It is lured the same way. But as the detour grows, so does G, and then a tile that it left behind has the lowest F. Its path costs ${search().cost}. No wall can fool it.`,
      },
    ],
  },
  {
    title: 'A guess too high',
    about: 'The one thing that can make A* wrong.',
    board: BOARDS.tooHigh,
    rules: { stepCosts: [10, 14], heuristic: 'manhattan' },
    steps: [
      {
        round: END,
        text: 'No wall can fool A*, but its own guess can. Here a diagonal step costs 14, yet H is Manhattan, with 10 for each column and each row, as if it cost 20. The search has ended, and its path (★) is not the best.',
        ask: ['culprit'],
      },
      { round: END, text: 'Now catch the guess in the act. Follow the ☆.', ask: ['rest', '1,3'] },
      {
        round: END,
        text: (search) =>
          `H was too high, so a path that costs ${search().best} looked worse than one that costs ${search().cost}. A guess that is too low only wastes rounds. One that is too high can lose the best path.`,
      },
      {
        round: END,
        rules: { stepCosts: [10, 14] },
        text: (search) =>
          `With the octile H, which counts 14 for a diagonal, the same search finds the path that costs ${search().cost}. A guess that is never too high is called admissible.`,
      },
    ],
  },
  {
    title: 'The monsters',
    about: 'The hunters of the chase run this very search.',
    board: BOARDS.keep,
    rules: {},
    isChase: true,
    steps: [
      {
        round: 0,
        text: 'The monsters of the chase run this very search, before every step that they take. Here the start is a hunter, and the goal, at the bottom right, is you.',
      },
      {
        round: END,
        text: 'Its search is done. The hunter takes only the first step of the path, because you will have moved by then. Begin at yourself, and follow the arrows back.',
        ask: ['step'],
      },
      {
        round: END,
        text: `You cannot outrun A*, but you can change its answer. In the chase you can shut doors, and to a monster a shut door costs ${DOOR_COST}: ${DOOR_BLOWS} turns to break it, and the step. You have one.`,
        task: {
          prompt: 'Where does a door send it the long way round?',
          brush: brushForCost(DOOR_COST),
          isSingle: true,
          example: '3,3',
          judge(now, before): [boolean, string] {
            const [{ cost }, was] = [now(), before().cost];
            return cost > was
              ? [true, `The hunter has planned again. It needs ${cost} steps now, and not ${was}.`]
              : [false, `Its path still costs ${cost}. Find a tile that it cannot step round.`];
          },
        },
      },
      {
        round: END,
        text: 'That is how the chase is won: read the plan, then change it. You now know all that the monsters know. To go on with A* itself, the Lab in the menu steps through any search, and its key i quizzes you on any board.',
      },
    ],
  },
];
