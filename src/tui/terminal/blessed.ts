// The few parts of blessed that we use. Its main file would load all thirty-odd widgets.
import type * as blessed from 'blessed';

export const program = require('blessed/lib/program') as typeof blessed.program;
export const screen = require('blessed/lib/widgets/screen') as typeof blessed.screen;
export const box = require('blessed/lib/widgets/box') as typeof blessed.box;
export const button = require('blessed/lib/widgets/button') as typeof blessed.button;
export const unicode = require('blessed/lib/unicode') as { strWidth(text: string): number };
