// The one script inside the page. It is there even when nothing else arrives, and can say so.

import { downloadScript } from "./download.js";
import { placeholder } from "./placeholder.js";

async function load() {
  if (!("DecompressionStream" in window && "WebAssembly" in window)) return placeholder.showTrouble("old-browser");
  try {
    await import(await downloadScript(ASSETS.pageScript));
  } catch (error) {
    console.info(error);
    placeholder.showTrouble("download-failed");
  }
}

void load();
