import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { button, expect, expectStats, linkTo, open, play, test } from "./fixtures.js";
import { serve } from "./server.js";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const releaseOf = (page) => page.locator("meta[name=worker]").getAttribute("content");

/** A copy of the site as a later build would stamp it. */
function nextRelease(folder) {
  cpSync("dist", folder, { recursive: true });
  const old = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(join(folder, old), join(folder, "release-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "release-next"));
  }
  return folder;
}

test("the site can be installed, and after one visit works offline, solver and all", async ({
  page,
  context,
}) => {
  const site = await serve();
  await open(page, site.url);
  await controlled(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  site.close();

  const later = await context.newPage();
  await open(later, `${site.url}${linkTo("o$._")}`);
  await expect(later.getByTestId("par")).toHaveText("Par 1007 · best possible");
  await open(later, `${site.url}#/daily`);
  await expect(later.getByRole("heading", { name: /^\w+day \d+ \w+ · / })).toBeVisible();
  await open(later, `${site.url}#/`);
  await button(later, "Settings").click();
  await later.getByTestId("language").selectOption("it");
  await expect(later.getByTestId("continue")).toContainText("Primi passi");
});

test("a new release leaves an open game its own worker, and replaces it afterwards", async ({
  page,
  context,
}, info) => {
  const site = await serve();
  await open(page, `${site.url}#/levels/first-steps`);
  await controlled(page);
  await play(page, "E");
  site.root = nextRelease(info.outputPath("site"));

  const second = await context.newPage();
  await open(second, `${site.url}${linkTo("o$._")}`);
  expect(await releaseOf(second)).toContain("release-next");
  await expect(second.getByTestId("par")).toContainText("1007");
  const hasWaiting = async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting);
  await expect.poll(() => second.evaluate(hasWaiting)).toBe(true);

  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("Par takes every coin.");
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("The best you can still score");
  await expectStats(page, { steps: 1 });
  expect(await releaseOf(page)).not.toContain("release-next");

  const [, next] = context.serviceWorkers();
  await Promise.all([page.close(), second.close()]);
  await expect
    .poll(() => next.evaluate(() => caches.keys()))
    .toEqual([expect.stringContaining("release-next")]);
  site.close();
});

test("caches that another app has wiped are filled again", async ({ page }) => {
  const site = await serve();
  await open(page, site.url);
  await controlled(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.close();

  await page.reload();
  await open(page, `${site.url}${linkTo("o$._")}`);
  await expect(page.getByTestId("par")).toHaveText("Par 1007 · best possible");
});

test("a returning player follows the game when it moves", async ({ page, site: newHome }) => {
  const site = await serve();
  await open(page, site.url);
  await controlled(page);
  site.intercept = (_, response) => response.writeHead(301, { location: newHome.url }).end();
  await page.goto("about:blank");
  await open(page, `${site.url}#/levels`);
  await expect(page).toHaveURL(`${newHome.url}#/levels`);
  site.close();
});

const FAILURES = { missing: (response) => response.writeHead(404).end(), stalled: () => true };
for (const [name, fail] of Object.entries(FAILURES)) {
  test(`a new release with a ${name} file gives way to the stored one`, async ({ page, faults }, info) => {
    const site = await serve();
    await open(page, `${site.url}#/levels/first-steps`);
    await controlled(page);
    site.root = nextRelease(info.outputPath("site"));
    site.intercept = (file, response) => file === "release-next/page_bg.wasm" && fail(response);
    await page.reload();
    await expectStats(page, { steps: 0 });
    expect(await releaseOf(page)).not.toContain("release-next");
    site.close();
    expect(faults.splice(0).filter((fault) => !/404|Failed to (load|fetch)/.test(fault))).toEqual([]);
  });
}

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("an old tab whose release has gone suggests a reload", async ({ page, faults }, info) => {
    const site = await serve();
    await open(page, `${site.url}#/levels/first-steps`);
    await play(page, "E");
    site.root = nextRelease(info.outputPath("site"));
    await button(page, "Hint").click();
    await button(page, "Reload").click();
    await expect.poll(() => releaseOf(page)).toContain("release-next");
    await expectStats(page, { steps: 1 });
    site.close();
    expect(faults.splice(0).filter((fault) => !fault.includes("404"))).toEqual([]);
  });
});
