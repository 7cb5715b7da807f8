// The page's side of keeping results, games and maps. The rules themselves are tested in tests/app.
import { readFileSync } from "node:fs";
import { button, cli, expect, expectStats, fromMenu, linkTo, open, play, test } from "./fixtures.js";

const link = (page, name) => page.getByRole("link", { name });

test("the best route, seen after a win, takes no star and leads to a new game", async ({ page }) => {
  await open(page, "#/levels/first-steps");
  await play(page, "EENEEEESEE");
  await expectStats(page, { steps: 10 });
  const best = await page.getByTestId("score").textContent();
  await button(page, "Menu").click();
  await page.getByTestId("mode-best").click();
  await expect(page.getByText("Proven")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await page.goForward();
  await button(page, "Play it yourself").click();
  await play(page, "EESEEEENEE");
  await expect(page.getByTestId("your-best")).toHaveText(best);
  await open(page, "#/levels/first-steps/yours");
  await expect(page.getByRole("heading", { name: "Your best route" })).toBeVisible();
  await button(page, "Play it yourself").click();
  await expectStats(page, { steps: 0 });
  await expect(page.getByRole("heading", { name: "First steps" })).toBeVisible();
});

test("two tabs show one game", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/standard/coins");
  await play(page, "EEE");
  await expectStats(other, { steps: 3 });
  await other.getByTestId("mode-clockwise").click();
  await page.reload();
  await expectStats(page, { steps: 3 });
});

test("midnight swaps no game, and moves the opening screen on", async ({ page, context }) => {
  await page.clock.install({ time: new Date(2027, 2, 10, 23, 57) });
  const { moves } = JSON.parse(cli(["solve", "--json"], cli(["generate", "--daily", "2027-03-10"])));
  await open(page, "#/daily");
  await expectStats(page, { steps: 0 });
  await play(page, moves);
  const home = await context.newPage();
  await open(home, "");
  await expect(link(home, "Daily maze")).toContainText("Done");

  await page.clock.fastForward("04:00");
  await expect(link(home, "Daily maze")).not.toContainText("Done");
  await expect(home.getByText("Streak: 1 day")).toBeVisible();
  await page.reload();
  await button(page, "Share").click();
  await expect(page.locator(".daily-result")).toContainText("#69 · Wednesday");
  await link(home, "Daily maze").click();
  await expect(home.getByRole("heading", { name: "Thursday 11 March" })).toBeVisible();
});

test("there is a way back to an endless maze, the standard map's rule and the editor", async ({ page }) => {
  await open(page, "#/endless/easy/1");
  await expectStats(page, { steps: 0 });
  await play(page, "E");
  await link(page, "Back").click();
  await link(page, "Continue").click();
  await expectStats(page, { steps: 1 });

  await open(page, "#/");
  await button(page, "Settings").click();
  await button(page, "Your whole score").click();
  await page.reload();
  await page.getByTestId("play").click();
  await expect(page.getByText("Traps halve score")).toBeVisible();

  await open(page, "#/editor");
  await page.getByTestId("map-text").fill("My maze\no$_");
  await page.getByTestId("play").click();
  await expectStats(page, { steps: 0 });
  await link(page, "Back").click();
  await expect(page.getByTestId("map-text")).toHaveValue("My maze\no$_");
});

test("Share keeps up with a search, and offers no CPU's route as a challenge", async ({ page }) => {
  const stepwiseSolver = `const say = (moves, score, bound) => postMessage(JSON.stringify({
    answer: { BestRoute: { best: { moves, score }, bound } }, is_working: score < bound }));
    onmessage = () => say("EEEEE", 995, 1033); self.improve = () => say("SEEEEEN", 1033, 1033);`;
  await page.route("**/worker-boot.js", (route) =>
    route.fulfill({ body: stepwiseSolver, contentType: "text/javascript" }),
  );
  const map = "o...._\n.$$$$.";
  await open(page, `${linkTo(map)}/best`);
  await expectStats(page, { score: 995 });
  await button(page, "Share").click();
  await expect(button(page, "With the moves")).toHaveAttribute("aria-pressed", "true");
  await page.workers()[0].evaluate(() => queueMicrotask(self.improve));
  await expect(page.getByTestId("share-link")).toHaveValue(new RegExp(linkTo(map, "--moves", "SEEEEEN")));
  await expect(page.getByRole("button", { name: /(Beat|Match) my score/ })).toHaveCount(0);
});

test("Random's score is that of the run on show, and no route has no score", async ({ page }) => {
  await open(page, `${linkTo("o...._\n.$$$$.")}/random/5`);
  const score = await page.getByTestId("score").textContent();
  await expect(page.getByTestId("mode-random").locator("b")).toHaveText(score);

  await open(page, `${linkTo("o#_")}/best`);
  await expect(page.getByRole("heading", { name: "There is no route" })).toBeVisible();
  await expect(page.getByTestId("score")).toHaveCount(0);
  await expect(page.getByTestId("mode-best")).toContainText("stuck");
});

test("with storage really full, a new map says so, and emptying the bin saves it", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill(`Name: Old\n${"#".repeat(200)}`);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("another app", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  await page
    .getByLabel("Open file")
    .setInputFiles({ name: "new.txt", mimeType: "text/plain", buffer: Buffer.from("o?") });
  await expect(page.locator("hgroup")).toContainText("Not saved");
  await button(page, "My maps").click();
  await expect(page.getByRole("dialog")).toContainText(/Not saved.*cannot save/s);
  await button(page, "Delete Old").click();
  await button(page, "Bin (1)").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog")).toContainText("everything is saved");
  await page.reload();
  await expect(page.getByTestId("map-text")).toHaveValue("o?");
});

test("persistent storage is asked for once, with a reason while the browser's question stands", async ({
  page,
}) => {
  await page.addInitScript(() => {
    // Only Safari is warned that it may erase the progress.
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persisted = async () => false;
    navigator.storage.persist = () => new Promise((answer) => Object.assign(window, { answer }));
  });
  const isAsked = () => page.evaluate(() => "answer" in window);
  await open(page, "#/levels/first-steps");
  await play(page, "EENEEEESE");
  await expectStats(page, { steps: 9 });
  expect(await isAsked()).toBe(false);
  await play(page, "E");
  await expect(page.getByText("Your browser is asking")).toBeVisible();
  await page.evaluate(() => window.answer(false));
  await expect(page.getByText("Your browser is asking")).toBeHidden();

  await page.reload();
  await open(page, linkTo("o_"));
  await play(page, "E");
  await open(page, "#/");
  await expect(page.getByText("in Settings to be safe")).toBeVisible();
  expect(await isAsked()).toBe(false);
});

test("the first release's storage opens in the page", async ({ page }) => {
  const { records } = JSON.parse(readFileSync("tests/data/backup-v1-played.json", "utf8"));
  await page.addInitScript((records) => {
    for (const [key, text] of records) localStorage.setItem(`snake-labyrinth/${key}`, text);
  }, records);
  await open(page, "");
  await expect(page.getByText("6 stars")).toBeVisible();
  await open(page, "#/daily/2026-12-24");
  await fromMenu(page, "Share");
  await expect(page.locator(".daily-result")).toContainText("★★★");
});
