// From a cold link to the first move, over a slow connection to a host that compresses.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/server.js";

const BYTES_PER_SECOND = 1_600_000 / 8;
const LATENCY_MS = 150;
const RUNS = 5;

const site = await serve("dist", { compresses: true });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });

/** Runs in the browser: does as an eager player would, and resolves once the move is on the screen. */
function moveAtOnce() {
  const hasMoved = () =>
    document.querySelector("[data-testid=steps]")?.textContent === "1" ||
    document.querySelector(".classic .actions .button:first-child:not([aria-disabled])");
  const pressed = new Set();
  const onFrame = () => {
    if (hasMoved()) return Object.assign(window, { movedAt: performance.now() });
    const way = /** @type {HTMLElement | null} */ (
      document.querySelector("[data-testid=continue], .pad .east")
    );
    if (way && !pressed.has(way)) way.click();
    pressed.add(way);
    requestAnimationFrame(onFrame);
  };
  requestAnimationFrame(onFrame);
}

/** @param {string} address */
async function coldVisit(address) {
  // Polish has the largest file.
  const page = await browser.newPage({ locale: "pl", viewport: { width: 390, height: 760 } });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: LATENCY_MS,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  /** @type {Promise<{ end: number, bytes: number }>[]} */
  const downloads = [];
  // The page's own timings leave out what its worker fetches.
  page.on("requestfinished", (request) => {
    const end = request.timing().startTime + request.timing().responseEnd;
    downloads.push(request.sizes().then((sizes) => ({ end, bytes: sizes.responseBodySize })));
  });
  await page.addInitScript(moveAtOnce);
  await page.goto(site.url + address, { waitUntil: "commit" });
  await page.waitForFunction(() => "movedAt" in window);
  const [began, ms] = await page.evaluate(() => [performance.timeOrigin, Reflect.get(window, "movedAt")]);
  const awaited = (await Promise.all(downloads)).filter(({ end }) => end <= began + ms);
  await page.close();
  return { ms, bytes: awaited.reduce((sum, { bytes }) => sum + bytes, 0) };
}

const input = readFileSync("static/standard.txt");
const link = execFileSync("target/release/snake-labyrinth", ["link", "--base", ""], { input, stdio: "pipe" });
for (const [name, address] of [
  ["a map", link.toString().trim()],
  ["a daily maze", "#/daily/2026-12-24"],
  ["the opening screen", ""],
  ["Classic", "#/classic/20/2"],
]) {
  const visits = [];
  for (let run = 0; run < RUNS; run++) visits.push(await coldVisit(address));
  const { ms, bytes } = visits.sort((a, b) => a.ms - b.ms)[Math.floor(RUNS / 2)];
  const ratio = ms / 1000 / (bytes / BYTES_PER_SECOND);
  console.log(
    `First move from a cold link to ${name}: ${(ms / 1000).toFixed(2)} s and ${(bytes / 1000).toFixed(1)} KB, ${ratio.toFixed(2)} times the transfer alone`,
  );
}

await browser.close();
site.close();
