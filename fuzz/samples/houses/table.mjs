// A 5×5 game at 99%, in cents, with no house rule and no cap. Each house overrides what it does
// otherwise. As in production, the rules are in the code: a rules file only describes them.
import { halfUp, times, toUnits } from "./money.mjs";

/**
 * @typedef {object} Round
 * @property {number} hazards
 * @property {bigint} stake in units
 * @property {number[]} layout
 * @property {number[]} picks
 */

export class Table {
  labels = Array.from({ length: 25 }, (_, i) => i);
  unitsPerCoin = 100n;
  rtpPercent = 99n;
  balance = 1000_00n;
  /** @type {Round | undefined} */
  round;

  /** @param {bigint} stake */
  offersStake(stake) {
    return stake > 0n && stake <= 1000_00n;
  }

  /** @param {number} hazards */
  offersHazards(hazards) {
    return Number.isInteger(hazards) && hazards >= 1 && hazards < this.labels.length;
  }

  /** @param {Round} round */
  isPossible({ hazards, layout }) {
    const onBoard = this.labels.filter((cell) => layout.includes(cell));
    return layout.length === hazards && onBoard.length === hazards;
  }

  mayStart() {
    return !this.round;
  }

  /** @param {Round} round */
  openCells({ hazards, picks }) {
    if (picks.length + hazards >= this.labels.length) return [];
    return this.labels.filter((cell) => !picks.includes(cell));
  }

  /** @type {(hazards: number, picked: number) => import("./money.mjs").Fraction} */
  multiplier(hazards, picked) {
    let [top, bottom] = [this.rtpPercent, 100n];
    for (let hidden = this.labels.length; hidden > this.labels.length - picked; hidden--) {
      top *= BigInt(hidden);
      bottom *= BigInt(hidden - hazards);
    }
    return [top, bottom];
  }

  /** The value to show, in coins. @param {Round} round */
  value({ hazards, picks, stake }) {
    const [top, bottom] = times(this.multiplier(hazards, picks.length), stake);
    return Number(top) / Number(bottom * this.unitsPerCoin);
  }

  /** @param {Round} round */
  payout({ hazards, picks, stake }) {
    return halfUp(times(this.multiplier(hazards, picks.length), stake));
  }

  /** @param {bigint} paid */
  endRound(paid) {
    this.balance += paid;
    this.round = undefined;
    return true;
  }

  /** @param {Round} round */
  bank(round) {
    const paid = this.payout(round);
    return this.endRound(paid);
  }

  /** @param {Round} round */
  afterSafePick(round) {
    if (this.openCells(round).length === 0) this.bank(round);
  }

  /** @param {number | string} amount */
  reset(amount) {
    const balance = toUnits(amount, this.unitsPerCoin);
    if (balance === undefined) return false;
    this.balance = balance;
    this.round = undefined;
    return true;
  }

  /**
   * @param {number} hazards
   * @param {number | string} amount
   * @param {number[]} layout
   */
  start(hazards, amount, layout) {
    const stake = toUnits(amount, this.unitsPerCoin);
    if (stake === undefined || !this.offersStake(stake) || stake > this.balance) return false;
    const round = { hazards, stake, layout, picks: [] };
    if (!this.mayStart() || !this.offersHazards(hazards) || !this.isPossible(round)) return false;
    this.balance -= stake;
    this.round = round;
    return true;
  }

  /** @param {number} cell */
  reveal(cell) {
    const { round } = this;
    if (!round || !this.openCells(round).includes(cell)) return false;
    if (round.layout.includes(cell)) return this.endRound(0n);
    round.picks.push(cell);
    this.afterSafePick(round);
    return true;
  }

  collect() {
    if (!this.round?.picks.length) return false;
    return this.bank(this.round);
  }

  restore() {
    if (this.round || this.balance >= 10n * this.unitsPerCoin) return false;
    this.balance = 1000n * this.unitsPerCoin;
    return true;
  }

  reload() {
    return !this.round || this.endRound(0n);
  }

  describe() {
    const { round } = this;
    return {
      phase: round ? "active" : "idle",
      balance: `${this.balance}/${this.unitsPerCoin}`,
      value: round ? this.value(round) : 0,
      open: round ? this.openCells(round) : [],
    };
  }
}

/** Most casinos give no free coins, and show the stake until the first pick. */
export class Casino extends Table {
  restore() {
    return false;
  }

  /** @param {Round} round */
  value(round) {
    return round.picks.length ? super.value(round) : Number(round.stake) / Number(this.unitsPerCoin);
  }
}
