// How long the lists take to open with the backup on standard input in the browser's storage.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { serve } from "../tests/browser/server.js";

const RUNS = 9;

/**
 * Runs in the browser: the milliseconds from a change of address, or else a press of My maps, until
 * `selector` is laid out.
 * @param {string[]} screen
 * @returns {Promise<number>}
 */
function timeOpening([address, selector]) {
  const began = performance.now();
  if (address) location.hash = address;
  else document.querySelector("[href='#icon-keep']")?.closest("button")?.click();
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)?.getBoundingClientRect()) return;
      observer.disconnect();
      resolve(performance.now() - began);
    }).observe(document.body, { childList: true, subtree: true });
  });
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  console.log(`${name}: median ${times.sort((a, b) => a - b)[RUNS >> 1]} ms, slowest ${times.at(-1)} ms`);
}

/** @type {string[][]} */
const records = JSON.parse(readFileSync(0, "utf8")).records;
const items = records.map(([key, text]) => [`snake-labyrinth/${key}`, text]);
console.log(`A year of play takes ${items.flat().join("").length} characters`);

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || undefined });
const page = await browser.newPage();
// Only the date is changed: Playwright's own clock would replace `performance.now` too.
await page.addInitScript(() => {
  globalThis.Date = new Proxy(Date, {
    construct: (date, parts) => Reflect.construct(date, parts.length ? parts : [2026, 11, 31]),
  });
});
await page.goto(`${site.url}#/endless`);
await page.waitForSelector(".setup");
await page.evaluate((items) => {
  for (const [key, text] of items) localStorage.setItem(key, text);
}, items);
for (const [name, ...screen] of [
  ["The opening screen", "#/", ".home"],
  ["The calendar", "#/calendar", ".calendar"],
]) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await page.reload();
    await page.waitForSelector(".setup");
    times.push(Math.round(await page.evaluate(timeOpening, screen)));
    await page.evaluate(timeOpening, ["#/endless", ".setup:not(.calendar)"]);
  }
  report(name, times);
}

const map = readFileSync("static/standard.txt", "utf8");
const buffer = Buffer.from(Array.from({ length: 200 }, (_, nth) => `Name: ${nth}\n${map}`).join("\n"));
await page.goto(`${site.url}#/editor`);
await page.getByLabel("Open file").setInputFiles({ name: "pack.txt", mimeType: "text/plain", buffer });
await page.getByRole("button", { name: "Keep all" }).click();
await page.goto(`${site.url}#/editor`);
const times = [];
for (let run = 0; run < RUNS; run++) {
  await page.reload();
  await page.waitForSelector(".report ul");
  times.push(Math.round(await page.evaluate(timeOpening, ["", "dialog[open] .shelf"])));
}
report("My maps, with 200 maps in one pack", times);

await browser.close();
site.close();
