import type { Mode } from './shell/mode';

/** The entries of the menu, in order. Each is loaded when it is first needed. */
export const MODES: Record<string, () => Mode> = {
  continue: () => require('./continue/mode').CONTINUE,
  walk: () => require('./walk/mode').WALK,
  chase: () => require('./chase/mode').CHASE,
  daily: () => require('./daily/mode').DAILY,
  learn: () => require('./learn/mode').LEARN,
  lab: () => require('./lab/mode').LAB,
  records: () => require('./records/mode').RECORDS,
  settings: () => require('./settings/mode').SETTINGS,
};
