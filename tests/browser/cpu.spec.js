import { readFileSync } from "node:fs";
import { button, cli, expect, expectStats, linkTo, open, stopClock, test } from "./fixtures.js";

const STANDARD = readFileSync("static/standard.txt", "utf8");

for (const mode of ["random", "clockwise", "anticlockwise"]) {
  test(`${mode} gives the command line's result at once`, async ({ page }) => {
    await open(page, "");
    await page.getByTestId("play").click();
    await page.getByTestId(`mode-${mode}`).click();
    await expect(page.getByTestId("moves")).toBeAttached();
    const seed = page.url().match(/\/(\d+)$/)?.[1] ?? "0";
    const run = (args) => {
      try {
        return cli(args, STANDARD);
      } catch (gaveUp) {
        return gaveUp.stdout;
      }
    };
    const { score, steps, moves } = JSON.parse(run(["solve", "--mode", mode, "--seed", seed, "--json"]));
    await expectStats(page, { score, steps, moves });
  });
}

test("a run of 15,000 steps says why it ended, and seeks", async ({ page }) => {
  await open(page, `${linkTo("o.#_")}/random/1`);
  await expect(page.getByText("limit of 15,000 steps")).toBeVisible();
  await page.getByRole("slider").fill("12345");
  await expect(page.locator(".stats dd:visible")).toHaveText(["-11345", "12345"]);
  await button(page, "Step back").click();
  await expect(page.getByRole("slider")).toHaveValue("12344");
});

test("a replay plays, pauses, changes speed and draws its dots as it goes", async ({ page }) => {
  await stopClock(page);
  await open(page, `${linkTo("o........._")}/clockwise`);
  const slider = page.getByRole("slider");
  const dots = () =>
    page.locator(".trail").evaluateAll(
      (paths) =>
        paths
          .map((p) => p.getAttribute("d"))
          .join("")
          .split("M").length - 1,
    );
  await expect(slider).toHaveValue("0");
  await page.clock.runFor(500);
  await expect(slider).toHaveValue("3");
  expect(await dots()).toBe(3);
  await button(page, "Pause").click();
  await page.clock.runFor(1000);
  await button(page, "Step forward").click();
  await expect(slider).toHaveValue("4");
  await button(page, "Speed 1×").click();
  await button(page, "Play the replay").click();
  await page.clock.runFor(330);
  await expect(slider).toHaveValue("8");
  expect(await dots()).toBe(8);
});
