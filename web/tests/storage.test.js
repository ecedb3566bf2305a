// What the browser's storage holds through a shortage of room, a deletion and a reload.

import assert from "node:assert/strict";
import { click, fillStorage, MINUTE, play, reload, setToWork, skip, WORKING } from "./player.js";
import { saved, started, until } from "./support.js";

// On the first hero's card, and in the question that follows. The canvas has no elements to name.
const RESTORE = [255, 270];
const DELETE = [835, 247];
const CONFIRM = [418, 351];
const HOUR = 60 * MINUTE;

const isReportKept = async (page) => /\babsence:/.test((await saved(page)).text);

play("with storage full, a backup gives way to the live save", async (page) => {
  await setToWork(page);
  await fillStorage(page, { backups: true });
  const before = await saved(page);
  await skip(page, HOUR);
  await until("the hour is saved", async () => (await saved(page)).now >= before.now + HOUR, 30);
  assert.ok((await saved(page)).text.length > before.text.length);
  assert.match(await page.title(), WORKING);
});

play("a hero whose save is missing is restored from a backup, with storage full", async (page, { open }) => {
  await setToWork(page);
  const name = (await page.title()).split(" · ").at(-2);
  await page.close();
  const other = await open();
  await other.evaluate(() => delete localStorage[Object.keys(localStorage).find((key) => key.endsWith(".ron"))]);
  await fillStorage(other, { backups: true });
  await other.reload();
  await started(other);
  await click(other, RESTORE);
  await until("the save is back", async () => (await saved(other)).text.includes(name), 20);
});

play("a hero deleted in one tab is not written back by another", async (first, { open }) => {
  await setToWork(first);
  const second = await open();
  await click(second, DELETE);
  await click(second, CONFIRM);
  await until("the first tab is told", async () => /^Deleted/.test(await first.title()), 40);
  assert.equal((await saved(second)).text, "");
});

play("the return report survives a reload, until it is read", async (page) => {
  await setToWork(page);
  const left = await saved(page);
  await skip(page, HOUR);
  await until("the hour is saved", async () => (await saved(page)).now >= left.now + HOUR);
  await reload(page);
  const { text } = await saved(page);
  const began = Number(text.slice(text.indexOf("absence:")).match(/\bnow: ?(\d+)/)?.[1]);
  assert.ok(began < left.now + MINUTE, "the report still covers the hour");
  await page.waitForTimeout(1500);
  await page.locator("canvas").press("Enter");
  await until("the report is put away", async () => !(await isReportKept(page)), 20);
});
