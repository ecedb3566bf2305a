// Downloads a hero, and takes in one that is chosen or dropped.
/* global button, element, showNotice */
/* exported chooseFile, download, limitUploads, takeUpload */

/** @typedef {{name: string, bytes?: Uint8Array, fault?: string}} Upload */

/** @type {Upload[]} */
const uploads = [];
let largestUpload = 0;

/**
 * @param {string} file
 * @param {BlobPart} contents
 * @returns {string | undefined} The cause, if it failed.
 */
function download(file, contents) {
  try {
    // With a text type, some browsers add ".txt" to the name.
    const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file }).click();
    // The browser may be asking where to put it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
    return undefined;
  } catch (error) {
    return String(error);
  }
}

/**
 * @param {number} bytes No more of a file is read.
 * @returns {void}
 */
function limitUploads(bytes) {
  largestUpload = bytes;
}

/** @returns {Upload | undefined} */
const takeUpload = () => uploads.shift();

/**
 * @param {FileList | null | undefined} files
 * @returns {Promise<void>}
 */
async function upload(files) {
  for (const file of Array.from(files ?? [])) {
    try {
      uploads.push({ name: file.name, bytes: new Uint8Array(await file.slice(0, largestUpload).arrayBuffer()) });
    } catch (error) {
      uploads.push({ name: file.name, fault: `${file.name} cannot be read: ${error}` });
    }
  }
}

/** @returns {void} */
function chooseFile() {
  // It has no `accept`: iOS does not know ".ron", and would grey out every save.
  const input = /** @type {HTMLInputElement} */ (element("#upload"));
  input.value = "";
  input.onchange = () => upload(input.files);
  try {
    input.showPicker();
  } catch {
    // The game asks a frame after the tap, which some browsers no longer count as the player's doing.
    const choose = button("Choose a file", () => {
      notice.close();
      input.click();
    });
    const buttons = [choose, button("Cancel", () => notice.close())];
    const notice = showNotice({ title: "Import a hero", words: "A hero is a file that ends in .ron.", buttons });
  }
}

// Left alone, the browser would leave the game to show the file.
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (largestUpload) upload(event.dataTransfer?.files);
});
