// The hazard presets and the stakes. They are built afresh on each load, as M15 asks.
import { byId, element } from "../common/dom.js";

/** @type {(name: string, values: (number | string)[], chosen: number | string) => void} */
function addChoices(name, values, chosen) {
  for (const value of values) {
    const input = element("input", { type: "radio", name, value: String(value) });
    input.checked = value === chosen;
    byId(name).append(element("label", {}, input, element("span", {}, String(value))));
  }
}

/** @param {string} name */
function chosen(name) {
  return /** @type {HTMLInputElement} */ (byId(name).querySelector(":checked")).value;
}

export class Settings {
  /**
   * @param {import("./game.js").MinesGame} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    addChoices("hazards", game.hazardCounts, game.hazardCounts[0]);
    addChoices("stake", game.stakes, game.defaultStake);
    byId("settings").addEventListener("change", changed);
  }

  get hazards() {
    return Number(chosen("hazards"));
  }

  get stake() {
    return chosen("stake");
  }

  /** @param {boolean} locked */
  lock(locked) {
    for (const group of byId("settings").querySelectorAll("fieldset")) group.disabled = locked;
    byId("locked").hidden = !locked;
  }
}
