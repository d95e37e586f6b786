// Loads the game and keeps it running.

import startGame from "game-bindings";
import { download } from "./download.js";
import { post } from "./events.js";
import { host } from "./host.js";
import { listen } from "./input.js";
import { playable } from "./mirror.js";
import { hidePlaceholder, showProgress, showTrouble } from "./placeholder.js";
import { resumeUnsaved, survive } from "./recovery.js";
import { loadSolver } from "./solver.js";
import { watchOtherTabs } from "./storage.js";
import { watchSurroundings } from "./surroundings.js";

async function run() {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return showTrouble("old-browser");
  if (!hasWebGl2()) return showTrouble("no-webgl");

  let module;
  try {
    module = await (await download(ASSETS.game, showProgress)).blob();
  } catch {
    return showTrouble("download-failed");
  }

  Object.assign(globalThis, { silkHost: host });
  survive();
  watchSurroundings();
  watchOtherTabs();
  resumeUnsaved();
  openFragment();
  addEventListener("hashchange", openFragment);
  await startGame({ module_or_path: new Response(module, { headers: { "Content-Type": "application/wasm" } }) });

  await playable;
  hidePlaceholder();
  listen();
  // Only now, so that nothing else competes with the game for the connection.
  await loadSolver().catch(() => {
    // It is tried again, and a failure reported, when a hint is asked for.
  });
  if (WORKS_OFFLINE) await navigator.serviceWorker?.register("service-worker.js").catch(console.info);
}

function hasWebGl2() {
  return document.createElement("canvas").getContext("webgl2") !== null;
}

/** The fragment is used once and then removed, so that a reload resumes. */
function openFragment() {
  if (location.hash.length < 2) return;
  post({ opened: location.hash });
  history.replaceState(history.state, "", location.href.split("#")[0]);
}

showProgress(0);
run().catch((/** @type {unknown} */ error) => {
  console.error(error);
  showTrouble("crashed");
});
