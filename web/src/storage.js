// The game's keys in localStorage. A failure is thrown as a sentence, for the game to show.

import { causeOf } from "./dom.js";
import { post } from "./events.js";

const PREFIX = "silk2048/";
/** Browsers give a site about five million characters. The player is warned well before. */
const NEARLY_FULL = 4_000_000;
const CHECK_EVERY_MS = 60_000;
/** A tab hears of another's save late: by up to a second on a busy machine. */
const CROSSING_MS = 5000;

let nextCheck = 0;
let lastWrite = -Infinity;

/** Tells the game when another tab's save may have overwritten its own unawares. */
export function watchOtherTabs() {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX) && performance.now() - lastWrite < CROSSING_MS) post("savesCrossed");
  });
}

/** @param {string} key */
export function readStored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    // Blocked storage holds nothing. The first save reports it.
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeStored(key, text) {
  explained(() => localStorage.setItem(PREFIX + key, text));
  lastWrite = performance.now();
  if (performance.now() >= nextCheck) {
    const used = Object.entries(localStorage).reduce((sum, [name, value]) => sum + name.length + value.length, 0);
    nextCheck = used > NEARLY_FULL ? Infinity : performance.now() + CHECK_EVERY_MS;
    if (used > NEARLY_FULL) post("storageShort");
  }
}

/** @param {string} key */
export function removeStored(key) {
  explained(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} folder */
export function storedNames(folder) {
  const start = PREFIX + folder;
  const keys = explained(() => Object.keys(localStorage));
  return keys.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

/**
 * @template T
 * @param {() => T} use
 */
function explained(use) {
  try {
    return use();
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    throw { QuotaExceededError: "it is full", SecurityError: "it is blocked" }[name] ?? causeOf(error);
  }
}
