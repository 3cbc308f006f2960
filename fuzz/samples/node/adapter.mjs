// Puts a Mines game on Assay's line protocol. To test your own game, copy this file and call your
// code from `play` and `describe`.

/**
 * @typedef {object} Game Each command returns false when the rules refuse it.
 * @property {(balance: number | string) => boolean} reset
 * @property {(hazards: number, stake: number | string, layout: number[]) => boolean} start
 * @property {(cell: number) => boolean} reveal
 * @property {() => boolean} collect
 * @property {() => boolean} restore
 * @property {() => boolean} reload
 * @property {() => object} describe phase and balance, and any of carry, value and open
 */

/** @type {(game: Game, request: any) => boolean} */
function play(game, request) {
  switch (request.op) {
    case "reset":
      return game.reset(request.balance);
    case "start":
      return game.start(request.hazards, request.stake, request.layout);
    case "reveal":
      return game.reveal(request.cell);
    case "collect":
      return game.collect();
    case "restore":
      return game.restore();
    case "reload":
      return game.reload();
    default:
      throw new Error(`unknown op ${request.op}`);
  }
}

/** @param {(rules: any) => Game} load Throws for rules that the game cannot play. */
export function serve(load) {
  /** @type {Game | undefined} */
  let game;

  /** @param {string} line */
  function answer(line) {
    try {
      const request = JSON.parse(line);
      if (request.op === "load") {
        game = load(request.rules);
        return { ok: true };
      }
      if (!game) throw new Error("no rules are loaded");
      return { ok: play(game, request), ...game.describe() };
    } catch (error) {
      return { ok: false, ...game?.describe(), error: String(error) };
    }
  }

  // Requests arrive many at a time, and one write for all their replies is much faster.
  let partial = "";
  process.stdin.setEncoding("utf8").on("data", (chunk) => {
    const lines = (partial + chunk).split("\n");
    partial = lines.pop() ?? "";
    process.stdout.write(lines.map((line) => `${JSON.stringify(answer(line))}\n`).join(""));
  });
}
