// A game that runs in the page, at 97%. The player may take back a bet, and always collects by hand.
import { serve } from "../node/adapter.mjs";
import { only } from "./only.mjs";
import { Casino } from "./table.mjs";

class Browser extends Casino {
  rtpPercent = 97n;

  /** round.auto_bank */
  afterSafePick() {}

  /** round.collect_unplayed */
  collect() {
    return this.round?.picks.length === 0 ? this.endRound(this.round.stake) : super.collect();
  }
}

serve(only("Browser Mines", () => new Browser()));
