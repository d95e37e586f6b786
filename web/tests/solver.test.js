// The solver in the page's worker has vector code of its own, which only a browser can run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { askForFirstHint, cli, expectHint, host, open, visitor } from "./stage.js";

const DIRECTIONS = ["left", "right", "up", "down"];

/** Gives the page `askTheWorker`, once the game has started its worker. */
function shareTheWorker() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    window.askTheWorker = (question) =>
      new Promise((resolve) => {
        this.onmessage = ({ data }) => resolve(data);
        postMessage.call(this, { question: JSON.stringify(question) });
      });
    postMessage.apply(this, message);
  };
}

test("the worker values every move as the console does", async (t) => {
  const context = await visitor(t);
  await context.addInitScript(shareTheWorker);
  const page = await open(context, `${(await host(t)).url}#seed=7`);
  await askForFirstHint(page);
  // The solver's hint loads its data.
  await expectHint(page);

  for (const text of [
    "2 4 0 8/128 64 32 2/4 2048 1024 256/16384 8192 512 4096",
    "16384 8192 4096 2/2048 16 8 0/8 4 0 0/2 0 0 0",
    "16384 8192 1024 4/4096 2048 512 2/16 8 2 0/2 0 0 0",
  ]) {
    const board = text.split("/").map((row) => row.split(" ").map(Number));
    const { values } = cli("hint", text, "--level", "strong");
    const expected = DIRECTIONS.map((direction) => values[direction] && Math.round(values[direction]));
    const { answer } = await page.evaluate((board) => window.askTheWorker({ Analyse: board }), board);
    assert.deepEqual(JSON.parse(answer).solvers_points, expected, text);
  }
});
