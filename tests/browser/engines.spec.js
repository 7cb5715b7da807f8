// The main job in Firefox and WebKit. Screenshots of each stop go to test-results/.
import { writeFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { By, Key, until } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { level, linkTo } from "./fixtures.js";
import { itemsOf, readBoard } from "./geometry.js";
import { serve } from "./server.js";
import { ENGINES, launch } from "./webdriver.js";

const MAP =
  "##########\no$$ !   T#\n# ###### #\n#  $     #\n# ###### #\n#       $#\n######## #\n#T       #\n#!       _\n##########";
const KEYS = { N: Key.ARROW_UP, S: Key.ARROW_DOWN, E: Key.ARROW_RIGHT, O: Key.ARROW_LEFT };
const WAIT_MS = 20_000;

const test = base.extend({
  engine: [undefined, { option: true }],
  tour: async ({ engine }, use, info) => {
    const site = await serve();
    const { driver, close } = await launch(ENGINES[engine]);
    await use(tourOf(driver, site, info));
    await close();
    site.close();
  },
});

function tourOf(driver, site, info) {
  const find = (locator) => driver.wait(until.elementLocated(locator), WAIT_MS);
  const poll = (script, ...args) =>
    expect.poll(() => driver.executeScript(script, ...args), { timeout: WAIT_MS });
  const control = (label) => find(By.xpath(`//*[@class="label" and .="${label}"]/..`));
  const point = async (x, y, type) => {
    const pointer = new Pointer(type, type);
    const move = pointer.move({ x: Math.round(x), y: Math.round(y), duration: 0 });
    await driver.actions({ async: true }).insert(pointer, move, pointer.press(), pointer.release()).perform();
  };
  return {
    driver,
    find,
    poll,
    point,
    open: (address) => driver.get(site.url + address),
    keys: (...keys) =>
      driver
        .actions()
        .sendKeys(...keys)
        .perform(),
    press: async (label) => (await control(label)).click(),
    text: (selector) => poll((selector) => document.querySelector(selector)?.textContent, selector),
    board: () => poll(readBoard),
    async tapCell(x, y, type) {
      const { left, top, width } = await driver.executeScript(() =>
        document.querySelector(".world").getBoundingClientRect().toJSON(),
      );
      await point(left + ((x + 0.5) * width) / 10, top + ((y + 0.5) * width) / 10, type);
    },
    async picture(name) {
      await driver.executeAsyncScript((done) =>
        requestAnimationFrame(() => requestAnimationFrame(() => done())),
      );
      writeFileSync(info.outputPath(`${name}.png`), await driver.takeScreenshot(), "base64");
    },
  };
}

for (const [engine, { path }] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });
    test.skip(!path && !process.env.CI, `${engine} is not installed`);
    // WebKitGTK's driver has no touch.
    const finger = engine === "Firefox" ? Pointer.Type.TOUCH : Pointer.Type.MOUSE;

    test("plays, replays, shares, paints and runs Classic", async ({ tour }) => {
      test.slow();
      const { driver, find, poll, open, keys, press, text, board, tapCell, picture } = tour;
      const walkTo = async (x, y) => {
        await tapCell(x, y, finger);
        if (finger === Pointer.Type.TOUCH) await tapCell(x, y, finger);
      };
      await driver.manage().window().setRect({ width: 520, height: 860 });

      await test.step("a link, with its par", async () => {
        await open(`${linkTo(MAP)}%20`);
        await board().toEqual(itemsOf(MAP));
        await text("[data-testid=par]").toMatch(/^Par \d+ · best possible$/);
        await poll(() => getComputedStyle(document.querySelector(".pad button")).webkitUserSelect).toBe(
          "none",
        );
        await picture("start");
      });

      await test.step("a dialog", async () => {
        await press("Share");
        await (await find(By.css("[data-testid=share-link]"))).click();
        const isAllSelected = () => {
          const { selectionStart, selectionEnd, value } = document.activeElement;
          return selectionEnd - selectionStart === value.length;
        };
        await poll(isAllSelected).toBe(true);
        await poll(() => document.querySelector("dialog").offsetHeight).toBeLessThan(320);
        await picture("dialog");
        await tour.point(3, 3, Pointer.Type.MOUSE);
        await poll(() => document.querySelector("dialog")).toBeNull();
      });

      await test.step("by key, pad and tap to the exit", async () => {
        await keys(..."EE".split("").map((move) => KEYS[move]));
        await press("Move east");
        await board().toEqual(itemsOf(MAP.replace("$$", "  "), "3,1"));
        await walkTo(4, 1);
        await text("[data-testid=steps]").toBe("4");
        await walkTo(8, 1);
        await text("[data-testid=steps]").toBe("8");
        await keys(...Array(7).fill(KEYS.S));
        await text("[data-testid=steps]").toBe("15");
        await walkTo(9, 8);
        await text("[data-testid=moves]").toBe("EEEEEEEESSSSSSSE");
        await picture("result");
      });

      await test.step("the replay", async () => {
        await press("Menu");
        await press("Replay");
        await (await find(By.css("input[type=range]"))).sendKeys(Key.HOME, Key.ARROW_RIGHT);
        await board().toEqual(itemsOf(MAP.replace("$", " "), "1,1"));
      });

      await test.step("the review", async () => {
        await press("Review");
        await text("[data-testid=mistake]").toMatch(/lost \d+ points/);
        await poll(
          () => document.querySelector(".next-steps").getBoundingClientRect().bottom <= innerHeight,
        ).toBe(true);
        await picture("review");
      });

      await test.step("painting", async () => {
        await press("Edit");
        await press("coin");
        await board().toEqual(itemsOf(MAP, null));
        await tapCell(4, 7, finger);
        await board().toEqual(itemsOf(MAP.replace("#T       #", "#T  $    #"), null));
        await picture("editor");
      });

      await test.step("cutting and pasting cells", async () => {
        const withControl = (key) =>
          driver.actions().keyDown(Key.CONTROL).sendKeys(key).keyUp(Key.CONTROL).perform();
        await press("Select");
        await tapCell(4, 7, Pointer.Type.MOUSE);
        await withControl("x");
        await board().toEqual(itemsOf(MAP, null));
        await tapCell(6, 7, Pointer.Type.MOUSE);
        await withControl("v");
        await board().toEqual(itemsOf(MAP.replace("#T       #", "#T    $  #"), null));
      });

      await test.step("from the opening screen to a level", async () => {
        await open("#/");
        await board().toEqual(itemsOf(level("first-steps")));
        await picture("home");
        await (await find(By.css("[data-testid=continue]"))).click();
        await text("[data-testid=steps]").toBe("0");
        await keys(...[..."EENEEEESEE"].map((move) => KEYS[move]));
        await text(".verdict h2").toBe("Perfect!");
        await picture("level");
      });

      await test.step("Classic", async () => {
        await open("#/classic");
        await press("10 × 10");
        await press("Start");
        await board().toEqual(["head 5,5"]);
        await keys(KEYS.N);
        await text("[role=status]").toContain("You hit the wall");
        await board().toEqual(["head 5,1"]);
        await picture("classic");
      });
    });
  });
}
