// The clipboard and files. What comes in is only ever handed to the game as text or bytes.

import { causeOf, find } from "./dom.js";
import { post } from "./events.js";
import { askForLastingStorage } from "./lasting-storage.js";

/** The game's own limit, checked here so that a huge file is never read. */
const MOST_BYTES = 64 * 2 ** 20;
const PNG = { type: "image/png" };

/** It is in the document, since Safari may never report the choice of one that is not. */
const picker = find("#file-picker", HTMLInputElement);
/**
 * The contents of each file that has been posted to the game, until the game takes them.
 * @type {Uint8Array[]}
 */
const filesRead = [];

picker.addEventListener("change", () => {
  void read(picker.files?.[0]);
  // Or the same file could not be chosen twice in a row.
  picker.value = "";
});

/** @param {string} text */
export async function copy(text) {
  await withClipboard(async () => {
    await navigator.clipboard.writeText(text);
    post("copied");
  });
}

/**
 * Through the system's share sheet, with the picture if that takes one, or else the clipboard.
 * @param {string} text
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} picture
 */
export async function share(text, name, picture) {
  const files = [new File([picture], name, PNG)];
  if (!(await offerShareSheet(navigator.canShare?.({ files }) ? { text, files } : { text }))) await copy(text);
}

/**
 * Through the share sheet, or else as a download.
 * @param {string} text
 * @param {string} name
 * @param {string} contents
 */
export async function shareFile(text, name, contents) {
  // Share sheets take plain text but no JSON, and the game reads a file whatever its name.
  const files = [new File([contents], name.replace(/json$/, "txt"), { type: "text/plain" })];
  if (!(await offerShareSheet({ text, files }))) saveFile(name, contents);
}

/**
 * Says whether there was one, even if the player then called it off.
 * @param {ShareData} data
 */
async function offerShareSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

export async function pasteGame() {
  await withClipboard(async () => openText(await navigator.clipboard.readText()));
}

export async function pasteSite() {
  await withClipboard(async () => post({ sitePasted: await navigator.clipboard.readText() }));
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
  download(name, new Blob([text, "\n"], { type: "application/json" }));
  askForLastingStorage();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} picture
 */
export function savePicture(name, picture) {
  download(name, new Blob([picture], PNG));
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  post({ fileSaved: name });
}

export function openFile() {
  picker.click();
}

/** @param {DragEvent} event */
export function openDropped(event) {
  event.preventDefault();
  void read(event.dataTransfer?.files[0]);
}

/** @param {string} text */
export function openText(text) {
  post(text.length > MOST_BYTES ? "tooLarge" : { pasted: text });
}

export function takeFile() {
  return filesRead.shift() ?? new Uint8Array();
}

/** @param {File | undefined} file */
async function read(file) {
  if (!file) return;
  if (file.size > MOST_BYTES) return post("tooLarge");
  try {
    filesRead.push(new Uint8Array(await file.arrayBuffer()));
    post("fileRead");
  } catch (error) {
    post({ fileUnreadable: causeOf(error) });
  }
}
