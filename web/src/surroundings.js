// What the browser says of the device and the player's preferences.

import { find } from "./dom.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const probe = find("#safe-area", HTMLElement);

export const hasTouch = matchMedia("(pointer: coarse)").matches;

/** @param {() => void} onChange */
export function watchSurroundings(onChange) {
  dark.addEventListener("change", onChange);
  reducedMotion.addEventListener("change", onChange);
  addEventListener("languagechange", onChange);
  addEventListener("resize", onChange);
  new ResizeObserver(onChange).observe(probe, { box: "border-box" });
}

/** `Surroundings` of src/page, in JSON. */
export function surroundings() {
  const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(probe);
  const { width, height } = find("#game", HTMLElement).getBoundingClientRect();
  return JSON.stringify({
    language: navigator.languages.join(),
    prefersDark: dark.matches,
    prefersReducedMotion: reducedMotion.matches,
    hasTouch,
    canVibrate: hasTouch && "vibrate" in navigator,
    window: [width, height],
    density: devicePixelRatio,
    unsafeEdges: [paddingTop, paddingRight, paddingBottom, paddingLeft].map((edge) => parseFloat(edge) || 0),
    address: location.protocol.startsWith("http") ? location.origin + location.pathname : null,
  });
}

/**
 * The local date, as 20261231.
 * @param {number} millis
 */
export function localDate(millis) {
  const date = new Date(millis);
  return date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();
}
