import { MazeError } from '../../maze/errors';
import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { centred, type Box } from '../draw/canvas';
import type { Frame } from '../draw/frame';
import { plainScene } from '../draw/plain-scene';
import { wrapped } from '../draw/text';
import { drawThumbnail } from '../draw/thumbnail';
import type { Host } from '../shell/screen';
import { Task } from '../shell/timers';

/** The picture of a maze beside a form. It is built in slices, so it never blocks input. */
export class Preview {
  private key: string | undefined;
  private task: Task<Maze> | undefined;
  /** The maze, or why there can be none. */
  private outcome: Maze | string | undefined;

  constructor(private readonly host: Host) {}

  /** Rebuilds whenever `key` changes. */
  update(active: boolean, key: string, build: () => Work<Maze>): void {
    if (this.task && (!active || key !== this.key)) {
      this.task.cancel();
      this.task = this.key = undefined;
    }
    if (!active || key === this.key) return;
    this.key = key;
    this.task = new Task(this.host, build(), (result) => {
      this.task = undefined;
      try {
        this.outcome = result();
      } catch (error) {
        if (!(error instanceof MazeError)) throw error;
        this.outcome = error.message;
      }
    });
    this.task.run();
  }

  draw(frame: Frame, box: Box): void {
    const { task, outcome } = this;
    const isSlow = task && (!outcome || task.progress < 0.2);
    const shown = isSlow ? 'Building…' : outcome;
    if (typeof shown === 'object') return drawThumbnail(frame, box, plainScene(shown, frame.theme));
    const lines = wrapped(frame.theme.ink(task ? 'dim' : 'warning', shown ?? ''), box.width - 4);
    frame.text(centred(box, box.width - 4, Math.min(box.height, lines.length)), lines);
  }
}
