// SKARA_BRAE names the native binary, for the test that compares the two builds.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fillStorage, MINUTE, play, reload, setToWork, WORKING } from "./player.js";
import { pressFor, saved, until } from "./support.js";

// As a plain file server sends it.
const DOWNLOAD_BUDGET = 4_700_000;

play("a new hero gains a rank, and has it after a reload", async (page) => {
  await setToWork(page);
  const novice = await saved(page);
  await until("a rank is gained", async () => (await saved(page)).ranks > novice.ranks, 240);
  const [practised, title] = [await saved(page), await page.title()];
  await reload(page);
  assert.equal(await page.title(), title);
  assert.ok((await saved(page)).savedAt > practised.savedAt);
  assert.ok((await saved(page)).ranks >= practised.ranks);
});

test("the first download is within its budget", () => {
  const dist = new URL("../dist/", import.meta.url);
  const fetched = readdirSync(dist).filter((name) => /\.(html|js|json|svg|pack)$/.test(name));
  const bytes = fetched.reduce((sum, name) => sum + statSync(new URL(name, dist)).size, 0);
  assert.ok(bytes > 1e6 && bytes <= DOWNLOAD_BUDGET, `${bytes} bytes`);
});

play("a second tab takes the hero over, and the first is told and stops", async (first, { open }) => {
  await setToWork(first);
  const second = await open();
  await pressFor(second, "Enter", WORKING);
  await until("the first tab is told", async () => /^Open elsewhere/.test(await first.title()));
  const taken = await saved(second);
  await until("the second tab saves again", async () => (await saved(second)).savedAt > taken.savedAt);
  assert.match(await second.title(), WORKING);
  const writer = (save) => save.text.match(/writer: \d+/)[0];
  assert.equal(writer(await saved(second)), writer(taken));
});

play("ten minutes in a hidden tab are credited once, even across a reload", async (page) => {
  await setToWork(page);
  const shown = await saved(page);
  // A hidden tab is given no animation frames.
  await page.evaluate(() => {
    const [request, held] = [window.requestAnimationFrame, []];
    const become = (state) => {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    window.requestAnimationFrame = (frame) => held.push(frame);
    window.show = () => {
      window.requestAnimationFrame = request;
      held.forEach((frame) => request(frame));
      become("visible");
    };
    become("hidden");
  });
  await page.waitForTimeout(2000);
  await page.evaluate((span) => (localStorage.ahead = span), 10 * MINUTE);
  await page.evaluate(() => window.show());
  await until("the time is played", async () => (await saved(page)).now >= shown.now + 10 * MINUTE);
  await reload(page);
  const back = await saved(page);
  assert.equal(back.now + back.owed - shown.now, back.savedAt - shown.savedAt);
  assert.ok(back.ranks > shown.ranks);
});

play("full storage is reported, play goes on, and saving resumes", async (page) => {
  await setToWork(page);
  await fillStorage(page, { backups: false });
  const last = await saved(page);
  await page.evaluate((span) => (localStorage.ahead = span), 60 * MINUTE);
  await until("the failure is reported", async () => /^Not saved/.test(await page.title()));
  assert.ok((await saved(page)).now < last.now + MINUTE, "the old save is still whole");
  await page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6)));
  await until("saving resumes", async () => WORKING.test(await page.title()));
  assert.ok((await saved(page)).now >= last.now + 60 * MINUTE);
});

play("an imported desktop hero, 30 days on, has the native state hash", async (page) => {
  const folder = mkdtempSync(join(tmpdir(), "skara-brae-"));
  const [desktop, browser] = [join(folder, "desktop.ron"), join(folder, "browser.ron")];
  const native = (...words) => JSON.parse(execFileSync(process.env.SKARA_BRAE, ["--json", ...words]));
  native("simulate", "--class", "mage", "--seed", "5", "--for", "2h", "--name", "Sigrún", "--out", desktop);
  const left = Number(readFileSync(desktop, "utf8").match(/saved_at: (\d+)/)[1]);
  const back = left + 30 * 24 * 60 * MINUTE;
  await page.evaluate((time) => (localStorage.fixed = time), back);

  const chooser = page.waitForEvent("filechooser");
  await page.locator("canvas").press("i");
  await (await chooser).setFiles(desktop);
  await until("the hero is imported", async () => (await saved(page)).text);
  await pressFor(page, "Enter", /Sigrún/);
  const arrived = (save) => save.savedAt === back && save.owed === 0 && save;
  writeFileSync(browser, (await until("30 days are played", async () => arrived(await saved(page)), 900)).text);

  const expected = native("advance", desktop, "--for", "30d");
  assert.ok(expected.actions > 100_000);
  assert.equal(native("advance", browser, "--for", "0s").state_hash, expected.state_hash);
  rmSync(folder, { recursive: true });
});
