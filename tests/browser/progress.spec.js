import { readFileSync } from "node:fs";
import {
  button,
  cli,
  expect,
  expectStats,
  fromMenu,
  level,
  linkTo,
  open,
  play,
  solve,
  test,
  watch,
} from "./fixtures.js";

const stars = (scope, count) => scope.getByRole("img", { name: `${count} of 3 stars` });

async function finish(page, map) {
  await expectStats(page, { steps: 0 });
  await play(page, solve(map).moves);
  await expect(page.locator(".summary .result")).toBeVisible();
}

test("a level played to par earns three stars, and leads to the next", async ({ page }) => {
  await open(page, "");
  await page.getByRole("link", { name: "Levels" }).click();
  await page.getByRole("link", { name: "First steps" }).click();
  await finish(page, level("first-steps"));
  await expect(stars(page, 3)).toBeVisible();
  await expect(page.getByText(/another order|only order/)).toBeVisible();
  await button(page, "Next level").click();
  await expect(page.getByRole("heading", { name: /^2\./ })).toBeVisible();
  await page.getByRole("link", { name: "Back" }).click();
  await page.reload();
  await expect(stars(page.getByRole("link", { name: "First steps" }), 3)).toBeVisible();
});

const HELPS = {
  "a hint": (page) => button(page, "Hint").click(),
  "the best route": async (page) => {
    await button(page, "Menu").click();
    await page.getByTestId("mode-best").click();
    await expect(page.getByText("Proven")).toBeVisible();
    await button(page, "Play it yourself").click();
  },
};
for (const [name, help] of Object.entries(HELPS)) {
  test(`${name} costs no star, and a challenge mentions it`, async ({ page }) => {
    await open(page, "#/levels/first-steps");
    await play(page, "E");
    await help(page);
    await expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain('_help":true');
    await button(page, "Undo").click();
    await page.reload();
    await finish(page, level("first-steps"));
    await expect(stars(page, 3)).toBeVisible();
    await button(page.locator(".summary"), "Share").click();
    const challenge = await page.getByTestId("share-link").inputValue();
    await page.evaluate(() => localStorage.clear());
    await open(page, challenge);
    await expect(page.getByRole("status")).toContainText("match 1010 (with help)");
  });
}

test("a seed gives the same maze as it does natively", async ({ page }) => {
  for (const name of ["easy-1", "medium-1", "hard-18446744073709551615", "expert-20261225"]) {
    const map = readFileSync(`tests/data/seeds/${name}.txt`, "utf8");
    await open(page, `#/endless/${name.replace("-", "/")}`);
    await expect(page.getByTestId("par")).toHaveText(`Par ${solve(map).score} · best possible`);
    await fromMenu(page, "Edit");
    await expect(page.getByTestId("map-text")).toHaveValue(map);
  }
});

test.describe("east of Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("the daily maze follows the local date, and keeps a streak", async ({ page }) => {
    for (const [day, name, streak] of [
      [10, "#69 · Wednesday", "1 day"],
      [11, "#70 · Thursday", "2 days"],
      [14, "#73 · Sunday", "1 day"],
    ]) {
      await page.clock.setFixedTime(new Date(`2027-03-${day}T00:30:00+13:00`));
      await open(page, "#/levels");
      await open(page, "#/daily");
      const map = cli(["generate", "--daily", `2027-03-${day}`]);
      await finish(page, map);
      const { score } = solve(map);
      await button(page, "Share").click();
      await expect(page.locator(".daily-result")).toHaveText(
        `Snake Labyrinth ${name} 🟩 ★★★👑 ${score}, par ${score}, in 1 try Streak: ${streak} ${page.url()}`,
      );
    }
  });
});

test("a challenge shows its score first, and its route when that is asked for", async ({ page }) => {
  await open(page, linkTo("o...._\n.$$$$."));
  await play(page, "SENEEEE");
  await button(page.locator(".summary"), "Share").click();
  const challenge = await page.getByTestId("share-link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await open(page, challenge);
  await expect(page.getByRole("heading", { name: "Beat 1003" })).toBeVisible();
  await play(page, "SEEEEEN");
  await expect(page.locator(".verdict")).toContainText(/You win by 30!.*Your best: 1033. Theirs: 1003./);
  await expect(page.locator(".lines .theirs")).toHaveCount(0);
  await fromMenu(page, "Their route");
  await expect(page.locator(".lines .theirs, .lines .yours")).toHaveCount(2);
});

test("two tabs both keep their stars, and a file carries them to another browser", async ({
  page,
  context,
  browser,
  site,
  faults,
}) => {
  const other = await context.newPage();
  await open(page, "#/levels/first-steps");
  await open(other, "#/levels/scenic-route");
  await finish(page, level("first-steps"));
  await finish(other, level("scenic-route"));
  await open(page, "#/");
  await button(page, "Settings").click();
  const download = page.waitForEvent("download");
  await button(page, "Export").click();

  const elsewhere = await browser.newContext();
  watch(elsewhere, faults);
  const fresh = await elsewhere.newPage();
  await open(fresh, site.url);
  await button(fresh, "Settings").click();
  await fresh.getByLabel("Import").setInputFiles(await (await download).path());
  await expect(fresh.getByText("6 stars")).toBeVisible();
  await elsewhere.close();
});

test("newer data is set aside, and a full store is mentioned for as long as it lasts", async ({ page }) => {
  const newer = '{"version":2,"data":"from the future"}';
  await open(page, "");
  await page.evaluate((newer) => localStorage.setItem("snake-labyrinth/own-map/1", newer), newer);
  await open(page, "#/editor");
  await expect(page.getByText("set aside")).toBeVisible();
  await page.getByTestId("map-text").fill("o_");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(newer);

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, linkTo("o..._"));
  await expectStats(page, { steps: 0 });
  await play(page, "E");
  await expect(page.getByText("cannot save")).toBeVisible();
  await play(page, "EEE");
  await expectStats(page, { moves: "EEEE" });
  await open(page, "#/levels");
  const download = page.waitForEvent("download");
  await page.locator(".unsaved").getByRole("button", { name: "Export" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("tries/5x1-");
});

test("Settings says what takes the room, and removes the other games after a question", async ({ page }) => {
  await open(page, "#/levels/first-steps");
  await finish(page, level("first-steps"));
  await open(page, linkTo("o._"));
  await finish(page, "o._");
  await open(page, "#/");
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText(/About 1%.*Levels and dailies.*Other games/);
  await button(page, "Remove other games…").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("row", { name: "Other games" })).toHaveCount(0);
  await expect(page.getByText("3 stars")).toBeVisible();
});
