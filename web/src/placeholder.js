// What is on screen until the game is, and instead of it when it cannot run.

import { find } from "./dom.js";

const placeholder = find("#placeholder", HTMLElement);
const progress = find("progress", HTMLProgressElement);
const message = find("#message", HTMLElement);
const retry = find("#placeholder button", HTMLButtonElement);

const primary = (/** @type {string} */ tag) => tag.split("-")[0];
const language = Object.keys(MESSAGES).find((tag) => primary(tag) === primary(navigator.language)) ?? "en";
const say = (/** @type {string} */ name) => MESSAGES[language]?.[name] ?? name;

placeholder.lang = language;
message.textContent = say("loading");
retry.textContent = say("retry");
retry.addEventListener("click", () => location.reload());

/** @param {number} share */
export function showProgress(share) {
  progress.value = share;
}

/** @param {"old-browser" | "no-webgl" | "download-failed" | "crashed"} trouble */
export function showTrouble(trouble) {
  message.textContent = say(trouble);
  placeholder.hidden = retry.hidden = false;
  progress.hidden = true;
}

export function hidePlaceholder() {
  placeholder.hidden = true;
}
