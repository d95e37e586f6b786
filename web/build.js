// Assembles the site from compiled modules. scripts/build-web and scripts/serve-web call it.
//
//   node build.js BINDINGS OUT [--quick]
//
// BINDINGS holds wasm-bindgen's output for `game` and `solver`. --quick leaves out compression,
// offline play and the one-file game.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync, transformSync } from "esbuild";

const [bindings = "", out = "", flag] = process.argv.slice(2);
if (!bindings || !out) throw new Error("usage: node build.js BINDINGS OUT [--quick]");
const isQuick = flag === "--quick";

const here = (/** @type {string} */ path) => resolve(import.meta.dirname, path);
const digest = (/** @type {string | Buffer} */ data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

/**
 * @param {string} name
 * @param {string} path
 * @param {boolean} gzipped
 */
function asset(name, path, gzipped) {
  const data = gzipped ? gzipSync(readFileSync(path), { level: 9, memLevel: 9 }) : readFileSync(path);
  // Not ".gz", which some hosts would have the browser unpack before the page does.
  return { name, data, described: { url: `${name}-${digest(data)}.bin`, bytes: data.length, gzipped } };
}

/**
 * @param {string} entry
 * @param {Record<string, unknown>} constants
 */
function bundle(entry, constants = {}) {
  const values = Object.entries({ ...constants, "import.meta.url": "" });
  const { outputFiles } = buildSync({
    entryPoints: [here(`src/${entry}`)],
    alias: { "game-bindings": resolve(bindings, "game.js"), "solver-bindings": resolve(bindings, "solver.js") },
    define: Object.fromEntries(values.map(([name, value]) => [name, JSON.stringify(value)])),
    bundle: true,
    minify: !isQuick,
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

function pageMessages() {
  const folder = here("../assets/locales");
  const messagesIn = (/** @type {string} */ tag) => {
    const lines = readFileSync(join(folder, tag, "page.ftl"), "utf8").matchAll(/^page-(\S+) = (.+)$/gm);
    return Object.fromEntries([...lines].map(([, name, text]) => [name, text]));
  };
  return Object.fromEntries(readdirSync(folder).map((tag) => [tag, messagesIn(tag)]));
}

/**
 * @param {string} head
 * @param {string} scripts
 */
function page(head, scripts) {
  const style = transformSync(readFileSync(here("style.css")), { loader: "css", minify: true }).code;
  const icon = `data:image/svg+xml;base64,${readFileSync(here("../assets/icon/icon.svg")).toString("base64")}`;
  return readFileSync(here("index.html"), "utf8")
    .replace("<!-- head -->", () => `<link rel="icon" href="${icon}" />${head}<style>${style}</style>`)
    .replace("<!-- scripts -->", () => scripts);
}

const assets = [
  asset("game", join(bindings, "game_bg.wasm"), !isQuick),
  asset("solver", join(bindings, "solver_bg.wasm"), !isQuick),
  asset("weights", here("../assets/weights/networks.bin"), false),
];
const constants = {
  ASSETS: Object.fromEntries(assets.map(({ name, described }) => [name, described])),
  MESSAGES: pageMessages(),
  WORKER_SOURCE: bundle("solver-worker.js"),
};
const script = bundle("main.js", { ...constants, WORKS_OFFLINE: !isQuick });
const scriptName = `page-${digest(script)}.js`;
const installable =
  '<link rel="manifest" href="manifest.webmanifest" /><link rel="apple-touch-icon" href="icon-192.png" />';

/** @type {Record<string, string | Buffer>} */
const files = {
  "index.html": page(installable, `<script src="${scriptName}"></script>`),
  [scriptName]: script,
  "manifest.webmanifest": readFileSync(here("manifest.webmanifest")),
  "icon-192.png": readFileSync(here("../assets/icon/192.png")),
  "icon-512.png": readFileSync(here("../assets/icon/512.png")),
  ...Object.fromEntries(assets.map(({ described, data }) => [described.url, data])),
};
if (!isQuick) {
  const release = { id: digest(Object.values(files).map(digest).join()), files: Object.keys(files) };
  const embedded = assets.map(({ described, data }) => {
    return `<script type="text/plain" id="${described.url}">${data.toString("base64")}</script>`;
  });
  const fontLicence = readFileSync(here("../assets/fonts/LICENSE"), "utf8");
  const inline = `<script>${bundle("main.js", { ...constants, WORKS_OFFLINE: false })}</script>`;
  files["service-worker.js"] = bundle("service-worker.js", { RELEASE: release });
  files["FONT-LICENSE.txt"] = fontLicence;
  files["silk2048.html"] = page(
    "",
    [...embedded, inline, `<script type="text/plain">${fontLicence}</script>`].join(""),
  );
}

rmSync(out, { recursive: true, force: true });
mkdirSync(out, { recursive: true });
for (const [name, data] of Object.entries(files)) writeFileSync(join(out, name), data);
