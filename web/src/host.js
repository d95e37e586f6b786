// All that the game may call. src/app/platform/web/host.rs declares the same names.

import { onEvent, takeEvents } from "./events.js";
import { playSound, vibrate } from "./feedback.js";
import { watchForGamepads } from "./gamepads.js";
import { mirror } from "./mirror.js";
import { holdUnsaved } from "./recovery.js";
import { think } from "./solver.js";
import * as storage from "./storage.js";
import { localDate } from "./surroundings.js";
import { copy, openFile, paste, saveFile } from "./transfer.js";

export const host = {
  ...storage,
  copy,
  holdUnsaved,
  localDate,
  mirror,
  onEvent,
  openFile,
  paste,
  playSound,
  saveFile,
  takeEvents,
  think,
  vibrate,
  watchForGamepads,
};
