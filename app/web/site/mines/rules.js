// Hands a rules file to the engine. It takes the plain spelling that `assay` writes, with no "97%".

/** @typedef {number | string} Amount */

/**
 * @typedef {object} Rules See spec/rules-files.md.
 * @property {number} cells
 * @property {number} [columns]
 * @property {number} [first_label]
 * @property {number[] | {min: number, max: number}} hazards
 * @property {{kind: string, count?: number, layouts?: {cells: number[], weight?: number}[]}} support
 * @property {Amount} rtp
 * @property {{multiple?: Amount, payout?: Amount, mode: string}} [cap]
 * @property {Amount} [unit]
 * @property {Amount[] | {min: Amount, max: Amount}} stakes
 * @property {Amount} [default_stake]
 * @property {string} settlement
 * @property {{step: Amount, mode: string}} [multiplier_rounding]
 * @property {{start: Amount, restore_below: Amount, restore_to: Amount}} wallet
 */

// In the order of the enums in spec/mines/rules.h and spec/money/rules.h.
const SUPPORTS = ["distinct-primes", "listed", "uniform"];
const CAP_MODES = ["none", "close", "clamp"];
const CAP_BASES = ["multiple", "payout"];
const ROUNDINGS = ["carry", "floor", "half-up", "half-even"];

/** @type {(words: string[], word: string) => number} */
function numberOf(words, word) {
  if (!words.includes(word)) throw new Error(`"${word}" is not one of ${words.join(", ")}`);
  return words.indexOf(word);
}

/**
 * The engine reads only "p" and "p/q", so 0.97 goes as "097/100".
 * @param {Amount} amount
 */
export function asFraction(amount) {
  const [whole, places] = String(amount).split(".");
  return places === undefined ? whole : `${whole}${places}/1${"0".repeat(places.length)}`;
}

/** @param {Rules} rules */
export function firstLabel(rules) {
  return rules.first_label ?? 1;
}

/** @param {Rules} rules */
export function hazardCounts({ hazards }) {
  if (Array.isArray(hazards)) return hazards;
  return Array.from({ length: hazards.max - hazards.min + 1 }, (_, step) => hazards.min + step);
}

/**
 * The listed stakes, or the two ends of their range.
 * @param {Rules} rules
 */
export function namedStakes({ stakes }) {
  return Array.isArray(stakes) ? stakes : [stakes.min, stakes.max];
}

/** @param {Rules} rules */
export function defaultStake(rules) {
  return rules.default_stake ?? namedStakes(rules)[0];
}

/** @typedef {(name: string, ...fields: import("../common/module.js").Argument[]) => void} Send */

/** @type {(send: Send, rules: Rules) => void} */
function sendBoard(send, rules) {
  const { kind, count = 0, layouts = [] } = rules.support;
  const first = firstLabel(rules);
  send("rules_begin", rules.cells, first, numberOf(SUPPORTS, kind), count);
  for (const hazards of hazardCounts(rules)) send("rules_add_hazards", hazards);
  for (const { cells, weight = 1 } of layouts) {
    const mask = cells.reduce((bits, label) => bits | (1n << BigInt(label - first)), 0n);
    send("rules_add_layout", mask, BigInt(weight));
  }
}

/** @type {(send: Send, rules: Rules) => void} */
function sendMoney(send, rules) {
  const { cap, multiplier_rounding: rounding, wallet } = rules;
  const money = [rules.rtp, rules.unit ?? 1, defaultStake(rules)].map(asFraction);
  send("rules_set_money", ...money, numberOf(ROUNDINGS, rules.settlement));
  for (const stake of namedStakes(rules)) {
    send("rules_add_stake", asFraction(stake), !Array.isArray(rules.stakes));
  }
  if (cap) {
    const basis = cap.multiple === undefined ? "payout" : "multiple";
    const limit = asFraction(cap[basis] ?? "");
    send("rules_set_cap", limit, numberOf(CAP_BASES, basis), numberOf(CAP_MODES, cap.mode));
  }
  if (rounding) {
    send("rules_round_multiplier", asFraction(rounding.step), numberOf(ROUNDINGS, rounding.mode));
  }
  const limits = [wallet.start, wallet.restore_below, wallet.restore_to];
  send("rules_set_wallet", ...limits.map(asFraction));
}

/**
 * The page plays no house rule, and must not pass one over in silence.
 * @param {any} rules
 */
function refuseHouseRules(rules) {
  const { stakes, cap, settlement, multiplier_rounding: rounding, round = {} } = rules;
  const given = {
    pays: rules.pays,
    max_picks: rules.max_picks,
    min_multiplier: rules.min_multiplier,
    "cap.profit": cap?.profit,
    "stakes.step": stakes.step,
    "stakes.max": !Array.isArray(stakes) && !stakes.max,
    settlement: ["ceiling", "none"].includes(settlement),
    "multiplier_rounding.mode": rounding?.mode === "ceiling",
  };
  const [key] = [
    ...Object.entries(given).flatMap(([name, value]) => (value ? [name] : [])),
    ...Object.keys(round).map((name) => `round.${name}`),
  ];
  if (key) throw new Error(`${key}: the page cannot honour this house rule`);
}

/**
 * Throws for rules that the engine refuses, which then keeps the ones it had.
 * @type {(engine: import("../common/module.js").Module, rules: Rules) => void}
 */
export function loadRules(engine, rules) {
  /** @type {Send} */
  const send = (name, ...fields) => {
    if (!engine.bool(name, ...fields)) throw new Error(`${name} refuses ${fields.join(", ")}`);
  };
  refuseHouseRules(rules);
  sendBoard(send, rules);
  sendMoney(send, rules);
  const refusal = engine.text("game_load");
  if (refusal) throw new Error(refusal);
}
