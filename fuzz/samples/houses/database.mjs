// A server that keeps the player in a database, so each call returns a promise.
import { setImmediate as roundTrip } from "node:timers/promises";
import { serve } from "../node/async_adapter.mjs";
import { least } from "./money.mjs";
import { only } from "./only.mjs";
import { Casino } from "./table.mjs";

class WholeStakes extends Casino {
  /** stakes.step @param {bigint} stake */
  offersStake(stake) {
    return stake > 0n && stake <= 10_000_00n && stake % 100n === 0n;
  }

  /** round.checks_layout: in production the server draws it. */
  isPossible() {
    return true;
  }

  /** round.reload */
  reload() {
    return true;
  }

  /** @param {import("./table.mjs").Round} round */
  payout(round) {
    return least(super.payout(round), 1_000_000_00n);
  }
}

/** @returns {Promise<import("../node/async_adapter.mjs").AsyncGame>} */
async function connect() {
  const player = new WholeStakes();

  /** Stands in for a transaction on the player's row. @type {<T>(work: () => T) => Promise<T>} */
  const transaction = (work) => roundTrip().then(work);

  return {
    reset: (balance) => transaction(() => player.reset(balance)),
    start: (hazards, stake, layout) => transaction(() => player.start(hazards, stake, layout)),
    reveal: (cell) => transaction(() => player.reveal(cell)),
    collect: () => transaction(() => player.collect()),
    restore: () => transaction(() => player.restore()),
    reload: () => transaction(() => player.reload()),
    describe: () => transaction(() => player.describe()),
  };
}

await serve(only("Database Mines", connect));
