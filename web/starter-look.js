// Takes from the game's own languages, fonts and icons the little that the page and the starter show.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import subsetFont from "subset-font";

const ROOT = resolve(import.meta.dirname, "..");
const LOCALES = join(ROOT, "assets/locales");
const DIRECTIONS = ["left", "right", "up", "down"];

const PLACEHOLDER_MESSAGES = ["loading", "no-webgl", "old-browser", "download-failed", "crashed", "retry"];
/** The starter's messages, by the weight of Inter that they are drawn in. */
const DRAWN_MESSAGES = {
  Regular: ["score", "best", "moves-made", "next-goal", "challenge-goal", "how-to-keys", "how-to-touch"].concat(
    ["loading", "waiting", "no-webgl", "download-failed", "crashed"].map((name) => `starter-${name}`),
  ),
  SemiBold: ["undo", "redo", "hint", "menu", "new", "new-game", "keep-going", "page-retry"],
  Bold: ["won", "over", "not-saved"],
};
const SPOKEN_MESSAGES = ["board", "empty", "said-undone", "said-spawned", "said-score"];
/** Each is made once for every direction, as in `move-left`. */
const DIRECTED_MESSAGES = ["move", "said-moved", "said-blocked"];
const WEIGHTS = { Regular: "400", SemiBold: "600", Bold: "700" };
/** Scores, and the short forms of large tiles. */
const NUMBER_CHARACTERS = "0123456789,KMGTPE";
const ICONS = ["Undo2", "Redo2", "Lightbulb", "Menu", "Plus", "ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight"];

/** @typedef {(name: string, direction?: string) => string} Format */

/**
 * Formats messages with each value left as `{name}`, for the page to fill in.
 * @param {string} tag
 * @returns {Format}
 */
function formatterFor(tag) {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  // English first, so that it stands in for what a language lacks.
  for (const folder of ["en", tag].map((name) => join(LOCALES, name))) {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".ftl"))) {
      bundle.addResource(new FluentResource(readFileSync(join(folder, file), "utf8")), { allowOverrides: true });
    }
  }
  const blanks = Object.fromEntries(["tile", "score", "row", "column"].map((name) => [name, `{${name}}`]));
  return (name, direction = "") => {
    const pattern = bundle.getMessage(name)?.value;
    if (!pattern) throw new Error(`the page needs the message ${name}`);
    return bundle.formatPattern(pattern, { ...blanks, direction });
  };
}

/** @param {(format: Format) => [string, string][]} messagesOf */
function inEveryLanguage(messagesOf) {
  const tags = readdirSync(LOCALES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return Object.fromEntries(tags.map(({ name }) => [name, Object.fromEntries(messagesOf(formatterFor(name)))]));
}

export function placeholderMessages() {
  return inEveryLanguage((format) => PLACEHOLDER_MESSAGES.map((name) => [`page-${name}`, format(`page-${name}`)]));
}

/**
 * @param {string} styleSheet
 * @returns {Promise<StarterLook>}
 */
export async function starterLook(styleSheet) {
  const messages = inEveryLanguage((format) => {
    /** @type {[string, string][]} */
    const entries = [...Object.values(DRAWN_MESSAGES).flat(), ...SPOKEN_MESSAGES].map((name) => [name, format(name)]);
    for (const name of DIRECTED_MESSAGES) {
      for (const direction of DIRECTIONS) entries.push([`${name}-${direction}`, format(name, direction)]);
    }
    return entries;
  });
  const icons = Object.fromEntries(ICONS.map((name) => [name, iconCharacter(name)]));

  const fonts = [await cutFont("Lucide.ttf", "Lucide", WEIGHTS.Regular, Object.values(icons).join(""))];
  for (const style of /** @type {const} */ (["Regular", "SemiBold", "Bold"])) {
    const texts = Object.values(messages).flatMap((language) => DRAWN_MESSAGES[style].map((name) => language[name]));
    const characters = texts.join("") + (style === "Bold" ? NUMBER_CHARACTERS : "");
    fonts.push(await cutFont(`Inter-${style}.otf`, "Inter", WEIGHTS[style], characters));
  }
  return { styleSheet, messages, fonts, icons };
}

/** @param {string} name */
function iconCharacter(name) {
  const source = readFileSync(join(ROOT, "src/app/style/icons.rs"), "utf8");
  const codePoint = source.match(new RegExp(`\\b${name} = (0x\\w+)`))?.[1];
  if (!codePoint) throw new Error(`the starter needs the icon ${name}`);
  return String.fromCodePoint(Number(codePoint));
}

/**
 * @param {string} file
 * @param {string} family
 * @param {string} weight
 * @param {string} characters
 */
async function cutFont(file, family, weight, characters) {
  const font = await subsetFont(readFileSync(join(ROOT, "assets/fonts", file)), characters, { targetFormat: "woff2" });
  return { family, weight, base64: font.toString("base64") };
}
