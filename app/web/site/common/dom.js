// Text only ever enters a page as text nodes, through these.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @typedef {Record<string, string | number>} Attributes */

/** @type {<T extends Element>(made: T, attributes: Attributes, children: (Node | string)[]) => T} */
export function fill(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Leaves equal text alone, so that a screen reader does not say it again.
 * @type {(id: string, text: string) => void}
 */
export function setText(id, text) {
  const target = byId(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Unlike `disabled`, this lets a control keep the focus, and say why it does nothing.
 * @type {(control: Element, enabled: boolean) => void}
 */
export function setEnabled(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** @param {unknown} error */
export function reasonOf(error) {
  return error instanceof Error ? error.message : String(error);
}
