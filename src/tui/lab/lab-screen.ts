import type { Drawing } from '../../game/lab/editor';
import type { Puzzle } from '../../game/puzzle';
import { GENERATORS } from '../../generate/generators';
import type { SearchSettings } from '../../solve/solve';
import type { Frame } from '../draw/frame';
import { DESIGNS } from '../draw/tiles';
import { mazeContents, saveAs, suggestedName } from '../play/save-as';
import { drawChrome, sourceStats, type Message, type Stat } from '../shell/chrome';
import { bind, type Controls, type Legend } from '../shell/commands';
import type { Board, Host, Screen, View } from '../shell/screen';
import type { Mouse } from '../terminal/terminal';
import { Lab } from './lab';
import { EDIT_COMMANDS, LAB_COMMANDS, SETTING_COMMANDS } from './lab-commands';
import { inspection } from './lab-text';
import { drawLab, layOutLab } from './lab-view';

const LEGEND: Legend = [
  [DESIGNS.open, 'open'],
  [DESIGNS.closed, 'closed'],
  [DESIGNS.current, 'taken this round'],
  [DESIGNS.star, 'path'],
  [DESIGNS.mud, 'mud, which costs 5'],
];

export interface LabOptions {
  /** New mazes are sized for the terminal. */
  fills?: boolean;
  /** Tab brought the board, so the user has not picked it. */
  isBrought?: boolean;
}

export class LabScreen implements Screen, Board {
  readonly mode = 'lab';
  readonly board = this;
  readonly smallest = { width: 56, height: 16 };
  readonly lab: Lab;
  readonly controls: Controls;
  private brought: Puzzle | undefined;
  /** Each drawing as it was before its first edit. A search on the one gives away the other. */
  private readonly originals = new WeakMap<Drawing, Puzzle>();
  private revealed: Puzzle | undefined;
  /** The board as it was last written whole to a file. */
  private written: Puzzle | undefined;

  constructor(
    private readonly host: Host,
    drawing: Drawing,
    settings: SearchSettings,
    { fills = true, isBrought = false }: LabOptions = {},
  ) {
    this.lab = new Lab(host, drawing, settings, fills);
    this.controls = bind(this.lab, LAB_COMMANDS, {
      others: [...SETTING_COMMANDS, ...EDIT_COMMANDS],
      legend: () => LEGEND,
    });
    if (isBrought) this.takeNoteOf(drawing.puzzle);
  }

  get puzzle(): Puzzle {
    return this.lab.puzzle;
  }

  get isChosen(): boolean {
    return this.puzzle !== this.brought;
  }

  receive(puzzle: Puzzle): void {
    this.lab.replaceWith(puzzle);
    this.takeNoteOf(puzzle);
  }

  saveAs(): void {
    const { puzzle } = this;
    const path = this.lab.experiment.runners[0].replay?.result?.path;
    const suggestion = puzzle.source.file ?? suggestedName(puzzle.maze, 'txt');
    saveAs(this.host, { suggestion }, (name) => ({
      ...mazeContents(name, puzzle.maze, path),
      onSaved: (): void => {
        if (!/\.(png|svg|csv|matrix)$/i.test(name)) this.written = puzzle;
      },
    }));
  }

  key(): boolean {
    // The release of a drag may have gone to a dialog.
    this.lab.editor.endStroke();
    return false;
  }

  mouse(mouse: Mouse): void {
    const { lab } = this;
    if (mouse.action.startsWith('wheel')) lab.playback().step(mouse.action === 'wheel-up' ? -1 : 1);
    else if (!lab.carving) lab.pen.mouse(mouse);
  }

  update(view: View): void {
    const { lab, host, puzzle } = this;
    const { drawing } = lab.editor;
    lab.transport.update(view.active);
    const original = this.originals.get(drawing) ?? puzzle;
    this.originals.set(drawing, original);
    if (lab.experiment.round > 0 && this.revealed !== puzzle) {
      host.reveals.add(original);
      host.reveals.add((this.revealed = puzzle));
    }
    // In the middle of its work a search is at no round worth following.
    if (!host.isBusy) layOutLab(lab, view);
  }

  draw(frame: Frame): void {
    const area = drawChrome(frame, {
      title: 'Lab',
      status: this.status(),
      message: this.message(),
      buttons: this.controls.buttons(),
    });
    drawLab(frame, area, this.lab);
  }

  private takeNoteOf(brought: Puzzle): void {
    this.brought = brought;
    this.host.say('A search here counts as help in any game on this maze.', 'dim');
  }

  private status(): Stat[] {
    const { carving, experiment, transport, puzzle, editor } = this.lab;
    const { maze, source } = puzzle;
    const origin = sourceStats(source);
    return [
      ['Round', (carving ?? experiment).round],
      ['Speed', `${transport.speed}/s`],
      ...(origin.length > 0 ? origin : [['Board', `${maze.width}×${maze.height}`] as Stat]),
      ...(editor.drawing.edits > 0 && puzzle !== this.written
        ? [['', 'edited', 'accent'] as Stat]
        : []),
    ];
  }

  private message(): Message {
    const { carving, viewport, pen } = this.lab;
    if (carving) return { text: GENERATORS[carving.recipe.generator].about, tone: 'text' };
    const text = inspection(viewport.panes[0].search, pen.cursor);
    return {
      text: text.length > 52 ? text : `${text.padEnd(55)}x wall · v mud · o save`,
      tone: 'dim',
    };
  }
}
