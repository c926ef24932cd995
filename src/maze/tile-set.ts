/** A set of tile indexes, one bit each. */
export class TileSet {
  readonly bits: Uint8Array;

  constructor(size: number, tiles: Iterable<number> = []) {
    this.bits = new Uint8Array(Math.ceil(size / 8));
    for (const tile of tiles) this.add(tile);
  }

  has(tile: number): boolean {
    return (this.bits[tile >> 3] & (1 << (tile & 7))) !== 0;
  }

  add(tile: number): void {
    this.bits[tile >> 3] |= 1 << (tile & 7);
  }

  delete(tile: number): void {
    this.bits[tile >> 3] &= ~(1 << (tile & 7));
  }
}
