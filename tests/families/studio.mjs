// An honest build that is unlike the samples: it trusts the draw that it is given, answers in JSON
// numbers, shows no value or carry, and adds keys of its own. It knows cents, floor and a clamp.
import { createInterface } from "node:readline";

const ratio = (written) => {
  const [top, bottom = "1"] = String(written).split("/");
  const [whole, decimals = ""] = top.split(".");
  return [BigInt(whole + decimals), BigInt(bottom) * 10n ** BigInt(decimals.length)];
};
const times = ([a, b], [c, d]) => [a * c, b * d];
const over = (x, [c, d]) => times(x, [d, c]);
const steps = (amount, step) => {
  const [a, b] = over(ratio(amount), ratio(step));
  return a % b === 0n ? a / b : null;
};
const cents = (amount) => steps(amount, "0.01");

let rules, wallet, round;

function bank(stake, multiplier) {
  const step = rules.multiplier_rounding && ratio(rules.multiplier_rounding.step);
  if (step) {
    const [a, b] = over(multiplier, step);
    multiplier = times([a / b, 1n], step);
  }
  const win = (stake * multiplier[0]) / multiplier[1];
  const cap = rules.cap ? cents(rules.cap.payout) : win;
  wallet += win < cap ? win : cap;
  round = null;
  return true;
}

function priceRange({ draw, rtp, out_of }, { lower, upper, outside, draw: roll }) {
  const [from, to] = [steps(lower, draw.step), steps(upper, draw.step)];
  if (from === null || to === null || from >= to || to > draw.rolls) return null;
  const winners = outside ? BigInt(draw.rolls) - to + from : to - from;
  if (winners < draw.min || winners > draw.max) return null;
  if (!draw.middle && from > 0 && to < draw.rolls) return null;
  return (from <= roll && roll < to) === outside ? [0n, 1n] : times(ratio(rtp), [BigInt(out_of), winners]);
}

function open(request) {
  const mode = rules.modes.find(({ name }) => name === request.mode);
  const stake = cents(request.stake);
  if (round || !mode || stake === null || stake > wallet) return false;
  const { min, max, step = "0.01" } = rules.stakes;
  const offered = Array.isArray(rules.stakes)
    ? rules.stakes.map(cents).includes(stake)
    : stake >= cents(min) && stake <= cents(max) && stake % cents(step) === 0n;
  const won = !mode.draw ? [] : mode.pays ? ratio(mode.pays[request.draw]) : priceRange(mode, request);
  if (!offered || !won) return false;
  wallet -= stake;
  round = { mode, stake, fall: request.fall, climbed: 0, multiplier: ratio(mode.rtp ?? 1) };
  return !mode.draw || bank(stake, won);
}

function climb() {
  const { mode, stake, climbed } = round;
  round.multiplier = mode.pays
    ? ratio(mode.pays[climbed])
    : over(times(round.multiplier, ratio(mode.step_rtp)), ratio(mode.safe[climbed]));
  if (++round.climbed === round.fall) return bank(0n, [0n, 1n]);
  return round.climbed < mode.steps || bank(stake, round.multiplier);
}

function fund(amount) {
  [wallet, round] = [cents(amount), null];
  return true;
}

const ops = {
  load: (request) => fund((rules = request.rules).wallet.start),
  reset: (request) => fund(request.balance),
  restore: () => !round && wallet < cents(rules.wallet.restore_below) && fund(rules.wallet.restore_to),
  play: open,
  start: open,
  step: () => !!round && climb(),
  collect: () => round?.climbed > 0 && bank(round.stake, round.multiplier),
};

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  const ok = ops[request.op](request);
  const phase = rules.game === "draw" ? "settled" : round ? "active" : "idle";
  console.log(JSON.stringify({ currency: "EUR", balance: Number(wallet) / 100, phase, ok }));
}
