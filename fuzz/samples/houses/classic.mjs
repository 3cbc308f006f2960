// The game of spec/rules/classic-99.json, which has no house rule.
import { serve } from "../node/adapter.mjs";
import { least } from "./money.mjs";
import { only } from "./only.mjs";
import { Table } from "./table.mjs";

class Classic extends Table {
  /** @param {import("./table.mjs").Round} round */
  payout(round) {
    return least(super.payout(round), 1_000_000_00n);
  }
}

serve(only("Classic 5x5 Mines, 99%", () => new Classic()));
