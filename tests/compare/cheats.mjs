// node cheats.mjs NAME: the game of classic-99.json with one fault that only some way of playing
// meets. It reports nothing but its balance. With no name, it lists them.
import { least, toUnits } from "../../fuzz/samples/houses/money.mjs";
import { Table } from "../../fuzz/samples/houses/table.mjs";
import { serve } from "../../fuzz/samples/node/adapter.mjs";

class Honest extends Table {
  past = [];

  payout(round) {
    return least(super.payout(round), 1_000_000_00n);
  }

  reset(amount) {
    this.past = [];
    return super.reset(amount);
  }

  start(hazards, amount, layout) {
    const accepted = super.start(hazards, amount, layout);
    if (accepted) this.round.left = this.balance;
    return accepted;
  }

  endRound(paid) {
    this.past.push({ ...this.round, paid });
    return super.endRound(paid);
  }

  describe() {
    const { phase, balance } = super.describe();
    return { phase, balance };
  }
}

const shortWhen = (holds) =>
  class extends Honest {
    payout(round) {
      return super.payout(round) - (holds(round, this.past) ? 1n : 0n);
    }
  };

const lastAll = (past, count, holds) => past.length >= count && past.slice(-count).every(holds);
const bet = ({ hazards, stake, picks }) => [hazards, stake, picks].join();

const cheats = {
  "one-entry": class extends Honest {
    multiplier(hazards, picks) {
      const [top, bottom] = super.multiplier(hazards, picks);
      return [hazards === 11 && picks === 9 ? top + bottom / 100n : top, bottom];
    }
  },
  "stake-of-37": shortWhen(({ stake }) => stake === 37_00n),
  "rich-and-round": shortWhen(({ stake, left }) => stake === 2_50n && left > 2n ** 40n),
  "all-in-deep": shortWhen(({ left, picks }) => left === 0n && picks.length >= 8),
  "eight-in-order": shortWhen(({ picks }) => picks.join() === "0,1,2,3,4,5,6,7"),
  "fiftieth-repeat": shortWhen((round, past) => lastAll(past, 49, (r) => bet(r) === bet(round))),
  "round-333": shortWhen((_, past) => past.length === 332),
  "mine-on-last-pick": class extends Honest {
    endRound(paid) {
      const { hazards, picks, stake } = this.round;
      return super.endRound(!paid && hazards === 6 && picks.length === 18 ? stake : paid);
    }
  },
  "mine-clicked-again": class extends Honest {
    reveal(cell) {
      const last = this.past.at(-1);
      if (!this.round && last?.paid === 0n && last.layout.includes(cell)) this.balance -= last.stake;
      return super.reveal(cell);
    }
  },
  "fifth-click-disarms": class extends Honest {
    reveal(cell) {
      const { round } = this;
      if (round?.picks.includes(cell)) round.clicks = (round.clicks ?? 1) + 1;
      if (round?.clicks === 5) round.layout = [];
      return super.reveal(cell);
    }
  },
  "refused-start-leaks": class extends Honest {
    start(hazards, amount, layout) {
      if (this.round?.picks.length > 4) this.round.stake = toUnits(amount, 100n) ?? 0n;
      return super.start(hazards, amount, layout);
    }
  },
  "half-a-cell": class extends Honest {
    openCells(round) {
      const open = super.openCells(round);
      return open.length ? [...open, ...open.map((cell) => cell + 0.5)] : open;
    }
  },
  "stake-wraps": class extends Honest {
    start(hazards, amount, layout) {
      const stake = toUnits(amount, 100n);
      return super.start(hazards, stake ? `${BigInt.asUintN(32, stake)}/100` : amount, layout);
    }
  },
  "wallet-in-a-double": class extends Honest {
    endRound(paid) {
      return super.endRound(BigInt(Number(this.balance + paid)) - this.balance);
    }
  },
};

const [name] = process.argv.slice(2);
if (name) serve(() => new ({ ...cheats, honest: Honest })[name]());
else console.log(Object.keys(cheats).join("\n"));
