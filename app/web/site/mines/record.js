// The wallet as it is kept in local storage. docs/web.md describes the format.

export const WALLET_KEY = "assay.mines.wallet";
const FORMAT = 1;
const EXACT_AMOUNT = /^\d+(\/[1-9]\d*)?$/;

/**
 * @typedef {object} WalletRecord
 * @property {number} revision Counts the saves, from 1.
 * @property {string} balance
 * @property {string} carry
 * @property {string | null} stake_in_play Set from the start of a round until it is settled.
 */

/** @param {unknown} value */
function isAmount(value) {
  return typeof value === "string" && EXACT_AMOUNT.test(value);
}

/**
 * Checks the form. Whether the amounts suit the rules is for the engine to say.
 * @param {string} text
 * @returns {WalletRecord | "damaged" | "newer"}
 */
export function readRecord(text) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    return "damaged";
  }
  if (Number.isInteger(found?.format) && found.format > FORMAT) return "newer";
  const whole =
    found?.format === FORMAT &&
    Number.isInteger(found.revision) &&
    found.revision > 0 &&
    found.revision < Number.MAX_SAFE_INTEGER &&
    isAmount(found.balance) &&
    isAmount(found.carry) &&
    (found.stake_in_play === null || isAmount(found.stake_in_play));
  return whole ? found : "damaged";
}

/** @param {WalletRecord} record */
export function writeRecord(record) {
  return JSON.stringify({ format: FORMAT, ...record });
}

/** Moves the stored text to the first free key beside it, and returns that key. */
export function setRecordAside() {
  let copy = 1;
  while (localStorage.getItem(`${WALLET_KEY}.kept.${copy}`) !== null) copy++;
  const key = `${WALLET_KEY}.kept.${copy}`;
  localStorage.setItem(key, localStorage.getItem(WALLET_KEY) ?? "");
  localStorage.removeItem(WALLET_KEY);
  return key;
}
