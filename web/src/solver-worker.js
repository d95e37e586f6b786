// The worker's side. Its first message is the solver and its weights; the rest are questions.

import start, { Thinker } from "solver-bindings";
import { causeOf } from "./dom.js";

/** @type {Promise<Thinker>} */
let thinker;

addEventListener("message", async (/** @type {MessageEvent<string | [ArrayBuffer, ArrayBuffer]>} */ { data }) => {
  if (typeof data !== "string") {
    const [module, weights] = data;
    thinker = start({ module_or_path: module }).then(() => new Thinker(new Uint8Array(weights)));
    return;
  }
  try {
    postMessage({ answered: (await thinker).answer(data) });
  } catch (error) {
    postMessage({ solverFailed: causeOf(error) });
  }
});
