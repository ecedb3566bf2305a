// Starts the game, or says why it cannot. Trunk puts this script and those it uses in the page
// itself, so they run whatever the host does with other files.
/* global HostFault, fetchScript, fetchWasm, keepForOffline, startKeptBuild, button, element,
   chooseFile, download, limitUploads, takeUpload, crashed, downloadButton, graphicsLost, holdHero,
   releaseHero, storedHeroes, isDurable, watchStorage */

/** What the game calls, in src/ui/page.rs. */
const skaraBrae = {
  download,
  chooseFile,
  takeUpload,
  limitUploads,
  /** @type {(name: string, file: string, text: string, trouble?: string) => void} */
  holdHero(name, file, text, trouble) {
    holdHero({ name, file, text, trouble });
    watchStorage();
  },
  /** @type {() => void} */
  releaseHero() {
    releaseHero();
    watchStorage();
  },
  crashed,
  isDurable,
};
Object.assign(window, { skaraBrae });

/** @returns {string | undefined} What this browser lacks, if anything. */
function lacking() {
  if (!window.WebAssembly) return "WebAssembly";
  if (!window.DecompressionStream) return "DecompressionStream";
  const graphics = document.createElement("canvas").getContext("webgl2");
  graphics?.getExtension("WEBGL_lose_context")?.loseContext();
  return graphics ? undefined : "WebGL 2";
}

/**
 * @param {string} cause
 * @returns {void}
 */
function giveUp(cause) {
  element("#loading progress").remove();
  element("#loading [role=status]").textContent = `The game could not start. ${cause}`;
  const status = element("#loading-export");
  const heroes = storedHeroes().map((hero) => downloadButton(`Download ${hero.name}`, () => hero, status));
  element("#loading .buttons").replaceChildren(button("Try again", () => location.reload()), ...heroes);
}

/** @returns {Promise<void>} */
async function start() {
  const { script = "", wasm = "" } = element("#build").dataset;
  const lacks = lacking();
  if (lacks) return giveUp(`It needs ${lacks}, which this browser lacks or has turned off.`);
  const bar = /** @type {HTMLProgressElement} */ (element("#loading progress"));
  /** @type {Progress} */
  const progress = (arrived, whole) => void (whole && (bar.value = arrived / whole));
  try {
    const [glue, pack] = await Promise.all([fetchScript(script), fetchWasm(`${wasm}.pack`, progress)]);
    await glue.init({ module_or_path: pack.wasm });
    element("#game").focus();
    element("#game").addEventListener("webglcontextlost", graphicsLost);
    keepForOffline([
      { address: script, bytes: glue.sent, type: "text/javascript" },
      { address: `${wasm}.pack`, bytes: pack.sent, type: "application/octet-stream" },
    ]).catch(console.warn);
  } catch (error) {
    if (!(error instanceof HostFault)) giveUp(`This browser could not run it: ${error}`);
    else if (!(await startKeptBuild(script).catch(() => false))) giveUp(error.message);
  }
}

addEventListener("DOMContentLoaded", start);
