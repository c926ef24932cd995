import { GENERATORS } from '../../generate/generators';
import type { Recipe } from '../../generate/generate';
import { blankBoardOf } from '../../game/lab/boards';
import { Editor } from '../../game/lab/editor';
import { Experiment } from '../../game/lab/experiment';
import { CarvingReplay } from '../../game/lab/replay';
import type { Puzzle } from '../../game/puzzle';
import { nextOf } from '../../maze/tables';
import { tileAt } from '../../maze/maze';
import { moveEnds } from '../../solve/ends';
import type { SearchSettings } from '../../solve/solve';
import { SOLVER_NAMES, type SolverName } from '../../solve/solvers';
import type { Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { sourceStats } from '../shell/chrome';
import { bind } from '../shell/commands';
import { confirmation, prompt } from '../shell/dialogs';
import { suggestedName } from '../shell/export';
import type { Host, Message, Mode, Stat } from '../shell/mode';
import { makeMaze, pickEnds, withNextGenerator } from '../shell/new-maze';
import type { Mouse } from '../terminal/terminal';
import { EDIT_COMMANDS, LAB_COMMANDS, SETTING_COMMANDS } from './lab-commands';
import { SearchView } from './lab-scene';
import { inspection } from './lab-text';
import { LAB_INSET, LabView } from './lab-view';
import { Pen } from './pen';
import { Player } from './player';

export class LabMode implements Mode {
  readonly name = 'lab';
  readonly controls = bind<LabMode>(this, LAB_COMMANDS, [...SETTING_COMMANDS, ...EDIT_COMMANDS]);
  readonly smallest = { width: 56, height: 16 };
  readonly legend: Mode['legend'] = [
    ['open', 'open'],
    ['closed', 'closed'],
    ['current', 'taken this round'],
    ['star', 'path'],
    ['mud', 'mud, which costs 5'],
  ];
  readonly editor: Editor;
  readonly player: Player;
  experiment!: Experiment;
  /** Set while the lab shows the maze being built, in place of a search. */
  carving: CarvingReplay | undefined;
  /** The second solver, during a race. */
  rival: SolverName | undefined;
  readonly view = new LabView(this);
  readonly pen = new Pen(this);

  constructor(
    private readonly host: Host,
    puzzle: Puzzle,
    public settings: SearchSettings,
  ) {
    this.editor = new Editor(puzzle);
    this.player = new Player(host, () => this.carving ?? this.experiment);
    this.beginAfresh();
  }

  get puzzle(): Puzzle {
    return this.editor.puzzle;
  }

  receive(puzzle: Puzzle): void {
    this.beforeDropping(() => this.replaceWith(puzzle));
  }

  /** The playback controls. Using them turns the view back to the search. */
  wind(): Player {
    this.view.follows = 'search';
    return this.player;
  }

  configure(change: Partial<SearchSettings>): void {
    this.settings = { ...this.settings, ...change };
    this.refresh();
  }

  toggleRace(): void {
    const firstRival = this.settings.solver === 'dijkstra' ? 'astar' : 'dijkstra';
    this.rival = this.rival ? undefined : firstRival;
    this.carving = undefined;
    this.view.resetZoom();
    this.prepare();
    this.wind().seek(0, this.rival !== undefined);
  }

  nextRival(): void {
    if (!this.rival) return this.toggleRace();
    this.rival = nextOf(SOLVER_NAMES, this.rival);
    this.refresh();
  }

  toggleCarving(): void {
    const { recipe } = this.puzzle.source;
    this.view.resetZoom();
    if (this.carving) {
      this.carving = undefined;
      this.player.playing = false;
    } else if (recipe) {
      this.carve(recipe);
    } else {
      // Only a generated maze has a history to show.
      this.generate(this.host.nextRecipe(undefined, LAB_INSET), true);
    }
  }

  newMaze(): void {
    this.generate(
      this.host.nextRecipe(this.puzzle.source.recipe, LAB_INSET),
      this.carving !== undefined,
    );
  }

  nextGenerator(): void {
    const { recipe } = this.puzzle.source;
    this.generate(
      recipe ? withNextGenerator(recipe) : this.host.nextRecipe(undefined, LAB_INSET),
      this.carving !== undefined,
    );
  }

  randomEnds(): void {
    pickEnds(this.host, this.puzzle, (puzzle) =>
      this.change(() => this.editor.shuffleEnds(puzzle)),
    );
  }

  askForBlankBoard(): void {
    const { width, height } = this.puzzle.maze;
    const ask = prompt(
      'Blank board',
      'Its width and height in tiles.',
      `${width}x${height}`,
      (size) => {
        this.replaceWith(blankBoardOf(size));
        // At the last round, the path bends round each wall as it is drawn.
        this.player.seek(Infinity);
      },
    );
    this.beforeDropping(() => this.host.open(ask));
  }

  /** Runs an edit, and searches again if it changed the maze. */
  change(edit: () => void): void {
    const before = this.puzzle;
    edit();
    if (this.puzzle !== before) this.refresh();
  }

  undo(): void {
    const { width, height } = this.puzzle.maze;
    if (!this.editor.undo()) return this.host.say('There is nothing to undo.');
    if (this.puzzle.maze.width === width && this.puzzle.maze.height === height) this.refresh();
    else this.beginAfresh();
  }

  interrupt(): boolean {
    // The release of a drag may have gone to a dialog.
    this.editor.endStroke();
    return false;
  }

  mouse(mouse: Mouse): void {
    if (mouse.action.startsWith('wheel')) this.wind().step(mouse.action === 'wheel-up' ? -1 : 1);
    else this.pen.mouse(mouse);
  }

  sync(active: boolean): void {
    this.player.sync(active);
    if (this.experiment.round > 0) this.host.revealed.add(this.puzzle.maze);
  }

  status(): Stat[] {
    const { carving, experiment, player, puzzle } = this;
    const { maze, source } = puzzle;
    const origin = sourceStats(source);
    return [
      ['Round', (carving ?? experiment).round],
      ['Speed', `${player.speed}/s`],
      ...(origin.length > 0 ? origin : [['Board', `${maze.width}×${maze.height}`] as Stat]),
      ...(this.editor.unsaved ? [['', 'not saved', 'warning'] as Stat] : []),
    ];
  }

  message(): Message {
    if (this.carving)
      return { text: GENERATORS[this.carving.recipe.generator].about, tone: 'text' };
    const text = inspection(this.searchView(), this.pen.cursor);
    return {
      text: text.length > 52 ? text : `${text.padEnd(55)}x wall · v mud · o save`,
      tone: 'dim',
    };
  }

  draw(frame: Frame, area: Box): void {
    this.view.draw(frame, area);
  }

  exported(): ReturnType<Mode['exported']> {
    const { maze, source } = this.puzzle;
    const path = this.experiment.runners[0].replay?.result?.path;
    return {
      maze,
      path,
      name: source.file ?? suggestedName(maze, 'txt'),
      saved: (): boolean => (this.editor.unsaved = false),
    };
  }

  searchView(): SearchView {
    return new SearchView(this.puzzle.maze, this.experiment.runners[0].replay, 1);
  }

  private prepare(): void {
    const { solver, diagonal } = this.settings;
    const maze = moveEnds(this.puzzle.maze, { diagonal });
    this.experiment = new Experiment(
      maze,
      this.settings,
      this.rival ? [solver, this.rival] : [solver],
    );
  }

  private beginAfresh(): void {
    const { maze } = this.puzzle;
    this.pen.cursor = tileAt(maze, maze.start);
    this.carving = undefined;
    this.view.resetZoom();
    this.wind().playing = false;
    this.player.suit(maze.tiles.length / 2);
    this.prepare();
  }

  /** Searches again up to the same round, or to the end if it was there. */
  private refresh(): void {
    const { round, done } = this.experiment;
    this.carving = undefined;
    this.prepare();
    this.player.seek(done && round > 0 ? Infinity : round, this.player.playing);
  }

  private replaceWith(puzzle: Puzzle): void {
    this.editor.replace(puzzle);
    this.beginAfresh();
  }

  private generate(recipe: Recipe, watch: boolean): void {
    this.beforeDropping(() =>
      makeMaze(this.host, recipe, (puzzle) => {
        this.replaceWith(puzzle);
        if (watch) this.carve(recipe);
      }),
    );
  }

  private carve(recipe: Recipe): void {
    this.carving = new CarvingReplay(recipe);
    this.wind().seek(0, true);
  }

  private beforeDropping(go: () => void): void {
    if (!this.editor.unsaved) return go();
    this.host.open(
      confirmation('This maze has changes that are not saved; o saves it.', 'Replace it', go),
    );
  }
}
