// Keeps a build that has started, for worker.js to serve when the host cannot.
/* exported keepForOffline, startKeptBuild */

const KEPT_FILES = `skara-brae ${new URL(".", location.href)}`;
/** In the address, it has the worker serve the kept page without asking the host. */
const KEPT = "?kept";
const isKeptBuild = location.search === KEPT;
if (isKeptBuild) history.replaceState(null, "", location.pathname);

/**
 * Keeps the very bytes that ran, so a bad answer never replaces a good copy, and drops older builds.
 * @param {{address: string, bytes: Bytes, type: string}[]} build
 * @returns {Promise<void>}
 */
async function keepForOffline(build) {
  // Only a secure page has a worker, and the game plays without.
  if (!navigator.serviceWorker || isKeptBuild) return;
  await navigator.serviceWorker.register("worker.js");
  const page = await (await fetch(location.pathname, { cache: "reload" })).text();
  const isThisBuild = build.every(({ address }) => page.includes(address.replace(/\.pack$/, "")));
  if (!isThisBuild || !/<\/html>/.test(page)) return;
  const cache = await caches.open(KEPT_FILES);
  const keep = (/** @type {string} */ address, /** @type {BodyInit} */ body, /** @type {string} */ type) =>
    cache.put(address, new Response(body, { headers: { "content-type": type } }));
  await Promise.all(build.map(({ address, bytes, type }) => keep(address, bytes, type)));
  // Last, so that a kept page always has its files.
  await keep("./", page, "text/html; charset=utf-8");
  const trimmings = ["icon.svg", "manifest.json"];
  const wanted = ["./", ...trimmings, ...build.map(({ address }) => address)].map((address) => new Request(address).url);
  await Promise.all((await cache.keys()).filter(({ url }) => !wanted.includes(url)).map((stale) => cache.delete(stale)));
  await cache.addAll(trimmings.map((address) => new Request(address, { cache: "reload" })));
}

/**
 * Goes back to the build that last ran, when the host has a newer page but fails to send its files.
 * @param {string} script The one that could not be started.
 * @returns {Promise<boolean>} False if there is no other.
 */
async function startKeptBuild(script) {
  if (isKeptBuild || !navigator.serviceWorker?.controller) return false;
  const page = await (await caches.match("./", { cacheName: KEPT_FILES }))?.text();
  if (!page || page.includes(script)) return false;
  location.replace(KEPT);
  return true;
}
