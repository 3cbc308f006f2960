// Exact arithmetic on BigInt fractions. Only a sum is reduced, which keeps the carry short.

/** @typedef {[bigint, bigint]} Fraction The denominator is above 0. */

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : gcd(b, a % b));

/** @type {(a: Fraction, b: Fraction) => Fraction} */
function add([a, b], [c, d]) {
  const common = gcd(a * d + c * b, b * d);
  return [(a * d + c * b) / common, (b * d) / common];
}

/** @type {(amount: number | string | bigint) => Fraction} */
function read(amount) {
  if (typeof amount === "bigint" || Number.isInteger(amount)) return [BigInt(amount), 1n];
  const [decimal, denominator = "1"] = String(amount).split("/");
  const [whole, places = ""] = decimal.split(".");
  return [BigInt(whole + places), BigInt(denominator) * 10n ** BigInt(places.length)];
}

/** @type {import("./game.mjs").Arithmetic<Fraction>} */
export const fractions = {
  read,
  write: ([a, b]) => `${a}/${b}`,
  add,
  subtract: (x, [c, d]) => add(x, [-c, d]),
  multiply: ([a, b], [c, d]) => [a * c, b * d],
  divide: ([a, b], [c, d]) => [a * d, b * c],
  compare: ([a, b], [c, d]) => Math.sign(Number(a * d - c * b)),
  floor: ([a, b]) => a / b,
};
