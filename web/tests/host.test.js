// A host that mislabels the game, damages it, errs or hangs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { downloaded, play, reload, setToWork, visit } from "./player.js";
import { DIST, saved, started, until } from "./support.js";

const INDEX = readFileSync(new URL("index.html", DIST), "utf8");
const FAILED_REQUESTS = { expected: /Failed to load|bad HTTP response|fetching the script|unsupported MIME/ };
const [PACK, SCRIPT, ANY] = [/\.pack$/, /^skara-brae.*\.js$/, /./];

const half = (body) => body.subarray(0, body.length >> 1);
const send = (response, status, headers, body) => response.writeHead(status, headers).end(body);
const FAULTS = {
  labelled: (body, response) => send(response, 200, { "content-encoding": "gzip", "content-length": body.length }, body),
  unpacked: (body, response) => send(response, 200, {}, gunzipSync(body)),
  halved: (body, response) => send(response, 200, {}, half(body)),
  labelledAndHalved: (body, response) => FAULTS.labelled(half(body), response),
  dropped: (body, response) => response.writeHead(200, { "content-length": body.length }).write(half(body), () => response.destroy()),
  stalled: (body, response) => response.writeHead(200, { "content-length": body.length }).write(half(body)),
  unavailable: (_, response) => send(response, 503, {}, "Service Unavailable"),
  index: (_, response) => send(response, 200, { "content-type": "text/html" }, INDEX),
  parked: (_, response) => send(response, 200, { "content-type": "text/html" }, "<html>Back soon</html>"),
  silent: () => {},
  away: (_, response) => response.destroy(),
};
const failing = (names, fault) => (name, body, response) => names.test(name) && (FAULTS[fault](body, response), true);

for (const fault of ["labelled", "unpacked"]) {
  visit(`the game runs when its wasm comes ${fault}`, async ({ open, host }) => {
    host.answer = failing(PACK, fault);
    assert.equal(await (await open()).title(), "Skara Brae");
  });
}

visit("the game runs when the host errs once", async ({ open, host }) => {
  const seen = new Set();
  host.answer = (name, ...rest) => !seen.has(name) && seen.add(name) && failing(/^skara-brae/, "unavailable")(name, ...rest);
  assert.equal(await (await open()).title(), "Skara Brae");
}, FAILED_REQUESTS);

for (const [names, fault, cause] of [
  [PACK, "halved", /\.pack cut short/],
  [PACK, "labelledAndHalved", /\.pack cut short/],
  [PACK, "dropped", /\.pack cut short/],
  [PACK, "stalled", /stopped answering for .*\.pack/],
  [PACK, "unavailable", /answered 503 for .*\.pack/],
  [PACK, "index", /a web page in place of .*\.pack/],
  [SCRIPT, "halved", /\.js cut short/],
  [SCRIPT, "index", /a web page in place of .*\.js/],
  [/\.js$/, "unavailable", /answered 503 for .*\.js/],
]) {
  visit(`the cause is given when ${names} is ${fault}`, async ({ arrive, host }) => {
    host.answer = failing(names, fault);
    const page = await arrive();
    assert.match(await page.getByText("could not start").textContent({ timeout: 60_000 }), cause);
    host.answer = undefined;
    assert.ok(await page.getByRole("button", { name: "Try again" }).isVisible());
  }, FAILED_REQUESTS);
}

visit("a browser with no WebGL 2 is told so, and its heroes can be taken away", async ({ arrive }) => {
  const page = await arrive();
  assert.match(await page.getByText("could not start").textContent(), /needs WebGL 2/);
  const file = await downloaded(page, () => page.getByRole("button", { name: "Download Brand" }).click());
  assert.equal(file.text, (await saved(page)).text);
}, {
  prepare: () => {
    HTMLCanvasElement.prototype.getContext = () => null;
    if (location.host) localStorage["skara-brae/hero-1.ron"] = '(hero: (identity: (name: "Brand", seed: 1), clock: (now: 5)))';
  },
});

play("a game that has been kept starts whatever its host does", async (page, { host }) => {
  await setToWork(page);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await until("the files are kept", () => page.evaluate(async () => Boolean(await caches.match("manifest.json"))));
  for (const fault of ["away", "unavailable", "silent", "stalled", "halved", "index", "parked"]) {
    host.answer = failing(ANY, fault);
    await page.reload();
    await started(page).catch(() => assert.fail(`it did not start with a host that is ${fault}`));
  }

  // A release whose page is up and whose files are not.
  const asked = [];
  const newer = INDEX.replace(/skara-brae-[0-9a-f]+/g, "skara-brae-0123");
  host.answer = (name, _, response) => asked.push(name) && name === "index.html" && send(response, 200, {}, newer);
  await page.reload({ waitUntil: "commit" });
  await until("the newer build is tried", () => asked.includes("skara-brae-0123.js"));
  await page.waitForSelector("#build:not([data-script*='-0123.'])", { state: "attached" });
  await started(page);
  assert.equal(new URL(page.url()).search, "");
  host.answer = failing(ANY, "away");
  await reload(page);
}, FAILED_REQUESTS);
