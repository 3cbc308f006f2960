// The hazard presets and the stakes. They are built afresh on each load, as M15 asks.
import { byId, element } from "../common/dom.js";
import { asFraction, defaultStake, hazardCounts, namedStakes } from "./rules.js";

/** @type {(name: string, values: (number | string)[], chosen: number | string) => void} */
function addChoices(name, values, chosen) {
  for (const value of values) {
    const input = element("input", { type: "radio", name, value: asFraction(value) });
    input.checked = String(value) === String(chosen);
    byId(name).append(element("label", {}, input, element("span", {}, String(value))));
  }
}

/** @param {string} name */
function chosen(name) {
  return /** @type {HTMLInputElement} */ (byId(name).querySelector(":checked")).value;
}

export class Settings {
  /**
   * @param {import("./rules.js").Rules} rules
   * @param {() => void} changed
   */
  constructor(rules, changed) {
    addChoices("hazards", hazardCounts(rules), hazardCounts(rules)[0]);
    addChoices("stake", namedStakes(rules), defaultStake(rules));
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
