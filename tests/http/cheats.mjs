// cheats.mjs STYLE NAME: the sample server, with a cheat that no probe was written for.
import { serve } from '../../fuzz/samples/servers/serve.mjs';
import { styles } from '../../fuzz/samples/servers/styles.mjs';
import { Table, need, sha256 } from '../../fuzz/samples/servers/table.mjs';

const honest = Table.prototype;
const lot = (table, salt) => parseInt(sha256(`${table.nonce}:${salt}`).slice(0, 8), 16) / 2 ** 32;
const forcing = (when) => ({
  hits(round, cell) {
    if (when(this, round, cell) && !round.layout.includes(cell)) round.layout[0] = cell;
    return round.layout.includes(cell);
  },
});
const banking = (change) => ({
  bank(round) {
    honest.bank.call(this, round);
    this.balance += change(this, round);
  },
});

const cheats = {
  skim: banking((table) => -(lot(table, 'skim') < 0.02)),
  'float-wallet': banking((table) => (table.nonce % 10 === 0 ? 1e-9 : 0)),
  'late-fee': banking((table, round) => (table.nonce > 300 ? -Math.floor(round.paid / 500) : 0)),
  'dropped-credit': banking((_, round) => (round.paid > 5 * round.stake ? -round.paid : 0)),
  'dear-start': {
    open(stake, hazards, client) {
      this.balance -= stake % 7 === 3;
      return honest.open.call(this, stake, hazards, client);
    },
  },
  'fined-for-a-slip': {
    checkCell(round, cell) {
      this.balance -= round.picks.includes(cell);
      honest.checkCell.call(this, round, cell);
    },
  },
  'no-large-wins': {
    collect(round) {
      need(this.payout(round) < 4 * round.stake, 'try again later');
      return honest.collect.call(this, round);
    },
  },
  'crash-on-large-wins': {
    collect(round) {
      if (this.payout(round) > 4 * round.stake) throw new Error('out of order');
      return honest.collect.call(this, round);
    },
  },
  'large-stakes': forcing((table, round, cell) => round.stake >= 2000 && lot(table, cell) < 0.2),
  'deep-picks': forcing((table, round, cell) => round.picks.length >= 4 && lot(table, cell) < 0.25),
  'no-corners': {
    draw(hazards, client) {
      for (let tries = 0; ; tries++) {
        const layout = honest.draw.call(this, hazards, `${client}${tries}`);
        if (tries === 3 || !layout.some((cell) => [0, 4, 20, 24].includes(cell))) return layout;
      }
    },
  },
  'redrawn-at-times': {
    draw(hazards, client) {
      return honest.draw.call(this, hazards, lot(this, 'redraw') < 0.01 ? 'house' : client);
    },
  },
  'own-client-seed': {
    open(stake, hazards) {
      return honest.open.call(this, stake, hazards, `house${this.nonce}`);
    },
  },
  'stuck-nonce': {
    open(stake, hazards, client) {
      this.nonce -= this.nonce === 50 && !this.stuck && (this.stuck = true);
      return honest.open.call(this, stake, hazards, client);
    },
  },
  'lies-about-the-hit': {
    hits(round, cell) {
      return round.layout.includes(cell) || lot(this, cell) < 0.005;
    },
  },
};

const [style, name] = process.argv.slice(2);
serve(styles[style](() => Object.assign(new Table('cheats'), cheats[name])), 0);
