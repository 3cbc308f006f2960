// The dice page: from the notation box and the URL to the worker, and back to the screen.
import { byId, element, reasonOf, setEnabled, setText } from "../common/dom.js";
import { uniformBelow } from "../common/random.js";
import { drawChart } from "./chart.js";
import { Counter } from "./counter.js";
import { Selector } from "./selector.js";

/** @typedef {import("./calculator.js").Summary} Summary */

const PAGE_ROWS = 100;
// Browsers limit how often the URL may be replaced.
const URL_DELAY_MS = 200;

const [notation, target, tries] = ["notation", "target", "tries"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));
const counter = new Counter();
const selector = new Selector(setRoll);
/** @type {Summary | null} */
let summary = null;
/** @type {number | null} */
let rolled = null;
let firstRow = 0;
let urlTimer = 0;

/** @param {HTMLInputElement} input */
function wholeIn(input) {
  const text = input.value.trim().replace("−", "-");
  return /^[+-]?\d{1,15}$/.test(text) ? Number(text) : null;
}

function saveUrl() {
  const query = new URLSearchParams({ roll: notation.value });
  if (target.value) query.set("target", target.value);
  if (tries.value !== "1") query.set("tries", tries.value);
  const url = `?${query}`.replaceAll("+", "%20");
  clearTimeout(urlTimer);
  urlTimer = window.setTimeout(() => history.replaceState(null, "", url), URL_DELAY_MS);
}

/** @param {Summary} summary */
function modesText({ modes, modeCount, lastMode }) {
  if (modeCount > 2 && lastMode - modes[0] === modeCount - 1) return `${modes[0]} to ${lastMode}`;
  return modes.join(", ") + (modeCount > modes.length ? ` and ${modeCount - modes.length} more` : "");
}

/** @param {Summary} summary */
function showSummary(summary) {
  const { low, high, mean, deviation, simulated, depth, beyond } = summary;
  setText("range", `${low} to ${high}`);
  setText("mean", mean);
  setText("modes", modesText(summary));
  setText("deviation", deviation);
  const notes = [
    simulated && `Too large to count exactly: these are estimates from ${simulated.toLocaleString("en")} simulated rolls.`,
    depth && `A die explodes at most ${depth} times. The chance that one would go on is ${beyond}.`,
  ];
  setText("status", notes.filter(Boolean).join(" ") || `The most likely total has a chance of ${summary.modeChance}.`);
  setText("spoken", `Range ${low} to ${high}, mean ${mean}.`);
}

async function showTarget() {
  if (!summary) return;
  const [total, times] = [wholeIn(target), wholeIn(tries) ?? 0];
  drawChart(summary.bars, total, rolled);
  const fault =
    total === null
      ? "Give a whole number as the target."
      : (times < 1 || times > summary.mostTries) && `Give 1 to ${summary.mostTries.toLocaleString("en")} tries.`;
  const chances = total === null || fault ? ["–", "–", "–"] : await counter.ask("chances", total, times);
  ["exactly", "at-least", "at-most"].forEach((id, index) => setText(id, chances[index]));
  setText("target-note", fault || (times > 1 ? `Each is for at least once in ${times} tries.` : "Each is for one roll."));
}

async function showRows() {
  if (!summary) return;
  const { count } = summary;
  const rows = await counter.ask("rows", firstRow, PAGE_ROWS);
  byId("rows").replaceChildren(
    ...rows.map(({ total, chances }) =>
      element("tr", {}, element("th", { scope: "row" }, String(total)), ...chances.map((chance) => element("td", {}, chance))),
    ),
  );
  byId("pages").hidden = count <= PAGE_ROWS;
  setText("page", `${firstRow + 1} to ${firstRow + rows.length} of ${count.toLocaleString("en")}`);
  setEnabled(byId("earlier"), firstRow > 0);
  setEnabled(byId("later"), firstRow + PAGE_ROWS < count);
}

/** @param {import("./calculator.js").Refusal} refusal */
function showRefusal({ message, before, fault, after }) {
  const place = element("code", {}, before.slice(-40), element("mark", {}, fault.slice(0, 40) || " "), after.slice(0, 40));
  byId("refusal").replaceChildren(place, ` ${message[0].toUpperCase()}${message.slice(1)}.`);
  setText("status", "There is nothing to count until the roll is mended.");
}

async function count() {
  summary = rolled = null;
  selector.follow(notation.value);
  saveUrl();
  setText("status", "Counting…");
  byId("throw").replaceChildren();
  document.body.dataset.state = "counting";
  const answer = await counter.open(notation.value);
  notation.setAttribute("aria-invalid", String("refusal" in answer));
  setEnabled(byId("roll"), "summary" in answer);
  if ("refusal" in answer) {
    showRefusal(answer.refusal);
    document.body.dataset.state = "refused";
    return;
  }
  summary = answer.summary;
  // A long table opens where the likely totals are.
  const share = (summary.modes[0] - summary.low) / (summary.high - summary.low || 1);
  firstRow = PAGE_ROWS * Math.floor((share * (summary.count - 1)) / PAGE_ROWS);
  byId("refusal").replaceChildren();
  showSummary(summary);
  await Promise.all([showTarget(), showRows()]);
  document.body.dataset.state = "ready";
}

async function roll() {
  if (!summary) return;
  const { total, dice, count } = await counter.ask("roll", uniformBelow(1n << 64n));
  const faces = dice.map(({ value, kept }) =>
    kept ? element("span", {}, `${value}`) : element("s", {}, `${value}`, element("span", { class: "unseen" }, " dropped")),
  );
  const rest = count > dice.length ? `and ${count - dice.length} more` : "";
  byId("throw").replaceChildren(element("b", {}, `Rolled ${total}`), " ", ...faces.flatMap((face) => [face, " "]), rest);
  rolled = total;
  await showTarget();
}

/** @param {number} pages */
function turnPage(pages) {
  const next = firstRow + pages * PAGE_ROWS;
  if (summary && next >= 0 && next < summary.count) firstRow = next;
  return showRows();
}

/** @param {() => Promise<void>} work */
function attempt(work) {
  work().catch((error) => {
    summary = null;
    document.body.dataset.state = "refused";
    setText("refusal", `The calculator stopped: ${reasonOf(error)}. Change the roll, or reload.`);
  });
}

/** @param {string} text */
function setRoll(text) {
  notation.value = text;
  attempt(count);
}

function retarget() {
  saveUrl();
  attempt(showTarget);
}

notation.addEventListener("input", () => attempt(count));
notation.addEventListener("keydown", ({ key }) => key === "Enter" && attempt(roll));
for (const input of [target, tries]) input.addEventListener("input", retarget);
byId("roll").addEventListener("click", () => attempt(roll));
byId("earlier").addEventListener("click", () => attempt(() => turnPage(-1)));
byId("later").addEventListener("click", () => attempt(() => turnPage(1)));
byId("chart").addEventListener("click", (event) => {
  const low = /** @type {Element} */ (event.target).closest("[data-low]")?.getAttribute("data-low");
  target.value = low ?? target.value;
  retarget();
});
for (const preset of document.querySelectorAll("[data-roll]")) {
  preset.addEventListener("click", () => setRoll(preset.getAttribute("data-roll") ?? ""));
}

// A plus that was typed into the address bar is meant as one, and not as a space.
const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
target.value = query.get("target") ?? (query.has("roll") ? "" : "13");
tries.value = query.get("tries") ?? "1";
setRoll(query.get("roll") ?? "3d6");
