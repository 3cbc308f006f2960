// A game with no top stake, whose multiplier has six decimals. A new bet replaces the live one.
import { serve } from "../node/adapter.mjs";
import { halfUp, times } from "./money.mjs";
import { only } from "./only.mjs";
import { Casino } from "./table.mjs";

class Limitless extends Casino {
  /** No stakes.max @param {bigint} stake */
  offersStake(stake) {
    return stake > 0n;
  }

  /** round.second_start */
  mayStart() {
    return true;
  }

  /** @param {import("./table.mjs").Round} round */
  payout({ hazards, picks, stake }) {
    const millionths = halfUp(times(this.multiplier(hazards, picks.length), 1_000_000n));
    return halfUp([millionths * stake, 1_000_000n]);
  }
}

serve(only("Limitless Mines", () => new Limitless()));
