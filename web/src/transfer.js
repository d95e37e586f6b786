// The clipboard and files. What comes in is only ever handed to the game as text.

import { causeOf } from "./dom.js";
import { post } from "./events.js";

/** The game's own limit, checked here so that a huge file is never read. */
const MOST_MIB = 64;

/** @param {string} text */
export async function copy(text) {
  await withClipboard(async () => {
    await navigator.clipboard.writeText(text);
    post("copied");
  });
}

export async function paste() {
  await withClipboard(async () => openText(await navigator.clipboard.readText()));
}

/** @param {() => Promise<void>} use */
async function withClipboard(use) {
  if (!navigator.clipboard) return post({ clipboardFailed: "Browsers allow it only over https." });
  await use().catch((/** @type {unknown} */ error) => post({ clipboardFailed: causeOf(error) }));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text, "\n"], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function openFile() {
  const picker = Object.assign(document.createElement("input"), { type: "file" });
  picker.addEventListener("change", () => void read(picker.files?.[0]));
  picker.click();
}

/** @param {DragEvent} event */
export function openDropped(event) {
  event.preventDefault();
  void read(event.dataTransfer?.files[0]);
}

/** @param {string} text */
export function openText(text) {
  if (fits(text.length)) post({ opened: text });
}

/** @param {File | undefined} file */
async function read(file) {
  if (!file || !fits(file.size)) return;
  await file.text().then(openText, (/** @type {unknown} */ error) => post({ openFailed: causeOf(error) }));
}

/** @param {number} bytes */
function fits(bytes) {
  const isSmallEnough = bytes <= MOST_MIB * 2 ** 20;
  if (!isSmallEnough) post({ openFailed: `it is larger than ${MOST_MIB} MiB` });
  return isSmallEnough;
}
