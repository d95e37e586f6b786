// The page's side of offline play. service-worker.js is the other.

/** The one-file game has no service worker beside it, even when it is served. */
const worksOffline = HAS_SERVICE_WORKER && !document.getElementById(ASSETS.game.url);

export function keepStarterForOffline() {
  if (worksOffline) navigator.serviceWorker?.register("service-worker.js").catch(console.info);
}

/**
 * For files that have been downloaded whole.
 * @param {Asset[]} assets
 */
export async function keepForOffline(assets) {
  if (!worksOffline) return;
  const registration = await navigator.serviceWorker?.ready;
  for (const { url } of assets) registration?.active?.postMessage(url);
}
