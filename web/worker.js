// Serves the build that offline.js has kept, when the host is away, errs or hangs.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = new URL(".", location.href).href;
const IN_OUR_CACHE = { cacheName: `skara-brae ${HOME}` };
/** How long the host has to send a newer page, in milliseconds. */
const PATIENCE = 3000;

/**
 * The host's page, if all of it comes in time and it is the game's. Otherwise the kept one.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const kept = await caches.match(HOME, IN_OUR_CACHE);
  if (!kept) return fetch(request);
  if (new URL(request.url).search === "?kept") return kept;
  try {
    const fresh = await fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
    if (fresh.type === "opaqueredirect") return fresh;
    const text = await fresh.clone().text();
    return fresh.ok && text.includes('<canvas id="game"') && text.includes("</html>") ? fresh : kept;
  } catch {
    return kept;
  }
}

/**
 * A build's files are named by their contents, so a kept one is never out of date.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  return (await caches.match(request, IN_OUR_CACHE)) ?? fetch(request);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate") {
    if (request.cache !== "reload") event.respondWith(file(request));
  } else if ([HOME, `${HOME}index.html`].includes(request.url.replace(/[?#].*/, ""))) {
    event.respondWith(page(request));
  }
});
