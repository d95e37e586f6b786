// Wakes the game when a gamepad is picked up. Chromium polls for gamepads until the last listener goes, which costs a
// few percent of a core, so the watch is short for a player who has another way to wake the game.

import { wakeGame } from "./events.js";

const LONG_WATCH_MS = 60_000;
const SHORT_WATCH_MS = 4000;

let watchMs = LONG_WATCH_MS;
/** @type {number | undefined} */
let giveUp;

/** For every frame, since the engine's own look at the gamepads starts that polling too. */
export function watchForGamepads() {
  addEventListener("gamepadconnected", wakeGame);
  clearTimeout(giveUp);
  giveUp = window.setTimeout(() => removeEventListener("gamepadconnected", wakeGame), watchMs);
}

export function shortenGamepadWatch() {
  watchMs = SHORT_WATCH_MS;
}
