// Fetches a language when it is wanted, and keeps it for offline play. English is built in.

import { download } from "./download.js";
import { postToGame } from "./events.js";
import { keepForOffline } from "./offline.js";

const RETRY_MS = 30_000;

/** @type {Map<string, Promise<LanguageTexts>>} */
const requested = new Map();
/** @type {Uint8Array[]} */
const fontsPosted = [];

/**
 * Downloads them once, or again after a failure.
 * @param {string} tag
 * @returns {Promise<LanguageTexts | undefined>} Nothing for English.
 */
export async function textsOf(tag) {
  const asset = LANGUAGES[tag]?.texts;
  if (!asset) return undefined;
  const request = requested.get(tag) ?? download(asset).then((response) => response.json());
  requested.set(tag, request);
  request.then(
    () => keepForOffline([asset]),
    () => requested.delete(tag),
  );
  return request;
}

/**
 * Gives the full game a language's messages and fonts, and says whether it could.
 * @param {string} tag
 */
export async function supplyLanguage(tag) {
  const fontAssets = LANGUAGES[tag]?.fonts ?? [];
  const bytesOf = async (/** @type {Asset} */ asset) => new Uint8Array(await (await download(asset)).arrayBuffer());
  try {
    const [texts, fonts] = await Promise.all([textsOf(tag), Promise.all(fontAssets.map(bytesOf))]);
    void keepForOffline(fontAssets);
    fontsPosted.push(...fonts);
    if (texts) postToGame({ languageArrived: { tag, messages: texts.game, fontCount: fonts.length } });
    return true;
  } catch (error) {
    console.info(error);
    return false;
  }
}

/**
 * Tells the player of the first failure, and goes on trying.
 * @param {string} tag
 */
export async function fetchLanguage(tag) {
  if (await supplyLanguage(tag)) return;
  postToGame("languageNotLoaded");
  do {
    await new Promise((retry) => {
      setTimeout(retry, RETRY_MS);
      addEventListener("online", retry, { once: true });
    });
  } while (!(await supplyLanguage(tag)));
}

export function takeFont() {
  return fontsPosted.shift() ?? new Uint8Array();
}
