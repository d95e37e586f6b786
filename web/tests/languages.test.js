import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { TAGS, formatterFor } from "../locales.js";
import {
  DIST,
  TEST_DATA,
  eventually,
  expectGame,
  handedOver,
  host,
  hostStarter,
  keys,
  open,
  openStarter,
  playable,
  shows,
  visitor,
} from "./stage.js";

const languageOf = (page) => page.locator("html").getAttribute("lang");
const activate = (page, name) => page.getByRole("button", { name }).first().dispatchEvent("click");
const languagesServed = (site) => [...new Set(site.served.flatMap(({ name }) => name.match(/^language-[^_]+/) ?? []))];

async function choose(page, name) {
  for (const button of ["Menu", "Settings", name]) await activate(page, button);
}

function keptFiles(page) {
  return page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flat().map(({ url }) => url.split("/").at(-1));
  });
}

test("dates and figures in the messages are those of the Unicode locale data", () => {
  const plain = (text) => text.replace(/\s/g, " ").toLowerCase();
  for (const tag of TAGS) {
    const format = formatterFor(tag);
    // The English is British.
    const locale = tag === "en" ? "en-GB" : tag;
    const patterns = {
      "day-and-month": { day: "numeric", month: "long" },
      "full-date": { day: "numeric", month: "long", year: "numeric" },
      "month-and-year": { month: "long", year: "numeric" },
    };
    for (const [name, options] of Object.entries(patterns)) {
      for (let month = 1; month <= 12; month++) {
        const expected = new Date(2027, month - 1, 23).toLocaleDateString(locale, options);
        assert.equal(plain(format(name, { year: "2027", month, day: 23 })), plain(expected));
      }
    }
    assert.equal(
      plain(format("percentage", { number: 84 })),
      plain((0.84).toLocaleString(locale, { style: "percent" })),
    );
    assert.equal(format("with-tenths", { whole: "12", tenths: 3 }), (12.3).toLocaleString(locale));
  }
});

test("the page chooses a language as the game does, and can report trouble in it", async (t) => {
  const table = readFileSync(join(TEST_DATA, "language-choices.tsv"), "utf8");
  const context = await visitor(t, { expected: /404/ });
  const site = await host(t, (name, bytes) => (name === "index.html" ? bytes : null));
  for (const line of table.split("\n").filter(Boolean)) {
    const [expected, preferences] = line.split("\t");
    const page = await context.newPage();
    const prefer = (value) => Object.defineProperty(navigator, "languages", { value });
    await page.addInitScript(prefer, preferences.split(","));
    await page.goto(site.url);
    await eventually(() => page.locator("#message").textContent(), formatterFor(expected)("page-download-failed"));
    await page.close();
  }
});

test("the starter fetches only the player's language, and writes its numbers", async (t) => {
  const context = await visitor(t, { locale: "de-AT" });
  const site = await hostStarter(t);
  const page = await openStarter(context, `${site.url}#size=8&seed=7`);
  await shows(page, "Rückgängig");
  await keys(page, "LDRU".repeat(40));
  await shows(page, /Punkte \d\.\d{3}/);
  assert.deepEqual(languagesServed(site), ["language-de"]);
});

test("a language is fetched when chosen, is tried again after a failure, and then works offline", async (t) => {
  const context = await visitor(t, { serviceWorkers: "allow", expected: /404|net::ERR_/ });
  let isWithheld = true;
  const site = await host(t, (name, bytes) => (isWithheld && name.startsWith("language-ja_font") ? null : bytes));
  const page = await open(context, `${site.url}#seed=7`);
  await keys(page, "LD");
  assert.deepEqual(languagesServed(site), []);

  await choose(page, "日本語");
  await shows(page, "That language could not be downloaded.");
  assert.equal(await languageOf(page), "en");
  isWithheld = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.getByRole("group", { name: "アニメーション" }).waitFor({ state: "attached" });
  assert.deepEqual(languagesServed(site), ["language-ja"]);

  const countKept = async (start) => (await keptFiles(page)).filter((name) => name.startsWith(start)).length;
  await eventually(async () => [await countKept("language-"), await countKept("game-")], [3, 2]);
  site.stop();
  await page.reload();
  await playable(page);
  await handedOver(page);
  await shows(page, "メニュー");
  assert.equal(await languageOf(page), "ja");
  await expectGame(page, "LD");
});

test("a new release brings the languages that were in use, and no others", async (t) => {
  const context = await visitor(t, { serviceWorkers: "allow", locale: "ru" });
  let isNew = false;
  const site = await host(t, (name, bytes) => {
    if (!isNew || name !== "service-worker.js") return bytes;
    return `${bytes}`.replace(/id:"\w+"/, 'id:"new"');
  });
  const page = await openStarter(context, site.url);
  const keptLanguages = async () => (await keptFiles(page)).flatMap((name) => name.match(/^language-[^_]+/) ?? []);
  await eventually(keptLanguages, ["language-ru"]);
  isNew = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  // One in each release's cache.
  await eventually(keptLanguages, ["language-ru", "language-ru"]);
});

test("the single file holds every language", async (t) => {
  const file = join(DIST, "silk2048.html");
  const held = readFileSync(file, "utf8").match(/(?<=id="language-)[^_]+(?=_texts)/g);
  assert.deepEqual([...held, "en"].sort(), [...TAGS].sort());
  const page = await open(await visitor(t, { locale: "ko-KR" }), pathToFileURL(file).href);
  await shows(page, "메뉴");
});
