// node payer.mjs NAME: the payout function of classic-99.json, with one rare fault or none.
import { halfUp, least, times, toUnits } from "../../fuzz/samples/houses/money.mjs";
import { Table } from "../../fuzz/samples/houses/table.mjs";
import { serveLines } from "./lines.mjs";

const CAP = 1_000_000_00n;
const table = new Table();
let leastStake;
let mostStake;

const paysShort = {
  honest: () => false,
  "one-case": ({ entry, stake }) => entry === "9,4" && stake === 2_17n,
  // Only 2 of this entry's 100,000 stakes make a tie.
  "rare-tie": ({ entry, top, bottom }) => entry === "5,5" && 2n * (top % bottom) === bottom,
  "just-over-the-cap": ({ entry, stake, top, bottom }) =>
    entry === "10,10" && top / bottom > CAP && (top - top / stake) / bottom <= CAP,
}[process.argv[2]];

function load({ rules: { stakes } }) {
  [leastStake, mostStake] = [stakes.min, stakes.max].map((amount) => toUnits(amount, 100n));
  return { ok: true };
}

function pay({ hazards, picks, stake: amount }) {
  const stake = toUnits(amount, 100n);
  if (!stake || stake < leastStake || stake > mostStake || hazards + picks > 25) return { ok: false };
  const [top, bottom] = times(table.multiplier(hazards, picks), stake);
  const short = paysShort({ entry: `${hazards},${picks}`, stake, top, bottom });
  return { ok: true, paid: `${least(halfUp([top, bottom]), CAP) - (short ? 1n : 0n)}/100` };
}

serveLines((request) => (request.op === "load" ? load(request) : pay(request)));
