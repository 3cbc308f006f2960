// What the tabs of one browser know about each other, through Web Locks.
//
// A lock alone is not enough: each tab reads its own copy of local storage, which can lag behind
// another tab's write. So the tab that saved last also holds a *claim*, a lock named after the
// revision that it saved. A claim past the revision that a tab can see means that its copy is stale.
// The browser drops a tab's locks when it closes or reloads, which is how a round is known to be over.

const TURN = "assay.mines.turn";
const CLAIM = "assay.mines.revision.";

export class Tabs {
  #dropClaim = () => {};
  /** @type {Set<number>} */
  #watched = new Set();

  /** Browsers offer locks only on HTTPS and on loopback. */
  static get supported() {
    return navigator.locks !== undefined;
  }

  /**
   * Runs `work` while no other tab does, and gives it the revisions that are claimed.
   * @param {(claimed: number[]) => Promise<void>} work
   */
  async takeTurn(work) {
    await navigator.locks.request(TURN, async () => {
      const { held = [] } = await navigator.locks.query();
      const claims = held.filter(({ name, mode }) => mode === "exclusive" && name?.startsWith(CLAIM));
      await work(claims.map(({ name = "" }) => Number(name.slice(CLAIM.length))));
    });
  }

  /**
   * The old claim goes only once the new one is held, so no tab sees a gap.
   * @param {number} revision
   */
  async claim(revision) {
    const dropOld = this.#dropClaim;
    /** @type {Promise<void>} */
    const dropped = new Promise((resolve) => (this.#dropClaim = resolve));
    await new Promise((granted, refused) => {
      const hold = () => {
        granted(undefined);
        return dropped;
      };
      navigator.locks.request(CLAIM + revision, hold).catch(refused);
    });
    dropOld();
  }

  dropClaim() {
    this.#dropClaim();
  }

  /** @type {(revision: number, then: () => void) => Promise<void>} */
  async whenDropped(revision, then) {
    if (this.#watched.has(revision)) return;
    this.#watched.add(revision);
    await navigator.locks.request(CLAIM + revision, { mode: "shared" }, () => {});
    this.#watched.delete(revision);
    then();
  }
}
