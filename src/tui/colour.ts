/** chalk 4 and blessed both ignore NO_COLOR, so both the screen and printed output ask here. */
export function isColourDisabled(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return FORCE_COLOR ? ['0', 'false'].includes(FORCE_COLOR) : Boolean(NO_COLOR);
}
