// A game at 95%, whose multiplier has two decimals and is never under 1.00.
import { serve } from "../node/adapter.mjs";
import { halfUp, times } from "./money.mjs";
import { only } from "./only.mjs";
import { Casino } from "./table.mjs";

class Minimum extends Casino {
  rtpPercent = 95n;

  /** min_multiplier @param {import("./table.mjs").Round} round */
  payout({ hazards, picks, stake }) {
    const hundredths = halfUp(times(this.multiplier(hazards, picks.length), 100n));
    return hundredths < 100n ? stake : halfUp([hundredths * stake, 100n]);
  }

  /** round.collect_unplayed */
  collect() {
    return this.round !== undefined && this.bank(this.round);
  }

  /** round.reload */
  reload() {
    return true;
  }
}

serve(only("Minimum Mines", () => new Minimum()));
