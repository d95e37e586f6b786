// Runs the solver in a worker, so that its thinking never holds up a frame.

import { download, downloadScript } from "./download.js";
import { post } from "./events.js";
import { keepForOffline } from "./offline.js";

/** @typedef {{script: string, module: Blob, weights: Blob}} Files */

/** @type {Promise<Files> | undefined} */
let downloading;
/** @type {Worker | undefined} */
let worker;
/**
 * The ticket of the question that is not answered yet.
 * @type {number | undefined}
 */
let awaited;
let reportedPercent = 0;

/** A failure is reported only if a question is waiting, and the next question tries again. */
export async function startSolver() {
  downloading ??= downloadFiles();
  try {
    const files = await downloading;
    worker ??= startWorker(files);
  } catch {
    downloading = undefined;
    if (awaited !== undefined) post("solverNotLoaded");
    awaited = undefined;
  }
}

/**
 * @param {number} ticket
 * @param {string} question
 */
export async function think(ticket, question) {
  // The game asks again before an answer only when it has given up on this worker.
  if (awaited !== undefined) stopWorker();
  awaited = ticket;
  await startSolver();
  if (awaited === ticket) worker?.postMessage({ ticket, question });
}

/** @returns {Promise<Files>} */
async function downloadFiles() {
  const [script, module, weights] = await Promise.all([
    downloadScript(ASSETS.solverScript),
    download(ASSETS.solver).then((response) => response.blob()),
    download(ASSETS.weights, reportProgress).then((response) => response.blob()),
  ]);
  void keepForOffline([ASSETS.solverScript, ASSETS.solver, ASSETS.weights]);
  return { script, module, weights };
}

/** @param {number} share */
function reportProgress(share) {
  const percent = Math.floor(100 * share);
  if (awaited !== undefined && percent !== reportedPercent) post({ solverLoading: share });
  reportedPercent = percent;
}

/** @param {Files} files */
function startWorker({ script, module, weights }) {
  const started = new Worker(script);
  started.addEventListener("error", ({ message }) => reportCrash(message ?? "its worker did not start"));
  started.addEventListener("message", ({ data: { ticket, answer, crash } }) => {
    if (crash !== undefined) return reportCrash(crash);
    awaited = undefined;
    post({ answered: [ticket, answer] });
  });
  started.postMessage({ module, weights });
  return started;
}

/** @param {string} cause */
function reportCrash(cause) {
  stopWorker();
  post({ solverCrashed: cause });
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
  awaited = undefined;
}
