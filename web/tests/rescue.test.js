// A hero can be taken away from the browser, whatever becomes of the game or its storage.

import assert from "node:assert/strict";
import { click, downloaded, IDLE, imported, MINUTE, play, reload, setToWork, skip } from "./player.js";
import { pressFor, saved, started, until } from "./support.js";

// The canvas has no elements to name.
const EXPORT_IN_SETTINGS = [395, 90];
const EXPORT_IN_WARNING = [1052, 86];
const UNSAVED_FOR = 1.5 * MINUTE;

const heroIn = (text) => text.slice(text.indexOf("hero:"));
const press = (page, name) => page.getByRole("button", { name }).click();

/** Returns the hero's age at the last save that worked. */
async function failSaves(page) {
  await setToWork(page);
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.startsWith("skara-brae/")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await skip(page, UNSAVED_FOR);
  await until("the failure is reported", async () => /^Not saved/.test(await page.title()));
  return (await saved(page)).now;
}

/** The game finds no time before 1970, and panics. */
const causePanic = (page) => page.evaluate(() => void (Date.now = () => -1));
const loseGraphics = (page) =>
  page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());

async function rescue(page, open, lastSaved) {
  assert.match(await page.getByRole("alertdialog").textContent(), /is not saved/);
  await page.keyboard.press("Escape");
  const file = await downloaded(page, () => press(page, /^Download/));
  assert.ok(file.now >= lastSaved + UNSAVED_FOR);
  assert.equal(heroIn(await imported(await open(), file)), heroIn(file.text));
}

play("one click on Export downloads the hero, and that file imports", async (page, { open }) => {
  await setToWork(page);
  await page.locator("canvas").press("z");
  const file = await downloaded(page, () => click(page, EXPORT_IN_SETTINGS));
  assert.match(file.name, /^skara-brae-.+\.ron$/);
  const title = await page.title();
  await page.evaluate(() => localStorage.clear());
  await page.close();
  const other = await open();
  assert.equal(heroIn(await imported(other, file)), heroIn(file.text));
  await pressFor(other, "Enter", new RegExp(title.split(" · ").at(-2)));
});

play("while saves fail, a reload asks first and Export has the unsaved play", async (page) => {
  const lastSaved = await failSaves(page);
  const asking = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  assert.equal((await asking).type(), "beforeunload");
  await (await asking).dismiss();
  const file = await downloaded(page, () => click(page, EXPORT_IN_WARNING));
  assert.ok(file.now >= lastSaved + UNSAVED_FOR);
});

play("lost graphics do not reload an unsaved hero away", async (page, { open }) => {
  const lastSaved = await failSaves(page);
  await loseGraphics(page);
  await page.getByText("has taken the game's graphics").waitFor();
  await rescue(page, open, lastSaved);
});

play("lost graphics reload a saved hero without a question", async (page) => {
  await setToWork(page);
  page.on("dialog", () => assert.fail("nothing was at risk"));
  await Promise.all([page.waitForEvent("load"), loseGraphics(page)]);
  await started(page);
  assert.equal(await page.title(), "Skara Brae");
});

play("after a panic the page gives the cause and the unsaved hero", async (page, { open }) => {
  const lastSaved = await failSaves(page);
  await causePanic(page);
  await page.getByText("panicked at").waitFor();
  await rescue(page, open, lastSaved);
}, { expected: /panicked at|unreachable/ });

play("storage that may be cleared is owned up to, with an export", async (page) => {
  const bar = page.getByText("may clear your heroes");
  assert.ok(await bar.isHidden(), "there is no hero to lose yet");
  await setToWork(page);
  await bar.waitFor();
  assert.ok((await downloaded(page, () => press(page, "Export"))).now > 0);
  await press(page, "Later");
  await reload(page);
  assert.ok(await bar.isHidden());
  await skip(page, 4 * 24 * 60 * MINUTE);
  await reload(page);
  await bar.waitFor();
}, { prepare: () => Object.assign(navigator.storage ?? {}, { persist: async () => false }) });

play("storage that is promised gets no warning", async (page) => {
  await pressFor(page, "Enter", IDLE);
  await until("the promise is heard", () => page.evaluate(() => window.skaraBrae.isDurable()));
  assert.ok(await page.getByText("may clear your heroes").isHidden());
}, { prepare: () => Object.assign(navigator.storage ?? {}, { persist: async () => true }) });
