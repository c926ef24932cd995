import { CHASE } from './chase/mode';
import { CONTINUE } from './continue/mode';
import { DAILY } from './daily/mode';
import { EDITOR } from './editor/mode';
import { LAB } from './lab/mode';
import { LEARN } from './learn/mode';
import { PUZZLES } from './puzzle/mode';
import { RECORDS } from './records/mode';
import { SETTINGS } from './settings/mode';
import type { Mode } from './mode';
import { WALK } from './walk/mode';

/** The entries of the menu, in order. */
export const MODES: Record<string, Mode> = {
  puzzles: PUZZLES,
  continue: CONTINUE,
  walk: WALK,
  chase: CHASE,
  daily: DAILY,
  editor: EDITOR,
  learn: LEARN,
  lab: LAB,
  records: RECORDS,
  settings: SETTINGS,
};
