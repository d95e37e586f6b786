// All that the game may call. src/page/host.rs and src/app/platform/web/host.rs declare the same names.

import { onLeaving } from "./attention.js";
import { onEvent, takeEvents, wakeAfter } from "./events.js";
import { playSound, vibrate } from "./feedback.js";
import { reportDrawn } from "./game.js";
import { watchForGamepads } from "./gamepads.js";
import { fetchLanguage, takeFont } from "./languages.js";
import { warnOnceOfClearing } from "./lasting-storage.js";
import { mirror } from "./mirror.js";
import { heldUnsaved, holdUnsaved } from "./recovery.js";
import { think } from "./solver.js";
import { readStored, removeStored, storedNames, writeStored } from "./storage.js";
import { localDate, surroundings } from "./surroundings.js";
import { showOpenScreens } from "./tab-history.js";
import { copy, openFile, pasteGame, pasteSite, saveFile, savePicture, share, shareFile, takeFile } from "./transfer.js";

export const host = {
  copy,
  fetchLanguage,
  heldUnsaved,
  holdUnsaved,
  localDate,
  mirror,
  onEvent,
  onLeaving,
  openFile,
  pasteGame,
  pasteSite,
  playSound,
  readStored,
  removeStored,
  reportDrawn,
  saveFile,
  savePicture,
  share,
  shareFile,
  /** @param {number} count */
  showOpenScreens(count) {
    showOpenScreens(count);
    // Among the menus, where it interrupts no game.
    if (count > 0) warnOnceOfClearing();
  },
  storedNames,
  surroundings,
  takeEvents,
  takeFile,
  takeFont,
  think,
  vibrate,
  wakeAfter,
  watchForGamepads,
  writeStored,
};
