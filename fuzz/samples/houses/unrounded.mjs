// A wallet in doubles that is never rounded. It counts cents, so that a stake comes off exactly.
import { serve } from "../node/adapter.mjs";
import { toUnits } from "./money.mjs";
import { only } from "./only.mjs";

const CELLS = Array.from({ length: 25 }, (_, i) => i);
/** Wins that add up to a whole cent can fall this far short of it. */
const DUST = 1e-9;

/** NaN for anything but whole cents. @param {number | string} amount */
const toCents = (amount) => Number(toUnits(amount, 100n));

/** @typedef {{hazards: number, stake: number, layout: number[], picks: number[]}} Round */

/** @param {Round} round */
function worth({ hazards, stake, picks }) {
  return picks.reduce((value, _, i) => (value * (25 - i)) / (25 - hazards - i), stake * 0.99);
}

/** @param {Round} round */
function openCells({ hazards, picks }) {
  return picks.length + hazards < 25 ? CELLS.filter((cell) => !picks.includes(cell)) : [];
}

class Unrounded {
  cents = 1000_00;
  /** @type {Round | undefined} */
  round;

  /** Refuses a balance that a double cannot hold. @param {number | string} amount */
  reset(amount) {
    if (!Number.isSafeInteger(toCents(amount))) return false;
    this.cents = toCents(amount);
    this.round = undefined;
    return true;
  }

  /** @type {(hazards: number, amount: number | string, layout: number[]) => boolean} */
  start(hazards, amount, layout) {
    const stake = toCents(amount);
    if (this.round || !Number.isInteger(hazards) || hazards < 1 || hazards > 24) return false;
    if (!(stake >= 1 && stake <= 100_00 && stake <= this.cents + DUST)) return false;
    this.cents = Math.max(0, this.cents - stake);
    this.round = { hazards, stake, layout, picks: [] };
    return true;
  }

  /** @param {number} cell */
  reveal(cell) {
    if (!this.round || !openCells(this.round).includes(cell)) return false;
    if (this.round.layout.includes(cell)) this.round = undefined;
    else this.round.picks.push(cell);
    return true;
  }

  collect() {
    if (!this.round?.picks.length) return false;
    this.cents += worth(this.round);
    this.round = undefined;
    return true;
  }

  restore = () => false;
  reload = () => true;

  describe() {
    const { round } = this;
    return {
      phase: round ? "active" : "idle",
      balance: this.cents / 100,
      value: round?.picks.length ? worth(round) / 100 : 0,
      open: round ? openCells(round) : [],
    };
  }
}

serve(only("Unrounded Mines", () => new Unrounded()));
