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
  await expect(later.getByRole("heading", { name: "Daily" })).toBeVisible();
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
