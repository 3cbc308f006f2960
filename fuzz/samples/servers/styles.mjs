// Three ways to put a table on the web. Each has a map of its name.
import { randomUUID } from 'node:crypto';
import { Stranger } from './serve.mjs';
import { centsOf, need } from './table.mjs';

/**
 * @typedef {import('./table.mjs').Table} Table
 * @typedef {import('./table.mjs').Round} Round
 * @typedef {import('./serve.mjs').Call} Call
 */

/** @param {Round} round */
const layoutOf = (round) => (round.status === 'live' ? undefined : round.layout);

/** @type {Record<string, (newTable: () => Table) => import('./serve.mjs').Routes>} */
export const styles = {
  // A token, a route for the balance and one to top it up. The seed is revealed when it is rotated.
  bearer(newTable) {
    /** @type {Map<string | undefined, Table>} */
    const tables = new Map();
    /** @param {(table: Table, call: Call) => unknown} route @returns {(call: Call) => unknown} */
    const seated = (route) => (call) => {
      const table = tables.get(call.headers.authorization);
      if (!table) throw new Stranger('log in first');
      return route(table, call);
    };
    /** @param {Table} table @param {Round} round */
    const view = (table, round) => ({
      status: { live: 'open', lost: 'busted', won: 'cashed' }[round.status],
      multiplier: table.multiplier(round),
      payout: round.paid / 100,
      mines: layoutOf(round),
    });
    return {
      'POST /login': ({ body }) => {
        need(body.name, 'give a name');
        const token = randomUUID();
        tables.set(`Bearer ${token}`, newTable());
        return { token };
      },
      'GET /me': seated((table) => ({ wallet: { coins: table.balance / 100 }, hash: table.commitment })),
      'POST /test/credit': seated((table, { body }) => {
        need(centsOf(body.amount) > 0, 'no such amount');
        table.balance += centsOf(body.amount);
        return {};
      }),
      'POST /mines': seated(async (table, { body }) => {
        const { id, nonce } = await table.start(centsOf(body.bet), body.mines, String(body.seed));
        return { id, nonce };
      }),
      'POST /mines/:id/pick': seated(async (table, { id, body }) => view(table, await table.reveal(table.live(id), body.tile))),
      'POST /mines/:id/cashout': seated(async (table, { id }) => view(table, await table.collect(table.live(id)))),
      'POST /seed/rotate': seated((table) => ({ revealed: table.rotate() })),
    };
  },

  // A form that redirects, and a cookie that is rewritten on each move. Amounts are in cents, the
  // balance is in each reply, and there are no seeds.
  cookie(newTable) {
    /** @type {Map<string, Table>} */
    const tables = new Map();
    /** @param {string} session @param {Call} call */
    const renew = (session, { reply }) => reply.setHeader('Set-Cookie', `session=${session}.${randomUUID()}; Path=/`);
    /** @param {(table: Table, body: any) => Promise<Round>} move @returns {(call: Call) => unknown} */
    const seated = (move) => async (call) => {
      const session = /session=([^.]*)/.exec(call.headers.cookie ?? '')?.[1] ?? '';
      const table = tables.get(session);
      if (!table) throw new Stranger('log in first');
      renew(session, call);
      const round = await move(table, call.body);
      return { game: { state: round.status, won: round.paid, bombs: layoutOf(round) }, cents: table.balance };
    };
    return {
      'POST /signin': (call) => {
        const session = randomUUID();
        tables.set(session, newTable());
        renew(session, call);
        call.reply.setHeader('Location', '/lobby').statusCode = 303;
      },
      'POST /api/start': seated((table, { cents, bombs }) => table.start(Number.isInteger(cents) ? cents : NaN, bombs, '')),
      'POST /api/open': seated((table, { position }) => table.reveal(table.live(), position)),
      'POST /api/take': seated((table) => table.collect(table.live())),
    };
  },

  // No log-in. Each round has its own seed, whose commitment comes with the start before it.
  open(newTable) {
    const table = newTable();
    const seeds = new WeakMap();
    /** @param {Round} round */
    const view = (round) =>
      round.status === 'live'
        ? { result: 'gem' }
        : {
            result: round.status,
            win: (round.paid / 100).toFixed(2),
            balance: table.balance / 100,
            proof: { mines: round.layout, seed: seeds.get(round), client: round.client, nonce: round.nonce },
          };
    return {
      'POST /bet': async ({ body }) => {
        const round = await table.start(centsOf(body.amount), body.mines, String(body.client));
        seeds.set(round, table.rotate());
        return { next: table.commitment };
      },
      'POST /reveal': async ({ body }) => view(await table.reveal(table.live(), body.index)),
      'POST /cashout': async () => view(await table.collect(table.live())),
    };
  },
};
