// Follows what the player's hands are doing, so that the full game never takes over in the middle of it.

/** A trackpad's momentum has ended once no event has come for this long. */
const WHEEL_SILENCE_MS = 300;
const LOOK_EVERY_MS = 25;

export class Activity {
  /**
   * The pointers that are down.
   * @type {Set<number>}
   */
  pointers = new Set();
  #lastInput = -Infinity;
  #lastWheel = -Infinity;

  noteInput() {
    this.#lastInput = performance.now();
  }

  noteWheel() {
    this.#lastWheel = performance.now();
  }

  /**
   * Waits for a time without input. A player who never stops, or is waiting, only gets to end their gesture.
   * @param {{forMs: number, patienceMs: number, isUrgent: () => boolean}} wanted
   */
  async quiet({ forMs, patienceMs, isUrgent }) {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      // First, so that input which a busy page has not heard yet is counted.
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
      const now = performance.now();
      const isInGesture = this.pointers.size > 0 || now - this.#lastWheel < WHEEL_SILENCE_MS;
      if (!isInGesture && (now - this.#lastInput >= forMs || now >= deadline || isUrgent())) return;
    }
  }
}
