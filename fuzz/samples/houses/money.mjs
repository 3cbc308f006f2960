// Money as a BigInt count of units, and the ways to round a fraction to one.
import { fractions } from "../node/fractions.mjs";

/** @typedef {import("../node/fractions.mjs").Fraction} Fraction */

/**
 * Undefined for an amount that is negative, or falls between two units.
 * @type {(amount: number | string, unitsPerCoin: bigint) => bigint | undefined}
 */
export function toUnits(amount, unitsPerCoin) {
  const [top, bottom] = fractions.read(amount);
  const scaled = top * unitsPerCoin;
  return scaled >= 0n && scaled % bottom === 0n ? scaled / bottom : undefined;
}

/** @type {(x: Fraction, factor: bigint) => Fraction} */
export const times = ([top, bottom], factor) => [top * factor, bottom];

/** @type {(x: Fraction) => bigint} */
export const halfUp = ([top, bottom]) => (2n * top + bottom) / (2n * bottom);

/** @type {(x: Fraction) => bigint} */
export const ceiling = ([top, bottom]) => (top + bottom - 1n) / bottom;

/** @type {(a: bigint, b: bigint) => bigint} */
export const least = (a, b) => (a < b ? a : b);
