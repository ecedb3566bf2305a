// Asks the browser to keep the saves, and tells the player when it will not promise to.
/* global button, downloadButton, element, held */
/* exported isDurable, watchStorage */

/** Apart from the saves' names, which begin "skara-brae/". */
const PUT_OFF_AT = "skara-brae storage notice";
/** Well within the week after which Safari clears a site. */
const PUT_OFF_FOR = 3 * 86_400_000;
/** Firefox asks the player, who may never answer. */
const ANSWER_WITHIN = 1500;

let durable = false;
/** @type {Promise<unknown> | undefined} */
let asked;
let putOffAt = 0;
/** @type {(Event & {prompt(): Promise<unknown>}) | undefined} */
let installOffer;

/** @returns {boolean} */
const isDurable = () => durable;

/** @returns {Promise<void>} */
async function askToKeep() {
  // Only a secure page has a storage manager to ask.
  durable = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
  if (durable) element("#storage").hidden = true;
}

/** @returns {boolean} */
function isPutOff() {
  try {
    putOffAt ||= Number(localStorage.getItem(PUT_OFF_AT));
  } catch {
    // Storage is blocked, so only this visit counts.
  }
  return Math.abs(Date.now() - putOffAt) < PUT_OFF_FOR;
}

/** @returns {void} */
function putOff() {
  element("#storage").hidden = true;
  element("#game").focus();
  putOffAt = Date.now();
  try {
    localStorage.setItem(PUT_OFF_AT, String(putOffAt));
  } catch {
    // Then it is said again on the next visit.
  }
}

/** @returns {void} */
function offerRemedies() {
  const install = button("Install", () => {
    install.remove();
    installOffer?.prompt();
  });
  const exported = downloadButton("Export", () => held, element("#storage [role=status]"));
  element("#storage .buttons").replaceChildren(exported, ...(installOffer ? [install] : []), button("Later", putOff));
}

/** @returns {Promise<unknown>} */
function askOnce() {
  // Only iOS has `standalone` and touch. A game on its Home Screen has storage of its own.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0 && !navigator.standalone) {
    element("#storage [role=status]").textContent = "Export yours, choose Share and Add to Home Screen, and import it there.";
  }
  offerRemedies();
  return Promise.race([askToKeep(), new Promise((waited) => setTimeout(waited, ANSWER_WITHIN))]);
}

/**
 * Called as a hero comes into play or leaves it. Until the first there is nothing to lose.
 * @returns {Promise<void>}
 */
async function watchStorage() {
  await (asked ??= askOnce());
  element("#storage").hidden = !held || durable || isPutOff();
}

addEventListener("beforeinstallprompt", (event) => {
  installOffer = /** @type {typeof installOffer} */ (event);
  offerRemedies();
});
addEventListener("appinstalled", askToKeep);
