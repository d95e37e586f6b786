// Keeps one whole release for offline play, and swaps it for the next only when that is whole too.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Named by scope, since other copies of the game may share this origin.
const FAMILY = `silk2048 ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE.id;
const PATIENCE_MS = 2500;

worker.addEventListener("install", (event) => {
  // Revalidated, or the browser's own cache could pair an old page with new files.
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(requests))
      .then(() => worker.skipWaiting()),
  );
});

worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0] ?? "";
  const file = address.slice(worker.registration.scope.length) || "index.html";
  if (address.startsWith(worker.registration.scope) && RELEASE.files.includes(file)) {
    event.respondWith(file === "index.html" ? newestPage(address) : kept(file));
  }
});

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The page names its files by their contents, so a new page never meets an old file.
 * @param {string} address
 */
async function newestPage(address) {
  const fresh = await fetch(address, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : kept("index.html");
}

/** @param {string} file */
async function kept(file) {
  const response = (await caches.match(file, { cacheName: CACHE })) ?? (await fetch(file));
  // Some hosts redirect index.html, and a redirected response may not answer a navigation.
  return new Response(response.body, response);
}

export {};
