// What the page says for itself, in HTML, when the game cannot say it.
/* exported button, element, showNotice */

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {string} label
 * @param {() => unknown} pressed
 * @returns {HTMLButtonElement}
 */
function button(label, pressed) {
  return Object.assign(document.createElement("button"), { textContent: label, onclick: pressed });
}

/**
 * Covers the game, and takes its keys.
 * @param {{title: string, words: string, cause?: string, buttons: HTMLElement[], stays?: boolean}} notice
 * @returns {HTMLDialogElement}
 */
function showNotice({ title, words, cause = "", buttons, stays = false }) {
  const notice = /** @type {HTMLDialogElement} */ (element("#notice"));
  element("#notice h2").textContent = title;
  element("#notice-words").textContent = words;
  element("#notice pre").textContent = cause;
  element("#notice [role=status]").textContent = "";
  element("#notice .buttons").replaceChildren(...buttons);
  // Escape closes any dialog, and behind this one there may be nothing to go back to.
  notice.onclose = () => (stays ? notice.showModal() : element("#game").focus());
  if (!notice.open) notice.showModal();
  buttons[0].focus();
  return notice;
}
