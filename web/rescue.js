// Holds the hero in play, so that the player can take it away whatever becomes of the game.
/* global button, download, element, showNotice */
/* exported crashed, downloadButton, graphicsLost, held, holdHero, releaseHero, storedHeroes */

/** @typedef {{name: string, file: string, text: string, trouble?: string}} Hero */

/** @type {Hero | undefined} */
let held;
let hasCrashed = false;

/**
 * @param {Event} leaving
 * @returns {void}
 */
function askFirst(leaving) {
  leaving.preventDefault();
  // Older browsers look only at this.
  Object.assign(leaving, { returnValue: true });
}

/**
 * @param {Hero} hero Its `trouble` is why it is not saved, if it is not.
 * @returns {void}
 */
function holdHero(hero) {
  held = hero;
  (hero.trouble ? addEventListener : removeEventListener)("beforeunload", askFirst);
}

/** @returns {void} */
function releaseHero() {
  held = undefined;
  removeEventListener("beforeunload", askFirst);
}

/**
 * The saves in storage, for when the game is not there to export them.
 * @returns {Hero[]}
 */
function storedHeroes() {
  try {
    return Object.entries(localStorage).flatMap(([key, text]) => {
      const file = key.match(/^skara-brae\/(hero-\d+\.ron)$/)?.[1];
      return file ? [{ name: text.match(/\bname: "(.*?)",/)?.[1] ?? file, file: `skara-brae-${file}`, text }] : [];
    });
  } catch {
    return [];
  }
}

/**
 * @param {string} label
 * @param {() => Hero | undefined} latest
 * @param {HTMLElement} status Is told how it went.
 * @returns {HTMLButtonElement}
 */
function downloadButton(label, latest, status) {
  return button(label, () => {
    const hero = latest();
    const fault = hero ? download(hero.file, hero.text) : "No hero is in play.";
    status.textContent = fault ? `Nothing was exported. ${fault}` : `Look for ${hero?.file} in the browser's downloads.`;
  });
}

/**
 * @param {string} title
 * @param {string} [cause]
 * @returns {void}
 */
function offerRescue(title, cause) {
  let words = "Your saves are as they were. Reload to go on.";
  if (held?.trouble) {
    words = `${held.name} is not saved. ${held.trouble}. Download the hero before you reload, and import the file to go on.`;
  } else if (held) {
    words = `${held.name} is saved. Reload to go on.`;
  }
  const status = element("#notice [role=status]");
  const downloads = (held ? [held] : storedHeroes()).map((hero) => downloadButton(`Download ${hero.name}`, () => held ?? hero, status));
  showNotice({ title, words, cause, buttons: [...downloads, button("Reload", () => location.reload())], stays: true });
}

/**
 * @param {string} cause
 * @returns {void}
 */
function crashed(cause) {
  // The first is the cause. The rest follow from it.
  if (hasCrashed) return;
  hasCrashed = true;
  console.error(cause);
  document.title = "Stopped · Skara Brae";
  offerRescue("The game has stopped on a fault", cause);
}

/**
 * A phone may take the graphics from a tab left open. A saved hero loses nothing by starting again.
 * @returns {void}
 */
function graphicsLost() {
  if (hasCrashed) return;
  if (held?.trouble) offerRescue("The browser has taken the game's graphics");
  else location.reload();
}

// A trap, such as running out of memory, stops the game without a panic.
for (const kind of ["error", "unhandledrejection"]) {
  addEventListener(kind, (event) => {
    const { error, reason } = /** @type {ErrorEvent & PromiseRejectionEvent} */ (event);
    const thrown = error ?? reason;
    if (/wasm-function/.test(thrown?.stack)) crashed(String(thrown));
  });
}
