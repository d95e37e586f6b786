// Runs the solver in a worker, so that its thinking never holds up a frame.

import { causeOf } from "./dom.js";
import { download } from "./download.js";
import { post } from "./events.js";

/** @type {Promise<Worker> | undefined} */
let loading;

export function loadSolver() {
  loading ??= start().catch((/** @type {unknown} */ error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @param {string} question */
export function think(question) {
  loadSolver().then(
    (worker) => worker.postMessage(question),
    (/** @type {unknown} */ error) => post({ solverFailed: causeOf(error) }),
  );
}

async function start() {
  const bytesOf = async (/** @type {Asset} */ asset) => (await download(asset)).arrayBuffer();
  const files = await Promise.all([bytesOf(ASSETS.solver), bytesOf(ASSETS.weights)]);
  // From a blob, since a page opened from disk may not start a worker from a file.
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  worker.addEventListener("message", ({ data }) => post(data));
  worker.postMessage(files, files);
  return worker;
}
