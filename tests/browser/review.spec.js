import { button, expect, expectStats, linkTo, open, PHONE, pillars, play, test } from "./fixtures.js";

const SHORT_WAY_THROUGH_CATHEDRAL = "EEEEEENNEESSEEEEEE";

test("a review gives the whole, both sides of each mistake, and what is still within reach", async ({
  page,
}) => {
  await open(page, "#/levels/cathedral");
  await play(page, SHORT_WAY_THROUGH_CATHEDRAL);
  await expect(button(page, "Play again")).toBeFocused();
  await page.getByTestId("review").press("Enter");
  await expect(page.locator(".lead-figures")).toHaveText(
    "You: 4 coins, 18 steps, 1022. Best: 10 coins, 68 steps, 1032. " +
      "The idea: Give up two coins at a trap to fetch the drill, whose three holes win you more.",
  );
  await expect(page.getByTestId("mistake")).toHaveText([
    "Moves 10–11: lost 8 points. Biggest Best ending before: 1032. After: 1024. 76 steps instead of 68 (−8)",
    "Move 13: lost 2 points. Best ending before: 1024. After: 1022. 4 coins picked up instead of 12 (−80) " +
      "nothing lost to traps (+20) 18 steps instead of 76 (+58) 3 drills go unused.",
  ]);
  for (const marks of [".slider i", ".lines .worse, .lines .better"])
    await expect(page.locator(marks)).toHaveCount(2);
  await expect(page.locator(".would-drill")).toHaveCount(3);

  await play(page, "EEE");
  await expect(page.getByTestId("mistake").last()).toHaveAttribute("aria-pressed", "true");
  await button(page, "Try again for 1024").click();
  await expectStats(page, { steps: 12 });
  await expect(page.getByRole("status")).toContainText("The best you can still score is 1024.");
});

test("the better way plays to the exit, and Escape comes back from it", async ({ page }) => {
  await open(page, "#/levels/cathedral");
  await play(page, SHORT_WAY_THROUGH_CATHEDRAL);
  await page.getByTestId("review").click();
  await expect(page.getByRole("heading", { name: "2 mistakes", exact: true })).toBeVisible();
  await page.getByTestId("better-line").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.getByText("It gives up 20 points at traps and drills 3 walls.")).toBeVisible();
  await page.keyboard.press("End");
  await expectStats(page, { score: 1032, steps: 68 });
  await page.keyboard.press("Home");
  await expectStats(page, { steps: 9 });
  await expect(page.getByRole("slider")).toHaveValue("9");
  await page.keyboard.press("Escape");
  await expect(page.getByTestId("mistake")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "You got out!" })).toBeVisible();
});

test("the review of a long route fills in as it goes, and can be stopped", async ({ page }) => {
  await open(page, `${linkTo(pillars(40))}/random/1`);
  await page.getByTestId("review").click();
  await expect(page.getByRole("heading", { name: /\d+ mistakes? in \d+ of \d+ moves/ })).toBeVisible();
  await button(page, "Stop").click();
  await expect(button(page, "Search longer")).toBeVisible();
  await expect(page.getByTestId("mistake").first()).toBeVisible();
});

for (const [width, height] of [
  [360, 520],
  [640, 290],
]) {
  test.describe(`under the bars of a phone, at ${width}x${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the whole standard map fits, and the list shows the mistake that the slider is at", async ({
      page,
    }) => {
      const expectWholeMap = async () => {
        await expect(page.locator(".world")).toBeInViewport({ ratio: 0.99 });
        expect((await page.locator(".world").boundingBox()).width).toBeGreaterThanOrEqual(300);
      };
      await open(page, "#/standard/coins");
      // The first move dismisses the rules, which take some of the board's room.
      await play(page, "E");
      await expectWholeMap();
      await page.getByTestId("mode-clockwise").click();
      await page.getByTestId("review").click();
      await expect(page.getByRole("heading", { name: "5 mistakes", exact: true })).toBeAttached();
      await expect(page.getByTestId("mode-clockwise")).toHaveCount(0);
      await expectWholeMap();
      await expect(page.getByTestId("mistake").first()).toBeInViewport({ ratio: 0.99 });
      await page.locator(".to-biggest").tap();
      await expect(page.getByTestId("mistake").filter({ hasText: "Biggest" })).toBeInViewport({
        ratio: 0.99,
      });
    });
  });
}
