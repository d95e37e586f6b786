// Keys and wheels go to the game from here. Pointers reach it through the canvas, or through the starter's screen.

import { post } from "./events.js";
import { shortenGamepadWatch } from "./gamepads.js";
import { askForLastingStorageIfSilent } from "./lasting-storage.js";
import { openDropped, openText } from "./transfer.js";

/** With Ctrl or Cmd, only these are the game's. Every other shortcut is the browser's. */
const SHORTCUTS = new Set(["z", "y", "c"]);
/** What these would do to the page is cancelled, as is a letter, which would start Firefox's search as you type. */
const PAGE_KEYS = /^(Arrow\w+|Backspace|PageUp|PageDown|.)$/u;

export function listen() {
  // Captured and stopped, so that a focused canvas does not hear each of them a second time.
  const first = { capture: true, passive: false };
  addEventListener("keydown", onKey, first);
  addEventListener("keyup", onKey, first);
  addEventListener("wheel", onWheel, first);

  // iOS goes back on a swipe from the edge, and zooms on a pinch, whatever the style sheet says.
  for (const type of ["touchstart", "gesturestart", "contextmenu"]) {
    addEventListener(type, cancelUnlessOnButton, { passive: false });
  }
  addEventListener("paste", (event) => openText(event.clipboardData?.getData("text") ?? ""));
  addEventListener("dragover", cancel);
  addEventListener("drop", openDropped);
  for (const type of ["keydown", "pointerup"]) addEventListener(type, onFirstInput, { capture: true, once: true });
}

function onFirstInput() {
  shortenGamepadWatch();
  askForLastingStorageIfSilent();
}

/** @param {Event} event */
function cancel(event) {
  if (event.cancelable) event.preventDefault();
}

/**
 * A cancelled touch makes no click.
 * @param {Event} event
 */
function cancelUnlessOnButton(event) {
  if (!(event.target instanceof Element && event.target.closest("button"))) cancel(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  event.stopPropagation();
  const { code, key, shiftKey: shift } = event;
  const command = event.ctrlKey || event.metaKey;
  const send = (/** @type {boolean} */ pressed) => post({ key: { code, key, pressed, command, shift } });
  if (event.type === "keyup") return send(false);
  if (belongsToBrowser(event, command)) return;

  if (command || PAGE_KEYS.test(key)) event.preventDefault();
  if (event.metaKey) {
    // A Mac sends no keyup under Cmd, so each of its own repeats stands as a whole press.
    send(true);
    send(false);
  } else if (!event.repeat) {
    send(true);
  }
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} command
 */
function belongsToBrowser({ key, code, altKey, target }, command) {
  const letter = /^[a-z]$/i.test(key) ? key : code.replace("Key", "");
  const pressesButton = target instanceof HTMLButtonElement && (key === "Enter" || key === " ");
  return (
    altKey ||
    pressesButton ||
    /^(Tab|Shift|Control|Meta|F\d+)$/.test(key) ||
    (command && !SHORTCUTS.has(letter.toLowerCase()))
  );
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.stopPropagation();
  cancel(event);
  // Firefox keeps to its own unit only if the unit is read first.
  const mode = event.deltaMode;
  post({ wheel: { millis: event.timeStamp, delta: [event.deltaX, event.deltaY], mode, isPinch: event.ctrlKey } });
}
