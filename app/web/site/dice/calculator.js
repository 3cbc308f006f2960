// The dice engine, as plain data for the page. Every figure and its rounding come from the engine.

/** @typedef {{message: string, before: string, fault: string, after: string}} Refusal */
/** @typedef {{low: number, high: number, height: number}} Bar */
/**
 * @typedef {object} Summary
 * @property {number} low
 * @property {number} high
 * @property {number} count Of the possible totals.
 * @property {string} mean
 * @property {string} deviation
 * @property {number[]} modes The first few.
 * @property {number} modeCount
 * @property {number} lastMode
 * @property {string} modeChance
 * @property {number} simulated How many rolls stand in for a count, or 0.
 * @property {number} depth
 * @property {string} beyond
 * @property {number} mostTries
 * @property {Bar[]} bars
 */
/** @typedef {{total: number, chances: string[]}} Row The chances are exactly, at least and at most. */
/** @typedef {{total: number, count: number, dice: {value: number, kept: boolean}[]}} Throw */

const QUESTIONS = [0, 1, 2];
const SHOWN_MODES = 4;
const MOST_BARS = 120;
// A chart with too many totals leaves out those that would not reach a pixel.
const LEAST_HEIGHT = 1e-4;

export class Calculator {
  #engine;
  #count = 0;

  /** @param {import("../common/module.js").Module} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** @type {(text: string) => {refusal: Refusal} | {summary: Summary}} */
  open(text) {
    const engine = this.#engine;
    const message = engine.text("dice_page_read", text);
    if (message) {
      const bytes = new TextEncoder().encode(text);
      const [start, end] = [false, true].map((isEnd) => engine.call("dice_page_fault", isEnd));
      const [before, fault, after] = [bytes.subarray(0, start), bytes.subarray(start, end), bytes.subarray(end)].map(
        (part) => new TextDecoder().decode(part),
      );
      return { refusal: { message, before, fault, after } };
    }
    this.#count = engine.call("dice_page_count");
    return { summary: this.#summary() };
  }

  /** @type {(total: number, tries: number) => string[]} */
  chances(total, tries) {
    return QUESTIONS.map((question) => this.#figure("dice_page_chance", question, total, tries));
  }

  /** @type {(first: number, most: number) => Row[]} */
  rows(first, most) {
    return Array.from({ length: Math.min(most, this.#count - first) }, (_, index) => {
      const total = this.#total(first + index);
      return { total, chances: this.chances(total, 1) };
    });
  }

  /** @type {(seed: bigint) => Throw} */
  roll(seed) {
    const engine = this.#engine;
    const total = engine.call("dice_page_throw", seed);
    const dice = Array.from({ length: engine.call("dice_page_dice", true) }, (_, index) => ({
      value: engine.call("dice_page_die", index),
      kept: engine.bool("dice_page_die_is_kept", index),
    }));
    return { total, dice, count: engine.call("dice_page_dice", false) };
  }

  /** @type {(name: string, ...given: number[]) => string} */
  #figure(name, ...given) {
    const text = this.#engine.text(name, ...given);
    return this.#engine.bool("dice_page_doubtful") ? `≈${text}` : text;
  }

  /** @type {(index: number) => number} */
  #total(index) {
    return this.#engine.call("dice_page_total", index);
  }

  /** @returns {Summary} */
  #summary() {
    const engine = this.#engine;
    const modeCount = engine.call("dice_page_mode_count");
    const modes = Array.from({ length: Math.min(modeCount, SHOWN_MODES) }, (_, index) =>
      engine.call("dice_page_mode", index),
    );
    return {
      low: engine.call("dice_page_range", false),
      high: engine.call("dice_page_range", true),
      count: this.#count,
      mean: this.#figure("dice_page_mean"),
      deviation: this.#figure("dice_page_deviation"),
      modes,
      modeCount,
      lastMode: engine.call("dice_page_mode", modeCount - 1),
      modeChance: this.chances(modes[0], 1)[0],
      simulated: engine.call("dice_page_simulated_rolls"),
      depth: engine.call("dice_page_depth"),
      beyond: this.#figure("dice_page_beyond"),
      mostTries: engine.call("dice_page_most_tries"),
      bars: this.#bars(),
    };
  }

  /** @returns {Bar[]} */
  #bars() {
    const heights = Float64Array.from({ length: this.#count }, (_, index) =>
      this.#engine.call("dice_page_height", index),
    );
    const floor = this.#count > MOST_BARS ? LEAST_HEIGHT * heights.reduce((a, b) => Math.max(a, b)) : 0;
    const first = heights.findIndex((height) => height > floor);
    let last = this.#count - 1;
    while (heights[last] <= floor) last--;
    const low = this.#total(first);
    let step = 0;
    for (let index = first + 1; index <= last && step !== 1; index++) step = gcd(step, this.#total(index) - low);
    step ||= 1;
    const width = step * Math.ceil(((this.#total(last) - low) / step + 1) / MOST_BARS);
    const bars = Array.from({ length: Math.floor((this.#total(last) - low) / width) + 1 }, (_, index) => ({
      low: low + index * width,
      high: low + (index + 1) * width - step,
      height: 0,
    }));
    for (let index = first; index <= last; index++) {
      bars[Math.floor((this.#total(index) - low) / width)].height += heights[index];
    }
    return bars;
  }
}

/** @type {(a: number, b: number) => number} */
function gcd(a, b) {
  return b === 0 ? a : gcd(b, a % b);
}
