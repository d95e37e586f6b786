// What a player on a slow line is told before the full game has come, and what a link shows in a chat.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  beforeThePage,
  expectGame,
  goThrough,
  host,
  hostInTwoSteps,
  hostStarter,
  keys,
  open,
  openStarter,
  playable,
  press,
  shows,
  visitor,
} from "./stage.js";

const FRIENDS_LINK = "#daily=2026-12-31-0whhSqsAZapRVmmmqapZVWWVpKqaFqmqdf-raapZWUpmppVZm_fnnZl5tWWSZQHYJgA";

test("the starter states the goal, and that the last game is kept, with the way back", async (t) => {
  const page = await openStarter(await visitor(t), `${(await hostStarter(t)).url}#seed=7`);
  await shows(page, "Join equal tiles to make 2048.");
  await keys(page, "LDRUn");
  await shows(page, "Your last game is kept.");
  await press(page, "Go back");
  await expectGame(page, "LDRU");
});

test("the starter says that a game is the daily, and gives the result to beat as the full game does", async (t) => {
  for (const [locale, daily] of [
    ["en", "Daily challenge"],
    ["ru", "Задача дня"],
  ]) {
    const [context, site] = [await visitor(t, { locale }), await hostInTwoSteps(t)];
    await context.clock.setSystemTime(new Date(2026, 11, 31, 12));
    const page = await openStarter(context, site.url + FRIENDS_LINK);
    await shows(page, daily);
    const toBeat = await page.locator("#starter .message p").first().textContent();
    assert.match(toBeat, /\d{3}/);
    site.release();
    await page.locator("#starter").waitFor({ state: "detached" });
    await shows(page, toBeat);
  }
});

test("the starter's longest message stays in its card on a small phone with on-screen arrows", async (t) => {
  for (const locale of ["de", "ru", "ja"]) {
    const context = await visitor(t, { locale, viewport: { width: 320, height: 568 } });
    await context.clock.setSystemTime(new Date(2026, 11, 31, 12));
    await beforeThePage(context, () => localStorage.setItem("silk2048/settings.json", '{"silk2048":1,"arrows":true}'));
    const page = await openStarter(context, (await hostStarter(t)).url + FRIENDS_LINK);
    await page.locator(`html[lang=${locale}] #starter .message b`).waitFor();
    const boxOf = (part) => page.locator(`#starter ${part}`).boundingBox();
    const [words, card, arrows] = await Promise.all([".message div", ".message", ".arrows"].map(boxOf));
    assert.ok(words.height <= card.height && card.y + card.height <= arrows.y, locale);
  }
});

test("the starter shows a timed game's clock, running", async (t) => {
  const context = await visitor(t);
  const page = await open(context, (await host(t)).url);
  await goThrough(page, "Menu", "New game");
  await page.getByRole("switch", { name: "Clock" }).dispatchEvent("click");
  await goThrough(page, "Play 4×4");
  await keys(page, "LDRU");
  await page.route(/\/game-/, () => {});
  await page.reload();
  await playable(page);
  await keys(page, "LDRU");
  const clock = page.locator("#starter h1");
  const first = await clock.textContent();
  assert.match(first, /^\d+:\d\d$/);
  await clock.filter({ hasNotText: first }).waitFor();
});

test("a link has a title, a description and a picture of the size that chat programs show large", async (t) => {
  const page = await openStarter(await visitor(t), (await hostStarter(t)).url);
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  assert.match(await content("title"), /silk2048/);
  assert.match(await content("description"), /coach/);
  const size = await page.evaluate(
    async (address) => {
      const { width, height } = await createImageBitmap(await (await fetch(address.split("/").at(-1))).blob());
      return [width, height];
    },
    await content("image"),
  );
  assert.deepEqual(size, [1200, 630]);
});
