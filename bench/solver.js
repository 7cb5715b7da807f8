// The solver on each map of a folder: natively, then for the same work in the page's own worker.
// Then the generator, in that worker.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/server.js";

/** A shorter run would mostly measure the worker starting up. */
const SHORTEST_COMPARED_SECONDS = 0.5;

/**
 * Runs in the browser: the seconds that the worker takes for `work`.
 * @param {{map: object, work: number}} job
 * @returns {Promise<number>}
 */
function timeInWorker({ map, work }) {
  const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
  const worker = new Worker(script, { type: "module" });
  const search = (/** @type {number} */ milliseconds) =>
    worker.postMessage(JSON.stringify({ Work: { milliseconds } }));
  const puzzle = { map, trap_rule: "coins" };
  worker.postMessage(JSON.stringify({ Take: { FindBestRoute: { puzzle, moves: "" } } }));
  search(0);
  let began = 0;
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      const progress = JSON.parse(data);
      if (!progress.answer) return;
      if (!began) {
        began = performance.now();
        search(60_000);
      } else if (progress.work >= work || !progress.is_working) {
        worker.terminate();
        resolve((((performance.now() - began) / 1000) * work) / progress.work);
      }
    };
  });
}

/**
 * Runs in the browser: the milliseconds that a new worker takes for each of 100 mazes, sorted.
 * @param {string} difficulty
 */
async function timeGenerator(difficulty) {
  const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
  const times = [];
  for (let seed = 0; seed < 100; seed++) {
    const [began, worker] = [performance.now(), new Worker(script, { type: "module" })];
    worker.postMessage(JSON.stringify({ Take: { Generate: { difficulty, seed } } }));
    worker.postMessage(JSON.stringify({ Work: { milliseconds: 0 } }));
    await new Promise((resolve) => {
      worker.onmessage = ({ data }) => JSON.parse(data).answer && resolve(data);
    });
    times.push(Math.round(performance.now() - began));
    worker.terminate();
  }
  return times.sort((a, b) => a - b);
}

/**
 * Runs in the browser: the milliseconds that a new worker takes to prove every loss of a route.
 * @param {{map: object, moves: string}} game
 */
function timeReview({ map, moves }) {
  const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
  const [began, worker] = [performance.now(), new Worker(script, { type: "module" })];
  worker.postMessage(JSON.stringify({ Take: { Review: { puzzle: { map, trap_rule: "coins" }, moves } } }));
  worker.postMessage(JSON.stringify({ Work: { milliseconds: 60_000 } }));
  return /** @type {Promise<number>} */ (
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        if (JSON.parse(data).is_working) return;
        worker.terminate();
        resolve(Math.round(performance.now() - began));
      };
    })
  );
}

/**
 * @param {string[]} args
 * @param {string} input
 */
const cli = (args, input = "") =>
  execFileSync("target/release/snake-labyrinth", args, { input, stdio: "pipe" }).toString();

/**
 * A map as the worker takes it.
 * @param {string} text
 */
function gridOf(text) {
  /** @type {string[]} */
  const rows = JSON.parse(cli(["check", "--json"], text)).map;
  const names = ["Floor", "Floor", "Wall", "Coin", "Trap", "Drill", "Start", "Exit"];
  const cells = [...rows.join("")].map((symbol) => names[" .#$!To_".indexOf(symbol)]);
  return { size: { width: rows[0].length, height: rows.length }, cells };
}

/**
 * The routes head for the exit as if there were no coins, and so are full of mistakes.
 * @param {string} label
 * @param {[string, string][]} maps by name
 */
async function reportReviews(label, maps) {
  const times = [];
  for (const [name, map] of maps) {
    const { moves } = JSON.parse(cli(["solve", "--json"], map.replaceAll("$", ".")));
    times.push({ name, ms: await page.evaluate(timeReview, { map: gridOf(map), moves }) });
  }
  times.sort((a, b) => b.ms - a.ms);
  const slowest = times.slice(0, 3).map(({ name, ms }) => `${name} ${ms} ms`);
  console.log(`Reviewing ${label}: median ${times[times.length >> 1].ms} ms; slowest ${slowest.join(", ")}`);
}

const folder = process.argv[2];
const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage();
await page.goto(site.url);

/** @type {Record<string, object>} */
const rows = {};
const total = { points: 0, proven: 0, native: 0, wasm: 0 };
for (const name of readdirSync(folder).filter((name) => name.endsWith(".txt"))) {
  const native = JSON.parse(execFileSync("target/release/examples/measure", [join(folder, name)]).toString());
  const [score, bound] = [native.findings.best?.score ?? null, native.findings.bound];
  const wasmSeconds =
    native.seconds < SHORTEST_COMPARED_SECONDS ? 0 : await page.evaluate(timeInWorker, native);
  rows[name] = {
    score,
    bound,
    proven: score === bound,
    seconds: Number(native.seconds.toFixed(2)),
    "peak MB": native.peakKilobytes && Math.round(native.peakKilobytes / 1024),
    ...(wasmSeconds && { "wasm / native": Number((wasmSeconds / native.seconds).toFixed(2)) }),
  };
  total.points += (score ?? 1000) - 1000;
  total.proven += Number(score === bound);
  total.native += wasmSeconds && native.seconds;
  total.wasm += wasmSeconds;
}
console.table(rows);
console.log(`${total.points} points over 1000, ${total.proven} of ${Object.keys(rows).length} proven`);
if (total.wasm) console.log(`wasm takes ${(total.wasm / total.native).toFixed(2)} times as long as native`);
for (const difficulty of ["Easy", "Medium", "Hard", "Expert"]) {
  const times = await page.evaluate(timeGenerator, difficulty);
  console.log(`${difficulty} mazes in the page: median ${times[50]} ms, slowest ${times[99]} ms`);
}

await reportReviews(
  "the levels",
  readdirSync("static/levels").map((name) => [name, readFileSync(join("static/levels", name), "utf8")]),
);
for (const difficulty of ["medium", "expert"]) {
  const seeds = Array.from({ length: 31 }, (_, day) => `${20270101 + day}`);
  await reportReviews(
    `a month of ${difficulty} dailies`,
    seeds.map((seed) => [seed, cli(["generate", "--difficulty", difficulty, "--seed", seed])]),
  );
}

await browser.close();
site.close();
