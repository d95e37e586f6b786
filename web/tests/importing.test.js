import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TEST_DATA, boardOf, cli, eventually, host, open, press, shows, visitor } from "./stage.js";

/** A whole game of 240 moves in 2048verse's format, which is Latin-1. */
const REPLAY = join(TEST_DATA, "game.vrs");
const LAST_BOARD = [
  [2, 8, 4, 2],
  [32, 16, 8, 4],
  [2, 32, 2, 8],
  [256, 128, 32, 2],
];

test("an imported replay survives share, import and review", async (t) => {
  const [context, { url }] = [await visitor(t, { permissions: ["clipboard-read", "clipboard-write"] }), await host(t)];
  const page = await open(context, `${url}#seed=7`);

  await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(REPLAY, "latin1").slice(0, -1));
  await page.keyboard.press("Control+v");
  await shows(page, "The replay is cut short at move 240.");
  await press(page, "Cancel");

  await press(page, "Menu");
  await press(page, "New game");
  await page.getByRole("button", { name: "Import a game" }).dispatchEvent("click");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open file")]);
  await chooser.setFiles(REPLAY);
  await eventually(() => boardOf(page), LAST_BOARD);

  const { code } = cli("share", REPLAY);
  await page.keyboard.press("Control+c");
  await eventually(() => page.evaluate(() => navigator.clipboard.readText()), code);
  await page.close();

  const friend = await open(await visitor(t), `${url}#game=${code}`);
  await eventually(() => boardOf(friend), LAST_BOARD);
  await press(friend, "Review");
  const { accuracy, moves } = cli("review", REPLAY);
  assert.equal(moves.length, 240);
  await friend
    .getByText(`Accuracy ${Math.floor(accuracy)} out of 100.`)
    .first()
    .waitFor({ state: "attached" });
});
