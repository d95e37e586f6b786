// Reads the game's languages from its assets.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";

const ASSETS_FOLDER = fileURLToPath(new URL("../assets", import.meta.url));

export const TAGS = readdirSync(join(ASSETS_FOLDER, "locales"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * @param {string} folder
 * @param {string} extension
 */
function filesIn(folder, extension) {
  const names = existsSync(folder) ? readdirSync(folder).sort() : [];
  return names.filter((name) => name.endsWith(extension)).map((name) => readFileSync(join(folder, name)));
}

/**
 * All of them in one text, in Fluent's syntax.
 * @param {string} tag
 */
export function messagesOf(tag) {
  return filesIn(join(ASSETS_FOLDER, "locales", tag), ".ftl").join("\n");
}

/**
 * For the glyphs that Inter lacks.
 * @param {string} tag
 */
export function fontsOf(tag) {
  return filesIn(join(ASSETS_FOLDER, "fonts", tag), ".otf");
}

/**
 * @param {string} tag
 * @returns {(name: string, values?: Record<string, string | number>) => string}
 */
export function formatterFor(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  // English first, so that it stands in for what a language lacks.
  for (const language of ["en", tag]) {
    bundle.addResource(new FluentResource(messagesOf(language)), { allowOverrides: true });
  }
  return (name, values) => {
    const pattern = bundle.getMessage(name)?.value;
    if (!pattern) throw new Error(`the page needs the message ${name}`);
    return bundle.formatPattern(pattern, values);
  };
}
