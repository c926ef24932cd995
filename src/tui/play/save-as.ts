// The key o: asks for a file name, and writes a maze or a picture there.
import { formatOfFile, lossIn, mazePdf, NO_PATH, writeMaze } from '../../formats/write/write';
import type { Source } from '../../game/sourced-maze';
import { MazeError } from '../../maze/errors';
import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { tryStat, writeAtomically } from '../../storage/files';
import type { Chunks } from '../../storage/replace';
import { generateCommand } from '../../words/commands';
import { confirm, pathFrom, prompt, type PromptOptions } from '../shell/dialogs';
import type { Host } from '../shell/screen';

/** What is to go into a file. */
export interface Contents {
  /** A function, for a format whose writer is loaded only when it is needed. */
  pieces: Chunks | (() => Promise<Chunks>);
  /** A warning about what the format cannot hold. */
  loss?: string;
  onSaved?(): void;
}

export function suggestedName({ seed }: Maze, extension: string): string {
  return `maze${seed && /^[\w-]{1,30}$/.test(seed) ? `-${seed}` : ''}.${extension}`;
}

/** A maze in the format that a name asks for. Only a picture shows the path, and its source. */
export function mazeContents(
  name: string,
  maze: Maze,
  path: Int32Array = NO_PATH,
  source: Source = {},
): Contents {
  const format = formatOfFile(name);
  const caption = generateCommand(source);
  if (format === 'pdf') return { pieces: () => mazePdf(maze, 'a4', path, caption) };
  const isPicture = format === 'png' || format === 'svg';
  function* pieces(): Chunks {
    // Stars in a text file would wipe out the mud beneath them.
    yield* writeMaze(maze, format, isPicture ? path : NO_PATH, caption);
  }
  const loss =
    format === 'matrix' ? (lossIn(format, maze) ?? 'A matrix keeps only the walls.') : undefined;
  return { pieces: pieces(), loss };
}

/** `contentsFor` may throw a MazeError to refuse a name. */
export function saveAs(
  host: Host,
  question: Partial<PromptOptions>,
  contentsFor: (name: string) => Contents,
): void {
  const hint = 'Use .txt or .json for a maze; .png, .svg or .pdf for a picture.';
  prompt(host, { title: 'Save to a file', hint, ...question }, (typed) => {
    const name = pathFrom(typed);
    const existing = tryStat(name);
    if (existing?.isDirectory()) throw new MazeError('That is a folder. Name a file in it.');
    if (existing && !existing.isFile())
      throw new MazeError('That is a device or a pipe. Name a file.');
    const { pieces, loss, onSaved } = contentsFor(name);
    function* write(ready: Chunks): Work<void> {
      // How much there will be is not known, so the bar creeps toward its end.
      const writing = writeAtomically(name, ready);
      for (let batches = 1; !writing.next().done; batches++) yield batches / (batches + 100);
    }
    const save = (): void =>
      host.work(
        'Saving',
        typeof pieces === 'function' ? pieces().then(write) : write(pieces),
        () => {
          onSaved?.();
          host.say(`Saved ${typed}${loss ? `. ${loss}` : ''}`, loss ? 'warning' : 'good');
        },
      );
    if (existing) confirm(host, `${typed} exists already.`, 'Overwrite it', save);
    else save();
  });
}
