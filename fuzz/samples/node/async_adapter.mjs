// Puts a Mines game whose calls return promises on Assay's line protocol. To test your own game,
// copy this file and call your code from `moves` and `describe`.

/**
 * @typedef {object} AsyncGame Each command resolves to false when the rules refuse it.
 * @property {(balance: number | string) => Promise<boolean>} reset
 * @property {(hazards: number, stake: number | string, layout: number[]) => Promise<boolean>} start
 * @property {(cell: number) => Promise<boolean>} reveal
 * @property {() => Promise<boolean>} collect
 * @property {() => Promise<boolean>} restore
 * @property {() => Promise<boolean>} reload
 * @property {() => Promise<object>} describe phase and balance, and any of carry, value and open
 */

/** @type {Record<string, (game: AsyncGame, request: any) => Promise<boolean>>} */
const moves = {
  reset: (game, { balance }) => game.reset(balance),
  start: (game, { hazards, stake, layout }) => game.start(hazards, stake, layout),
  reveal: (game, { cell }) => game.reveal(cell),
  collect: (game) => game.collect(),
  restore: (game) => game.restore(),
  reload: (game) => game.reload(),
};

/** @param {(rules: any) => Promise<AsyncGame>} load Rejects for rules that the game cannot play. */
export async function serve(load) {
  /** @type {AsyncGame | undefined} */
  let game;

  /** @param {any} request */
  async function answer(request) {
    if (request.op === "load") {
      game = await load(request.rules);
      return { ok: true };
    }
    if (!game) throw new Error("no rules are loaded");
    if (!Object.hasOwn(moves, request.op)) throw new Error(`unknown op ${request.op}`);
    return { ok: await moves[request.op](game, request), ...(await game.describe()) };
  }

  // Assay sends many requests ahead. Each must finish before the next begins, which a "line" or
  // "data" handler would not wait for.
  let partial = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    const lines = (partial + chunk).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) {
      let reply;
      try {
        reply = await answer(JSON.parse(line));
      } catch (error) {
        reply = { ok: false, ...(await game?.describe()), error: String(error) };
      }
      process.stdout.write(`${JSON.stringify(reply)}\n`);
    }
  }
}
