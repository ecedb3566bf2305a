// Prints the browser's figures for docs/performance.md. It takes a save: `node measure.js SAVE`.

import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync, gunzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { CHROMIUM, launch, pressFor, saved, settableClock, started, until } from "./support.js";

const DAY = 86_400_000;
const WATCH_SECONDS = 10;
const DEBUGGING_PORT = 9333;
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const dist = new URL("../dist/", import.meta.url);
const fetched = readdirSync(dist).filter((name) => /\.(html|js|json|svg|pack)$/.test(name));
const total = (size) => fetched.reduce((sum, name) => sum + size(name, readFileSync(new URL(name, dist))), 0);
console.log("bytes from a plain file server", total((_, bytes) => bytes.length));
const unpacked = (name, bytes) => (name.endsWith(".pack") ? gunzipSync(bytes) : bytes);
console.log("bytes if each file were brotli", total((name, bytes) => brotliCompressSync(unpacked(name, bytes)).length));

const site = await launch();
async function visit(prepare, given) {
  const context = given ?? (await site.browser.newContext({ viewport: { width: 1280, height: 720 } }));
  await context.addInitScript(settableClock);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await prepare(devtools, context);
  await page.goto(site.address);
  await started(page);
  const cpu = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  return { page, context, cpu };
}

const starts = [];
for (let run = 0; run < 3; run++) {
  const slow = { offline: false, latency: 20, downloadThroughput: 20e6 / 8, uploadThroughput: -1 };
  const { page, context } = await visit((devtools) => devtools.send("Network.emulateNetworkConditions", slow));
  starts.push(await page.evaluate(() => [performance.now(), performance.getEntriesByName("first-contentful-paint")[0].startTime]));
  await context.close();
}
console.log("ms to playable, and to first paint, at 20 Mbit/s", [0, 1].map((at) => median(starts.map((run) => run[at]))));

const hero = readFileSync(process.argv[2], "utf8").replace(/saved_at: \d+/, `saved_at: ${Date.now()}`);
function countFrames(text) {
  localStorage["skara-brae/hero-1.ron"] = text;
  const viewport = WebGL2RenderingContext.prototype.viewport;
  Object.assign(window, { painted: 0, delays: [] });
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  WebGL2RenderingContext.prototype.viewport = function (...area) {
    window.painted++;
    if (pressed) window.delays.push(performance.now() - pressed);
    pressed = undefined;
    viewport.apply(this, area);
  };
}

async function play(given) {
  const visited = await visit((_, context) => context.addInitScript(countFrames, hero), given);
  await pressFor(visited.page, "Enter", /^(?!Skara Brae|Catching up)/);
  return visited;
}

async function watch(state, { page, cpu }) {
  await page.waitForTimeout(2000);
  const [read, runs] = [async () => [await page.evaluate(() => window.painted), await cpu()], []];
  for (let run = 0; run < 3; run++) {
    const before = await read();
    await page.waitForTimeout(WATCH_SECONDS * 1000);
    runs.push((await read()).map((value, at) => (value - before[at]) / WATCH_SECONDS));
  }
  const [frames, share] = [0, 1].map((at) => median(runs.map((run) => run[at])));
  console.log(`${state}: ${frames} frames a second, ${(share * 100).toFixed(1)}% of a core`);
}

// Playwright keeps its pages in view, so it lets go of this browser while another tab covers the game.
const flags = ["--headless", "--no-sandbox", "--disable-background-networking", `--remote-debugging-port=${DEBUGGING_PORT}`];
const apart = spawn(CHROMIUM.executablePath, [...CHROMIUM.args, ...flags, "about:blank"], { stdio: "ignore" });
const endpoint = `http://127.0.0.1:${DEBUGGING_PORT}`;
await until("the browser listens", () => fetch(endpoint).catch(() => false));
const held = await chromium.connectOverCDP(endpoint);
await (await play(held.contexts()[0])).page.evaluate(() => {
  window.hiddenCounts = [];
  setInterval(() => document.hidden && window.hiddenCounts.push(window.painted), 1000);
});
await held.close();
await fetch(`${endpoint}/json/new`, { method: "PUT" });
await pause(3 * WATCH_SECONDS * 1000);
const again = await chromium.connectOverCDP(endpoint);
const covered = again.contexts()[0].pages().find((tab) => tab.url() === site.address);
const counts = await covered.evaluate(() => window.hiddenCounts);
console.log(`hidden: ${counts.at(-1) - counts[0]} frames in ${counts.length} s`);
await again.close();
apart.kill();

const { page, cpu } = await play();
await page.evaluate(() => (window.delays = []));
for (const key of "hsbrijhsc") {
  await page.waitForTimeout(730);
  await page.keyboard.press(key);
}
console.log("ms from a key to its frame", median(await page.evaluate(() => window.delays)));
for (const focus of ["focus", "blur"]) {
  await page.locator("canvas")[focus]();
  await watch(focus, { page, cpu });
}

const days = [];
for (let day = 1; day <= 3; day++) {
  const [before, spent] = [await saved(page), await cpu()];
  await page.evaluate((span) => (localStorage.ahead = span), day * DAY);
  await until("the day is played", async () => (await saved(page)).now >= before.now + DAY);
  days.push((await cpu()) - spent);
}
console.log("CPU seconds for a day away", median(days));
await site.close();
