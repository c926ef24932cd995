import { homedir } from 'node:os';
import { formatOfFile, NO_PATH, writeMaze } from '../../formats/write/write';
import { MazeError } from '../../maze/errors';
import type { Maze } from '../../maze/maze';
import type { Work } from '../../maze/work';
import { statOf, writeWhole } from '../../storage/files';
import { confirmation, prompt } from './dialogs';
import type { Host, Mode } from './mode';

export function suggestedName({ seed }: Maze, extension: string): string {
  return `maze${seed && /^[\w-]{1,30}$/.test(seed) ? `-${seed}` : ''}.${extension}`;
}

/** Asks for a file name, and writes the mode's maze there. */
export function exportMaze(host: Host, mode: Mode): void {
  const { maze, path, name: suggestion, saved } = mode.exported();
  const hint = 'Use .txt or .json for a maze, .png or .svg for a picture.';
  host.open(
    prompt('Save to a file', hint, suggestion, (typed) => {
      const name = typed.replace(/^~(?=\/)/, () => homedir());
      const format = formatOfFile(name);
      const existing = statOf(name);
      if (existing?.isDirectory()) throw new MazeError('That is a folder. Name a file in it.');
      const isPicture = format === 'png' || format === 'svg';
      function* write(): Work<void> {
        const pieces = [];
        // Stars in a text file would wipe out the mud beneath them.
        for (const piece of writeMaze(maze, format, (isPicture && path) || NO_PATH))
          yield pieces.push(piece) / maze.height;
        writeWhole(name, pieces);
      }
      const save = (): void =>
        host.work('Saving', write(), () => {
          const isWhole = format === 'text' || format === 'json';
          if (isWhole) saved?.();
          host.say(
            `Saved ${typed}${format === 'matrix' ? '. A matrix keeps only the walls.' : ''}`,
            'good',
          );
        });
      if (existing) host.open(confirmation(`${typed} exists already.`, 'Overwrite it', save));
      else save();
    }),
  );
}
