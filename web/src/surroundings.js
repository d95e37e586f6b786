// Tells the game about the device and the player's preferences, now and whenever they change.

import { find } from "./dom.js";
import { post } from "./events.js";

export function watchSurroundings() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const still = matchMedia("(prefers-reduced-motion: reduce)");
  const touch = matchMedia("(pointer: coarse)").matches;
  const probe = find("#safe-area", HTMLElement);
  const report = () => {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
    const surroundings = {
      language: navigator.language || "en",
      dark: dark.matches,
      still: still.matches,
      touch,
      vibrates: touch && "vibrate" in navigator,
      edges: [paddingTop, paddingRight, paddingBottom, paddingLeft].map((edge) => parseFloat(edge) || 0),
      site: location.protocol.startsWith("http") ? location.origin + location.pathname : null,
    };
    post({ surroundings });
  };
  dark.addEventListener("change", report);
  still.addEventListener("change", report);
  addEventListener("languagechange", report);
  addEventListener("resize", report);
  new ResizeObserver(report).observe(probe, { box: "border-box" });
  report();
}

/**
 * The local date, as 20261231.
 * @param {number} millis
 */
export function localDate(millis) {
  const date = new Date(millis);
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}
