import { blankBoardOf, brushForCost } from '../../game/lab/boards';
import { Editor, type Drawing, type LabSettings } from '../../game/lab/editor';
import { Experiment } from '../../game/lab/experiment';
import { CarvingTimeline } from '../../game/lab/timeline';
import type { SourcedMaze } from '../../game/sourced-maze';
import type { Recipe } from '../../generate/generate';
import { checkWhole } from '../../maze/checks';
import { tileAt } from '../../maze/maze';
import { nextOf } from '../../maze/tables';
import { MAX_COST } from '../../maze/terrain';
import { moveEnds } from '../../solve/ends';
import type { DistanceField } from '../../solve/field/distance-field';
import { defaultHeuristic } from '../../solve/heuristics';
import { SOLVER_NAMES, type SolverName } from '../../solve/solvers';
import { makeMaze, nextRecipe, pickEnds, withNextGenerator } from '../play/mazes';
import { prompt } from '../shell/dialogs';
import type { Host } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';
import { Pen } from './pen';
import { SearchView, type DisplayOptions } from './search-view';
import { Playback } from './playback';
import { Viewport } from './viewport';

export const STORY_ROWS = 4;
/** The room that the lists and the story take from a board. */
export const LAB_INSET = { width: 22, height: STORY_ROWS + 1 };

export interface LabOptions {
  /** New mazes are sized for the terminal. */
  fills: boolean;
  /** Called for each change to a board that has edits. */
  onChange(drawing: Drawing): void;
}

/** What the user can do in the lab. The keys are in lab-commands, and the drawing in lab-view. */
export class Lab {
  readonly editor: Editor;
  readonly playback: Playback;
  readonly viewport = new Viewport();
  readonly pen: Pen;
  experiment!: Experiment;
  /** Set while the lab shows the maze being built, in place of a search. */
  carving: CarvingTimeline | undefined;
  /** The second solver, during a race. */
  rival: SolverName | undefined;
  /** Whether the field is shown in place of the search. */
  showsField = false;
  /** The open tiles that the list has room for, as of the last update. */
  listed: number[] = [];

  constructor(
    readonly host: Host,
    drawing: Drawing,
    public settings: LabSettings,
    private readonly options: LabOptions,
  ) {
    this.editor = new Editor(drawing, () => this.save());
    this.playback = new Playback(host, () => this.carving ?? this.experiment);
    this.pen = new Pen(this.editor, this.viewport, (edit) => this.change(edit));
    this.reset();
  }

  get sourcedMaze(): SourcedMaze {
    return this.editor.sourcedMaze;
  }

  get field(): DistanceField | undefined {
    return this.showsField ? this.experiment.field : undefined;
  }

  /** Turns the view back to the search, and returns its playback controls. */
  followSearch(): Playback {
    this.showsField = false;
    this.viewport.follows = 'search';
    return this.playback;
  }

  /** The tile that the mouse has just been pressed on, if any. */
  tilePressed({ action, x, y }: Mouse): number | undefined {
    return action === 'press' ? this.viewport.tileAt(this.sourcedMaze.maze, x, y) : undefined;
  }

  /** The search of one runner, as it is to be shown. */
  viewOf(runner: number, display: DisplayOptions = {}): SearchView {
    const { experiment, playback, settings } = this;
    const { timeline } = experiment.runners[runner];
    // The winner of a race has shown its path since it finished.
    const traced = timeline?.round === experiment.round ? playback.traced : 1;
    const { rowFirst } = settings;
    return new SearchView(this.sourcedMaze.maze, timeline, { rowFirst, traced, ...display });
  }

  configure(change: Partial<LabSettings>): void {
    this.settings = { ...this.settings, ...change };
    if (this.editor.drawing.edits > 0) this.save();
    this.refresh();
  }

  /** The heuristic changes to the new default too, unless the user has picked another. */
  allowDiagonals(diagonal: boolean, cutCorners: boolean = false): void {
    const { heuristic, diagonal: before } = this.settings;
    const isPicked = heuristic !== defaultHeuristic(before);
    this.configure({
      diagonal,
      cutCorners,
      heuristic: isPicked ? heuristic : defaultHeuristic(diagonal),
    });
  }

  toggleRace(): void {
    const firstRival = this.settings.solver === 'dijkstra' ? 'astar' : 'dijkstra';
    this.rival = this.rival ? undefined : firstRival;
    this.showsField = false;
    this.carving = undefined;
    this.viewport.resetZoom();
    this.startSearch();
    this.followSearch().seek(0, this.rival !== undefined);
  }

  toggleField(): void {
    if (this.showsField) return void this.followSearch();
    if (this.rival || this.carving) this.viewport.resetZoom();
    this.showsField = true;
    this.rival = undefined;
    this.playback.playing = false;
    this.viewport.follows = 'cursor';
    this.refresh();
  }

  nextRival(): void {
    if (!this.rival) return this.toggleRace();
    this.rival = nextOf(SOLVER_NAMES, this.rival);
    this.refresh();
  }

  toggleCarving(): void {
    const { recipe } = this.sourcedMaze.source;
    this.viewport.resetZoom();
    if (this.carving) {
      this.carving = undefined;
      this.playback.playing = false;
    } else if (recipe) {
      this.carve(recipe);
    } else {
      // Only a generated maze has a history to show.
      this.generate(this.nextRecipe(undefined), true);
    }
  }

  newMaze(): void {
    this.generate(this.nextRecipe(this.sourcedMaze.source.recipe), this.carving !== undefined);
  }

  nextGenerator(): void {
    const { recipe } = this.sourcedMaze.source;
    this.generate(
      recipe ? withNextGenerator(recipe) : this.nextRecipe(undefined),
      this.carving !== undefined,
    );
  }

  randomEnds(): void {
    pickEnds(this.host, this.sourcedMaze, (sourcedMaze) =>
      this.change(() => this.editor.replace(sourcedMaze)),
    );
  }

  askForBlankBoard(): void {
    const { width, height } = this.sourcedMaze.maze;
    const question = {
      title: 'Blank board',
      hint: 'Its width and height in tiles.',
      suggestion: `${width}x${height}`,
    };
    prompt(this.host, question, (size) => {
      this.replaceWith(blankBoardOf(size));
      // At the last round, the path bends round each wall as it is drawn.
      this.playback.seek(Infinity);
    });
  }

  askForCost(): void {
    const hint =
      'A step onto it costs this many times a step onto floor, from 1 to 255. Then a drag, or p Enter, paints the same.';
    const { cost } = this.editor.brush;
    const suggestion = String(cost === Infinity ? 2 : cost);
    prompt(this.host, { title: 'Paint a cost', hint, suggestion }, (typed) =>
      this.pen.paint(brushForCost(checkWhole('cost', typed, MAX_COST))),
    );
  }

  /** Runs an edit, and searches again if it changed the maze. */
  change(edit: () => void): void {
    const before = this.sourcedMaze;
    edit();
    if (this.sourcedMaze !== before) this.refresh();
  }

  undo(): void {
    const { width, height } = this.sourcedMaze.maze;
    if (!this.editor.undo()) return this.host.say('There is nothing to undo.');
    if (this.sourcedMaze.maze.width === width && this.sourcedMaze.maze.height === height)
      this.refresh();
    else this.reset();
  }

  private save(): void {
    this.options.onChange(Object.assign(this.editor.drawing, { settings: this.settings }));
  }

  private startSearch(): void {
    const { solver } = this.settings;
    const maze = moveEnds(this.sourcedMaze.maze, this.settings);
    this.experiment = new Experiment(
      maze,
      this.settings,
      this.rival ? [solver, this.rival] : [solver],
      this.showsField,
    );
  }

  private reset(): void {
    const { maze } = this.sourcedMaze;
    this.pen.cursor = tileAt(maze, maze.start);
    this.carving = undefined;
    this.viewport.resetZoom();
    this.viewport.follows = this.showsField ? 'cursor' : 'search';
    this.playback.playing = false;
    this.playback.pickSpeedFor(maze.tiles.length / 2);
    this.startSearch();
    if (this.showsField) this.playback.seek(0);
  }

  /** Searches again up to the same round, or to the end if it was there. */
  private refresh(): void {
    const { round, done } = this.experiment;
    this.carving = undefined;
    this.startSearch();
    this.playback.seek(done && round > 0 ? Infinity : round, this.playback.playing);
  }

  replaceWith(sourcedMaze: SourcedMaze): void {
    if (this.editor.drawing.edits > 0)
      this.host.say('Your board is kept: u brings it back, and so does Continue in the menu.');
    this.editor.replace(sourcedMaze);
    this.reset();
  }

  private nextRecipe(like: Recipe | undefined): Recipe {
    return nextRecipe(this.host, like, this.options.fills, LAB_INSET);
  }

  private generate(recipe: Recipe, watch: boolean): void {
    makeMaze(this.host, recipe, (sourcedMaze) => {
      this.replaceWith(sourcedMaze);
      if (watch) this.carve(recipe);
    });
  }

  private carve(recipe: Recipe): void {
    this.carving = new CarvingTimeline(recipe);
    this.followSearch().seek(0, true);
  }
}
