// The screen as real elements, for screen readers and the Tab key.

import { find } from "./dom.js";
import { post } from "./events.js";

/**
 * @typedef {object} Described
 * @property {string} id
 * @property {string} role
 * @property {string} label
 * @property {[number, number, number, number]} bounds
 * @property {boolean} disabled
 * @property {boolean | null} pressed
 * @property {[number, number] | null} range
 * @property {Described[]} children
 */
/** @typedef {{language: string, colour: string, focus: string | null, elements: Described[]}} Mirror */

/** @type {Record<string, string>} */
const TAGS = { button: "button", heading: "h1", paragraph: "p" };
/** These are named by a label. The rest show theirs as text. */
const LABELLED = new Set(["grid", "group", "slider"]);
/** A focused grid has screen readers pass the arrow keys on to the game. */
const TAB_STOPS = new Set(["grid", "note", "slider"]);

const root = find("#mirror", HTMLElement);
/** @type {string | null} */
let gameFocus = null;
let isFollowingGame = false;
/** @type {(value: void) => void} */
let becomePlayable;

/** Settles when the game is on screen and takes input. */
export const playable = new Promise((resolve) => {
  becomePlayable = resolve;
});

root.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) post({ clicked: target.dataset.id });
});
root.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && !isFollowingGame) post({ focused: target.dataset.id });
});

/** @param {string} json */
export function mirror(json) {
  /** @type {Mirror} */
  const { language, colour, focus, elements } = JSON.parse(json);
  set(document.documentElement, "lang", language);
  set(document.documentElement, "style", `--page: ${colour}`);
  set(find("meta[name=theme-color]", HTMLMetaElement), "content", colour);
  reconcile(root, elements);
  if (focus !== gameFocus) followFocus(focus);
  becomePlayable();
}

/** @param {string | null} id */
function followFocus(id) {
  gameFocus = id;
  const element = root.querySelector(id ? `[data-id="${id}"]` : "[role=grid]");
  isFollowingGame = true;
  if (element instanceof HTMLElement) element.focus({ preventScroll: true });
  isFollowingGame = false;
}

/**
 * Elements that stay are left in place, so that they keep the focus and a reader's attention.
 * @param {HTMLElement} parent
 * @param {Described[]} wanted
 */
function reconcile(parent, wanted) {
  const keyOf = (/** @type {Described} */ { id, role }) => `${id} ${role}`;
  const keys = new Set(wanted.map(keyOf));
  for (const child of [...parent.children]) {
    if (!keys.has(child.getAttribute("data-key") ?? "")) child.remove();
  }
  wanted.forEach((described, index) => {
    const there = parent.children[index] ?? null;
    const isSame = there instanceof HTMLElement && there.dataset.key === keyOf(described);
    update(isSame ? there : parent.insertBefore(create(described, keyOf(described)), there), described);
  });
}

/**
 * @param {Described} described
 * @param {string} key
 */
function create({ id, role }, key) {
  const element = document.createElement(TAGS[role] ?? "div");
  Object.assign(element.dataset, { id, key });
  if (!TAGS[role]) element.setAttribute("role", role);
  if (TAB_STOPS.has(role)) element.tabIndex = 0;
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Described} described
 */
function update(element, { role, label, bounds: [left, top, width, height], disabled, pressed, range, children }) {
  // A reader skips what has no size, and the status has none of its own.
  const size = `width: ${Math.max(width, 1)}px; height: ${Math.max(height, 1)}px`;
  set(element, "style", `left: ${left}px; top: ${top}px; ${size}`);
  set(element, "aria-disabled", disabled || null);
  set(element, "aria-pressed", pressed);
  set(element, "aria-valuenow", range?.[0]);
  set(element, "aria-valuemax", range?.[1]);
  set(element, "aria-label", LABELLED.has(role) ? label : null);
  if (LABELLED.has(role) || role === "row") reconcile(element, children);
  else if (element.textContent !== label) element.textContent = label;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
function set(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
