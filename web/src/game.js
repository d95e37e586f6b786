// Fetches the full game: the module with the engine in it.

import { download, downloadScript } from "./download.js";
import { keepForOffline } from "./offline.js";

/** @type {(value: void) => void} */
let noteDrawn;

/** Settles when the engine has drawn a whole frame, out of sight, and so can take over. */
export const drawnOnce = new Promise((resolve) => {
  noteDrawn = resolve;
});

export function reportDrawn() {
  noteDrawn();
}

/**
 * Settles, with the function that starts the game, only once a try has succeeded.
 * @param {LoadingDisplay} display
 * @returns {Promise<() => Promise<unknown>>}
 */
export async function downloadGame(display) {
  for (;;) {
    const outcome = await tryDownload(display);
    if (typeof outcome === "function") return outcome;
    await new Promise((retry) => {
      display.showTrouble(outcome, retry);
      addEventListener("online", retry, { once: true });
    });
  }
}

/** @param {LoadingDisplay} display */
async function tryDownload(display) {
  if (!document.createElement("canvas").getContext("webgl2")) return "no-webgl";
  display.showProgress(0);
  try {
    const [script, module] = await Promise.all([
      downloadScript(ASSETS.gameScript),
      WebAssembly.compileStreaming(download(ASSETS.game, display.showProgress)),
    ]);
    void keepForOffline([ASSETS.gameScript, ASSETS.game]);
    /** @type {{default: (options: {module_or_path: WebAssembly.Module}) => Promise<unknown>}} */
    const bindings = await import(script);
    return () => bindings.default({ module_or_path: module });
  } catch (error) {
    console.info(error);
    return "download-failed";
  }
}
