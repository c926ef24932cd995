// The commands that bring a game back, fit to be pasted into a shell.
import { DEFAULT_SIZE } from '../generate/generate';
import { formatPosition } from '../maze/maze';
import { onScreen } from '../maze/escape';
import type { Source } from '../game/puzzle';

function shellWord(text: string): string {
  if (onScreen(text) !== text) {
    // It would not survive being copied from the screen. bash and zsh read bytes in this form.
    return `$'${Buffer.from(text).toString('hex').replace(/../g, '\\x$&')}'`;
  }
  const { quote } = require('shell-quote') as typeof import('shell-quote');
  return quote([text]);
}

/** A file's name that cannot be taken for a flag or a command. */
function fileWord(name: string): string {
  return shellWord(name.startsWith('-') || /^[a-z]+$/.test(name) ? `./${name}` : name);
}

function mazeWords({ recipe, file, wall, floor, start, goal }: Source): string[] | undefined {
  const ends = Object.entries({ start, goal }).flatMap(([name, end]) =>
    end ? [`--${name} ${formatPosition(end)}`] : [],
  );
  const reading = Object.entries({ wall, floor }).flatMap(([name, symbols]) =>
    symbols === undefined ? [] : [`--${name}=${shellWord(symbols)}`],
  );
  if (!recipe) return file === undefined ? undefined : [fileWord(file), ...reading, ...ends];
  const { width, height, seed, generator, loops, mud, difficulty, shape } = recipe;
  return [
    ...(width === DEFAULT_SIZE.width && height === DEFAULT_SIZE.height
      ? []
      : [`--width ${width}`, `--height ${height}`]),
    `--seed ${shellWord(seed)}`,
    ...(difficulty ? [`--difficulty ${difficulty}`] : []),
    ...(shape ? [`--shape ${shellWord(shape)}`] : []),
    ...(generator === 'prim' ? [] : [`--generator ${generator}`]),
    ...Object.entries({ loops, mud }).flatMap(([name, share]) =>
      share > 0 ? [`--${name} ${share}`] : [],
    ),
    ...ends,
  ];
}

/** The command that walks this very maze, in pieces that a line may break between. */
export function walkCommand(source: Source): string[] | undefined {
  const words = mazeWords(source);
  return words && ['maze-tui', ...words];
}

export function chaseCommand({
  seed,
  number,
  source,
}: {
  seed: string;
  number: number;
  source?: Source;
}): string[] | undefined {
  const maze = source ? mazeWords(source) : [];
  if (!maze) return undefined;
  // With only a seed, the chase would play its own levels.
  if (source?.recipe && maze.length === 1) maze.push('--generator prim');
  if (!source?.recipe) maze.push(`--seed ${shellWord(seed)}`);
  return ['maze-tui chase', ...maze, `--level ${number}`];
}
