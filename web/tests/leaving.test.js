// What only a browser shows of a tab that is hidden, reloaded, closed, left open overnight, or one of two.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  beforeThePage,
  boardOf,
  cli,
  eventually,
  expectGame,
  fillStorage,
  goThrough,
  handedOver,
  host,
  hostInTwoSteps,
  keys,
  open,
  openStarter,
  playable,
  shows,
  visitor,
} from "./stage.js";

const store = (context, settings) =>
  beforeThePage(
    context,
    (text) => (localStorage["silk2048/settings.json"] ??= text),
    JSON.stringify({ silk2048: 1, ...settings }),
  );

function storedClock() {
  const { current } = JSON.parse(localStorage["silk2048/state.json"]);
  return JSON.parse(localStorage[`silk2048/games/${current}.json`]).clock;
}

/** A browser under test shows every tab all the time, so this does what a real one does to a hidden tab. */
function allowHiding() {
  const [requestFrame, withheld] = [requestAnimationFrame, []];
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (callback) =>
    requestFrame((time) => (isHidden ? withheld.push(callback) : callback(time)));
  window.setHidden = (wanted) => {
    isHidden = wanted;
    document.dispatchEvent(new Event("visibilitychange"));
    withheld.splice(0).forEach(window.requestAnimationFrame);
    return performance.now();
  };
}

test("the clock counts the time in view, through a tab hidden with no frames, a reload and a close", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  await store(context, { clock: true });
  await beforeThePage(context, allowHiding);
  let page = await open(context, `${url}#seed=7`);
  await keys(page, "L");
  await expectGame(page, "L");
  const hide = () => page.evaluate(`[setHidden(true), (${storedClock})()]`);

  await sleep(1500);
  const [, atFirstHiding] = await hide();
  assert.ok(atFirstHiding >= 1500, `${atFirstHiding} ms were saved before any frame`);
  await sleep(4000);
  const shownAt = await page.evaluate(() => window.setHidden(false));
  await sleep(3000);
  const [hiddenAt, atSecondHiding] = await hide();
  const counted = atSecondHiding - atFirstHiding;
  assert.ok(0 < counted && counted <= hiddenAt - shownAt + 1, `${counted} of ${hiddenAt - shownAt} ms in view`);

  await page.evaluate(() => window.setHidden(false));
  await sleep(3000);
  await page.reload();
  await playable(page);
  const afterReload = await page.evaluate(storedClock);
  assert.ok(afterReload > atSecondHiding, "thinking before a reload is counted");

  await handedOver(page);
  const beforeClose = await page.evaluate(storedClock);
  await sleep(2000);
  await page.close({ runBeforeUnload: true });
  page = await openStarter(context, url);
  await eventually(async () => (await page.evaluate(storedClock)) >= beforeClose + 2000, true);
  await expectGame(page, "L");
});

test("the browser asks before it closes a tab with unsaved play, and not otherwise", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  const saved = await open(context, `${url}#seed=7`);
  await keys(saved, "LD");
  await expectGame(saved, "LD");
  saved.on("dialog", () => assert.fail("all was saved"));
  await Promise.all([saved.waitForEvent("close"), saved.close({ runBeforeUnload: true })]);

  const page = await open(context, url);
  await page.evaluate(fillStorage);
  const moves = `LD${"RULD".repeat(8)}`;
  await keys(page, moves.slice(2));
  await shows(page, "Saving failed");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.dismiss();
  await expectGame(page, moves);
});

test("a screen that is left open follows the date past midnight", async (t) => {
  const context = await visitor(t, { timezoneId: "Asia/Kathmandu" });
  await beforeThePage(context, () => {
    const [now, wait] = [Date.now, setTimeout];
    const start = now();
    let evening = Date.parse("2027-01-01T23:50:00+05:45");
    Date.now = () => evening + now() - start;
    const alarms = [];
    window.setTimeout = (callback, millis) =>
      millis > 100_000 ? alarms.push([callback, millis]) : wait(callback, millis);
    // The page's long wait passes at once, and nothing else wakes it.
    window.sleepUntilAlarm = () => {
      const [callback, millis] = alarms.at(-1);
      evening += millis;
      callback();
    };
  });
  const page = await open(context, (await host(t)).url);
  await goThrough(page, "Menu");
  await shows(page, "Make 1024");
  await page.evaluate(() => window.sleepUntilAlarm());
  await shows(page, "Make 2048");
});

test("two tabs that bookmark in the same instant keep both bookmarks", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  // Each tab's writes reach storage only when the test says, so that neither can have heard of the other's.
  await beforeThePage(context, () => {
    const { setItem, getItem } = Storage.prototype;
    window.holdWrites = () => {
      const held = (window.held = []);
      Storage.prototype.setItem = (key, text) => held.push([key, text]);
      Storage.prototype.getItem = (key) => held.findLast(([it]) => it === key)?.[1] ?? getItem.call(localStorage, key);
    };
    window.releaseWrites = () => {
      Object.assign(Storage.prototype, { setItem, getItem });
      for (const [key, text] of window.held) localStorage.setItem(key, text);
    };
  });
  const tabs = [await open(context, `${url}#seed=7`), await open(context, url)];
  for (const [index, tab] of tabs.entries()) {
    await keys(tab, `x${"LR"[index]}`);
    await tab.getByRole("button", { name: "Bookmark this position" }).waitFor({ state: "attached" });
  }
  for (const tab of tabs) {
    await tab.evaluate(() => window.holdWrites());
    await tab.getByRole("button", { name: "Bookmark this position" }).dispatchEvent("click");
    await eventually(() => tab.evaluate(() => window.held.some(([key]) => key.endsWith("progress.json"))), true);
  }
  await Promise.all(tabs.map((tab) => tab.evaluate(() => window.releaseWrites())));
  const bookmarks = () => Object.keys(JSON.parse(localStorage["silk2048/progress.json"]).bookmarks).length;
  for (const tab of tabs) await eventually(() => tab.evaluate(bookmarks), 2);
});

test("a link in a new tab says that the player's own game is kept, and offers the replay", async (t) => {
  const [context, site] = [await visitor(t), await hostInTwoSteps(t)];
  const own = await openStarter(context, `${site.url}#seed=1`);
  await keys(own, "LDRU");
  await expectGame(own, "LDRU", { seed: 1 });
  await own.close();

  const file = join(mkdtempSync(join(tmpdir(), "silk2048-")), "game.json");
  const { board } = cli("play", "--seed", "7", "--moves", "LDRULD", "--save", file);
  const page = await openStarter(context, `${site.url}#game=${cli("share", file).code}`);
  await eventually(() => boardOf(page), board);
  site.release();
  await handedOver(page);
  await shows(page, "Your last game is kept.");
  await goThrough(page, "Replay");
});

test("Share gives the system's sheet a link and a picture, and a player who calls it off is left alone", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  await beforeThePage(context, () => {
    window.shared = [];
    navigator.clipboard.writeText = async () => window.shared.push("the clipboard");
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      window.picture = files[0];
      if (window.shared.push(text) === 1) throw new DOMException("called off", "AbortError");
    };
  });
  const page = await open(context, `${url}#seed=7`);
  await keys(page, "LDRULD");
  await goThrough(page, "Menu", "Share this game");
  for (const times of [1, 2]) {
    await page.getByRole("button", { name: "Share" }).dispatchEvent("click");
    await eventually(() => page.evaluate(() => window.shared.length), times);
  }
  const [first, second] = await page.evaluate(() => window.shared);
  assert.equal(first, second);
  const colours = await page.evaluate(async () => {
    const brush = new OffscreenCanvas(1080, 1260).getContext("2d", { willReadFrequently: true });
    brush.drawImage(await createImageBitmap(window.picture), 0, 0);
    const inCell = (row, column) => `${brush.getImageData(120 + 233 * column, 200 + 233 * row, 1, 1).data}`;
    return [0, 1, 2, 3].flatMap((row) => [0, 1, 2, 3].map((column) => inCell(row, column)));
  });
  const firstAlike = (cells) => cells.map((cell) => cells.indexOf(cell));
  assert.deepEqual(
    firstAlike(colours),
    firstAlike(cli("play", "--seed", "7", "--moves", "LDRULD").board.flat()),
    "equal tiles have equal colours",
  );
  await expectGame(await openStarter(await visitor(t), first.split("\n").at(-1)), "LDRULD");
});

test("the picture can be saved as a file", async (t) => {
  const page = await open(await visitor(t), `${(await host(t)).url}#seed=7`);
  const download = page.waitForEvent("download");
  await goThrough(page, "Menu", "Share this game");
  await page.getByRole("button", { name: "Save a picture" }).dispatchEvent("click");
  const picture = readFileSync(await (await download).path());
  assert.deepEqual([`${picture.subarray(1, 4)}`, picture.readUInt32BE(16)], ["PNG", 1080]);
  await shows(page, "silk2048.png");
});

test("an app installed from Safari, which starts empty, offers to restore a backup", async (t) => {
  const context = await visitor(t);
  await beforeThePage(context, () => (navigator.standalone = true));
  const page = await open(context, (await host(t)).url);
  await shows(page, "Played in Safari before?");
  await page.getByRole("button", { name: "Open file" }).waitFor({ state: "attached" });
});
