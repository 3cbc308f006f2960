// Which layouts a round may have, and how much of their weight a set of safe cells leaves.

/**
 * @typedef {object} Odds What the reveals so far leave possible.
 * @property {bigint} weight
 * @property {(cell: number) => bigint} safeWeight for a cell that is not yet revealed
 * @property {(cell: number) => Odds} without the odds once that cell is known to be safe
 * @property {(cells: number[]) => boolean} holds
 * @typedef {{cells: number[], weight: number}} Layout
 */

/** @type {(layouts: Layout[]) => Odds} */
function listedOdds(layouts) {
  let total = 0;
  /** @type {number[]} */
  const mined = new Array(65).fill(0);
  for (const { cells, weight } of layouts) {
    total += weight;
    for (const cell of cells) mined[cell] += weight;
  }
  if (!Number.isSafeInteger(total)) throw new Error("the weights are too large");
  return {
    weight: BigInt(total),
    safeWeight: (cell) => BigInt(total - mined[cell]),
    without: (cell) => listedOdds(layouts.filter(({ cells }) => !cells.includes(cell))),
    holds: (drawn) => layouts.some(({ cells }) => cells.every((cell) => drawn.includes(cell))),
  };
}

/** Only the ratio of the two weights matters. @type {(hidden: number, hazards: number) => Odds} */
function uniformOdds(hidden, hazards) {
  return {
    weight: BigInt(hidden),
    safeWeight: () => BigInt(hidden - hazards),
    without: () => uniformOdds(hidden - 1, hazards),
    holds: () => true,
  };
}

/** @param {number} label */
function primeFactors(label) {
  const primes = [];
  for (let prime = 2; label > 1; prime++) {
    if (label % prime === 0) primes.push(prime);
    while (label % prime === 0) label /= prime;
  }
  return primes;
}

/** @type {(labels: number[], size: number, count: number, cells?: number[]) => Layout[]} */
function withPrimes(labels, size, count, cells = []) {
  const primes = new Set(cells.flatMap(primeFactors)).size;
  if (primes > count || cells.length === size) return primes === count ? [{ cells, weight: 1 }] : [];
  return labels.flatMap((label, i) =>
    withPrimes(labels.slice(i + 1), size, count, [...cells, label]),
  );
}

/** @type {(support: any, labels: number[], hazards: number) => Odds} */
export function openingOdds(support, labels, hazards) {
  if (support.kind === "uniform") return uniformOdds(labels.length, hazards);
  if (support.kind === "distinct-primes") {
    return listedOdds(withPrimes(labels, hazards, support.count));
  }
  /** @type {Layout[]} */
  const layouts = support.layouts;
  return listedOdds(layouts.filter(({ cells }) => cells.length === hazards));
}
