// The starter's playing screen. It has the look of src/app/screens/playing, so that the hand-over does not show.

import { find } from "../dom.js";
import { hasTouch } from "../surroundings.js";
import { say } from "../words.js";
import { Board } from "./board.js";
import { element, place, rgb, setText } from "./elements.js";

/** Each button's message and icon. */
const TOOLS = { undo: "Undo2", redo: "Redo2", hint: "Lightbulb", learn: "GraduationCap", menu: "Menu", new: "Plus" };
const ARROWS = { "move-left": "ArrowLeft", "move-up": "ArrowUp", "move-down": "ArrowDown", "move-right": "ArrowRight" };

export class Screen {
  #root;
  #look;
  /** @type {View | undefined} */
  #view;
  #board = new Board();
  #title = element("h1", {}, "2048");
  #figures = [figure(), figure()];
  #ladder = element("div", { class: "ladder", "aria-hidden": "true" });
  #messageText = element("p", {});
  #messageButton = element("button", { tabindex: "0" });
  #message = element("div", { class: "message", "aria-live": "polite" }, this.#messageText, this.#messageButton);
  #arrows = element("div", { class: "arrows" }, ...Object.keys(ARROWS).map(button));
  #tools = element("div", { class: "tools" }, ...Object.keys(TOOLS).map(button));
  #body = element("div", { class: "body" }, this.#message, this.#arrows, this.#tools);
  #status = element("div", { role: "status" });
  #progress = element("progress", { max: "1" });
  #scaled = element("div", { class: "scaled" });

  /**
   * @param {HTMLElement} root
   * @param {StarterLook} look
   * @param {StarterWords} words
   */
  constructor(root, look, words) {
    this.#root = root;
    this.#look = look;
    this.words = words;
    this.#scaled.append(this.#title, ...this.#figures, this.#ladder, this.#board.element, this.#body);
    root.append(this.#scaled, this.#status, this.#progress);
    root.hidden = false;
  }

  /** @param {View} view */
  draw(view) {
    const isFirst = !this.#view;
    this.#view = view;
    document.documentElement.lang = this.words.language;
    for (const [name, colour] of view.colours) {
      // The page's own colour also shows in notches, and in the browser's bars.
      const owner = name === "page" ? document.documentElement : this.#root;
      owner.style.setProperty(`--${name}`, rgb(colour));
      if (name === "page") find("meta[name=theme-color]", HTMLMetaElement).content = rgb(colour);
    }
    this.#scaled.style.scale = String(view.scale);
    this.#drawHeader(view);
    this.#drawLadder(view);
    this.#board.draw(view, (name) => this.#say(name));
    this.#drawButtons(view);
    this.#announce(view);
    // A focused grid has screen readers pass the arrow keys on.
    if (isFirst) find("#starter [role=grid]", HTMLElement).focus({ preventScroll: true });
  }

  /**
   * @param {Loading} loading
   * @param {boolean} isPlayerWaiting
   */
  showLoading(loading, isPlayerWaiting) {
    this.#progress.setAttribute("value", String(loading.share));
    this.#progress.setAttribute("aria-label", this.#say("starter-loading"));
    this.#progress.hidden = loading.trouble !== undefined;

    const { kind, text, action } = this.#mostPressing(loading, isPlayerWaiting);
    this.#message.dataset.kind = kind;
    this.#message.style.setProperty("--loaded", `${100 * loading.share}%`);
    setText(this.#messageText, text);
    this.#messageButton.hidden = !action;
    this.#messageButton.setAttribute("name", action ?? "");
    setText(this.#messageButton, action ? this.#say(action) : "");
  }

  /**
   * @param {Loading} loading
   * @param {boolean} isPlayerWaiting
   * @returns {{kind: string, text: string, action?: string}}
   */
  #mostPressing({ trouble }, isPlayerWaiting) {
    const view = this.#view;
    const missing = trouble && { kind: "card", text: this.#say(`starter-${trouble}`), action: "page-retry" };
    if (isPlayerWaiting) return missing ?? { kind: "waiting", text: this.#say("starter-waiting") };
    if (view?.isSavingFailing) return { kind: "alert", text: this.#say("not-saved") };
    if (view?.isOver) return { kind: "verdict", text: this.#verdict(view), action: "new-game" };
    if (view?.won) return { kind: "verdict", text: this.#verdict(view), action: "keep-going" };
    if (missing) return missing;
    if (view?.hasPlayed) return { kind: "quiet", text: this.#say("starter-loading") };
    return { kind: "plain", text: this.#say(hasTouch ? "how-to-touch" : "how-to-keys") };
  }

  /** @param {View} view */
  #verdict({ won, isOver }) {
    const parts = [won && this.#say("won", { tile: won }), isOver && this.#say("over")];
    return parts.filter(Boolean).join(" ");
  }

  /** @param {View} view */
  #drawHeader({ panel: [left, top], scoreBoxes, figures }) {
    const [scoreLeft, , , height] = scoreBoxes[0];
    place(this.#title, [left, top, scoreLeft - left, height]);
    this.#title.style.setProperty("--room", `${scoreLeft - left - 12}px`);
    figures.forEach(([name, digits], index) => {
      const value = this.#amount(digits);
      const [box, where] = [this.#figures[index], scoreBoxes[index]];
      if (!box?.firstElementChild || !box.lastElementChild || !where) return;
      place(box, where);
      box.style.setProperty("--room", `${(where[2] - 8) / value.length}px`);
      setText(box.firstElementChild, this.#say(name));
      setText(box.lastElementChild, value);
    });
  }

  /** @param {View} view */
  #drawLadder({ ladder }) {
    this.#ladder.hidden = !ladder;
    if (!ladder) return;
    place(this.#ladder, ladder.place);
    const tiles = ladder.tiles.map(({ label, fontSize, fill, ink }, index) => {
      const state = index < ladder.made ? "made" : index === ladder.made ? "next" : "later";
      const style = `--fill: ${rgb(fill)}; --label: ${rgb(ink)}; font-size: ${fontSize}px`;
      return element("i", { class: state, style }, label);
    });
    const [message, tile] = ladder.aim;
    const [before = "", stressed = "", after = ""] = this.#say(message, { tile }).split("**");
    this.#ladder.replaceChildren(...tiles, element("span", {}, before, element("b", {}, stressed), after));
  }

  /** @param {View} view */
  #drawButtons(view) {
    place(this.#body, view.body);
    this.#arrows.hidden = !view.hasArrows;
    /** @type {Record<string, boolean>} */
    const isDisabled = { undo: !view.canUndo, redo: !view.canRedo, hint: !view.canHint };
    for (const [name, icon] of Object.entries({ ...TOOLS, ...ARROWS })) {
      const tool = find(`#starter button[name=${name}]`, HTMLElement);
      tool.dataset.icon = this.#look.icons[icon];
      tool.setAttribute("aria-label", this.#say(name));
      tool.setAttribute("aria-disabled", String(isDisabled[name] ?? false));
      setText(tool, this.#say(name));
    }
  }

  /** @param {View} view */
  #announce(view) {
    if (!view.change || view.change.kind === "replaced") return;
    const { kind, direction, spawned } = view.change;
    const parts = [this.#say(kind === "undone" ? "said-undone" : `said-${kind}-${direction}`)];
    if (kind === "moved" && spawned) {
      const [row, column] = spawned;
      const tile = view.board.rows[row]?.[column]?.value ?? "";
      parts.push(this.#say("said-spawned", { tile, row: row + 1, column: column + 1 }));
    }
    if (kind !== "blocked") parts.push(this.#say("said-score", { score: this.#amount(view.figures[0]?.[1]) }));
    const text = parts.join(" ");
    // A live region speaks only when it changes, so a repeat differs by a silent space.
    setText(this.#status, text === this.#status.textContent ? `${text}\u00a0` : text);
  }

  /**
   * @param {string} name
   * @param {Record<string, string | number>} [values]
   */
  #say(name, values) {
    return say(this.words.messages, name, values);
  }

  #amount(digits = "0") {
    return BigInt(digits).toLocaleString(this.words.language);
  }
}

function figure() {
  return element("p", { class: "figure" }, element("span", {}), " ", element("b", {}));
}

/** @param {string} name */
function button(name) {
  // Safari's Tab skips a button without this.
  return element("button", { name, tabindex: "0" });
}
