// Fetches the game's files from a host that may be slow, mistaken or down, and names what went wrong.
/* exported HostFault, fetchScript, fetchWasm */

/** How long the host may be silent, in milliseconds. */
const PATIENCE = 20_000;
const RETRY_AFTER = 1000;
const GZIP = [0x1f, 0x8b];
const WASM = [0x00, 0x61, 0x73, 0x6d];

/** Its message is a sentence for the player. */
class HostFault extends Error {}
class Silence extends HostFault {}

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {(arrived: number, whole: number) => void} Progress */

/**
 * @param {string} address
 * @returns {HostFault}
 */
const cutShort = (address) => new HostFault(`The host sent ${address} cut short or damaged.`);

/**
 * @template T
 * @param {string} address
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
function patiently(address, answer) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Silence(`The host stopped answering for ${address}.`)), PATIENCE);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @param {Progress} [progress]
 * @returns {Promise<Bytes>}
 */
async function fetchBytes(address, options, progress) {
  const asked = fetch(address, options).catch(() => {
    throw new HostFault(`The host could not be reached for ${address}. Check your connection.`);
  });
  const response = await patiently(address, asked);
  if (!response.ok || !response.body) throw new HostFault(`The host answered ${response.status} for ${address}.`);
  const [reader, whole] = [response.body.getReader(), Number(response.headers.get("content-length"))];
  /** @type {Bytes[]} */
  const chunks = [];
  for (let arrived = 0; ; ) {
    const { value } = await patiently(address, reader.read().catch(() => Promise.reject(cutShort(address))));
    if (!value) break;
    chunks.push(value);
    arrived += value.length;
    progress?.(arrived, whole);
  }
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  if (/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 256)))) {
    throw new HostFault(`The host sent a web page in place of ${address}. That file may be missing from it.`);
  }
  return bytes;
}

/**
 * Tries twice, the second time past every cache, since one of them may hold the bad copy.
 * @template T
 * @param {(options: RequestInit) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
async function twice(attempt) {
  const first = new AbortController();
  try {
    return await attempt({ signal: first.signal });
  } catch (error) {
    first.abort();
    if (error instanceof Silence) throw error;
    await new Promise((waited) => setTimeout(waited, RETRY_AFTER));
    return attempt({ cache: "reload" });
  }
}

/**
 * @param {Bytes} bytes
 * @param {number[]} mark
 * @returns {boolean}
 */
const beginsWith = (bytes, mark) => mark.every((byte, at) => bytes[at] === byte);

/**
 * Whether a module's last section ends where its bytes do. Each is an id, a LEB128 size and contents.
 * @param {Bytes} wasm
 * @returns {boolean}
 */
function isWhole(wasm) {
  let at = 8;
  while (at < wasm.length) {
    let [size, weight] = [0, 1];
    do {
      size += (wasm[++at] & 0x7f) * weight;
      weight *= 0x80;
    } while (wasm[at] & 0x80);
    at += 1 + size;
  }
  return beginsWith(wasm, WASM) && at === wasm.length;
}

/**
 * Most static hosts do not compress wasm, so the page fetches a gzipped copy and unpacks it. Some
 * label it so that the browser has unpacked it already. Only the bytes can tell.
 * @param {string} address
 * @param {Progress} progress
 * @returns {Promise<{sent: Bytes, wasm: Bytes}>}
 */
function fetchWasm(address, progress) {
  return twice(async (options) => {
    const sent = await fetchBytes(address, options, progress);
    let wasm = sent;
    if (beginsWith(sent, GZIP)) {
      const unpacked = new Response(new Blob([sent]).stream().pipeThrough(new DecompressionStream("gzip")));
      const whole = await unpacked.arrayBuffer().catch(() => Promise.reject(cutShort(address)));
      wasm = new Uint8Array(whole);
    }
    if (!isWhole(wasm)) throw cutShort(address);
    return { sent, wasm };
  });
}

/**
 * A failed import gives no cause, so the script is fetched first.
 * @param {string} address
 * @returns {Promise<{sent: Bytes, init: (options: {module_or_path: Bytes}) => Promise<unknown>}>}
 */
function fetchScript(address) {
  return twice(async (options) => {
    const sent = await fetchBytes(address, options);
    // A browser remembers a failed import by its address.
    const imported = import(options.cache ? `${address}#again` : address).catch((error) => {
      if (error instanceof SyntaxError) throw cutShort(address);
      throw new HostFault(`The host did not send ${address} as JavaScript.`);
    });
    const init = (await patiently(address, imported)).default;
    if (!init) throw cutShort(address);
    return { sent, init };
  });
}
