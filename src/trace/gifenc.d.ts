// What we use of gifenc, which ships no types.
declare module 'gifenc' {
  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: object): void;
    finish(): void;
    bytes(): Uint8Array;
    stream: { reset(): void };
  };
  export function nearestColorIndex(palette: number[][], colour: number[]): number;
}
