// The tab's history. It has an entry for each open screen, so that the browser's Back closes one.
// The current entry also holds a note that outlasts a reload even when storage is full or blocked.

/** @typedef {{unsaved?: string, hasLostGraphics?: boolean}} Note */

/** Safari allows a hundred changes of history in thirty seconds. */
const WRITE_INTERVAL_MS = 400;

/** @type {Note} */
const note = { unsaved: history.state?.unsaved, hasLostGraphics: history.state?.hasLostGraphics };
/** How many screens the game has open above the board. */
let openScreens = 0;
/** Whether the page itself has asked to go back, and not yet arrived. */
let isReturning = false;
let lastWrite = -Infinity;
/** @type {number | undefined} */
let nextWrite;

/** @returns {number} */
const entryDepth = () => history.state?.depth ?? 0;

/** @param {{onBack: () => void, onFragment: (fragment: string) => void}} listeners */
export function watchHistory({ onBack, onFragment }) {
  // The fragment is used once and then removed, so that a reload resumes.
  const takeFragment = () => {
    if (location.hash.length > 1) onFragment(location.hash);
    if (location.hash) history.replaceState(history.state, "", location.href.split("#")[0]);
  };
  addEventListener("popstate", ({ state }) => {
    takeFragment();
    // An entry without a state is a new address, which the player typed or followed.
    if (state && !isReturning) {
      for (; openScreens > entryDepth(); openScreens--) onBack();
    }
    isReturning = false;
    writeNote();
    matchScreens();
  });
  addEventListener("beforeunload", writeWaitingNote);
  document.addEventListener("visibilitychange", writeWaitingNote);
  takeFragment();
  writeNote();
  matchScreens();
}

/** @param {number} count */
export function showOpenScreens(count) {
  openScreens = count;
  matchScreens();
}

function matchScreens() {
  if (isReturning) return;
  // One entry for each, since Chromium's Back skips an entry that was added with no input before it.
  while (entryDepth() < openScreens) history.pushState({ ...note, depth: entryDepth() + 1 }, "");
  if (entryDepth() > openScreens) {
    isReturning = true;
    history.go(openScreens - entryDepth());
  }
}

/** @returns {Readonly<Note>} */
export function readNote() {
  return note;
}

/** @param {Note} changes */
export function changeNote(changes) {
  Object.assign(note, changes);
  const wait = lastWrite + WRITE_INTERVAL_MS - performance.now();
  if (wait <= 0) writeNote();
  else nextWrite ??= window.setTimeout(writeNote, wait);
}

export function writeWaitingNote() {
  if (nextWrite !== undefined) writeNote();
}

function writeNote() {
  clearTimeout(nextWrite);
  nextWrite = undefined;
  lastWrite = performance.now();
  history.replaceState({ ...note, depth: entryDepth() }, "");
}
