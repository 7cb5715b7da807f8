import {
  button,
  centreOf,
  expect,
  expectStats,
  fingers,
  open,
  PHONE,
  play,
  pressOnLayout,
  stopClock,
  swipe,
  test,
} from "./fixtures.js";
import { head } from "./geometry.js";

const TICK = 180;

test.beforeEach(async ({ page }) => {
  await stopClock(page);
  // Every game gets the same mice.
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(1);
  });
  // The head is then drawn on its cell, not on its way there.
  await page.emulateMedia({ reducedMotion: "reduce" });
});

async function startSmallAndSlow(page) {
  await open(page, "#/classic");
  for (const key of ["ArrowLeft", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expectStats(page, { score: 0, time: "0:00" });
}

const ticks = (page, count) => page.clock.runFor(count * TICK);

/** Follows a circuit of the whole field until the snake is running east with `score` mice eaten. */
async function eat(page, score) {
  await play(page, "E");
  for (;;) {
    const [x, y] = await head(page);
    if (y % 2 && x > 5 && Number(await page.getByTestId("score").textContent()) >= score) return;
    const along = y % 2 ? (x < 10 ? "E" : "S") : x === 2 && y < 10 ? "S" : "O";
    await play(page, x === 1 && y > 1 ? "N" : along);
    await ticks(page, 1);
  }
}

async function crash(page) {
  await startSmallAndSlow(page);
  await play(page, "N");
  await ticks(page, 4);
  await expect(page.getByRole("status")).toContainText("You hit the wall");
}

test("the set-up works by keyboard and by mouse, and is remembered", async ({ page }) => {
  await open(page, "");
  await page.getByRole("link", { name: "Classic" }).click();
  await button(page, "30 × 30").click();
  await button(page, "3 Fast").click();
  await button(page, "Start").click();
  await play(page, "E");
  await page.clock.runFor(5 * 70);
  expect(await head(page)).toEqual([21, 15]);

  await expect(page).toHaveURL(/#\/classic\/30\/3$/);
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["30 × 30", "3 Fast", "Plain"]);
  for (const key of ["ArrowLeft", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["20 × 20", "2 Medium", "Plain"]);
  for (const key of ["Tab", "Tab", "ArrowRight", "1"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["20 × 20", "1 Slow", "Wrap"]);
});

test("the snake and the clock wait for the first direction", async ({ page }) => {
  await startSmallAndSlow(page);
  await page.clock.runFor(5000);
  expect(await head(page)).toEqual([5, 5]);
  await play(page, "E");
  await expectStats(page, { time: "0:00" });
});

test("eating grows the snake until it can hit itself, and the best score is kept", async ({ page }) => {
  await startSmallAndSlow(page);
  await eat(page, 3);
  const score = await page.getByTestId("score").textContent();
  await play(page, "SON");
  await ticks(page, 3);
  await expect(page.getByRole("status")).toContainText(`You ran into yourself. Score ${score}, a new best!`);
  await expect(page.locator(".crash")).toHaveCount(1);
  await page.reload();
  await expectStats(page, { score: 0, best: score });
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByText(`Your best here: ${score}`)).toBeVisible();
  await button(page, "3 Fast").click();
  await expect(page.getByText("Your best here: 0")).toBeVisible();
});

test("two turns within a tick are both made, and a reversal is not", async ({ page }) => {
  await startSmallAndSlow(page);
  await play(page, "EONO");
  await ticks(page, 2);
  expect(await head(page)).toEqual([5, 4]);
});

test("WASD goes by place, and no game key scrolls", async ({ page }) => {
  await startSmallAndSlow(page);
  expect(await pressOnLayout(page, { key: "z", code: "KeyW" })).toBe(true);
  expect(await pressOnLayout(page, { key: "q", code: "KeyA" })).toBe(true);
  await ticks(page, 1);
  expect(await head(page)).toEqual([4, 4]);
  for (const key of ["ArrowDown", " "]) expect(await pressOnLayout(page, { key })).toBe(true);
});

test("every way to pause stops the snake and the clock", async ({ page }) => {
  await startSmallAndSlow(page);
  await play(page, "E");
  const pauses = [
    () => page.keyboard.press("Space"),
    () => page.keyboard.press("p"),
    () => pressOnLayout(page, { key: "з", code: "KeyP" }),
    () => page.evaluate(() => window.dispatchEvent(new Event("blur"))),
    () => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => page.setViewportSize({ width: 500, height: 800 }),
    () => button(page, "Pause").click(),
  ];
  for (const pause of pauses) {
    await pause();
    await expect(page.getByRole("status")).toContainText("Paused");
    await page.clock.runFor(10_000);
    await page.keyboard.press("Space");
    await expect(button(page, "Pause")).toBeVisible();
  }
  await expect(page.locator(".count")).toHaveText("3");
  await page.clock.runFor(1500);
  expect(await head(page)).toEqual([7, 5]);
  await expectStats(page, { time: "0:00" });
});

test("a double click on Pause or Resume acts once, and a paused game survives a reload", async ({ page }) => {
  await startSmallAndSlow(page);
  await play(page, "E");
  await button(page, "Pause").dblclick();
  await expect(page.getByRole("status")).toContainText("Paused");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Paused");
  await button(page, "Resume").dblclick();
  await play(page, "NO");
  await expect(page.locator(".lines .chosen")).toBeAttached();
  await page.clock.runFor(1500 + TICK);
  expect(await head(page)).toEqual([5, 4]);
});

test("a stall counts as time, but as one move", async ({ page }) => {
  await startSmallAndSlow(page);
  await play(page, "E");
  await page.clock.fastForward(65_000);
  await page.clock.runFor(TICK - 1);
  expect(await head(page)).toEqual([7, 5]);
  await expectStats(page, { time: "1:05" });
});

test("after the end, R plays again and another key goes to the set-up", async ({ page }) => {
  await crash(page);
  await page.keyboard.press("r");
  expect(await head(page)).toEqual([5, 5]);
  await play(page, "N");
  await ticks(page, 10);
  await page.keyboard.press("x");
  await expect(button(page, "Start")).toBeVisible();
});

test("held, hammered and modifier keys leave the result up, and Enter presses a button", async ({ page }) => {
  await crash(page);
  for (const move of "NESO") {
    await page.clock.runFor(300);
    await play(page, move);
  }
  await page.clock.runFor(2000);
  for (const key of ["Shift", "Control", "Alt", "Meta", "Tab"]) await page.keyboard.press(key);
  await pressOnLayout(page, { key: "ArrowUp", repeat: true });
  await expect(page.getByRole("status")).toContainText("You hit the wall");
  await page.clock.runFor(2000);
  await button(page, "Play again").press("Enter");
  await expect(page.getByRole("status")).toContainText("to start");
});

test("a variant is one choice, and a wrapping snake comes in by the other edge", async ({ page }) => {
  await open(page, "#/classic");
  for (const name of ["10 × 10", "1 Slow", "Wrap", "Start"]) await button(page, name).click();
  await expect(page).toHaveURL(/#\/classic\/10\/1\/wrap$/);
  await play(page, "E");
  await ticks(page, 4);
  expect(await head(page)).toEqual([0, 5]);
  await open(page, "#/classic/20/1/mice");
  await expect(page.locator(".mark.mouse")).toHaveCount(3);
});

test("the CPU shows its plan, fills the board, and sets no best", async ({ page }) => {
  await open(page, "");
  await page.getByRole("link", { name: "Classic" }).click();
  await page.clock.runFor(1000);
  for (const name of ["10 × 10", "Watch the CPU", "Its plan"]) await button(page, name).click();
  await expect(page.locator(".lines .plan")).toBeAttached();
  await page.keyboard.press("Space");
  await expect(page.locator(".lines .plan")).toHaveCount(0);
  for (const name of ["Faster", "30/s", "150/s"]) await button(page, name).click();
  await page.clock.runFor(4000);
  await expect(page.getByRole("status")).toContainText("The CPU filled the board. Score 98.");
  await expect(page.locator(".confetti")).toBeAttached();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Your best here: 0")).toBeVisible();
  await expect(page).toHaveURL(/#\/classic$/);
  await page.goBack();
  await expect(page.getByTestId("continue")).toBeVisible();
});

test("a long snake, painted only at its moving ends, looks as it does painted whole", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "#/classic/10/3/cpu");
  for (const name of ["Faster", "30/s"]) await button(page, name).click();
  await page.clock.runFor(2000);
  for (const name of ["150/s", "750/s"]) await button(page, name).click();
  const score = async () => Number(await page.getByTestId("score").textContent());
  const before = await score();
  expect(before).toBeGreaterThan(30);
  await page.clock.runFor(4000);
  expect(await score()).toBeGreaterThan(before);
  await button(page, "Pause").click();
  await page.clock.runFor(200);

  const greens = () =>
    page.locator(".snake").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return Array.from({ length: data.length / 4 }, (_, at) => (data[4 * at + 1] * data[4 * at + 3]) / 255);
    });
  const pieced = await greens();
  await page.locator(".snake").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await expect.poll(() => head(page)).toBeDefined();
  const whole = await greens();
  // Anti-aliasing differs a little under a clip.
  expect(whole.filter((green, index) => Math.abs(green - pieced[index]) > 100)).toEqual([]);
});

test("with storage blocked it plays, and says so", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await crash(page);
  await expect(page.getByText("cannot save")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function startByTouch(page) {
    await open(page, "#/classic");
    for (const name of ["10 × 10", "1 Slow", "Start"]) await button(page, name).tap();
    await page.clock.runFor(1000);
  }

  test("the pad steers as a finger lands, whether it then holds, slides or overlaps", async ({ page }) => {
    await startByTouch(page);
    const hand = await fingers(page);
    const arrow = (name) => centreOf(button(page, `Move ${name}`));
    const north = await arrow("north");
    await hand.down(1, north);
    await expect.poll(() => head(page)).toEqual([5, 4]);
    await hand.down(2, await arrow("west"));
    await ticks(page, 1);
    expect(await head(page)).toEqual([4, 4]);
    for (const slide of [16, 30, 45]) await hand.move(1, { x: north.x, y: north.y + slide });
    await hand.up(1);
    await hand.up(2);
    await ticks(page, 1);
    expect(await head(page)).toEqual([3, 4]);
  });

  test("a resting finger stops no steering", async ({ page }) => {
    await startByTouch(page);
    const hand = await fingers(page);
    await hand.down(1, { x: 30, y: 200 });
    await hand.down(2, { x: 200, y: 300 });
    await hand.move(2, { x: 200, y: 350 });
    await expect.poll(() => head(page)).toEqual([5, 6]);
    await hand.up(2);
    await hand.down(2, await centreOf(button(page, "Move east")));
    await ticks(page, 1);
    expect(await head(page)).toEqual([6, 6]);
  });

  test("a late Pause leaves the result up", async ({ page }) => {
    await startByTouch(page);
    const pause = await centreOf(button(page, "Pause"));
    await button(page, "Move north").tap();
    await ticks(page, 5);
    await page.touchscreen.tap(pause.x, pause.y);
    await ticks(page, 3);
    await expect(page.getByRole("status")).toContainText("You hit the wall");
    await page.touchscreen.tap(pause.x, pause.y);
    await expect(page.getByRole("status")).toContainText("to start");
  });

  test("swipes steer even from off the board, and never pull the page", async ({ page }) => {
    await startByTouch(page);
    await page.evaluate(() =>
      addEventListener("pointercancel", () => console.error("the browser took the swipe")),
    );
    const board = await page.getByTestId("board").boundingBox();
    await swipe(page, { x: 180, y: board.y - 15 }, "S");
    await swipe(page, { x: 180, y: board.y + 100 }, "O");
    await button(page, "Move north").tap();
    await ticks(page, 2);
    expect(await head(page)).toEqual([4, 5]);
    await ticks(page, 5);
    await button(page, "Set-up").tap();
    await expect(button(page, "Start")).toBeVisible();
  });
});

test("Back keeps a running game, which the opening screen and the set-up then offer", async ({ page }) => {
  await open(page, "#/");
  await open(page, "#/classic/10/1");
  await play(page, "E");
  await page.clock.runFor(TICK);
  const left = await head(page);
  await page.goBack();
  await expect(page.getByRole("link", { name: "Classic, paused" })).toContainText("10 × 10 · Slow");
  await open(page, "#/classic");
  await page.getByRole("button", { name: /^Resume/ }).click();
  await expect(page.getByRole("status")).toContainText("Paused");
  await expect.poll(() => head(page)).toEqual(left);

  await button(page, "Set-up").press("Space");
  await expect(page.getByText("Start replaces the game")).toBeVisible();
});
