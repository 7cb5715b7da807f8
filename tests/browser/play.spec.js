import { readFileSync } from "node:fs";
import {
  button,
  cellCentre,
  expect,
  expectStats,
  linkTo,
  open,
  PHONE,
  pillars,
  play,
  pressOnLayout,
  swipe,
  test,
  touch,
  withClockPaused,
} from "./fixtures.js";
import { head, itemsOf, readBoard } from "./geometry.js";

const MAP = "########\no$$$!T #\n# #### #\n#    #_#\n########";

test("the opening screen shows the rules, and plays the standard map under either rule", async ({ page }) => {
  await open(page, "");
  await expect(page.getByRole("list", { name: "Rules" }).getByRole("listitem")).toHaveCount(6);
  await expect(page.getByText("Takes half of your coins")).toBeVisible();
  await button(page, "Settings").click();
  await button(page, "Your whole score").click();
  await button(page, "Close").click();
  await expect(page.getByText("Takes half of your score")).toBeVisible();
  await page.getByTestId("play").click();
  await expect(page).toHaveURL(/#\/standard\/score$/);
  await expectStats(page, { score: 1000, steps: 0, coins: 0, drills: 0, traps: 0 });
});

test("a game by keyboard ends with its sum, route and moves", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await open(page, linkTo(MAP));
  for (const key of ["ArrowRight", "d", "e"]) await page.keyboard.press(key);
  await expect(page.locator(".burst")).toHaveText("+10");
  await expect(button(page, "Move west, biting the tail")).toContainText("−20");
  await expect(page.locator(".would-bite")).toHaveCount(1);
  await play(page, "E");
  await expect(page.locator(".burst")).toHaveText("−20");
  await play(page, "ESSE");
  await expect(page.getByRole("heading", { name: "Perfect!" })).toBeVisible();
  await expectStats(page, { score: 1002, steps: 8, coins: 1, drills: 1, traps: 1, moves: "EEEEESSE" });
  await expect(page.locator(".sum td")).toHaveText(["1000", "+30", "−8", "−20", "1002"]);
  await withClockPaused(page, async () => {
    await button(page, "Copy route").click();
    await expect(button(page, "Copied")).toBeVisible();
  });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    "########\no..... #\n# ###. #\n#    ._#\n########\n",
  );
});

test("a refused move and a lost exit say why", async ({ page }) => {
  await open(page, linkTo("#####\noT##_\n#####"));
  await play(page, "O");
  await expect(page.getByRole("status")).toContainText("edge of the map");
  await play(page, "N");
  await expect(page.getByRole("status")).toContainText("no drill");
  await expectStats(page, { score: 1000 });
  await play(page, "ENO");
  await expect(page.getByRole("status")).toContainText("can no longer be reached");
  await page.keyboard.press("u");
  await expect(page.getByRole("status")).not.toContainText("can no longer");
});

test("undo and redo cross a restart and a reload", async ({ page }) => {
  await open(page, linkTo(MAP));
  await play(page, "EEE");
  await button(page, "Restart").click();
  await expectStats(page, { steps: 0 });
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expectStats(page, { steps: 2, coins: 2 });
  await page.reload();
  await expectStats(page, { steps: 2, coins: 2 });
  await button(page, "Redo").click();
  await expectStats(page, { steps: 3, score: 1027 });
});

test("game keys go by place, and leave shortcuts and fields alone", async ({ page }) => {
  await open(page, linkTo("...\n.o.\n.._"));
  // Dvorak prints E on the D key and O on the S key.
  expect(await pressOnLayout(page, { key: "o", code: "KeyS" })).toBe(true);
  expect(await pressOnLayout(page, { key: "z", code: "KeyW" })).toBe(true);
  expect(await pressOnLayout(page, { key: "s", code: "KeyS", ctrlKey: true })).toBe(false);
  expect(await pressOnLayout(page, { key: "ArrowLeft", code: "ArrowLeft", altKey: true })).toBe(false);
  await button(page, "Moves").click();
  await page.getByRole("textbox").pressSequentially("e s");
  await expectStats(page, { steps: 2 });
  await button(page, "Add after move 2").click();
  await expectStats(page, { moves: "SNES" });
});

test("undo, restart and hint work on a Cyrillic layout, and so does Ctrl+Z", async ({ page }) => {
  await open(page, linkTo(MAP));
  await play(page, "EEE");
  const presses = [
    [{ key: "г", code: "KeyU" }, 2],
    [{ key: "я", code: "KeyZ", ctrlKey: true }, 1],
    [{ key: "Z", code: "KeyZ", metaKey: true, shiftKey: true }, 2],
    [{ key: "к", code: "KeyR" }, 0],
  ];
  for (const [key, steps] of presses) {
    await pressOnLayout(page, key);
    await expectStats(page, { steps });
  }
  await pressOnLayout(page, { key: "р", code: "KeyH" });
  await expect(page.getByRole("status")).toContainText("Par takes");
});

test("items and the head lie in their own cells", async ({ page }) => {
  await open(page, "#/standard/coins");
  const standard = readFileSync("static/standard.txt", "utf8");
  await expect.poll(() => page.evaluate(readBoard)).toEqual(itemsOf(standard));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("swipes, taps and the pad play a game to its end", async ({ page }) => {
    await open(page, linkTo(MAP));
    await swipe(page, await cellCentre(page, 8, 3, 2), "E");
    await expectStats(page, { steps: 1 });
    const target = await cellCentre(page, 8, 6, 1);
    await page.touchscreen.tap(target.x, target.y);
    await expect(page.getByRole("status")).toContainText("A wall, a trap");
    for (const x of [4, 4, 6, 6]) {
      const cell = await cellCentre(page, 8, x, 1);
      await page.touchscreen.tap(cell.x, cell.y);
    }
    await expectStats(page, { steps: 6 });
    await swipe(page, await cellCentre(page, 8, 3, 2), "S");
    await button(page, "Move south").tap();
    await expectStats(page, { moves: "EEEEEESS" });
  });

  test("a big map follows the head, pans, zooms out, and draws only what is in view", async ({ page }) => {
    await open(page, linkTo(pillars(256)));
    const isHeadInView = async () => {
      const [world, board] = [
        await page.locator(".world").boundingBox(),
        await page.getByTestId("board").boundingBox(),
      ];
      const x = world.x + (((await head(page))?.[0] + 0.5) * world.width) / 256;
      return x > board.x && x < board.x + board.width;
    };
    await play(page, "E".repeat(40));
    await expect.poll(isHeadInView).toBe(true);
    expect(await page.locator(".chunk").count()).toBeLessThan(20);

    await button(page, "Drag to look").tap();
    await touch(
      page,
      [320, 200, 20].map((x) => ({ x, y: 300 })),
    );
    await expect.poll(isHeadInView).toBe(false);
    await play(page, "E");
    await expect.poll(isHeadInView).toBe(true);
    await expectStats(page, { steps: 41 });

    await button(page, "Whole map").tap();
    await expect(page.locator(".overview")).toBeInViewport({ ratio: 0.99 });
    await expect(page.locator(".chunk")).toHaveCount(0);
  });
});

test("a printed maze is its title and the whole map, without buttons", async ({ page }) => {
  await open(page, linkTo(`Name: Long way\no${".".repeat(150)}$_`));
  await expect(page.locator(".printout")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Long way" })).toBeVisible();
  await expect(page.locator(".printout")).toBeInViewport({ ratio: 0.99 });
  await expect(page.locator(".printout")).toHaveAttribute("viewBox", "0 0 153 1");
  await expect(page.locator(".button:visible")).toHaveCount(0);
});
