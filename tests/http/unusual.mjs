// An honest server that does nearly everything in a way of its own. Every reply but a few has status
// 200. It takes the stake when the round ends, credits some wins only after the next look at the
// balance, answers a repeated move with the round as it stands, and allows a round for no money.
import { randomUUID } from 'node:crypto';
import { serve } from '../../fuzz/samples/servers/serve.mjs';
import { Refusal, Table, need } from '../../fuzz/samples/servers/table.mjs';

const table = new Table('unusual');
let [ticket, requests, wins, pending] = ['', 0, 0, 0];
const money = (cents) => (cents / 100).toLocaleString('en-US', { minimumFractionDigits: 2 });
const rows = (layout) => [0, 1, 2, 3, 4].map((row) => [0, 1, 2, 3, 4].map((column) => layout.includes(5 * row + column)));
const view = ({ status, paid, layout, picks }) => ({
  success: true,
  data: {
    state: { live: 0, lost: 1, won: 2 }[status],
    factor: picks.length && `${table.multiplier(table.round).toFixed(2)}x`,
    credit: status === 'won' ? money(paid) : null,
    board: status === 'live' ? null : rows(layout),
  },
});

const route = (handle) => async (call) => {
  if (++requests % 400 === 0) {
    call.reply.statusCode = 429;
    return { message: 'slow down' };
  }
  try {
    return await handle(call);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { success: false, why: error.message };
  }
};

const onRound = (move) =>
  route(async ({ headers, body }) => {
    need(headers['x-ticket'] === ticket, 'no such ticket');
    const { round } = table;
    if (round.status === 'live') await move(round, body);
    return view(round);
  });

serve(
  {
    'GET /v2/purse': route(() => {
      const shown = table.balance + (table.round?.status === 'live' ? table.round.stake : 0) - pending;
      pending = 0;
      return money(shown);
    }),
    'PUT /v2/game': route(async ({ body }) => {
      if (!/^\d+(\.\d\d?)?$/.test(body.wager)) throw new Error('a bad stake is a server error here');
      const stake = Math.round(Number(body.wager) * 100);
      table.checkStart(stake || 1, body.options.traps);
      const before = table.balance;
      table.balance -= stake;
      table.open(stake, body.options.traps, '');
      ticket = randomUUID();
      return { success: true, data: { ticket, purse: money(before) } };
    }),
    'PATCH /v2/game': onRound(async (round, { at: [row, column] }) => {
      need([row, column].every((place) => Number.isInteger(place) && place >= 0 && place < 5), 'no such cell');
      if (!round.picks.includes(5 * row + column)) await table.reveal(round, 5 * row + column);
    }),
    'DELETE /v2/game': onRound(async (round) => {
      await table.collect(round);
      if (++wins % 40 === 0) pending = round.paid;
    }),
  },
  0,
);
