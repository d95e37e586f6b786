// The worker's side. Its first message is the solver and its weights; the rest are questions, and the risk network.

import start, { Thinker } from "solver-bindings";
import { causeOf } from "./dom.js";

/** @typedef {{module: Blob, weights: Blob}} Files */
/** @typedef {{riskNetwork: ArrayBuffer}} Addition */
/** @typedef {{ticket: number, question: string}} Asked */

/** @type {Promise<Thinker>} */
let thinker;

addEventListener("message", async (/** @type {MessageEvent<Files | Addition | Asked>} */ { data }) => {
  try {
    if ("module" in data) await (thinker = load(data));
    else if ("riskNetwork" in data)
      postMessage({ isRiskNetworkWhole: (await thinker).addRiskNetwork(new Uint8Array(data.riskNetwork)) });
    else postMessage({ ticket: data.ticket, answer: (await thinker).answer(data.question) });
  } catch (error) {
    postMessage({ crash: causeOf(error) });
  }
});

/** @param {Files} files */
async function load({ module, weights }) {
  await start({ module_or_path: await module.arrayBuffer() });
  return new Thinker(new Uint8Array(await weights.arrayBuffer()));
}
