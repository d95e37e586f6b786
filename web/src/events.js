// The queue from the page to the game. Its events are the `PageEvent`s of src/app/platform/web.

/** @type {(string | object)[]} */
const queue = [];
/** @type {(() => void) | undefined} */
let wake;

/** @param {string | object} event */
export function post(event) {
  // Once a batch, since each wake puts off the frame that the last one asked for.
  const needsWaking = queue.push(event) === 1;
  // Not at once: the game may be the one calling.
  if (needsWaking) queueMicrotask(wakeGame);
}

export function wakeGame() {
  wake?.();
}

/** @param {() => void} callback */
export function onEvent(callback) {
  wake = callback;
}

export function takeEvents() {
  // Half of a surrogate pair is JSON that Rust refuses.
  return JSON.stringify(queue.splice(0), (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}
