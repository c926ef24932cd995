/** The greatest common divisor. The readers use it to find the spacing of a grid. */
export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
