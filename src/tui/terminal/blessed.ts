// The few parts of blessed that we use. Its main file would load all thirty-odd widgets.
export { default as program } from 'blessed/lib/program';
export { default as unicode } from 'blessed/lib/unicode';
export { default as box } from 'blessed/lib/widgets/box';
export { default as button } from 'blessed/lib/widgets/button';
export { default as screen } from 'blessed/lib/widgets/screen';
