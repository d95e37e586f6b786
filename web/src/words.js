// The page's own few messages. build.js has put each into every language.

const primary = (/** @type {string} */ tag) => tag.split("-")[0];

/**
 * The nearest of the game's languages.
 * @param {string} wanted
 */
export function languageFor(wanted) {
  const tags = Object.keys(MESSAGES);
  return tags.find((tag) => tag === wanted) ?? tags.find((tag) => primary(tag) === primary(wanted)) ?? "en";
}

/**
 * @param {Record<string, string> | undefined} messages
 * @param {string} name
 * @param {Record<string, string | number>} [values]
 */
export function say(messages, name, values = {}) {
  return (messages?.[name] ?? name).replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}
