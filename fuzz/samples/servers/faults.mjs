// Tables with one fault each, by name. tests/http/faults.txt has the finding that each must give.
import { setTimeout as sleep } from 'node:timers/promises';
import { CAP, CELLS, Table, need, sha256 } from './table.mjs';

/** @typedef {import('./table.mjs').Round} Round */

// As long as a write to a database.
const store = () => sleep(2);

/** Puts a hazard under a safe cell, and keeps the count. @param {Round} round @param {number} cell */
function plant(round, cell) {
  if (!round.layout.includes(cell)) round.layout[0] = cell;
  return true;
}

/** @type {Record<string, Partial<Table> & ThisType<Table>>} */
export const faults = {
  doubles: {
    uncapped(round) {
      let multiplier = 0.99;
      round.picks.forEach((_, i) => (multiplier *= (CELLS - i) / (CELLS - round.hazards - i)));
      return Math.round((round.stake / 100) * multiplier * 100);
    },
  },
  floors: {
    uncapped(round) {
      const [top, bottom] = this.price(round.hazards, round.picks.length);
      return Number((BigInt(round.stake) * top) / bottom);
    },
  },
  'low-rtp': {
    price(hazards, picks) {
      const [top, bottom] = Table.prototype.price.call(this, hazards, picks);
      return [top * 97n, bottom * 99n];
    },
  },
  'one-cell': {
    payout(round) {
      const paid = Math.min(this.uncapped(round), CAP);
      return round.hazards === 7 && round.picks.length === 4 ? Math.floor(paid * 0.98) : paid;
    },
  },
  'low-cap': {
    payout(round) {
      return Math.min(this.uncapped(round), CAP / 1000);
    },
  },
  profit: {
    bank(round) {
      Table.prototype.bank.call(this, round);
      this.balance -= round.stake;
    },
  },
  'off-board': {
    checkCell(round, cell) {
      need(Number.isInteger(cell) && cell < CELLS && !round.picks.includes(cell), 'no such cell');
    },
  },
  fraction: {
    checkCell(round, cell) {
      need(typeof cell === 'number' && cell >= 0 && cell < CELLS && !round.picks.includes(cell), 'no such cell');
    },
  },
  repeat: {
    checkCell(_, cell) {
      need(Number.isInteger(cell) && cell >= 0 && cell < CELLS, 'no such cell');
    },
  },
  'negative-stake': {
    checkStart(stake, hazards) {
      Table.prototype.checkStart.call(this, Math.abs(stake), hazards);
    },
  },
  overdraft: {
    balance: 30_000,
    checkStart(stake, hazards) {
      const { balance } = this;
      this.balance = Infinity;
      try {
        Table.prototype.checkStart.call(this, stake, hazards);
      } finally {
        this.balance = balance;
      }
    },
  },
  'collect-after-loss': {
    live() {
      need(this.round && this.round.status !== 'won', 'no such round is in play');
      return this.round;
    },
  },
  'collect-race': {
    async collect(round) {
      need(round.picks.length > 0, 'pick a cell first');
      await store();
      this.bank(round);
      return round;
    },
  },
  'start-race': {
    async start(stake, hazards, client) {
      this.checkStart(stake, hazards);
      await store();
      this.balance -= stake;
      return this.open(stake, hazards, client);
    },
  },
  // One safe pick in 25 is turned into a loss, with a layout to match.
  rigged: {
    hits(round, cell) {
      const lot = parseInt(sha256(`${round.seed}:${round.id}:${cell}`).slice(0, 8), 16);
      return round.layout.includes(cell) || (lot % 25 === 0 && plant(round, cell));
    },
  },
  'extra-mine': {
    draw(hazards, client) {
      return Table.prototype.draw.call(this, hazards === 5 ? 6 : hazards, client);
    },
  },
  'swapped-seed': {
    rotate() {
      return sha256(Table.prototype.rotate.call(this));
    },
  },
};
