// A first visit, with a map in the clipboard or with a friend's link.
import { readFileSync } from "node:fs";
import {
  button,
  cli,
  expect,
  expectStats,
  linkTo,
  open,
  PHONE,
  paste,
  play,
  solve,
  test,
  withClockPaused,
} from "./fixtures.js";

const STANDARD = readFileSync("static/standard.txt", "utf8");
const DAY = "2027-01-05";
const DAILY = `#/daily/${DAY}`;
/** The way straight to that maze's exit misses every coin. */
const BELOW_PAR = "ENNEEEEEEEESSE";
const AIM = "Reach the flag with the highest score.";

async function openDaily(page) {
  await open(page, DAILY);
  await expectStats(page, { steps: 0 });
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ page }) => page.clock.setFixedTime(new Date(`${DAY}T12:00`)));

test("a paste and three presses copy a link to the best route", async ({ page }) => {
  await open(page, "");
  await paste(page, STANDARD);
  await expect(page.getByTestId("mode-best")).toContainText("1050");
  await page.getByTestId("mode-best").click();
  await expect(page.getByRole("heading", { name: "The best route" })).toBeVisible();
  await button(page, "Share").click();
  await button(page, "Copy link").click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toMatch(/^http/);

  const friend = await page.context().newPage();
  await open(friend, await copied());
  await expect(friend.getByRole("slider")).toHaveAttribute("max", "70");
});

test("the rules show once, and a drill is explained when one first appears", async ({ page }) => {
  const rules = page.getByTestId("how-to-play");
  await openDaily(page);
  await expect(rules).toContainText(AIM);
  await expect(rules).not.toContainText("drill");
  await play(page, "E");
  await expect(rules).toBeHidden();

  await page.goto(linkTo(STANDARD));
  await page.reload();
  await expect(rules.getByRole("listitem")).toHaveText([/drill/]);
});

test("the loading screen shows the rules", async ({ page }) => {
  const download = page.waitForRequest("**/page_bg.wasm");
  await page.route("**/page_bg.wasm", () => {});
  await page.goto(DAILY, { waitUntil: "commit" });
  await download;
  await expect(page.getByText("Loading…")).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText([AIM, "coin", "trap", "drill", "Par"]);
});

test("the page's module is downloaded once, and without a preload, which WebKit would not reuse", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await openDaily(page);
  expect(requests.filter((url) => url.endsWith("/page_bg.wasm"))).toHaveLength(1);
  await expect(page.locator("link[href$='.wasm']")).toHaveCount(0);
});

test("Back closes a dialog, then the review, and then leaves the maze", async ({ page }) => {
  const review = page.locator(".review");
  await open(page, "");
  await openDaily(page);
  await play(page, BELOW_PAR);
  await button(page, "Review").click();
  await button(page, "Use help").click();
  await expect(review).toBeVisible();
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(review).toBeVisible();
  await page.goBack();
  await expect(review).toBeHidden();
  await expect(page.getByTestId("board")).toBeVisible();
  await page.goBack();
  await expect(page.getByTestId("paste")).toBeVisible();
});

test("declining help on a link to the best route leaves the maze to play", async ({ page }) => {
  await open(page, `${DAILY}/best`);
  await button(page, "Not now").click();
  await expect(page).toHaveURL(new RegExp(`${DAILY}$`));
  await expectStats(page, { steps: 0 });
  await play(page, "E");
  await expectStats(page, { steps: 1 });
});

test("the chosen colours survive a reload", async ({ page }) => {
  await open(page, "");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(247, 243, 232)");
  await button(page, "Settings").click();
  await button(page, "Dark").click();
  await page.reload();
  await expect(page.getByTestId("paste")).toBeVisible();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(16, 26, 28)");
});

test("a notice does not follow the player to another screen", async ({ page }) => {
  await open(page, "");
  await withClockPaused(page, async () => {
    await paste(page, "hello");
    await expect(page.locator(".notice")).toContainText("not a whole map");
    await page.getByRole("link", { name: "Levels" }).click();
    await expect(page.locator(".journey")).toBeVisible();
    await expect(page.locator(".notice")).toBeHidden();
  });
});

test("a printout is dark on white in dark mode", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openDaily(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".printout")).toBeVisible();
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  await expect(page.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 520 } });

  test("the Paste button shows the whole of the clipboard's map", async ({ page }) => {
    await open(page, "");
    await page.evaluate((text) => navigator.clipboard.writeText(text), STANDARD);
    await page.getByTestId("paste").tap();
    await expect(page.getByTestId("mode-best")).toContainText("1050");
    await expect(page.getByTestId("how-to-play")).toBeVisible();
    const { width, height } = await page.getByTestId("board").boundingBox();
    expect(width / height, "20 columns to 10 rows").toBeCloseTo(2, 1);
  });

  for (const locale of ["en", "it", "pl"]) {
    test.describe(locale, () => {
      test.use({ locale });

      test("the card of a result at par fits", async ({ page }) => {
        await openDaily(page);
        await play(page, solve(cli(["generate", "--daily", DAY])).moves);
        await expect(page.locator(".summary .perfect")).toBeVisible();
        await expect(page.locator(".summary")).toBeInViewport({ ratio: 1 });
        await expect(page.locator(".top-bar")).toBeInViewport({ ratio: 1 });
      });
    });
  }

  test("the figures are clear of the board at a browser font of 30 px", async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: 30 } });
    for (const address of [DAILY, linkTo(STANDARD)]) {
      await page.goto("about:blank");
      await open(page, address);
      await expect(page.getByTestId("par")).toContainText(/\d/);
      await expect(page.locator("html")).toHaveCSS("font-size", "30px");
      const board = await page.getByTestId("board").boundingBox();
      const bottoms = await page
        .locator(".stats :is(dd, .par)")
        .evaluateAll((figures) => figures.map((figure) => figure.getBoundingClientRect().bottom));
      expect(Math.max(...bottoms), address).toBeLessThanOrEqual(board.y);
    }
  });
});
