// The commands that bring a game back, written so that bash, dash, fish, PowerShell and cmd all read
// them alike. Those shells share no way to escape a character, so awkward text is given in hex.
import { DEFAULT_SIZE } from '../generate/generate';
import { formatPosition } from '../maze/maze';
import { isQuotable, symbolsFlag, textFlag } from '../formats/plain-word';
import type { Source } from '../game/sourced-maze';

/** Returns undefined for a name that the shells cannot agree on. */
function fileWord(file: string): string | undefined {
  const path = process.platform === 'win32' ? file.replaceAll('\\', '/') : file;
  // It must not be taken for a flag or a command.
  const name = path.startsWith('-') || /^[a-z]+$/.test(path) ? `./${path}` : path;
  if (/^[\w./-]+$/.test(name)) return name;
  return isQuotable(name) ? `"${name}"` : undefined;
}

function mazeWords({
  recipe,
  file,
  wall,
  floor,
  pixels,
  start,
  goal,
}: Source): string[] | undefined {
  // PowerShell would split a bare x,y in two.
  const ends = Object.entries({ start, goal }).flatMap(([name, end]) =>
    end ? [`--${name} "${formatPosition(end)}"`] : [],
  );
  if (!recipe) {
    const name = file && fileWord(file);
    const symbols = Object.entries({ wall, floor }).flatMap(([flag, text]) =>
      text === undefined ? [] : [symbolsFlag(flag, text)],
    );
    return name ? [name, ...(pixels ? ['--pixels'] : []), ...symbols, ...ends] : undefined;
  }
  const { width, height, seed, generator, loops, mud, difficulty, shape } = recipe;
  return [
    ...(width === DEFAULT_SIZE.width && height === DEFAULT_SIZE.height
      ? []
      : [`--width ${width}`, `--height ${height}`]),
    textFlag('seed', seed),
    ...(difficulty ? [`--difficulty ${difficulty}`] : []),
    ...(shape ? [textFlag('shape', shape)] : []),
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

/** The command that prints this very maze, if it was generated. It is all ASCII. */
export function generateCommand(source: Source): string[] | undefined {
  const words = source.recipe && mazeWords(source);
  return words && ['maze-tui generate', ...words];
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
  if (!source?.recipe) maze.push(textFlag('seed', seed));
  return ['maze-tui chase', ...maze, `--level ${number}`];
}
