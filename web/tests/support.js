// Serves the build from a sub-path, as a plain file server would, and drives it in Chromium.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

export const DIST = new URL("../dist/", import.meta.url);
const SUB_PATH = "/games/skara-brae/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".svg": "image/svg+xml" };
export const CHROMIUM = {
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
};

/** `host.answer(name, body, response)` may take a request over, by returning true. */
export async function launch() {
  const host = { answer: undefined };
  const server = createServer(async (request, response) => {
    const path = request.url.split("?")[0];
    const name = (path.startsWith(SUB_PATH) ? path.slice(SUB_PATH.length) : "missing") || "index.html";
    const body = await readFile(new URL(name, DIST)).catch(() => null);
    response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
    if (host.answer?.(name, body, response)) return;
    response.writeHead(body ? 200 : 404, { "content-length": body?.length ?? 0 });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch(CHROMIUM);
  const address = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return { address, browser, host, close: () => Promise.all([browser.close(), server.close().closeAllConnections()]) };
}

/** The page's clock runs `ahead` of the real one, or stands at `fixed`. */
export function settableClock() {
  const real = Date.now;
  Date.now = () => Number(localStorage.fixed ?? real() + Number(localStorage.ahead ?? 0));
}

export async function until(what, holds, seconds = 90) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await pause(200)) {
    const value = await holds();
    if (value) return value;
  }
  throw new Error(`gave up waiting until ${what}`);
}

export const started = (page) => page.waitForSelector("#loading", { state: "detached", timeout: 120_000 });

/** Presses a key, again if need be, until the tab's title matches. */
export function pressFor(page, key, title) {
  return until(`the title matches ${title}`, async () => {
    if (title.test(await page.title())) return true;
    await page.locator("canvas").press(key);
    await pause(1500);
    return title.test(await page.title());
  });
}

/** The one hero in storage. */
export async function saved(page) {
  const text = await page.evaluate(
    () => Object.entries(localStorage).find(([key]) => /^skara-brae\/hero-\d+\.ron$/.test(key))?.[1] ?? "",
  );
  const number = (field) => Number(text.match(new RegExp(`\\b${field}: (\\d+)`))?.[1]);
  const ranks = [...text.matchAll(/practice: (\d+)/g)].reduce((sum, found) => sum + Number(found[1]), 0);
  return { text, ranks, now: number("now"), savedAt: number("saved_at"), owed: number("owed") };
}
