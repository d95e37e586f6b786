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
const TAGS = { button: "button", switch: "button", heading: "h1", paragraph: "p" };
/** These are named by a label. The rest show theirs as text. */
const LABELLED = new Set(["grid", "group", "img", "region", "slider"]);
/** A focused grid has screen readers pass the arrow keys on to the game. Safari skips buttons that are not named here. */
const TAB_STOPS = new Set(["button", "grid", "note", "slider", "switch"]);

const root = find("#mirror", HTMLElement);
/**
 * The game's focus and the screen that it is on, as last mirrored.
 * @type {string | undefined}
 */
let followed;
let isFollowingGame = false;
/** @type {(value: void) => void} */
let noteMirrored;

/** Settles when the full game is on screen. */
export const mirrored = new Promise((resolve) => {
  noteMirrored = resolve;
});

root.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.dataset.id) post({ clicked: target.dataset.id });
});
root.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.id && !isFollowingGame) post({ focused: target.dataset.id });
});

/** @param {string} json */
export function mirror(json) {
  /** @type {Mirror} */
  const { language, colour, focus, elements } = JSON.parse(json);
  set(document.documentElement, "lang", language);
  set(document.documentElement, "style", `--page: ${colour}`);
  set(find("meta[name=theme-color]", HTMLMetaElement), "content", colour);
  // The first time, this also removes the starter's screen.
  reconcile(root, elements);
  const screen = elements.find(({ role }) => role === "region")?.label;
  if (followed !== `${focus} ${screen}`) followFocus(focus);
  followed = `${focus} ${screen}`;
  noteMirrored();
}

/** @param {string | null} id */
function followFocus(id) {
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
  if (!TAGS[role] || role === "switch") element.setAttribute("role", role);
  if (TAB_STOPS.has(role)) element.tabIndex = 0;
  // A new screen's heading takes the focus, so that a screen reader names it.
  if (role === "heading") element.tabIndex = -1;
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
  set(element, role === "switch" ? "aria-checked" : "aria-pressed", pressed);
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
