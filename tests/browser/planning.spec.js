// Pointing, drawing and swiping, and the moves that a program printed.
import {
  button,
  cellCentre,
  centreOf,
  expect,
  expectStats,
  fingers,
  linkTo,
  open,
  PHONE,
  stopClock,
  swipe,
  test,
} from "./fixtures.js";

const MAP = "o$$#\n##$#\n_$.#";

test("the mouse previews a way, and a click walks it", async ({ page }) => {
  await open(page, linkTo(MAP));
  const [near, far] = [await cellCentre(page, 4, 0, 0), await cellCentre(page, 4, 2, 2)];
  await page.mouse.move(far.x, far.y);
  await expect(page.getByRole("status")).toContainText("4 steps. Score there: 1026.");
  await page.mouse.click(far.x, far.y);
  await expectStats(page, { steps: 4 });
  await page.mouse.move(near.x, near.y);
  await expect(page.getByRole("status")).toContainText("You would bite your tail: −20.");
  await page.mouse.move(0, 0);
  await expect(page.locator(".preview")).toHaveCount(0);
});

test("moves under a pasted map are played up to the one that is refused", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill(`4\n3\n${MAP}\nEESES`);
  await expect(page.getByTestId("map-problems")).toBeEmpty();
  await button(page, "Replay the 5 moves under the map").click();
  await expectStats(page, { steps: 3 });
  await expect(page.getByRole("status")).toContainText("Move 4 is refused: there is a wall");
  await expect(page.locator(".letters")).toHaveText("EESES");
  await expect(page.locator(".letters mark")).toHaveText("E");
  const [mark, wall] = [await centreOf(page.locator(".mark.refused")), await cellCentre(page, 4, 3, 1)];
  expect(Math.hypot(mark.x - wall.x, mark.y - wall.y)).toBeLessThan(2);

  await button(page, "Moves").click();
  await expect(page.getByRole("textbox")).toHaveValue("EESES");
  await page.getByRole("textbox").fill("EESSOO");
  await button(page, "Play from the start").click();
  await expectStats(page, { moves: "EESSOO" });
});

test("a map is copied as a program's input, and the button then gets its label back", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await stopClock(page);
  await open(page, linkTo(MAP));
  await button(page, "Moves").click();
  await button(page, "Copy as program input").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("4\n3\no$$#\n##$#\n_$ #\n");
  await page.clock.runFor(2100);
  await expect(button(page, "Copy as program input")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws from wherever it holds the head, and backwards too", async ({ page }) => {
    await open(page, linkTo(MAP));
    const hand = await fingers(page);
    const low = async (x, y) => {
      const centre = await cellCentre(page, 4, x, y);
      return { x: centre.x, y: centre.y + 34 };
    };
    await hand.down(1, await low(0, 0));
    for (const [x, y, steps] of [
      [1, 0, 1],
      [0, 0, 2],
      [2, 0, 4],
      [2, 2, 6],
    ]) {
      await hand.move(1, await low(x, y));
      await expectStats(page, { steps });
    }
    await hand.up(1);
    await expectStats(page, { coins: 3 });
  });

  test("a swipe under the board moves", async ({ page }) => {
    await open(page, linkTo(MAP));
    await swipe(page, await centreOf(page.locator(".status")), "E");
    const { x, y } = await page.locator(".controls").boundingBox();
    await swipe(page, { x: x + 100, y: y + 10 }, "E");
    await expectStats(page, { steps: 2 });
  });

  test("the list of levels keeps its place on the way back", async ({ page }) => {
    await open(page, "#/levels");
    const card = page.getByRole("link", { name: /Cathedral/ });
    for (const goBack of [() => page.goBack(), () => page.getByRole("link", { name: "Back" }).click()]) {
      await card.click();
      await expect(page.getByTestId("board")).toBeVisible();
      await goBack();
      await expect(card).toBeInViewport();
    }
  });
});
