import AxeBuilder from "@axe-core/playwright";
import {
  button,
  expect,
  expectStats,
  fromMenu,
  linkTo,
  open,
  PHONE,
  pillars,
  play,
  test,
} from "./fixtures.js";

const MAP = "o$$$_\n.!T#.";

/** Goes through every screen and dialog, calling `inspect` on each. */
async function tour(page, inspect) {
  const visit = async (address, landmark) => {
    await open(page, address);
    await expect(page.getByText(landmark).first()).toBeVisible();
    await inspect(address.slice(0, 24));
  };
  const dialog = async (name, scope = page) => {
    await button(scope, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await inspect(name);
    await page.keyboard.press("Escape");
    await expect(button(scope, name)).toBeFocused();
  };
  await visit("", "Starts with 1000");
  await dialog("Settings");
  await visit("#/calendar", "Longest");
  await visit("#/levels/scenic-route", "Par 1020");
  await dialog("Menu");
  await play(page, "EOEE");
  for (const key of "hh") await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Back to move" })).toBeVisible();
  await inspect("the way back");
  await play(page, "E".repeat(10));
  await expect(page.getByTestId("review")).toBeVisible();
  await inspect("a result");
  await page.getByTestId("review").click();
  await expect(page.getByTestId("mistake")).toBeVisible();
  await inspect("a review");
  await page.getByTestId("answer").click();
  await inspect("an answer");
  await page.getByTestId("better-line").click();
  await inspect("a better way");
  await page.keyboard.press("Escape");
  await button(page, "Try again from here").click();
  await expect(page.getByRole("status")).toContainText("Find a better way");
  await inspect("practice");
  await visit("#/levels", "First steps");
  await visit("#/endless", "Medium");
  await visit("#/daily/2026-12-25", "Traps halve");
  await dialog("Hint");
  await visit("#m1", "cut off");
  await visit(linkTo(pillars(60)), "Zoom in");
  await visit(linkTo(MAP), "Par 1026");
  for (const name of ["Share", "Moves"]) await dialog(name);
  await fromMenu(page, "Rules");
  await inspect("Rules");
  await page.keyboard.press("Escape");
  await expect(button(page, "Menu")).toBeFocused();
  await play(page, "EEEE");
  await expect(page.locator(".result")).toBeVisible();
  await inspect("a map's result");
  await dialog("Share", page.locator(".summary"));
  await visit(`${linkTo(MAP)}/best`, "Proven");
  await visit("#/editor", "An empty room");
  await page.getByTestId("map-text").fill(`A title\n${MAP}_`);
  await inspect("painting");
  await page.getByTestId("map-text").fill(`Pack: Two\nFirst\n${MAP}\n\no$_`);
  await inspect("choosing");
  await dialog("Versions");
  await dialog("My maps");
  await button(page, "Keep all").click();
  await expect(page.getByText("Par 1008").first()).toBeVisible();
  await inspect("packs");
  await page.getByRole("link", { name: "Try it" }).click();
  await expect(button(page, "Keep this pack")).toBeVisible();
  await inspect("a pack");
  await visit("#/standard/score", "best possible");
  await page.keyboard.press("h");
  await expect(page.getByRole("status")).toContainText("Par takes");
  await page.keyboard.press("h");
  await expect(page.locator(".ring")).toBeVisible();
  await inspect("hint");
  await visit("#/classic", "the board size");
  await button(page, "Start").click();
  await inspect("classic");
  await visit("#/classic/30/1/cpu", "The CPU plays");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any screen in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await tour(page, async (screen) => {
      const { violations } = await new AxeBuilder({ page })
        .setLegacyMode()
        .options({ preload: false })
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`),
          screen,
        )
        .toEqual([]);
    });
  });
}

for (const size of ["360x640", "640x360", "320x480", "540x300", "568x280", "640x280"]) {
  const [width, height] = size.split("x").map(Number);
  const viewport = { width, height };
  test.describe(`a phone of ${viewport.width} by ${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("has room for every screen, and controls of 44 px", async ({ page }) => {
      await tour(page, async (screen) => {
        const misfits = await page.evaluate(({ width, height }) => {
          const { scrollWidth, scrollHeight } = document.documentElement;
          const controls = [
            ...document.querySelectorAll(
              "a, button, input:not(.unseen, [type=checkbox]), label:has([type=checkbox], [type=file])",
            ),
          ];
          // Seven days of a week cannot each be that wide on the narrowest phone.
          const widthOf = (control) =>
            control.closest(".days") ? control.offsetWidth + 4 : control.offsetWidth;
          const isSmall = (control) =>
            control.checkVisibility() && Math.min(widthOf(control), control.offsetHeight) < 44;
          return [
            ...controls.filter(isSmall).map((control) => `small: ${control.textContent}`),
            ...(scrollWidth > width ? ["too wide"] : []),
            ...(scrollHeight > height && document.querySelector(".game, .classic-setup") ? ["too tall"] : []),
          ];
        }, viewport);
        expect.soft(misfits, screen).toEqual([]);
      });
    });
  });
}

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 480 } });

  /** Runs in the page. The least room between two texts that share a line, and the smallest type. */
  function crowding(selector) {
    const elements = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const boxes = elements.map((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      return range.getBoundingClientRect();
    });
    const gaps = boxes.slice(1).map((box, n) => (box.top < boxes[n].bottom ? box.left - boxes[n].right : 99));
    const sizes = elements.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    return { gap: Math.min(...gaps), size: Math.min(...sizes) };
  }

  for (const scale of [100, 150, 200]) {
    test(`labels and long figures stay apart with text at ${scale}%`, async ({ page }) => {
      await open(page, linkTo("o._"));
      await page.evaluate(
        (scale) => document.documentElement.style.setProperty("font-size", `${scale}%`),
        scale,
      );
      await button(page, "Moves").click();
      await page.getByRole("textbox").fill("EO".repeat(6460));
      await button(page, "Play these moves").click();
      await expectStats(page, { score: -11920 });
      for (const selector of [".modes .label", ".tools .label", ".stats dd"]) {
        const { gap, size } = await page.evaluate(crowding, selector);
        expect.soft(gap, selector).toBeGreaterThanOrEqual(selector === ".stats dd" ? 7 : 4);
        expect.soft(size, selector).toBeGreaterThanOrEqual(12);
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  }
});

test("a screen reader hears each move and its surroundings, and can explore", async ({ page }) => {
  await open(page, linkTo(MAP));
  await play(page, "EE");
  await expect(page.getByRole("status")).toHaveText(
    "A coin: +10. Moved east. Score 1018. north: edge. east: coin. south: drill. west: tail, would bite.",
  );
  for (const key of ["Shift+ArrowDown", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByText("Column 4, row 2: wall")).toBeAttached();
  await expectStats(page, { steps: 2 });
});
