// The page's main-thread time and memory in Chromium, each against a baseline from the same run.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/server.js";

const FRAME_MS = 1000 / 60;
const STANDARD = readFileSync("static/standard.txt", "utf8");
/** 256 by 256: pillars and coins, with the top row clear to walk along. */
const LARGE = Array.from({ length: 256 }, (_, y) =>
  Array.from({ length: 256 }, (_, x) => {
    if (x + y === 0 || x + y === 510) return x ? "_" : "o";
    return y % 2 && x % 2 ? "#" : y && (x * 7 + y * 13) % 19 === 0 ? "$" : ".";
  }).join(""),
).join("\n");

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

/** @param {string} map */
const linkTo = (map) =>
  execFileSync("target/release/snake-labyrinth", ["link", "--base", site.url], { input: map, stdio: "pipe" })
    .toString()
    .trim();

/** @param {string} name */
async function metric(name) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find((metric) => metric.name === name)?.value ?? Number.NaN;
}

/**
 * Milliseconds of main-thread time for each action, animation included.
 * @param {number} times
 * @param {(index: number) => Promise<unknown>} action
 */
async function cost(times, action, pause = 150) {
  const before = await metric("TaskDuration");
  for (let index = 0; index < times; index++) {
    await action(index);
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return (((await metric("TaskDuration")) - before) * 1000) / times;
}

/**
 * @param {string} map
 * @param {string} keys
 */
async function moveCost(map, keys) {
  await page.goto(linkTo(map));
  await page.getByText(/best (possible|found)$/).waitFor();
  return cost(keys.length, (index) => page.keyboard.press(keys[index]));
}

/** Runs in the browser: the milliseconds between frames, for ten seconds. */
function frameGaps() {
  /** @type {number[]} */
  const times = [];
  return /** @type {Promise<number[]>} */ (
    new Promise((resolve) => {
      const onFrame = (/** @type {number} */ now) => {
        times.push(now);
        if (now - times[0] < 10_000) requestAnimationFrame(onFrame);
        else resolve(times.slice(1).map((time, index) => time - times[index]));
      };
      requestAnimationFrame(onFrame);
    })
  );
}

/** @param {string} what */
async function classicFrames(what) {
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const before = await metric("TaskDuration");
  const gaps = await page.evaluate(frameGaps);
  const each = (((await metric("TaskDuration")) - before) * 1000) / gaps.length;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const dropped = gaps.reduce((sum, gap) => sum + Math.max(0, Math.round(gap / FRAME_MS) - 1), 0);
  console.log(
    `Classic ${what}, slowed 4 times: ${each.toFixed(1)} ms a frame, ${dropped} of ${gaps.length + dropped} dropped`,
  );
}

async function memory() {
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(async () => {
    const boot = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
    const exported = await (await import(new URL("page.js", boot.src).href)).default();
    return Object.values(exported).find((it) => it instanceof WebAssembly.Memory)?.buffer.byteLength ?? 0;
  });
  return {
    wasm,
    heap: await metric("JSHeapUsedSize"),
    nodes: await metric("Nodes"),
    listeners: await metric("JSEventListeners"),
  };
}

/** @param {number} count */
async function playGames(count) {
  const [game, screens] = [linkTo("o$$_"), ["levels", "editor", "classic", ""]];
  for (let index = 0; index < count; index++) {
    await page.goto(game);
    await page.waitForFunction(() => document.querySelector(".game") !== null);
    for (const key of "reee") await page.keyboard.press(key);
    await page.goto(`${site.url}#/${screens[index % screens.length]}`);
    await page.waitForFunction(() => !document.querySelector(".game"));
  }
}

/** @param {number} milliseconds */
const inFrames = (milliseconds) =>
  `${milliseconds.toFixed(1)} ms, ${(milliseconds / FRAME_MS).toFixed(2)} frames`;

const standard = await moveCost(STANDARD, "eeesseessoossooseennneennnneeeessoosssseeeenneeennenneeessoossss");
const large = await moveCost(LARGE, "e".repeat(20) + "s".repeat(20) + "e".repeat(24));
console.log(`A move and its glide, standard map: ${inFrames(standard)}`);
console.log(
  `The same at 256×256: ${inFrames(large)}, ${(large / standard).toFixed(2)} times the standard map's`,
);
await cost(1, async () => {}, 1500);
console.log(`Idle for two seconds: ${inFrames(await cost(1, async () => {}, 2000))}`);

await page.getByRole("button", { name: "Edit" }).click();
await page.getByTestId("map-text").click({ position: { x: 60, y: 40 } });
console.log(
  `An editor keystroke at 256×256: ${inFrames(await cost(30, (index) => page.keyboard.press(index % 2 ? "$" : "Backspace")))}`,
);

await page.goto(`${linkTo(LARGE)}/random/1`);
await page.getByRole("slider").press("Home");
console.log(
  `A seek among 15,000 steps at 256×256: ${inFrames(await cost(20, (index) => page.keyboard.press(index % 2 ? "PageDown" : "End")))}`,
);

await page.goto(`${site.url}#/levels`);
await page.reload();
await playGames(20);
const early = await memory();
await playGames(200);
const late = await memory();
for (const key of /** @type {const} */ (["wasm", "heap", "nodes", "listeners"])) {
  console.log(
    `After 200 more games, ${key}: ${late[key]}, ${(late[key] / early[key]).toFixed(2)} times as much`,
  );
}

await page.setViewportSize({ width: 390, height: 760 });
await page.goto(`${site.url}#/classic/30/3`);
await page.getByTestId("time").waitFor();
await classicFrames("standing still");
// The autopilot plays at the Fast speed, so its planning is counted too.
await page.goto(`${site.url}#/classic/30/3/cpu`);
await classicFrames("from length 2");
const changeSpeed = page.getByTitle("Change the speed");
for (let press = 0; press < 3; press++) await changeSpeed.click();
const isLong = () => Number(document.querySelector("[data-testid=score]")?.textContent) >= 800;
await page.waitForFunction(isLong, undefined, { timeout: 120_000, polling: 100 });
await changeSpeed.click();
await classicFrames("from length 800");
for (let press = 0; press < 3; press++) await changeSpeed.click();
await page.getByText("The CPU filled the board").waitFor({ timeout: 120_000 });
const steps = Number(await page.getByTestId("steps").textContent());
console.log(
  `The autopilot filled 30×30 in ${steps} steps and ${await page.getByTestId("time").textContent()}, twenty seconds of it at Fast`,
);

await browser.close();
site.close();
