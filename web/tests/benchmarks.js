// Benchmarks of the built site, on Linux. `docs/performance.md` has the command and the figures.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  askForFirstHint,
  cli,
  expectGame,
  goThrough,
  host,
  isSolver,
  keys,
  open,
  shows,
  throttle,
  visitor,
} from "./stage.js";

const REST_SECONDS = 20;
/** Until the sound and the watch for a gamepad have ended. */
const SETTLING_SECONDS = 5;

async function processesOf(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  return (await devtools.send("SystemInfo.getProcessInfo")).processInfo;
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const processorSeconds = async (context) => sum((await processesOf(context)).map(({ cpuTime }) => cpuTime));

async function pageMegabytes(context) {
  const kilobytes = ({ id }) => Number(readFileSync(`/proc/${id}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
  return Math.round(sum((await processesOf(context)).filter(({ type }) => type === "renderer").map(kilobytes)) / 977);
}

/** Notes how long the solver's worker took over its last question. */
function timeTheWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    const begun = performance.now();
    this.addEventListener("message", () => (window.thought = performance.now() - begun), { once: true });
    postMessage.apply(this, message);
  };
}

/** From the key or click that `ask` sends until the page holds `text`, by the page's own clock. */
async function millisecondsUntil(page, text, ask) {
  await page.evaluate((text) => {
    const mirror = document.querySelector("#mirror");
    window.answered = new Promise((resolve) => {
      let asked;
      for (const kind of ["keydown", "click"]) {
        addEventListener(kind, ({ timeStamp }) => (asked ??= timeStamp), { once: true, capture: true });
      }
      const check = () => mirror.textContent.includes(text) && resolve(performance.now() - asked);
      new MutationObserver(check).observe(mirror, { subtree: true, childList: true, characterData: true });
    });
  }, text);
  await ask();
  return Math.round(await page.evaluate(() => window.answered));
}

function reportTimes(t, times) {
  for (const [what, each] of Object.entries(times)) {
    t.diagnostic(`${what} takes ${median(each)} ms at the median and ${Math.max(...each)} ms at most`);
  }
}

/** Presses Left and Right from the first moment on, and notes when the page has first made a move of it. */
function timeTheFirstMove() {
  const tilesOfOriginal = () => document.querySelector(".tile-container")?.innerHTML;
  const hasMoved = (dealt) => {
    const isAnnounced = /^(Moved|Cannot move)/.test(document.querySelector("[role=status]")?.textContent);
    return isAnnounced || (dealt && tilesOfOriginal() !== dealt);
  };
  window.firstMove = (async () => {
    for (let dealt; !hasMoved(dealt); await new Promise((resolve) => setTimeout(resolve, 10))) {
      dealt ||= tilesOfOriginal();
      for (const [key, which] of Object.entries({ ArrowLeft: 37, ArrowRight: 39 })) {
        document.body?.dispatchEvent(
          new KeyboardEvent("keydown", { key, code: key, which, keyCode: which, bubbles: true }),
        );
      }
    }
    return Math.round(performance.now());
  })();
}

const median = (numbers) => [...numbers].sort((a, b) => a - b)[Math.floor(numbers.length / 2)];

test("the first move, beside the original game", async (t) => {
  const original = process.env.SILK2048_ORIGINAL ?? assert.fail("set SILK2048_ORIGINAL to a copy of the original game");
  const sites = { silk2048: await host(t), "the original": await host(t, undefined, { folder: original }) };
  const times = {};
  for (let round = 0; round < 5; round++) {
    for (const [name, site] of Object.entries(sites)) {
      const context = await visitor(t, { serviceWorkers: "allow", expected: /./ });
      await context.addInitScript(timeTheFirstMove);
      for (const visit of ["first", "repeat"]) {
        const page = await context.newPage();
        await throttle(page, { megabits: 9, latency: 60 });
        await page.goto(site.url, { waitUntil: "commit" });
        (times[`${name}, ${visit} visit`] ??= []).push(await page.evaluate(() => window.firstMove));
        if (name === "silk2048") await page.waitForFunction(() => navigator.serviceWorker.controller);
        await page.close();
      }
      await context.close();
    }
  }
  for (const [what, each] of Object.entries(times)) t.diagnostic(`${what}: ${median(each)} ms, the median of ${each}`);
});

test("at rest", async (t) => {
  const context = await visitor(t);
  const page = await open(context, `${(await host(t)).url}#seed=7`);
  const measure = async (when) => {
    await sleep(SETTLING_SECONDS * 1000);
    const before = await processorSeconds(context);
    await sleep(REST_SECONDS * 1000);
    const share = ((await processorSeconds(context)) - before) / REST_SECONDS;
    t.diagnostic(`${(100 * share).toFixed(2)}% of a core ${when}, in all of Chromium's processes`);
  };
  // A new browser has chores of its own.
  await sleep(REST_SECONDS * 1000);
  await measure("before any input");
  await keys(page, "LDRU");
  await expectGame(page, "LDRU");
  await measure("after some moves");
});

test("hints, and the solver's memory", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(timeTheWorker);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const site = await host(t, (name, bytes) => (isSolver(name) ? released.then(() => bytes) : bytes));
  const page = await open(context, `${site.url}#seed=7`);
  await sleep(5000);
  const before = await pageMegabytes(context);
  release();
  await askForFirstHint(page);
  await shows(page, "Hint: ");
  const times = { "a hint": [], "the worker's part": [] };
  for (const move of "LDRU".repeat(5)) {
    await keys(page, move);
    await sleep(1500);
    times["a hint"].push(await millisecondsUntil(page, "Hint: ", () => keys(page, "t")));
    times["the worker's part"].push(Math.round(await page.evaluate(() => window.thought)));
  }
  reportTimes(t, times);
  await keys(page, "t");
  await shows(page, "The solver would go");
  t.diagnostic(`the page has ${before} MB without the solver and ${await pageMegabytes(context)} MB with it`);
});

test("puzzles and drills", async (t) => {
  const page = await open(await visitor(t), `${(await host(t)).url}#seed=7`);
  const timeButton = async (name, text) => {
    await sleep(1500);
    const press = () => page.getByRole("button", { name }).dispatchEvent("click");
    const milliseconds = await millisecondsUntil(page, text, press);
    await keys(page, ["Escape"]);
    return milliseconds;
  };
  await goThrough(page, "Learn");
  const times = { "a puzzle": [], "a drill": [] };
  for (let round = 0; round < 11; round++) {
    times["a puzzle"].push(await timeButton("Puzzles", "Make your move"));
    await goThrough(page, "Go on with step 1");
    times["a drill"].push(await timeButton("Skip to the drill", "Try 1 of 10"));
  }
  reportTimes(t, times);
});

for (const [size, moves] of [
  [4, 1000],
  [8, 30_000],
]) {
  test(`a review of ${moves} moves on ${size}×${size}`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "silk2048-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const file = join(folder, "game.json");
    cli(...`auto --games 3 --seed 1 --level fast --size ${size} --max-moves ${moves} --save`.split(" "), file);
    assert.equal(cli("show", file).moves, moves);
    const context = await visitor(t);
    context.setDefaultTimeout(600_000);
    const page = await open(context, `${(await host(t)).url}#game=${cli("share", file).code}`);
    await goThrough(page, "Menu", "Learn");
    await sleep(2000);
    const begun = Date.now();
    await goThrough(page, "Review this game");
    await shows(page, "Reviewing…");
    // While the solver's data loads, the card says that instead.
    await page
      .locator("#mirror")
      .getByText(/Reviewing…|Loading…/)
      .waitFor({ state: "detached" });
    t.diagnostic(`it took ${((Date.now() - begun) / 1000).toFixed(1)} s`);
  });
}
