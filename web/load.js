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
 * @param {string} script
 * @param {string} wasm
 * @returns {Promise<void>}
 */
export async function start(script, wasm) {
  try {
    const [game, module] = await Promise.all([import(script), fetchWasm(`${wasm}.pack`)]);
    await game.default({ module_or_path: module });
    document.querySelector("canvas")?.focus();
  } catch (error) {
    bar.remove();
    status.textContent = `The game could not start. It needs WebAssembly and WebGL 2. ${error}`;
  }
}
