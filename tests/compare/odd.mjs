// An honest build that is as awkward as its rules allow, for odd.json. Its wallet is a double that
// counts coins, and it stops at any request that those rules promise not to send.
import { serveLines } from "./lines.mjs";

const CELLS = 16;
const PAYS = { 2: [1.1, 0.9, 1.37, 2.05], 5: [1.45, 2.2, 3.3, 90] };
const MOST_PICKS = { 2: 3, 5: 4 };
const MOST_PROFIT = 5000;

const read = (amount) => String(amount).split("/").map(Number).reduce((a, b) => a / b);
const onBoard = (cell) => Number.isInteger(cell) && cell >= 1 && cell <= CELLS;
const worth = ({ hazards, stake }, picks) => stake * PAYS[hazards][picks - 1];

let balance = 1000;
let round;
let listedStakes; // where the rules give a list in place of the range

function mayPick(live) {
  const next = live.picks.length + 1;
  return next <= MOST_PICKS[live.hazards] && worth(live, next) <= live.stake + MOST_PROFIT + 1e-6;
}

const commands = {
  load({ rules }) {
    listedStakes = Array.isArray(rules.stakes) ? rules.stakes.map(read) : undefined;
    [balance, round] = [1000, undefined];
    return true;
  },
  reset(request) {
    if (read(request.balance) > 2 ** 53 / 100) return false;
    [balance, round] = [read(request.balance), undefined];
    return true;
  },
  start({ hazards, stake: amount, layout }) {
    const stake = read(amount);
    if (new Set(layout.filter(onBoard)).size !== layout.length) process.exit(3);
    if (!PAYS[hazards]) return false;
    if (layout.length !== hazards) process.exit(3);
    const next = { hazards, stake, layout, picks: [] };
    const offered = listedStakes?.includes(stake) ?? (stake >= 0.25 && stake % 0.25 === 0);
    if (!offered || stake > balance || !mayPick(next)) return false;
    [balance, round] = [balance - stake, next];
    return true;
  },
  reveal({ cell }) {
    if (!round || !onBoard(cell) || round.picks.includes(cell) || !mayPick(round)) return false;
    if (round.layout.includes(cell)) round = undefined;
    else round.picks.push(cell);
    return true;
  },
  collect() {
    if (!round) return false;
    balance += round.picks.length ? worth(round, round.picks.length) : round.stake;
    round = undefined;
    return true;
  },
  restore: () => false,
  reload: () => true,
};

serveLines((request) => {
  const malformed = [request.cell, request.hazards].some((n) => n !== undefined && n !== (n | 0));
  if (malformed) return { ok: false };
  return { ok: commands[request.op](request), phase: round ? "active" : "idle", balance };
});
