// The bar chart. The table under it holds the same figures for a screen reader.
import { byId, element } from "../common/dom.js";

/** @typedef {import("./calculator.js").Bar} Bar */

const MOST_LABELS = 7;

/**
 * @param {Bar[]} bars
 * @param {number | null} target Bars from here up are lit.
 * @param {number | null} rolled
 */
export function drawChart(bars, target, rolled) {
  const tallest = Math.max(...bars.map(({ height }) => height));
  const stride = Math.ceil(bars.length / MOST_LABELS);
  // A roll too rare to be drawn is marked at the nearer end.
  const marked = rolled === null ? null : (bars.find(({ high }) => rolled <= high) ?? bars.at(-1));
  const columns = bars.map((bar, index) => {
    const column = element("div", { class: "column", "data-low": bar.low });
    const fill = element("div", { class: target === null || bar.high >= target ? "bar lit" : "bar" });
    fill.style.height = bar.height > 0 ? `max(1px, ${(100 * bar.height) / tallest}%)` : "0";
    column.title = bar.high > bar.low ? `${bar.low} to ${bar.high}` : `${bar.low}`;
    if (bar === marked) fill.append(element("b", { id: "mark" }, String(rolled)));
    column.append(fill);
    if (index % stride === Math.floor(((bars.length - 1) % stride) / 2)) {
      column.append(element("span", {}, String(bar.low)));
    }
    return column;
  });
  byId("chart").classList.toggle("dense", bars.length > 40);
  byId("chart").replaceChildren(...columns);
}
