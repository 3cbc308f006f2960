// A sample Mines build, written as the rules read, on whichever arithmetic it is given.
import { openingOdds } from "./support.mjs";

/**
 * @template N
 * @typedef {object} Arithmetic
 * @property {(amount: number | string | bigint) => N} read
 * @property {(x: N) => number | string} write
 * @property {(a: N, b: N) => N} add
 * @property {(a: N, b: N) => N} subtract
 * @property {(a: N, b: N) => N} multiply
 * @property {(a: N, b: N) => N} divide
 * @property {(a: N, b: N) => number} compare
 * @property {(x: N) => bigint} floor
 */

/**
 * @template N
 * @typedef {object} Round
 * @property {N} stake
 * @property {N} value
 * @property {number[]} layout
 * @property {number[]} revealed
 * @property {import("./support.mjs").Odds} odds
 */

/** @template N */
export class Mines {
  /**
   * @param {Arithmetic<N>} math
   * @param {any} rules
   */
  constructor(math, rules) {
    this.math = math;
    this.rules = rules;
    this.zero = math.read(0);
    this.unit = math.read(rules.unit ?? 1);
    this.labels = Array.from({ length: rules.cells }, (_, i) => i + (rules.first_label ?? 1));
    const { hazards } = rules;
    /** @type {number[]} */
    const counts = Array.isArray(hazards)
      ? hazards
      : Array.from({ length: hazards.max - hazards.min + 1 }, (_, i) => hazards.min + i);
    this.supports = new Map(counts.map((k) => [k, openingOdds(rules.support, this.labels, k)]));
    this.balance = math.read(rules.wallet?.start ?? 1000);
    this.carry = this.zero;
    /** @type {Round<N> | undefined} */
    this.round = undefined;
  }

  /** @type {(x: N, step: N, mode: string) => N} */
  roundTo(x, step, mode) {
    const { math } = this;
    const steps = math.divide(x, step);
    let whole = math.floor(steps);
    const half = math.compare(math.subtract(steps, math.read(whole)), math.read("1/2"));
    if (mode === "half-up" && half >= 0) whole++;
    if (mode === "half-even" && (half > 0 || (half === 0 && whole % 2n === 1n))) whole++;
    return math.multiply(math.read(whole), step);
  }

  /** @type {(stake: N, mode: string) => N | undefined} */
  cap(stake, mode) {
    const { math, rules } = this;
    if (rules.cap?.mode !== mode) return undefined;
    if (rules.cap.payout) return math.read(rules.cap.payout);
    return math.multiply(math.read(rules.cap.multiple), stake);
  }

  /** @type {(round: Round<N>, cell: number) => N} */
  valueAfter({ value, odds }, cell) {
    const { math } = this;
    return math.divide(value, math.divide(math.read(odds.safeWeight(cell)), math.read(odds.weight)));
  }

  /** @param {Round<N> | undefined} round */
  openCells(round) {
    if (!round) return [];
    const cap = this.cap(round.stake, "close");
    return this.labels.filter((cell) => {
      if (round.revealed.includes(cell) || round.odds.safeWeight(cell) === 0n) return false;
      return cap === undefined || this.math.compare(this.valueAfter(round, cell), cap) <= 0;
    });
  }

  /** @param {Round<N>} round */
  hasChoice(round) {
    return this.openCells(round).some((cell) => round.odds.safeWeight(cell) < round.odds.weight);
  }

  /** @param {N} stake */
  offers(stake) {
    const { math } = this;
    const { stakes } = this.rules;
    if (Array.isArray(stakes)) return stakes.some((s) => math.compare(math.read(s), stake) === 0);
    return (
      math.compare(stake, math.read(stakes.min)) >= 0 &&
      math.compare(stake, math.read(stakes.max)) <= 0 &&
      this.isWhole(stake)
    );
  }

  /** @param {N} amount */
  isWhole(amount) {
    return this.math.compare(this.roundTo(amount, this.unit, "half-up"), amount) === 0;
  }

  /** @param {Round<N>} round */
  bank({ stake, value }) {
    const { math, rules } = this;
    let gross = value;
    if (rules.multiplier_rounding) {
      const { step, mode } = rules.multiplier_rounding;
      gross = math.multiply(this.roundTo(math.divide(value, stake), math.read(step), mode), stake);
    }
    const clamp = this.cap(stake, "clamp");
    if (clamp !== undefined && math.compare(gross, clamp) > 0) gross = clamp;
    const total = math.add(gross, this.carry);
    const paid = this.roundTo(total, this.unit, rules.settlement);
    this.balance = math.add(this.balance, paid);
    if (rules.settlement === "carry") this.carry = math.subtract(total, paid);
    this.round = undefined;
  }

  /** @param {number | string} balance */
  reset(balance) {
    const amount = this.math.read(balance);
    if (this.math.compare(amount, this.zero) < 0 || !this.isWhole(amount)) return false;
    this.balance = this.math.read(balance);
    this.carry = this.zero;
    this.round = undefined;
    return true;
  }

  /** @type {(hazards: number, amount: number | string, layout: number[]) => boolean} */
  start(hazards, amount, layout) {
    const { math } = this;
    const stake = math.read(amount);
    const odds = this.supports.get(hazards);
    if (this.round || !odds || !this.offers(stake)) return false;
    if (math.compare(stake, this.balance) > 0) return false;
    const onBoard = this.labels.filter((cell) => layout.includes(cell));
    if (layout.length !== hazards || onBoard.length !== hazards || !odds.holds(layout)) return false;
    const value = math.multiply(math.read(this.rules.rtp), stake);
    const round = { stake, value, layout, revealed: [], odds };
    if (!this.hasChoice(round)) return false;
    this.balance = math.subtract(this.balance, stake);
    this.round = round;
    return true;
  }

  /** @param {number} cell */
  reveal(cell) {
    const { round } = this;
    if (!round || !this.openCells(round).includes(cell)) return false;
    if (round.layout.includes(cell)) {
      this.round = undefined;
      return true;
    }
    round.value = this.valueAfter(round, cell);
    round.odds = round.odds.without(cell);
    round.revealed.push(cell);
    if (!this.hasChoice(round)) this.bank(round);
    return true;
  }

  collect() {
    if (!this.round || this.round.revealed.length === 0) return false;
    this.bank(this.round);
    return true;
  }

  restore() {
    const { math, rules } = this;
    const limit = math.read(rules.wallet?.restore_below ?? 10);
    if (this.round || math.compare(this.balance, limit) >= 0) return false;
    this.balance = math.read(rules.wallet?.restore_to ?? 1000);
    return true;
  }

  reload() {
    this.round = undefined;
    return true;
  }

  describe() {
    const { math, round } = this;
    return {
      phase: round ? "active" : "idle",
      balance: math.write(this.balance),
      carry: math.write(this.carry),
      value: math.write(round?.value ?? this.zero),
      open: this.openCells(round),
    };
  }
}
