// No input that was meant for one screen acts on the next.
import { readdirSync } from "node:fs";
import {
  button,
  cellCentre,
  centreOf,
  expect,
  expectStats,
  level,
  linkTo,
  open,
  PHONE,
  pasteMap,
  play,
  solve,
  stopClock,
  test,
} from "./fixtures.js";

const ARROWS = { N: "north", S: "south", E: "east", O: "west" };

/** Plays a level's best route by key, all but its last move. */
async function nearTheExit(page, slug) {
  const map = level(slug);
  const { moves } = solve(map);
  await open(page, `#/levels/${slug}`);
  await expectStats(page, { steps: 0 });
  await play(page, moves.slice(0, -1));
  await expectStats(page, { steps: moves.length - 1 });
  const rows = map.split("\n");
  const y = rows.findIndex((row) => row.includes("_"));
  return { moves, exit: await cellCentre(page, rows[0].length, rows[y].indexOf("_"), y) };
}

/** The address, the dialogs and the slider show what a stray press would have opened. */
async function expectResult(page, slug, moves) {
  await page.clock.runFor(1000);
  await expectStats(page, { steps: moves.length });
  await expect(page.getByRole("heading", { name: "Perfect!" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("slider")).toHaveCount(0);
  expect(page.url()).toMatch(new RegExp(`/${slug}$`));
}

test.beforeEach(({ page }) => stopClock(page));

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test("the winning tap leaves the result up, on every level", async ({ page }) => {
    test.slow();
    for (const slug of readdirSync("static/levels").map((file) => file.replace(".txt", ""))) {
      const { moves, exit } = await nearTheExit(page, slug);
      for (let tap = 0; tap < 3; tap++) await page.touchscreen.tap(exit.x, exit.y);
      await expectResult(page, slug, moves);
    }
  });

  test("a run of taps on the pad stops at the exit, and the next deliberate tap counts", async ({ page }) => {
    const { moves } = await nearTheExit(page, "first-steps");
    const arrow = await centreOf(button(page, `Move ${ARROWS[moves.at(-1)]}`));
    await page.evaluate(() =>
      document.body.addEventListener("click", () => console.error("a tap got through")),
    );
    for (let tap = 0; tap < 5; tap++) {
      await page.touchscreen.tap(arrow.x, arrow.y);
      await page.clock.runFor(250);
    }
    await expectResult(page, "first-steps", moves);
    await page.reload();
    await button(page, "Next level").tap();
    await expectStats(page, { steps: 0 });
  });

  test("a double tap acts once, on Start, a link or a dialog's button", async ({ page }) => {
    const doubleTap = async (locator) => {
      const { x, y } = await centreOf(locator);
      await page.touchscreen.tap(x, y);
      await page.clock.runFor(150);
      await page.touchscreen.tap(x, y);
      await page.clock.runFor(1000);
    };
    await open(page, "#/classic");
    await doubleTap(button(page, "Start"));
    await expect(page.getByRole("status")).toContainText("to start");

    await open(page, "#/levels/first-steps");
    await doubleTap(button(page, "Menu"));
    await expect(page.getByRole("dialog")).toBeVisible();
    await doubleTap(button(page, "Close"));
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await doubleTap(page.getByRole("link", { name: "Back" }));
    await expect(page).toHaveURL(/#\/levels$/);
  });

  test("quick taps on a control that stays all count", async ({ page }) => {
    await open(page, linkTo("o....._"));
    for (const name of ["Move east", "Move east", "Move east", "Undo", "Undo"])
      await button(page, name).tap();
    await expectStats(page, { steps: 1 });
  });
});

test("a double click on Delete removes one map", async ({ page }) => {
  await open(page, "#/editor");
  for (const name of ["C", "B", "A"]) {
    await pasteMap(page, `Name: ${name}\no_`);
    await page.clock.runFor(1000);
  }
  await button(page, "My maps").click();
  await button(page, "Delete B").dblclick();
  await expect(page.getByRole("button", { name: /^Delete/ })).toHaveText(["Delete A", "Delete C"]);
});

test("a double click on New map makes one", async ({ page }) => {
  await open(page, "#/editor");
  await button(page, "New map").dblclick();
  await page.clock.runFor(1000);
  await button(page, "My maps").click();
  await expect(page.locator(".shelf li")).toHaveCount(1);
});

test("a held Enter opens a dialog and does not close it, and Enter on the pad moves once", async ({
  page,
}) => {
  await open(page, linkTo("o..._"));
  await button(page, "Move east").press("Enter");
  await expectStats(page, { steps: 1 });
  await button(page, "Menu").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.down("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});
