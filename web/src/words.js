// Which language the player gets, and the page's own few messages, which build.js has put into every language.

import { find } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
export const pageMessages = JSON.parse(find("#page-messages", HTMLScriptElement).text);

/**
 * The first of the player's languages that the game has, or else English. src/language/choice.rs chooses the same way.
 * @param {string | null} [chosen] In the game's settings.
 */
export function languageFor(chosen) {
  const preferences = chosen ? [chosen, ...navigator.languages] : navigator.languages;
  return preferences.map(readableBy).find(Boolean) ?? "en";
}

/** @param {string} preference */
function readableBy(preference) {
  const tags = Object.keys(pageMessages);
  try {
    const { language, script } = new Intl.Locale(preference).maximize();
    if (language === "zh" || language === "yue") return script === "Hant" ? "zh-TW" : "zh-CN";
    return tags.find((tag) => tag === preference) ?? tags.find((tag) => tag.split("-")[0] === language);
  } catch {
    // It is no tag at all.
    return undefined;
  }
}

/**
 * @param {Record<string, string> | undefined} messages
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say(messages, name, values = {}) {
  return (messages?.[name] ?? name).replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}
