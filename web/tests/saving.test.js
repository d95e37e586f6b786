import assert from "node:assert/strict";
import { test } from "node:test";
import { cli, eventually, expectGame, host, keys, open, playable, press, shows, visitor } from "./stage.js";

async function reloadedBy(page, cause) {
  await Promise.all([page.waitForEvent("load"), cause()]);
  await playable(page);
}

/** A new tab is blank at first, and has no storage then. */
const beforeTheGame = (context, script) => context.addInitScript(`if (location.host) (${script})()`);

const loseContext = (page) => () =>
  page.evaluate(() =>
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
  );
const LOST_CONTEXT = /context|panicked|unreachable/i;

test("a reload and a lost graphics context both resume, with undo, and storage is asked to persist", async (t) => {
  const context = await visitor(t, { expected: LOST_CONTEXT });
  await beforeTheGame(context, () => (navigator.storage.persist = async () => (window.askedToPersist = true)));
  const page = await open(context, `${(await host(t)).url}#seed=7`);
  await keys(page, "LDRULD");
  await expectGame(page, "LDRULD");
  assert.equal(await page.evaluate(() => window.askedToPersist), true);

  await reloadedBy(page, () => page.reload());
  await keys(page, "u");
  await expectGame(page, "LDRUL");
  await reloadedBy(page, loseContext(page));
  await keys(page, "u");
  await expectGame(page, "LDRU");
});

const storedBest = (page) => page.evaluate(() => JSON.parse(localStorage["silk2048/state.json"]).best[4]);

test("a tab puts back a save that another overwrote before hearing of it", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  const other = await context.newPage();
  // The same storage with no game on it, so that the test decides when this tab writes.
  await other.route(url, (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await other.goto(url);
  const page = await open(context, `${url}#seed=7`);
  await keys(page, "LD");
  await expectGame(page, "LD");
  await other.evaluate(() => {
    const stale = Object.entries(localStorage);
    const overwrite = () => stale.forEach(([key, text]) => localStorage.setItem(key, text));
    window.overwritten = new Promise((resolve) => {
      addEventListener("storage", ({ key }) => key.endsWith("state.json") && resolve());
    }).then(overwrite);
  });
  await keys(page, "R");
  await other.evaluate(() => window.overwritten);
  const { score } = cli("play", "--seed", "7", "--moves", "LDR");
  const lengths = () =>
    Object.entries(localStorage).flatMap(([key, text]) => (key.includes("games/") ? JSON.parse(text).cursor : []));
  await eventually(async () => [await storedBest(other), Math.max(...(await other.evaluate(lengths)))], [score, 3]);
});

test("two tabs lose neither game nor the best score", async (t) => {
  const [context, { url }] = [await visitor(t), await host(t)];
  const first = await open(context, `${url}#seed=7`);
  await keys(first, "LD");
  await expectGame(first, "LD");
  const second = await open(context, url);
  const lines = [
    [first, "RULD".repeat(6)],
    [second, "URDL"],
  ];
  for (const [page, moves] of lines) {
    await page.bringToFront();
    await keys(page, moves);
    await expectGame(page, `LD${moves}`);
  }

  const [long, short] = lines.map(([, moves]) => cli("play", "--seed", "7", "--moves", `LD${moves}`));
  await eventually(() => storedBest(second), long.score);
  await reloadedBy(second, () => second.reload());
  await shows(second, `Best, ${long.score}`);
  await press(second, "Menu");
  await press(second, "My games");
  for (const { score, moves } of [long, short]) await shows(second, `${score} points · ${moves} moves`);
});

test("full storage is reported, play goes on, and the game outlasts a lost context", async (t) => {
  const page = await open(await visitor(t, { expected: LOST_CONTEXT }), `${(await host(t)).url}#seed=7`);
  await page.evaluate(() => {
    for (let size = 1 << 22, nth = 0; size >= 1;) {
      try {
        localStorage.setItem(`ballast${nth++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await keys(page, "LDRU".repeat(8));
  await shows(page, /Saving failed.*it is full/);
  await expectGame(page, "LDRU".repeat(8));
  await reloadedBy(page, loseContext(page));
  await expectGame(page, "LDRU".repeat(8));
});

test("storage that runs short is reported before a save fails", async (t) => {
  const context = await visitor(t);
  await beforeTheGame(context, () => localStorage.setItem("ballast", "x".repeat(4_100_000)));
  await shows(await open(context, (await host(t)).url), "nearly full");
});

test("blocked storage is reported and play goes on", async (t) => {
  const context = await visitor(t);
  await beforeTheGame(context, () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const page = await open(context, `${(await host(t)).url}#seed=7`);
  await keys(page, "LD");
  await shows(page, /Saving failed.*it is blocked/);
  await expectGame(page, "LD");
});

test("games travel between the page and the console, and a link's text stays text", async (t) => {
  const [context, { url }] = [await visitor(t, { permissions: ["clipboard-read", "clipboard-write"] }), await host(t)];
  const page = await open(context, `${url}#seed=7`);
  await keys(page, "LDRULD");
  await press(page, "Menu");
  await press(page, "Share");
  await shows(page, "Copy link");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save as file")]);
  const file = await download.path();
  assert.deepEqual(cli("show", file), cli("play", "--seed", "7", "--moves", "LDRULD"));
  await press(page, "Copy link");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), `${url}#game=${cli("share", file).code}`);

  const other = ["play", "--size", "3", "--seed", "1", "--moves", "LDRU", "--save", `${file}.other`];
  cli(...other);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open file")]);
  await chooser.setFiles(`${file}.other`);
  await expectGame(page, "LDRU", { size: 3, seed: 1 });
  await page.keyboard.press("Control+v");
  await expectGame(page, "LDRULD");

  await page.goto(`${url}#board=<img,2/0,0`);
  await shows(page, 'row 1, cell 1: "<img" is not a number');
  assert.equal(await page.locator("img").count(), 0);
  await expectGame(page, "LDRULD");
});
