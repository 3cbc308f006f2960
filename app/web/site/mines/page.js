// The Mines page: from a player's moves to the game and the wallet, and back to the screen.
import { byId, setEnabled, setText } from "../common/dom.js";
import { uniformBelow } from "../common/random.js";
import { Board } from "./board.js";
import { addReveal, openLedger } from "./ledger.js";
import { collectable, mayRestore, mayStart, opening } from "./outlook.js";
import { Settings } from "./settings.js";
import { Wallet } from "./wallet.js";
import * as words from "./words.js";

const WELCOME = "Choose the hazards and a stake, then start a round.";
const REPLACED = "The saved wallet was changed from outside during that round, so it did not count.";

export class MinesPage {
  #game;
  #wallet;
  #board;
  #settings;
  /**
   * The round that ended last, for as long as it is on show.
   * @type {{result: import("./game.js").Result, value: number} | null}
   */
  #ended = null;
  /** What happened last, or "". */
  #news = "";

  /** @param {import("./game.js").MinesGame} game */
  constructor(game) {
    this.#game = game;
    this.#wallet = new Wallet(game, () => this.#show());
    this.#board = new Board(byId("board"), game, (label) => this.#reveal(label));
    this.#settings = new Settings(game, () => this.#clearBoard(""));
    byId("start").addEventListener("click", () => this.#start());
    byId("collect").addEventListener("click", () => this.#collect());
    byId("restore").addEventListener("click", () => this.#restore());
    byId("set-aside").addEventListener("click", () => this.#setAside());
    // The focus moves when a round starts or ends, so a held key would go on betting.
    byId("game").addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    });
  }

  open() {
    return this.#wallet.refresh();
  }

  async #start() {
    const game = this.#game;
    if (game.active) return this.#tell("Finish this round first.");
    const { hazards, stake } = this.#settings;
    const layout = game.layout(hazards, uniformBelow(game.layoutCount(hazards)));
    if (!(await this.#wallet.spend(() => game.start(hazards, stake, layout), stake))) {
      return this.#show();
    }
    openLedger(game.value);
    this.#clearBoard(`${words.coinsText(stake)} coins are staked. Pick a cell.`);
    this.#board.focus();
  }

  /** @param {number} label */
  #reveal(label) {
    const game = this.#game;
    const cell = game.cells().find((each) => each.label === label);
    if (!cell) return this.#tell("Start a round first.");
    if (!game.reveal(label)) return this.#tell(`${label} is ${words.cellText(cell)}.`);
    const hit = !game.active && game.lastRound().ending === "hazard";
    addReveal(cell, hit);
    if (!game.active) return this.#finish(hit ? 0 : cell.nextValue, label);
    this.#tell(`${label} is safe. The value is ${words.valueText(game.value)}: collect, or go on.`);
  }

  #collect() {
    const { active, value } = this.#game;
    if (this.#game.collect()) this.#finish(value);
    else if (active) this.#tell("Reveal one safe cell before you collect.");
  }

  /** @type {(value: number, label?: number) => void} */
  #finish(value, label) {
    const result = this.#game.lastRound();
    const counted = this.#wallet.settle();
    this.#ended = { result, value };
    if (this.#game.usesPrimes) {
      setText("product", `Hazards: ${words.productText(result.layout)}`);
    }
    this.#tell(counted ? words.resultText(result, label) : REPLACED);
    byId(byId("restore").hidden ? "start" : "restore").focus({ preventScroll: true });
  }

  async #restore() {
    if (!(await this.#wallet.spend(() => this.#game.restore(), null))) return this.#show();
    this.#clearBoard(`The wallet is back at ${words.coinsText(this.#game.balance)} coins.`);
    byId("start").focus();
  }

  async #setAside() {
    const key = await this.#wallet.setAside();
    if (!key) return;
    this.#clearBoard(`This is a new wallet. The old data is in local storage, as ${key}.`);
    byId("start").focus();
  }

  /** @param {string} news */
  #clearBoard(news) {
    this.#ended = null;
    this.#tell(news);
  }

  /** @param {string} news */
  #tell(news) {
    this.#news = news;
    this.#show();
  }

  #status() {
    const { busy, forfeited } = this.#wallet;
    if (this.#game.active) return this.#news;
    if (busy) return "A round is in play in another tab. Finish it there, or close that tab.";
    const lost =
      forfeited &&
      `The last round was ended by a reload or a closed tab, so its stake of ${forfeited} is lost.`;
    return [lost || this.#news, this.#shortage()].join(" ").trim() || WELCOME;
  }

  #shortage() {
    if (mayRestore(this.#game)) return "You are out of coins. Restore the wallet to play on.";
    return mayStart(this.#game, this.#settings) ? "" : "The stake is too high. Choose a lower one.";
  }

  #showBoard() {
    const game = this.#game;
    if (this.#ended) {
      this.#board.showResult(this.#ended.result);
      return this.#ended.value;
    }
    const { cells, value } = game.active
      ? { cells: game.cells(), value: game.value }
      : opening(game, this.#settings);
    this.#board.showCells(game.active ? "active" : "preview", cells);
    if (!game.active) openLedger(value);
    return value;
  }

  #showControls() {
    const game = this.#game;
    const { busy, trouble } = this.#wallet;
    const coins = collectable(game);
    this.#settings.lock(game.active);
    setEnabled(byId("start"), !busy && mayStart(game, this.#settings));
    setEnabled(byId("collect"), coins !== null);
    setText("collect", coins === null ? "Collect" : `Collect ${words.coinsText(coins)}`);
    byId("restore").hidden = busy || !mayRestore(game);
    setText("trouble", trouble ? words.TROUBLE_TEXT[trouble] : "");
    byId("notice").classList.toggle("shown", trouble !== null);
    byId("set-aside").hidden = trouble !== "damaged" || game.active;
  }

  #show() {
    const { active, balance, carry } = this.#game;
    setText("balance", words.coinsText(balance));
    setText("carry", words.carryText(carry));
    setText("exact-carry", carry);
    setText("value-name", active ? "Value" : this.#ended ? "Final value" : "Starts at");
    setText("value", words.valueText(this.#showBoard()));
    setText("status", this.#status());
    this.#showControls();
  }
}
