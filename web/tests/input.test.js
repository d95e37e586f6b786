import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  eventually,
  expectGame,
  goThrough,
  host,
  hostStarter,
  keys,
  open,
  openStarter,
  press,
  screenOf,
  shows,
  visitor,
} from "./stage.js";

/** The same test for each of the two programs that take input. */
function testBoth(name, { fragment, ...options }, play) {
  const programs = { "the starter": [hostStarter, openStarter], "the full game": [host, open] };
  for (const [program, [hostProgram, openProgram]] of Object.entries(programs)) {
    test(`${program}: ${name}`, async (t) => {
      const context = await visitor(t, options);
      await play(await openProgram(context, (await hostProgram(t)).url + fragment), program);
    });
  }
}

const ANIMATED = { fragment: "#size=5&seed=7", reducedMotion: "no-preference" };
testBoth("keys play the console's game, and leave the browser its own", ANIMATED, async (page) => {
  const game = { size: 5 };
  await expectGame(page, "", game);
  assert.equal(new URL(page.url()).hash, "");
  await keys(page, "LDRUasdwhjlk".repeat(3));
  await expectGame(page, "LDRU".repeat(9), game);
  await page.keyboard.press("Control+z");
  await expectGame(page, "LDRU".repeat(9).slice(0, -1), game);
  await press(page, "Redo");
  await expectGame(page, "LDRU".repeat(9), game);

  const cancelled = await page.evaluate(() => {
    const presses = [["ArrowDown"], [" "], ["w"], ["F5"], ["Tab"], ["F12"], ["r", true], ["l", true]];
    const isCancelled = ([key, ctrlKey]) => {
      const init = { key, code: ctrlKey ? `Key${key.toUpperCase()}` : key, ctrlKey, cancelable: true, bubbles: true };
      const outcome = !document.body.dispatchEvent(new KeyboardEvent("keydown", init));
      document.body.dispatchEvent(new KeyboardEvent("keyup", init));
      return outcome;
    };
    return presses.filter(isCancelled).flat();
  });
  assert.deepEqual(cancelled, ["ArrowDown", " ", "w"]);
});

testBoth("a trackpad swipe is one move, and a pinch is none", { fragment: "#seed=7" }, async (page) => {
  const devtools = await page.context().newCDPSession(page);
  const flick = async (x, y, modifiers) => {
    const start = Date.now() / 1000;
    const speeds = Array.from({ length: 40 }, (_, frame) => (frame < 5 ? 8 * frame + 2 : 40 * 0.93 ** (frame - 5)));
    for (const [frame, speed] of speeds.entries()) {
      const wheel = { type: "mouseWheel", x: 100, y: 30, deltaX: -x * speed, deltaY: -y * speed, modifiers };
      await devtools.send("Input.dispatchMouseEvent", { ...wheel, timestamp: start + frame / 60 });
    }
    await sleep(1000);
  };
  await flick(1, 0, 0);
  await flick(0, 1, 2);
  await flick(0, -1, 0);
  await expectGame(page, "RU");
  assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
});

test("an event in every frame does not hold the game back", async (t) => {
  const page = await open(await visitor(t), `${(await host(t)).url}#seed=7`);
  await sleep(2000);
  const movedDuringSwipe = await page.evaluate(async () => {
    const hasMoved = () => document.querySelector("[role=status]").textContent.startsWith("Moved right");
    for (let frame = 0; frame < 30 && !hasMoved(); frame++) {
      dispatchEvent(new WheelEvent("wheel", { deltaX: -40 }));
      await new Promise((resolve) => requestAnimationFrame(resolve));
    }
    return hasMoved();
  });
  assert.ok(movedDuringSwipe);
});

const PHONE = {
  fragment: "#seed=7",
  viewport: { width: 320, height: 568 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
testBoth(
  "on a dense phone, swipes move once, the page stays still, and turning it loses nothing",
  PHONE,
  async (page, program) => {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...points) => {
      const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
      return devtools.send("Input.dispatchTouchEvent", { type: `touch${type}`, touchPoints });
    };
    await shows(page, "Swipe anywhere");

    await touch("Start", [100, 300]);
    await touch("Move", [100, 292]);
    await touch("Move", [180, 292]);
    await expectGame(page, "R");
    await touch("Move", [180, 100]);
    await touch("End");

    await page.touchscreen.tap(100, 300);
    await touch("Start", [140, 300], [180, 300]);
    await touch("Move", [40, 300], [280, 300]);
    await touch("End");
    await touch("Start", [140, 300]);
    await touch("Cancel");

    const button = await page.getByRole("button", { name: "New" }).boundingBox();
    await touch("Start", [button.x + 20, button.y + 20]);
    await touch("Move", [button.x + 20, button.y - 60]);
    await touch("End");
    await touch("Start", [160, 4]);
    await touch("Move", [160, 400]);
    await touch("End");
    await expectGame(page, "RUD");
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);

    for (const [width, height] of [
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      const canvasSize = () => page.locator("canvas").evaluate((canvas) => [canvas.width, canvas.height]);
      if (program === "the full game") await eventually(canvasSize, [3 * width, 3 * height]);
      const isOnScreen = async () => {
        const grid = await page.getByRole("grid").boundingBox();
        const isLarge = grid.width > 0.75 * Math.min(width, height);
        return isLarge && grid.x + grid.width <= width && grid.y + grid.height <= height;
      };
      await eventually(isOnScreen, true);
    }
    await sleep(400);
    const undo = await page.getByRole("button", { name: "Undo" }).boundingBox();
    await page.touchscreen.tap(undo.x + 20, undo.y + 20);
    await expectGame(page, "RU");
  },
);

test("a gamepad picked up at rest wakes the game and plays, and soon after a key the page stops watching for one", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(() => {
    window.looks = 0;
    navigator.getGamepads = () => (window.looks++, [window.pad ?? null]);
    for (const method of ["addEventListener", "removeEventListener"]) {
      const original = window[method];
      window[method] = (type, ...rest) => {
        if (type === "gamepadconnected") window.lastCall = method;
        original(type, ...rest);
      };
    }
  });
  const page = await open(context, `${(await host(t)).url}#seed=7`);
  const looks = () => page.evaluate(() => window.looks);
  const isResting = async () => (await looks()) === (await sleep(1500).then(looks));
  await eventually(isResting, true);

  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    dispatchEvent(new Event("gamepadconnected"));
  });
  await eventually(isResting, false);
  const pressButton = (button) =>
    page.evaluate((button) => {
      // Down for one look, so that it cannot repeat.
      const buttons = window.pad.buttons.with(button, { pressed: true, value: 1 });
      const looks = [[{ ...window.pad, buttons }]];
      navigator.getGamepads = () => looks.pop() ?? [window.pad];
    }, button);
  const [START, LEFT] = [9, 14];
  await pressButton(LEFT);
  await expectGame(page, "L");
  // The menu takes the focus from the canvas, which must not put the game to sleep.
  await pressButton(START);
  await page.getByRole("region", { name: "Menu" }).waitFor({ state: "attached" });
  await pressButton(START);
  await page.getByRole("region", { name: "Game" }).waitFor({ state: "attached" });

  const lastCall = () => page.evaluate(() => window.lastCall);
  assert.equal(await lastCall(), "addEventListener");
  await page.evaluate(() => (window.pad = null));
  await keys(page, "D");
  await eventually(lastCall, "removeEventListener");
});

test("the browser's Back closes one screen at a time, and then leaves the site", async (t) => {
  const page = await open(await visitor(t), `${(await host(t)).url}#top`);
  const screen = () => screenOf(page);
  const back = () => page.evaluate(() => history.back());
  assert.equal(await page.getByText("could not be opened").count(), 0);
  await goThrough(page, "Menu", "Settings");
  await eventually(screen, "Settings");
  await back();
  await eventually(screen, "Menu");
  await back();
  await eventually(screen, "Game");

  // A screen that the game closes itself leaves no entry behind to go back through.
  await page.keyboard.press("Escape");
  await eventually(screen, "Menu");
  await page.keyboard.press("Escape");
  await eventually(() => page.evaluate(() => history.state.depth), 0);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});
