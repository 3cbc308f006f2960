// C1: dice picked by button. It writes notation, and follows the box while that holds a plain sum.
import { byId, element, setEnabled } from "../common/dom.js";

const KINDS = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "Bonus"];
const BONUS = KINDS.length - 1;

export class Selector {
  #counts = KINDS.map(() => 0);
  #outputs = KINDS.map(() => element("span", { class: "count" }, "0"));
  /** @type {HTMLButtonElement[]} */
  #lessers = [];

  /** @param {(text: string) => void} changed */
  constructor(changed) {
    const steppers = KINDS.map((kind, index) => {
      const [less, more] = [-1, 1].map((change) => {
        const words = index === BONUS ? ["Lower the bonus", "Raise the bonus"] : [`Remove a ${kind}`, `Add a ${kind}`];
        const button = element("button", { type: "button", "aria-label": words[+(change > 0)] }, change > 0 ? "+" : "−");
        button.addEventListener("click", () => {
          if (index !== BONUS && this.#counts[index] + change < 0) return;
          this.#counts[index] += change;
          changed(this.#text());
        });
        return button;
      });
      this.#lessers.push(less);
      return element("div", { class: "stepper", role: "group", "aria-label": kind },
        element("span", { class: "kind" }, kind), less, this.#outputs[index], more);
    });
    byId("selector").append(...steppers);
  }

  /** @param {string} text */
  follow(text) {
    const terms = text.toLowerCase().replaceAll(" ", "").split(/(?=[+-])/);
    const counts = KINDS.map(() => 0);
    const isPlain = terms.every((term) => {
      const [, count, kind] = term.match(/^\+?(\d{0,6})(d\d+)$/) ?? [];
      if (KINDS.includes(kind)) counts[KINDS.indexOf(kind)] += Number(count || 1);
      else if (/^[+-]?\d{1,6}$/.test(term)) counts[BONUS] += Number(term);
      else return false;
      return true;
    });
    this.#counts = isPlain ? counts : counts.fill(0);
    this.#counts.forEach((count, index) => {
      this.#outputs[index].textContent = String(count);
      this.#outputs[index].parentElement?.classList.toggle("used", count !== 0);
      setEnabled(this.#lessers[index], index === BONUS || count > 0);
    });
  }

  #text() {
    const terms = this.#counts.map((count, index) => (count === 0 ? "" : index === BONUS ? `${count}` : count + KINDS[index]));
    return terms.filter(Boolean).join("+").replace("+-", "-");
  }
}
