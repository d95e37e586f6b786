// Real devices' wheel events, from xiel/wheel-gestures (MIT, Felix Leupold). See docs/gestures.md.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expectGame, host, keys, open, visitor } from "./stage.js";

const MOVES = {
  "swipe-right": "R",
  "swipe-left-trackpad": "L",
  "swipe-right-fast": "R",
  "swipe-up-trackpad": "U",
  "slow-drag-right": "R",
  "swipe-left-mouse-FF": "L",
  "win-chrome-fast-right-ptp": "R",
  "swipe-down-fast-trackpad": "D",
  "double-swipe-right": "RR",
  "square-move-trackpad": "RDLU",
  "notched-mac-chrome": "RR",
  "notched-win-Chrome": "RR",
  "notched-win-FF": "RR",
};

test("every recorded trace gives its moves", async (t) => {
  const folder = process.env.SILK2048_WHEEL_TRACES ?? assert.fail("set SILK2048_WHEEL_TRACES to the recordings");
  const page = await open(await visitor(t), `${(await host(t)).url}#size=8&seed=7`);
  let [played, clock] = ["", 0];
  for (const [name, moves] of Object.entries(MOVES)) {
    const { wheelEvents } = JSON.parse(readFileSync(join(folder, `${name}.json`), "utf8"));
    clock += 60_000;
    await page.evaluate(replay, [wheelEvents, clock]);
    await expectGame(page, (played += moves), { size: 8 });
    // A key after each trace shows up a move too many, which waiting for a board would not.
    await keys(page, "D");
    await expectGame(page, (played += "D"), { size: 8 });
    t.diagnostic(`${name}: ${moves}`);
  }
});

async function replay([events, clock]) {
  for (const [index, event] of events.entries()) {
    const wheel = new WheelEvent("wheel", { ...event, bubbles: true, cancelable: true });
    Object.defineProperty(wheel, "timeStamp", { value: clock + event.timeStamp - events[0].timeStamp });
    document.querySelector("canvas").dispatchEvent(wheel);
    if (index % 16 === 0) await new Promise(requestAnimationFrame);
  }
  // Within one frame the game reads keys before wheels.
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}
