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
let hasAsked = false;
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
    return Math.abs(Date.now() - Number(localStorage.getItem(PUT_OFF_AT))) < PUT_OFF_FOR;
  } catch {
    return false;
  }
}

/** @returns {void} */
function putOff() {
  element("#storage").hidden = true;
  element("#game").focus();
  try {
    localStorage.setItem(PUT_OFF_AT, String(Date.now()));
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

/**
 * Called when a hero is in play, since until then there is nothing to lose.
 * @returns {Promise<void>}
 */
async function watchStorage() {
  if (hasAsked) return;
  hasAsked = true;
  await Promise.race([askToKeep(), new Promise((waited) => setTimeout(waited, ANSWER_WITHIN))]);
  // Only iOS has `standalone`. A game on its Home Screen does not share the browser's storage.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0 && !navigator.standalone) {
    element("#storage [role=status]").textContent = "Export yours, choose Share and Add to Home Screen, and import it there.";
  }
  offerRemedies();
  element("#storage").hidden = durable || isPutOff();
}

addEventListener("beforeinstallprompt", (event) => {
  installOffer = /** @type {typeof installOffer} */ (event);
  offerRemedies();
});
addEventListener("appinstalled", askToKeep);
