/** Bad usage or input. The message names the cause and the remedy, and is shown as it is. */
export class MazeError extends Error {
  override name = 'MazeError';
}
