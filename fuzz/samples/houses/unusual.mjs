// Honest, but like no other: 6×6, whole chips bet in fives, and every win rounded up.
import { serve } from "../node/adapter.mjs";
import { ceiling, least, times } from "./money.mjs";
import { only } from "./only.mjs";
import { Table } from "./table.mjs";

/** @typedef {import("./table.mjs").Round} Round */

/** By hazard count. */
const MOST_PICKS = new Map([[2, 30], [5, 17], [9, 10], [20, 4]]);
const MOST_PROFIT = 5000n;

class Unusual extends Table {
  labels = Array.from({ length: 36 }, (_, i) => i + 1);
  unitsPerCoin = 1n;
  rtpPercent = 96n;
  balance = 1000n;

  /** @param {number} hazards */
  offersHazards(hazards) {
    return MOST_PICKS.has(hazards);
  }

  /** stakes.step @param {bigint} stake */
  offersStake(stake) {
    return stake >= 10n && stake <= 500n && stake % 5n === 0n;
  }

  /** max_picks @param {Round} round */
  openCells(round) {
    return round.picks.length === MOST_PICKS.get(round.hazards) ? [] : super.openCells(round);
  }

  /** round.opening_value @param {Round} round */
  value(round) {
    return round.picks.length ? super.value(round) : 0;
  }

  /** settlement and cap.profit @param {Round} round */
  payout({ hazards, picks, stake }) {
    const win = ceiling(times(this.multiplier(hazards, picks.length), stake));
    return least(win, stake + MOST_PROFIT);
  }

  /** round.collect_unplayed */
  collect() {
    return this.round?.picks.length === 0 ? this.endRound(0n) : super.collect();
  }
}

serve(only("Unusual Mines", () => new Unusual()));
