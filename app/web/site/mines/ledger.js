// The working of a round, a row a reveal.
import { byId, element } from "../common/dom.js";
import { valueText } from "./words.js";

/** @type {(step: string, chance: string, value: number) => void} */
function addRow(step, chance, value) {
  const figures = [chance, valueText(value)].map((text) => element("td", {}, text));
  byId("steps").append(element("tr", {}, element("th", { scope: "row" }, step), ...figures));
}

/** @param {number} value */
export function openLedger(value) {
  byId("steps").replaceChildren();
  byId("product").textContent = "";
  addRow("Start", "", value);
}

/** @type {(cell: import("./game.js").Cell, hit: boolean) => void} */
export function addReveal({ label, safe, left, nextValue }, hit) {
  addRow(`${hit ? "Hazard" : "Cell"} ${label}`, `${safe} of ${left}`, hit ? 0 : nextValue);
}
