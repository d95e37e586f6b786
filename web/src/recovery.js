// What carries a game over a reload, and the reload that follows a lost graphics context.

import { find } from "./dom.js";
import { changeNote, readNote, writeWaitingNote } from "./tab-history.js";

/** A context lost again this soon after the game has started is not coming back. */
const RELAPSE_MS = 3000;

/**
 * The engine cannot rebuild a lost graphics context, so the page reloads, and the game resumes.
 * @param {() => void} onRelapse
 */
export function surviveLostGraphics(onRelapse) {
  const started = performance.now();
  find("#game", HTMLCanvasElement).addEventListener("webglcontextlost", () => {
    const isRelapse = readNote().hasLostGraphics && performance.now() - started < RELAPSE_MS;
    changeNote({ hasLostGraphics: !isRelapse });
    writeWaitingNote();
    if (isRelapse) onRelapse();
    else if (document.hidden) document.addEventListener("visibilitychange", () => location.reload());
    else location.reload();
  });
}

/**
 * Keeps the games that storage has refused in the tab's history.
 * @param {string | undefined} backup
 */
export function holdUnsaved(backup) {
  if (backup !== readNote().unsaved) changeNote({ unsaved: backup });
}

export function heldUnsaved() {
  return readNote().unsaved;
}
