// Fetches the game with a progress bar. Most static hosts do not compress wasm, so the page
// fetches a gzipped copy and unpacks it itself.

const loading = /** @type {HTMLElement} */ (document.querySelector("#loading"));
const bar = /** @type {HTMLProgressElement} */ (loading.querySelector("progress"));
const status = /** @type {HTMLElement} */ (loading.querySelector("p"));

/**
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function fetchWasm(address) {
  const response = await fetch(address);
  if (!response.ok || !response.body) {
    throw new Error(`${address}: ${response.status}`);
  }
  bar.max = Number(response.headers.get("content-length")) || 1;
  const counted = new TransformStream({
    transform(chunk, out) {
      bar.value += chunk.length;
      out.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counted).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

/**
 * Keeps this build's files for later visits, and drops those of older builds.
 * @param {string[]} hashed
 * @returns {Promise<void>}
 */
async function keepForOffline(hashed) {
  await navigator.serviceWorker.register("worker.js");
  const cache = await caches.open(`skara-brae ${new URL(".", location.href)}`);
  const wanted = [
    ...hashed.map((address) => new Request(address, { cache: "force-cache" })),
    ...["./", "index.html", "load.js", "icon.svg", "manifest.json"].map((address) => new Request(address)),
  ];
  await cache.addAll(wanted);
  const stale = (await cache.keys()).filter((held) => wanted.every(({ url }) => url !== held.url));
  await Promise.all(stale.map((held) => cache.delete(held)));
}

/**
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<void>}
 */
export async function start(script, wasm) {
  try {
    const [game, module] = await Promise.all([import(script), fetchWasm(`${wasm}.pack`)]);
    await game.default({ module_or_path: module });
    const canvas = document.querySelector("canvas");
    canvas?.focus();
    // A phone may take the graphics from a tab left open. Nothing is lost by starting again.
    canvas?.addEventListener("webglcontextlost", () => location.reload());
    // Only a secure page may, and the game plays without it.
    keepForOffline([script, `${wasm}.pack`]).catch(console.warn);
  } catch (error) {
    bar.remove();
    status.textContent = `The game could not start. It needs WebAssembly and WebGL 2. ${error}`;
  }
}
