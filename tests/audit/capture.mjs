// capture.mjs SHAPE: an honest capture of 60 rounds at 99%, floored to 1e-8, in the shape of one of
// three public ones. All of it is our own play, from whole numbers and Node's HMAC.
//   document  one JSON object, in which each revealed seed stands beside the next seed's hash
//   events    JSON Lines of several kinds, with balances, and the commitment only on the epoch's line
//   boards    four sizes of board, with the hazard that was hit apart from the opened cells
import { createHash, createHmac } from "node:crypto";

const shape = process.argv[2];
const [EPOCHS, ROUNDS, UNITS] = [4, 15, 100000000n];
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const seedOf = (epoch) => sha256(`${shape} ${epoch}`);
const keyOf = (epoch) => Buffer.from(seedOf(epoch), shape === "boards" ? "utf8" : "hex");
const hashOf = (epoch) => sha256(shape === "document" ? keyOf(epoch) : seedOf(epoch));
const decimal = (units) => `${units / UNITS}.${String(units % UNITS).padStart(8, "0")}`;
let state = 7;
const below = (bound) => (state = (state * 48271) % 2147483647) % bound;

function deal(epoch, nonce, size, hazards) {
    const cells = Array.from({ length: size }, (_, cell) => cell);
    const words = (block) => {
        const bytes = createHmac("sha256", keyOf(epoch)).update(`client${epoch}:${nonce}:${block}`).digest();
        return Array.from({ length: 8 }, (_, word) => bytes.readUInt32BE(4 * word));
    };
    if (shape === "boards")
        return words(0).slice(0, hazards).flatMap((word) =>
            cells.splice(Math.floor((word * cells.length) / 2 ** 32), 1));
    for (let i = 0; i < size - 1; i++) {
        const left = size - i;
        const pick = words(i).find((word) => word < Math.floor(2 ** 32 / left) * left) % left;
        const [a, b] = shape === "events" ? [i, i + pick] : [left - 1, pick];
        [cells[a], cells[b]] = [cells[b], cells[a]];
    }
    return cells.slice(0, hazards);
}

let balance = 50n * UNITS;
function play(epoch, nonce) {
    const size = shape === "boards" ? [25, 36, 49, 64][below(4)] : 25;
    const hazards = 1 + below(6);
    const layout = deal(epoch, nonce, size, hazards);
    const first = below(size);
    const planned = Array.from({ length: 1 + below(4) }, (_, step) => (first + 11 * step) % size);
    const stake = BigInt(1 + below(9)) * 1000000n;
    const fall = planned.findIndex((cell) => layout.includes(cell));
    const safe = fall < 0 ? planned : planned.slice(0, fall);
    let [top, bottom] = [99n, 100n];
    const multipliers = safe.map((_, step) => {
        [top, bottom] = [top * BigInt(size - step), bottom * BigInt(size - hazards - step)];
        return Number(top) / Number(bottom);
    });
    const paid = fall < 0 ? (stake * top) / bottom : 0n;
    const before = balance;
    balance += paid - stake;
    return {
        id: 1000 + ROUNDS * epoch + nonce, epoch, nonce, size, hazards, layout, planned, safe, multipliers,
        hit: planned[fall] ?? null, opened: fall < 0 ? safe : [...safe, planned[fall]],
        stake: decimal(stake), paid: decimal(paid), before: decimal(before), after: decimal(balance),
    };
}
const epochs = Array.from({ length: EPOCHS }, (_, epoch) =>
    Array.from({ length: ROUNDS }, (_, nonce) => play(epoch, nonce)));
const rounds = epochs.flat();

function documentOf() {
    const seeds = Array.from({ length: EPOCHS + 1 }, (_, epoch) => ({
        seed: { clientSeed: `client${epoch}`, serverSeedHashed: hashOf(epoch), serverSeed: epoch ? seedOf(epoch - 1) : null },
    }));
    const bets = rounds.map((round) => ({
        request: { mines_count: round.hazards, amount: round.stake, positions_attempted: round.planned },
        response: {
            round_id: round.id, outcome: round.hit === null ? "win" : "loss", mines_count: round.hazards,
            revealed_positions: round.opened, mines_positions: round.layout,
            multiplier: round.hit === null ? String(round.multipliers.at(-1) / 0.99) : "1.000",
            paid_multiplier: round.hit === null ? String(round.multipliers.at(-1)) : null,
            amount_won: round.paid, amount_currency: round.stake,
        },
        reveal_steps: round.opened.map((position, step) => ({ position, multiplier: round.multipliers[step] ?? null })),
        seed: { serverSeedHashed: hashOf(round.epoch), clientSeed: `client${round.epoch}`, nonce: round.nonce },
    }));
    return JSON.stringify({ meta: { rounds: bets.length }, seeds, bets }, null, 1);
}

function eventsOf() {
    const label = (cells) => cells.map((cell) => cell + 1);
    const plan = rounds.map((round) => ({ mineCount: round.hazards, tiles: label(round.planned), amount: round.stake }));
    const lines = epochs.flatMap((played, epoch) => [
        { t: "epoch", stake: "0.01", hashedServerSeed: hashOf(epoch), clientSeed: `client${epoch}` },
        ...played.flatMap((round) => {
            const settled = {
                betId: `b${round.id}`, nonce: round.nonce, clientSeed: `client${epoch}`, mineCount: round.hazards,
                mineTiles: label(round.layout), openTiles: label(round.opened), betAmount: Number(round.stake),
                winningAmount: round.paid, result: round.hit === null ? "won" : "lost",
                multiplier: round.hit === null ? Math.floor(round.multipliers.at(-1) * 100) / 100 : 0,
            };
            const balanceCheck = { before: { amount: round.before }, after: { amount: round.after } };
            return [
                { t: "intent", spec: { mineCount: round.hazards, tiles: label(round.planned), amount: round.stake } },
                ...round.opened.map((tile) => ({ t: "step", name: "open-tile", request: { tile: tile + 1 } })),
                { t: "step", name: "settle", nonce: round.nonce + 1, reply: settled },
                { t: "bet", rec: { ...settled, serverSeedHash: null, balanceCheck } },
            ];
        }),
        { t: "rotate", state: { hashedServerSeed: hashOf(epoch + 1), revealedServerSeed: seedOf(epoch) } },
    ]);
    return [{ t: "meta", meta: { plan } }, ...lines].map((line) => JSON.stringify(line)).join("\n");
}

function boardsOf() {
    const gameOf = (round) => ({
        id: round.id, grid: round.size, mines: round.hazards, stake: Number(round.stake), opened: round.safe,
        hit: round.hit, field: round.layout, multiplier: round.multipliers.at(-1) ?? 0,
        outcome: round.hit === null ? "cashout" : "mine", payout: Number(round.paid),
        fairness: { hashedServerSeed: hashOf(round.epoch), clientSeed: `client${round.epoch}`, nonce: round.nonce },
    });
    return JSON.stringify({
        meta: { plan: rounds.map((round) => ({ grid: round.size, mines: round.hazards, order: round.planned })) },
        rounds: rounds.map((round) => ({
            spec: { grid: round.size, mines: round.hazards },
            requests: [{ response: { game: { ...gameOf(round), opened: [], hit: null, field: null, payout: 0 } } }],
            detail: { response: { game: gameOf(round) } },
            outcome: round.hit === null ? "cashed out as planned" : `mine after ${round.safe.length} tiles`,
        })),
        seeds: epochs.map((_, epoch) => ({ hashedServerSeed: hashOf(epoch), revealedServerSeed: seedOf(epoch) })),
    }, null, 1);
}

console.log({ document: documentOf, events: eventsOf, boards: boardsOf }[shape]());
