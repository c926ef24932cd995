// A set of a level's items or fixtures is a number, with a bit for each by its index.

export function filterByBits<T>(list: readonly T[], bits: number): T[] {
  return list.filter((_, index) => bits & (1 << index));
}

export function countBits(bits: number): number {
  return bits === 0 ? 0 : 1 + countBits(bits & (bits - 1));
}

export function lowestBit(bits: number): number {
  return bits & -bits;
}

export function indexOfBit(bit: number): number {
  return 31 - Math.clz32(bit);
}
