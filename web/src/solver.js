// Runs the solver in a worker, so that its thinking never holds up a frame.

import { download, downloadScript } from "./download.js";
import { post } from "./events.js";
import { keepForOffline } from "./offline.js";

/** @typedef {{script: string, module: Blob, weights: Blob}} Files */

/** Well short of the 15 s after which the game gives up on an answer, so that a weaker one still comes. */
const RISK_NETWORK_STALL_MS = 8000;
/** Autoplay asks many times a second, and must not wait for a failing download each time. */
const RISK_NETWORK_RETRY_MS = 60_000;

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
/**
 * Settles once this worker has been sent the risk network, or must do without.
 * @type {Promise<void> | undefined}
 */
let sendingRiskNetwork;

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
 * @param {boolean} wantsRiskNetwork
 */
export async function think(ticket, question, wantsRiskNetwork) {
  // The game asks again before an answer only when it has given up on this worker.
  if (awaited !== undefined) stopWorker();
  awaited = ticket;
  await startSolver();
  if (worker && wantsRiskNetwork) await (sendingRiskNetwork ??= sendRiskNetwork(worker));
  if (awaited === ticket) worker?.postMessage({ ticket, question });
}

/** @param {Worker} receiver */
async function sendRiskNetwork(receiver) {
  try {
    const response = await download(ASSETS.riskNetwork, reportProgress, RISK_NETWORK_STALL_MS);
    receiver.postMessage({ riskNetwork: await response.arrayBuffer() });
  } catch {
    doWithoutRiskNetwork();
  }
}

function doWithoutRiskNetwork() {
  post("solverWeakened");
  setTimeout(() => (sendingRiskNetwork = undefined), RISK_NETWORK_RETRY_MS);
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
  started.addEventListener("message", ({ data: { ticket, answer, crash, isRiskNetworkWhole } }) => {
    if (crash !== undefined) return reportCrash(crash);
    if (isRiskNetworkWhole) return void keepForOffline([ASSETS.riskNetwork]);
    if (isRiskNetworkWhole === false) return doWithoutRiskNetwork();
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
  sendingRiskNetwork = undefined;
  awaited = undefined;
}
