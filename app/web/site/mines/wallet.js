// Keeps the game's wallet and the stored one in step, across reloads and tabs (M12, M14, M15).
import { WALLET_KEY, readRecord, setRecordAside, writeRecord } from "./record.js";
import { Tabs } from "./tabs.js";

/** @typedef {"damaged" | "newer" | "unavailable" | "no-locks"} Trouble */

export class Wallet {
  /**
   * Why nothing is being saved. Play goes on in memory, and what is stored stays as it is.
   * @type {Trouble | null}
   */
  trouble = Tabs.supported ? null : "no-locks";
  /** Another tab is in mid-round, or has saved what this one cannot see yet. */
  busy = false;
  /**
   * The stake of the last round, if its tab was closed or reloaded before it ended.
   * @type {string | null}
   */
  forfeited = null;

  #game;
  #changed;
  #tabs = new Tabs();
  #revision = 0;
  /** @type {string | null} */
  #lastSaved = null;

  /**
   * @param {import("./game.js").MinesGame} game
   * @param {() => void} changed Called after each fresh look at storage.
   */
  constructor(game, changed) {
    this.#game = game;
    this.#changed = changed;
    addEventListener("storage", ({ key }) => {
      if (key === WALLET_KEY || key === null) this.refresh();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted) this.refresh();
    });
  }

  /** Storage that has failed once is not used again: it has missed a save. */
  get #cutOff() {
    return this.trouble === "unavailable" || this.trouble === "no-locks";
  }

  #giveUpStorage() {
    this.trouble = "unavailable";
    this.busy = false;
    this.#tabs.dropClaim();
  }

  /** @param {string | null} text */
  #adopt(text) {
    const record = text === null ? null : readRecord(text);
    this.trouble = null;
    if (record === null) this.#game.newWallet();
    else if (typeof record === "string") this.trouble = record;
    else if (this.#game.importWallet(record.balance, record.carry)) return record;
    else this.trouble = "damaged";
    return null;
  }

  /** @param {number[]} claimed */
  #catchUp(claimed) {
    const text = localStorage.getItem(WALLET_KEY);
    if (text !== this.#lastSaved) this.#tabs.dropClaim();
    if (this.#game.active) return;

    const record = this.#adopt(text);
    const revision = record?.revision ?? 0;
    const stake = record?.stake_in_play ?? null;
    /** @param {number} claim */
    const blocks = (claim) => claim > revision || (claim === revision && stake !== null);
    const blocking = this.trouble ? [] : claimed.filter(blocks);
    for (const claim of blocking) this.#tabs.whenDropped(claim, () => this.refresh());
    this.#revision = revision;
    this.busy = blocking.length > 0;
    this.forfeited = this.busy ? null : stake;
  }

  /**
   * Runs `work` on the newest wallet, while no other tab can. It runs even if storage fails.
   * @param {() => Promise<void> | void} work
   */
  async #inTurn(work) {
    let began = false;
    try {
      if (!this.#cutOff) {
        await this.#tabs.takeTurn(async (claimed) => {
          if (!this.#cutOff) this.#catchUp(claimed);
          began = true;
          await work();
        });
      }
    } catch (error) {
      if (began) throw error;
      this.#giveUpStorage();
    }
    if (!began) await work();
  }

  /** @param {string | null} stake */
  async #save(stake) {
    this.forfeited = null;
    if (this.trouble) return;
    const { balance, carry } = this.#game;
    const revision = ++this.#revision;
    try {
      this.#lastSaved = writeRecord({ revision, balance, carry, stake_in_play: stake });
      localStorage.setItem(WALLET_KEY, this.#lastSaved);
      await this.#tabs.claim(revision);
    } catch {
      this.#giveUpStorage();
    }
  }

  async refresh() {
    await this.#inTurn(() => {});
    this.#changed();
  }

  /**
   * Makes a move between rounds, and saves it at once. False if it was not made.
   * @param {() => boolean} move
   * @param {string | null} stake What the move puts in play.
   */
  async spend(move, stake) {
    let made = false;
    await this.#inTurn(async () => {
      made = !this.busy && move();
      if (made) await this.#save(stake);
    });
    return made;
  }

  /**
   * Saves the round that has just ended, with no wait in which a reload could lose it. It needs no
   * turn, as the claim has kept the other tabs out. False if something else has replaced the stored
   * wallet meanwhile: that one is then kept.
   */
  settle() {
    let replaced = false;
    try {
      const text = this.trouble ? null : localStorage.getItem(WALLET_KEY);
      replaced = text !== null && text !== this.#lastSaved;
    } catch {
      this.#giveUpStorage();
    }
    if (!replaced) this.#save(null);
    if (replaced || this.trouble) this.refresh();
    return !replaced;
  }

  /** Starts a new wallet in place of a damaged one. Returns the key that keeps the old data, or "". */
  async setAside() {
    let key = "";
    await this.#inTurn(() => {
      if (this.trouble !== "damaged" || this.#game.active) return;
      try {
        key = setRecordAside();
      } catch {
        this.#giveUpStorage();
      }
    });
    await this.refresh();
    return key;
  }
}
