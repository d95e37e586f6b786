// Wakes the game when a gamepad is picked up.

import { wakeGame } from "./events.js";

/** Chromium polls for gamepads until the last listener goes, which costs a few percent of a core. */
const WATCH_MS = 60_000;

/** @type {number | undefined} */
let giveUp;

/** For every frame, since the engine's own look at the gamepads starts that polling too. */
export function watchForGamepads() {
  addEventListener("gamepadconnected", wakeGame);
  clearTimeout(giveUp);
  giveUp = window.setTimeout(() => removeEventListener("gamepadconnected", wakeGame), WATCH_MS);
}
