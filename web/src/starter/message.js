// The one place under the starter's board for what there is to say.

import { hasTouch } from "../surroundings.js";
import { say } from "../words.js";
import { element, setText } from "./elements.js";

/** @typedef {{kind: string, text: string, detail?: string, action?: string}} Said */

/** Above and below the words together. */
const LEAST_PADDING = 6;

export class Message {
  #text = element("p", {});
  #detail = element("p", {});
  #button = element("button", { tabindex: "0" });
  #words = element("div", {}, this.#text, this.#detail);
  element = element("div", { class: "message", "aria-live": "polite" }, this.#words, this.#button);

  /**
   * @param {View} view
   * @param {StarterWords} words
   * @param {Loading} loading
   * @param {boolean} isPlayerWaiting
   */
  draw(view, words, loading, isPlayerWaiting) {
    const { kind, text, detail = "", action } = mostPressing(view, words, loading, isPlayerWaiting);
    this.element.dataset.kind = kind;
    this.element.style.setProperty("--loaded", `${100 * loading.share}%`);
    const parts = text.split("**");
    if (parts.join("") !== this.#text.textContent) {
      this.#text.replaceChildren(...parts.map((part, index) => (index % 2 ? element("b", {}, part) : part)));
    }
    setText(this.#detail, detail);
    this.#button.hidden = !action;
    this.#button.setAttribute("name", action ?? "");
    setText(this.#button, action ? say(words.messages, action) : "");
    // The full game's board gives way to a long message. Here the type does.
    this.element.classList.remove("tight");
    this.element.classList.toggle("tight", this.#words.offsetHeight > this.element.clientHeight - LEAST_PADDING);
  }
}

/**
 * In the order of src/app/screens/playing/message.rs.
 * @param {View} view
 * @param {StarterWords} words
 * @param {Loading} loading
 * @param {boolean} isPlayerWaiting
 * @returns {Said}
 */
function mostPressing(view, { language, messages }, { trouble }, isPlayerWaiting) {
  const said = (/** @type {string} */ name, values = {}) => say(messages, name, { tile: view.goal, ...values });
  const missing = trouble && { kind: "card", text: said(`starter-${trouble}`), action: "page-retry" };
  if (isPlayerWaiting) return missing ?? { kind: "waiting", text: said("starter-waiting") };
  if (view.isSavingFailing) return { kind: "alert", text: said("not-saved") };
  if (view.isOver || view.isWon) {
    const text = [view.isWon && said("won"), view.isOver && said("over")].filter(Boolean).join(" ");
    return { kind: "verdict", text, action: view.isOver ? "new-game" : "keep-going" };
  }
  if (missing) return missing;

  const howToMove = view.hasPlayed ? undefined : said(hasTouch ? "how-to-touch" : "how-to-keys");
  const isLastGameKept = keepsLastGame(view.notice);
  if (view.task) {
    const { message, moves, help } = view.task;
    const form = new Intl.PluralRules(language).select(moves);
    const text = said(`${message}-${form}`, { moves: moves.toLocaleString(language), help: said(help) });
    const detail = [said("daily"), moves > 0 && said("make-tile"), isLastGameKept ? said("last-game-kept") : howToMove];
    return { kind: "card", text, detail: detail.filter(Boolean).join(" · ") };
  }
  if (isLastGameKept) return { kind: "card", text: said("last-game-kept"), action: "go-back" };
  if (howToMove) return { kind: "card", text: said("welcome"), detail: howToMove };
  return { kind: "quiet", text: said("starter-loading") };
}

/** @param {GameNotice | null} notice */
function keepsLastGame(notice) {
  if (notice === null || typeof notice === "string") return notice === "LastGameKept";
  return "Arrived" in notice && notice.Arrived.keeps_own;
}
