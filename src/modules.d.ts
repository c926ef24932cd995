// Types for the imports that bring none of their own.

/** A text file under src/ is imported as its content. bin/bundle.js and jest.config.js see to it. */
declare module '*.txt' {
  const text: string;
  export default text;
}

declare module 'seedrandom/lib/alea.js' {
  import { alea } from 'seedrandom';
  export default alea;
}

declare module 'blessed/lib/program' {
  export { program as default } from 'blessed';
}

declare module 'blessed/lib/widgets/screen' {
  export { screen as default } from 'blessed';
}

declare module 'blessed/lib/widgets/box' {
  export { box as default } from 'blessed';
}

declare module 'blessed/lib/widgets/button' {
  export { button as default } from 'blessed';
}

declare module 'blessed/lib/unicode' {
  const unicode: { strWidth(text: string): number; charWidth(character: string): number };
  export default unicode;
}

declare module '@exodus/bytes/encoding-lite.js' {
  export function legacyHookDecode(bytes: Uint8Array): string;
}
