// A player at the page, for the tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, pressFor, settableClock, started, until } from "./support.js";

export const MINUTE = 60_000;
export const IDLE = /^Idle · /;
export const WORKING = /^(?!Idle|Skara Brae|Catching up|Not saved|Open elsewhere|Deleted|Stopped)/;

let site;
before(async () => (site = await launch()));
after(() => site.close());

/** Each test has its own storage, and fails on any error in the console but those `expected`. */
export function visit(name, steps, { expected = /$^/, prepare } = {}) {
  test(name, async () => {
    const context = await site.browser.newContext({ viewport: { width: 1100, height: 640 } });
    await context.addInitScript(settableClock);
    if (prepare) await context.addInitScript(prepare);
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (thrown) => errors.push(thrown.error().message));
    const arrive = async () => {
      const page = await context.newPage();
      await page.goto(site.address);
      return page;
    };
    const open = async () => {
      const page = await arrive();
      await started(page);
      return page;
    };
    await steps({ arrive, open, host: site.host }).finally(() => {
      site.host.answer = undefined;
      return context.close();
    });
    assert.deepEqual(errors.filter((error) => !expected.test(error)), []);
  });
}

/** The same, from the title screen. */
export const play = (name, steps, options) => visit(name, async (given) => steps(await given.open(), given), options);

export async function setToWork(page) {
  await pressFor(page, "Enter", IDLE);
  await pressFor(page, "Enter", WORKING);
}

export async function reload(page) {
  await page.reload();
  await started(page);
  await pressFor(page, "Enter", WORKING);
}

const nextFrame = (page) => page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 100))));

/** One click on the canvas, once what is there has settled. */
export async function click(page, [x, y]) {
  // By frames as well as by the clock, since a busy machine draws few.
  for (let frame = 0; frame < 10; frame++) {
    await page.mouse.move(x + (frame % 2), y);
    await nextFrame(page);
  }
  await page.mouse.click(x, y);
  // The game would place the click wherever the pointer went within that frame.
  await nextFrame(page);
  await nextFrame(page);
}

/** Leaves room only for the clock to be set. */
export function fillStorage(page, { backups }) {
  return page.evaluate((backups) => {
    localStorage.ahead = (localStorage.ahead ?? "").padStart(9, "0");
    Object.keys(localStorage).filter((key) => !backups && key.endsWith(".backup")).forEach((key) => delete localStorage[key]);
    for (let [size, count] = [1 << 22, 0]; size > 0; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  }, backups);
}

export const skip = (page, span) => page.evaluate((span) => (localStorage.ahead = String(span).padStart(9, "0")), span);

/** The file that `press` downloads, with the hero's age in it. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  const [name, text] = [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  return { name, text, now: Number(text.match(/\bnow: (\d+)/)[1]) };
}

/** At the title screen. Returns the text of the hero that the import adds. */
export async function imported(page, { name, text }) {
  const heroes = () => page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.endsWith(".ron")));
  const known = new Map(await heroes());
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("canvas").press("i")]);
  assert.equal(await chooser.element().getAttribute("accept"), null, "iOS greys out what a filter names");
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(text) });
  return until("the hero is imported", async () => (await heroes()).find(([key]) => !known.has(key))?.[1]);
}
