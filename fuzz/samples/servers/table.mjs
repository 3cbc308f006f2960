// One player's Mines under spec/rules/classic-99.json, in whole cents. It knows no HTTP.
import { createHash, createHmac } from 'node:crypto';

export const CELLS = 25;
export const CAP = 100_000_000;
export const TOP_STAKE = 100_000;

/**
 * @typedef {{id: string, stake: number, hazards: number, layout: number[], picks: number[],
 *     status: 'live' | 'lost' | 'won', paid: number, nonce: number, seed: string, client: string}} Round
 */

export class Refusal extends Error {}

/** @param {unknown} condition @param {string} why @returns {asserts condition} */
export function need(condition, why) {
  if (!condition) throw new Refusal(why);
}

/** @param {string} text */
export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** The words of the scheme hmac-pick. @param {string} seed @param {string} message */
export function* words(seed, message) {
  for (let block = 0; ; block++) {
    const bytes = createHmac('sha256', seed).update(`${message}:${block}`).digest();
    for (let at = 0; at < bytes.length; at += 4) yield bytes.readUInt32BE(at) / 2 ** 32;
  }
}

/** Whole cents, or NaN. @param {unknown} amount */
export function centsOf(amount) {
  const cents = typeof amount === 'number' ? Math.round(amount * 100) : NaN;
  return cents / 100 === amount ? cents : NaN;
}

export class Table {
  balance = 500_000;
  nonce = 0;
  /** @type {Round | undefined} */
  round;

  /** @param {string} secret from which every seed follows */
  constructor(secret) {
    this.secret = secret;
    this.seed = sha256(`${secret}:0`);
  }

  get commitment() {
    return sha256(this.seed);
  }

  /** Returns the seed that it retires. */
  rotate() {
    const retired = this.seed;
    this.seed = sha256(`${this.secret}:${retired}`);
    return retired;
  }

  /** @param {number} hazards @param {string} client */
  draw(hazards, client) {
    const left = [...Array(CELLS).keys()];
    const stream = words(this.seed, `${client}:${this.nonce}`);
    const take = () => left.splice(Math.floor(Number(stream.next().value) * left.length), 1)[0];
    return Array.from({ length: hazards }, take);
  }

  /** As a numerator and a denominator. @param {number} hazards @param {number} picks */
  price(hazards, picks) {
    let [top, bottom] = [99n, 100n];
    for (let i = 0; i < picks; i++) [top, bottom] = [top * BigInt(CELLS - i), bottom * BigInt(CELLS - hazards - i)];
    return [top, bottom];
  }

  /** @param {Round} round */
  multiplier(round) {
    const [top, bottom] = this.price(round.hazards, round.picks.length);
    return Number(top) / Number(bottom);
  }

  /** @param {Round} round */
  uncapped(round) {
    const [top, bottom] = this.price(round.hazards, round.picks.length);
    return Number((2n * BigInt(round.stake) * top + bottom) / (2n * bottom));
  }

  /** @param {Round} round */
  payout(round) {
    return Math.min(this.uncapped(round), CAP);
  }

  /** @param {number} stake @param {number} hazards */
  checkStart(stake, hazards) {
    need(this.round?.status !== 'live', 'a round is in play');
    need(stake >= 1 && stake <= TOP_STAKE, 'no such stake');
    need(stake <= this.balance, 'the balance is too low');
    need(Number.isInteger(hazards) && hazards >= 1 && hazards < CELLS, 'no such number of mines');
  }

  /** @param {number} stake @param {number} hazards @param {string} client @returns {Promise<Round>} */
  async start(stake, hazards, client) {
    this.checkStart(stake, hazards);
    this.balance -= stake;
    return this.open(stake, hazards, client);
  }

  /** @param {number} stake @param {number} hazards @param {string} client @returns {Round} */
  open(stake, hazards, client) {
    const nonce = ++this.nonce;
    const layout = this.draw(hazards, client);
    this.round = { id: `r${nonce}`, stake, hazards, layout, picks: [], status: 'live', paid: 0, nonce, seed: this.seed, client };
    return this.round;
  }

  /** @param {string} [id] where the player names the round */
  live(id) {
    need(this.round?.status === 'live' && (id ?? this.round.id) === this.round.id, 'no such round is in play');
    return this.round;
  }

  /** @param {Round} round @param {number} cell */
  checkCell(round, cell) {
    need(Number.isInteger(cell) && cell >= 0 && cell < CELLS, 'no such cell');
    need(!round.picks.includes(cell), 'that cell is open');
  }

  /** @param {Round} round @param {number} cell */
  hits(round, cell) {
    return round.layout.includes(cell);
  }

  /** @param {Round} round @param {number} cell */
  async reveal(round, cell) {
    this.checkCell(round, cell);
    if (this.hits(round, cell)) round.status = 'lost';
    else if (round.picks.push(cell) === CELLS - round.hazards) this.bank(round);
    return round;
  }

  /** @param {Round} round */
  bank(round) {
    round.paid = this.payout(round);
    round.status = 'won';
    this.balance += round.paid;
  }

  /** @param {Round} round */
  async collect(round) {
    need(round.picks.length > 0, 'pick a cell first');
    this.bank(round);
    return round;
  }
}
