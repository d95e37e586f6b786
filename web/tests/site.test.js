import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, boardOf, cli, eventually, expectGame, host, keys, open, playable, shows, visitor } from "./stage.js";

const WIRE_LIMIT = 5_500_000;

async function expectHint(page) {
  const { best } = cli("hint", JSON.stringify(await boardOf(page)), "--level", "strong");
  await keys(page, "t");
  await shows(page, `Hint: ${best}.`);
}

test("the game is playable within the download limit, with the solver held back", async (t) => {
  // Made first so that it closes first, and never sees the host drop what it held back.
  const context = await visitor(t);
  const site = await host(t, (name, bytes) => (/^(solver|weights)-/.test(name) ? new Promise(() => {}) : bytes));
  const page = await open(context, `${site.url}#seed=7`);
  await keys(page, "tLD");
  await expectGame(page, "LD");
  const bytes = site.served.reduce((sum, file) => sum + file.bytes, 0);
  t.diagnostic(`${bytes} bytes until playable`);
  assert.ok(bytes <= WIRE_LIMIT, `${bytes} bytes`);
});

test("the placeholder shows real progress", async (t) => {
  const page = await (await visitor(t)).newPage();
  const devtools = await page.context().newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: 400_000, uploadThroughput: -1 };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", slow);
  await page.goto((await host(t)).url);
  await page.getByText("Loading 2048").waitFor();
  await page.waitForFunction(() => Math.abs(document.querySelector("progress").value - 0.4) < 0.3);
});

test("a failed download, and a browser without WebGL 2, are each explained", async (t) => {
  const context = await visitor(t, { expected: /404/ });
  const page = await context.newPage();
  for (const spoil of [() => null, (bytes) => bytes.subarray(0, 1000)]) {
    await page.goto((await host(t, (name, bytes) => (name.startsWith("game-") ? spoil(bytes) : bytes))).url);
    await page.getByText("could not be downloaded").waitFor();
  }
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("needs WebGL 2").waitFor();
});

test("it installs, picks up a new release, and then plays and hints offline", async (t) => {
  let isNewRelease = false;
  const site = await host(t, (name, bytes) => {
    if (isNewRelease && name === "index.html") return `${bytes}`.replace("<body>", '<body class="new">');
    return isNewRelease && name === "service-worker.js" ? `${bytes}`.replace(/id:"\w+"/, 'id:"new"') : bytes;
  });
  const page = await open(await visitor(t, { serviceWorkers: "allow" }), `${site.url}#seed=7`);
  await keys(page, "LD");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  isNewRelease = true;
  await page.reload();
  await playable(page);
  await eventually(
    () => page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop())),
    ["new"],
  );

  site.stop();
  await page.reload();
  await playable(page);
  assert.equal(await page.locator("body.new").count(), 1);
  await keys(page, "RU");
  await expectGame(page, "LDRU");
  await expectHint(page);
});

test("the single file plays, hints and resumes from disk", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "silk2048-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(DIST, "silk2048.html"), join(folder, "my game.html"));
  const page = await open(await visitor(t), `${pathToFileURL(join(folder, "my game.html"))}#seed=7`);
  await keys(page, "LDRU");
  await expectGame(page, "LDRU");
  await expectHint(page);
  await page.reload();
  await playable(page);
  await expectGame(page, "LDRU");
});
