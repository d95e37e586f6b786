// What is on screen until there is a board, and instead of one when the game cannot run.

import { find } from "./dom.js";
import { languageFor, pageMessages, say } from "./words.js";

const element = find("#placeholder", HTMLElement);
const progress = find("#placeholder progress", HTMLProgressElement);
const message = find("#message", HTMLElement);
const retry = find("#placeholder button", HTMLButtonElement);

element.lang = languageFor();
const messages = pageMessages[element.lang];
message.textContent = say(messages, "page-loading");
retry.textContent = say(messages, "page-retry");

/** @type {LoadingDisplay & {hide: () => void}} */
export const placeholder = {
  showProgress(share) {
    progress.value = share;
    if (!progress.hidden) return;
    message.textContent = say(messages, "page-loading");
    progress.hidden = false;
    retry.hidden = true;
  },

  showTrouble(trouble, onRetry = () => location.reload()) {
    message.textContent = say(messages, `page-${trouble}`);
    element.hidden = retry.hidden = false;
    progress.hidden = true;
    retry.onclick = onRetry;
  },

  hide() {
    element.hidden = true;
  },
};
