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

/** Runs in the browser: steers round a circuit of the whole field, on a clock made to race. */
function fillClassicBoard() {
  const [setTimer, now] = [window.setTimeout, performance.now.bind(performance)];
  const channel = new MessageChannel();
  let skipped = 0;
  /** @param {() => void} tick */
  const steerThen = (tick) => {
    const [x, y] = (document.querySelector(".snake use")?.getAttribute("transform")?.match(/\d+/g) ?? []).map(
      (n) => Math.floor(Number(n) / 100),
    );
    const along = y % 2 ? (x < 30 ? "Right" : "Down") : x === 2 && y < 30 ? "Down" : "Left";
    window.dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${x === 1 && y > 1 ? "Up" : along}` }));
    tick();
  };
  return new Promise((resolve) => {
    performance.now = () => now() + skipped;
    Object.assign(window, {
      setTimeout(/** @type {() => void} */ tick, /** @type {number} */ wait) {
        if (!wait) return setTimer(tick, wait);
        if (Number(document.querySelector("[data-testid=score]")?.textContent) >= 850) {
          resolve(undefined);
          return setTimer(() => steerThen(tick), wait);
        }
        skipped += wait;
        channel.port1.onmessage = () => steerThen(tick);
        channel.port2.postMessage(0);
        return 0;
      },
    });
    window.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  });
}

async function memory() {
  await devtools.send("HeapProfiler.collectGarbage");
  const wasm = await page.evaluate(async () => {
    const boot = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
    return (await (await import(new URL("page.js", boot.src).href)).default()).memory.buffer.byteLength;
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
    await page.waitForFunction(() => document.querySelector(".controls") !== null);
    for (const key of "eee") await page.keyboard.press(key);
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

await page.emulateMedia({ reducedMotion: "reduce" });
await page.goto(`${site.url}#/classic`);
for (const name of ["30 × 30", "3 Fast", "Start"]) await page.getByRole("button", { name }).click();
await page.evaluate(fillClassicBoard);
console.log(`A Classic tick at length 850 on 30×30: ${inFrames(await cost(30, async () => {}, 70))}`);
// It would have measured nothing if the snake had died meanwhile.
await page.getByRole("button", { name: "Pause" }).click();

await browser.close();
site.close();
