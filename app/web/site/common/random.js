const WORDS = 1n << 64n;

/**
 * A uniform draw from 0 to bound - 1. Words past the last whole multiple of the bound would favour
 * the low results, so they are drawn again.
 * @param {bigint} bound From 1 to 2^64.
 */
export function uniformBelow(bound) {
  const limit = WORDS - (WORDS % bound);
  for (;;) {
    const [word] = crypto.getRandomValues(new BigUint64Array(1));
    if (word < limit) return word % bound;
  }
}
