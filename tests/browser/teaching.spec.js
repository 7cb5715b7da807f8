// The screens of a puzzle: the way in, the board, the result and the hints.
import {
  button,
  centreOf,
  cli,
  expect,
  expectStats,
  fromMenu,
  level,
  linkTo,
  open,
  PHONE,
  pillars,
  play,
  showReplay,
  solve,
  stopClock,
  test,
} from "./fixtures.js";

const LEVEL = "#/levels/first-steps";
const AT_PAR = "EENEEEESEE";

test("hints say what par does, ring the next coin, draw the way and walk it", async ({ page }) => {
  await open(page, "#/levels/scenic-route");
  const [status, hint] = [page.getByRole("status"), page.getByTestId("hint")];
  const [ring, way] = [page.locator(".ring"), page.locator(".lines .better")];
  await expect(status).not.toContainText("straight road");
  await hint.click();
  await expect(status).toContainText("Par takes every coin. The straight road");
  await expect(ring).toHaveCount(0);
  await hint.click();
  await expect(status).toContainText("Go for the ringed coin next. The best you can still score is 1020.");
  await expect(status).toContainText("The ring is at column 3, row 2.");
  await expect(way).toHaveCount(0);
  await hint.click();
  await expect(way).toHaveCount(1);
  await button(page, "Walk").click();
  await expectStats(page, { steps: 4, coins: 1 });
  await expect(hint).toHaveText("Hint");

  await hint.click();
  await expect(ring).toHaveCount(1);
  await hint.click();
  await expect(hint).toHaveText("Walk");
  const { x, y } = await centreOf(ring);
  await page.mouse.click(x, y);
  await expect(page.getByTestId("coins")).not.toHaveText("1");
  await expect(ring).toHaveCount(0);
});

test("a hint rings where par was lost, and offers the way back", async ({ page }) => {
  await open(page, "#/levels/scenic-route");
  const status = page.getByRole("status");
  await play(page, "EEE");
  await button(page, "Hint").click();
  await expect(status).toContainText("straight road");
  await button(page, "Hint").click();
  await expect(status).toContainText(/Par was lost at the ring.* column 2, row 4/);
  await button(page, "Back to move 1").click();
  await expectStats(page, { steps: 1 });
  await button(page, "Hint").click();
  await expect(status).toContainText("The best you can still score is 1020.");
});

test("on a map with no coins and no tip, the first hint rings the exit", async ({ page }) => {
  await open(page, linkTo("o.._"));
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("Head for the exit now.");
  await expect(page.locator(".ring")).toHaveCount(1);
});

test("Back from the next try does not show the best route again", async ({ page }) => {
  await open(page, LEVEL);
  await button(page, "Menu").click();
  await page.getByTestId("mode-best").click();
  await expect(page.getByText("Proven")).toBeVisible();
  await button(page, "Play it yourself").click();
  await play(page, "EEN");
  await page.goBack();
  await expect(page).toHaveURL(/first-steps$/);
  await expectStats(page, { steps: 3 });
});

test("the counters and the route's line follow the replay, which the keys step", async ({ page }) => {
  await open(page, LEVEL);
  await play(page, AT_PAR);
  await showReplay(page);
  await page.getByRole("slider").blur();
  await page.keyboard.press("Home");
  await play(page, "EEEEEO");
  await expectStats(page, { score: 1006, steps: 4, coins: 1 });
  const [line, board] = [
    await page.locator(".track").boundingBox(),
    await page.getByTestId("board").boundingBox(),
  ];
  const cell = board.width / level("first-steps").indexOf("\n");
  expect([line.width, line.height].map((length) => Math.round(length / cell))).toEqual([3, 1]);
  await page.getByRole("slider").press("End");
  await expectStats(page, { steps: 10 });
});

test("a fast replay of a large map never glides over cells that are not drawn", async ({ page }) => {
  await stopClock(page);
  await open(page, linkTo(pillars(256), "--moves", "E".repeat(255)));
  const world = page.locator(".world");
  await expect(page.getByRole("slider")).toBeVisible();
  await page.clock.runFor(8000);
  await expect(world).toHaveCSS("transition-duration", "0.16s");
  for (const speed of [1, 2, 4, 16]) await button(page, `Speed ${speed}×`).click();
  await page.clock.runFor(85);
  await expect(world).toHaveCSS("transition-duration", "0s");
});

test("sounds and vibration follow the game until they are switched off", async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: 0, buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.felt.notes++;
      start.call(this, when);
    };
    navigator.vibrate = () => ++window.felt.buzzes > 0;
  });
  const felt = () => page.evaluate(() => window.felt);
  await open(page, LEVEL);
  await play(page, "EENE");
  expect(await felt()).toEqual({ notes: 2, buzzes: 1 });
  await fromMenu(page, "Off");
  await page.reload();
  await expectStats(page, { steps: 4 });
  await play(page, "EEESEE");
  await expect(page.locator(".confetti")).toBeAttached();
  expect(await felt()).toEqual({ notes: 0, buzzes: 0 });
});

for (const size of ["320x480", "360x520", "640x280", "1280x720"]) {
  const [width, height] = size.split("x").map(Number);
  test.describe(`at ${size}`, () => {
    test.use({ ...(width < 1000 && PHONE), viewport: { width, height } });

    test("the next steps cover neither a daily's result nor its first mistake", async ({ page }) => {
      const { moves } = solve(cli(["generate", "--seed", "20261225"]));
      const isClear = async (locator) => {
        const [box, steps] = [await locator.boundingBox(), await page.locator(".next-steps").boundingBox()];
        expect(box.y + box.height).toBeLessThanOrEqual(steps.y);
        await expect(locator).toBeInViewport({ ratio: 0.99 });
      };
      await open(page, "#/daily/2026-12-25");
      await expectStats(page, { steps: 0 });
      await play(page, `EO${moves}`);
      await isClear(page.locator(".verdict"));
      await page.getByTestId("review").click();
      await button(page, "Use help").click();
      await isClear(page.getByTestId("mistake"));
    });

    test("finishing leaves the board where it was, with the result in view", async ({ page }) => {
      const games = { "#/levels/crown": level("crown"), [linkTo("o$_")]: "o$_" };
      for (const [address, map] of Object.entries(games)) {
        await open(page, address);
        await expect(page.getByTestId("par")).toContainText("best possible");
        const { moves } = solve(map);
        // The first move puts the rules away, and the board takes their room.
        await play(page, moves[0]);
        await expect(page.getByTestId("how-to-play")).toHaveCount(0);
        const before = await page.getByTestId("board").boundingBox();
        await play(page, moves.slice(1));
        for (const part of [".verdict h2", ".next-steps"])
          await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
        expect(await page.getByTestId("board").boundingBox()).toEqual(before);
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a newcomer reaches level 1 in one tap, with little else on the screen", async ({ page }) => {
    await open(page, "");
    await page.getByTestId("continue").tap();
    await expect(page.getByRole("heading", { name: "1. First steps" })).toBeVisible();
    await expect(page.getByRole("button")).toHaveText([
      "Menu",
      "Undo",
      "Restart",
      "Hint",
      ...Array(4).fill(/^Move/),
    ]);
    await expect(page.locator(".stats dt:visible")).toHaveText(["Score", "Steps", "Coins"]);
    expect(await page.getByRole("status").innerText()).toMatch(/^Reach the flag(?!.*arrow keys)/s);

    await play(page, "E");
    await open(page, "#/");
    await expect(page.getByTestId("continue")).toHaveText("Continue: 1. First steps");
  });
});
