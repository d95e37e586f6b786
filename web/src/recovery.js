// The engine cannot rebuild a lost graphics context, so the page reloads, and the game resumes.

import { find } from "./dom.js";
import { post } from "./events.js";
import { showTrouble } from "./placeholder.js";

/** A context lost again this soon after the reload is not coming back. */
const RELAPSE_MS = 3000;
/** Safari allows a hundred changes of history in thirty seconds. */
const HOLD_DELAY_MS = 400;

/** @type {string | undefined} */
let unsaved;
/** @type {number | undefined} */
let holding;

export function survive() {
  find("#game", HTMLCanvasElement).addEventListener("webglcontextlost", () => {
    const isRelapse = history.state?.lost && performance.now() < RELAPSE_MS;
    history.replaceState({ unsaved, lost: !isRelapse }, "");
    if (isRelapse) showTrouble("crashed");
    else if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  });
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) showTrouble("crashed");
  });
}

/**
 * Keeps a game that storage refused in the tab's history, which outlasts a reload.
 * @param {string | undefined} record
 */
export function holdUnsaved(record) {
  if (record === unsaved) return;
  unsaved = record;
  holding ??= window.setTimeout(() => {
    holding = undefined;
    history.replaceState({ unsaved }, "");
  }, HOLD_DELAY_MS);
}

export function resumeUnsaved() {
  unsaved = history.state?.unsaved;
  if (unsaved) post({ unsaved });
}
