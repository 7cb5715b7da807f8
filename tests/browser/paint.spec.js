import { button, cellCentre, expect, open, PHONE, test, touch } from "./fixtures.js";

const ROOM = "#####\no   #\n#   _\n#####";

test.beforeEach(async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill(ROOM);
});

test("a mouse stroke changes the text and the par, and is undone as one", async ({ page }) => {
  await button(page, "coin").click();
  const [from, to] = [await cellCentre(page, 5, 1, 1), await cellCentre(page, 5, 3, 1)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  await expect(page.getByTestId("map-text")).toHaveValue("#####\no$$$#\n#   _\n#####");
  await expect(page.getByTestId("par")).toContainText("Par 1025");
  await button(page, "Undo").click();
  await expect(page.getByTestId("map-text")).toHaveValue(ROOM);
});

test("the keyboard draws and resizes", async ({ page }) => {
  await page.getByTestId("board").focus();
  for (const key of ["ArrowDown", "ArrowRight", "ArrowRight", "Space", "ArrowRight", "!"])
    await page.keyboard.press(key);
  await button(page, "More columns").press("Enter");
  await expect(page.getByTestId("map-text")).toHaveValue("######\no #! #\n#    _\n######");
});

test("maps are named, reopened, deleted and brought back, and no draft is lost", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await button(page, "My maps").click();
  await page.getByLabel("Name for this map").fill(name);
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.getByTestId("map-text").fill("o unfinished");
  await page.reload();

  await button(page, "My maps").click();
  await button(page, `Delete ${name}`).click();
  await expect(button(page, name)).toHaveCount(0);
  await button(page, `Bring back ${name}`).click();
  await button(page, name).click();
  await expect(page.getByTestId("map-text")).toHaveValue(ROOM);
  await button(page, "Dismiss").click();
  await button(page, "My maps").click();
  await button(page, "Earlier draft").click();
  await expect(page.getByTestId("map-text")).toHaveValue("o unfinished");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws", async ({ page }) => {
    await button(page, "trap").tap();
    await touch(page, [await cellCentre(page, 5, 2, 1), await cellCentre(page, 5, 2, 2)]);
    await expect(page.getByTestId("map-text")).toHaveValue("#####\no ! #\n# ! _\n#####");
  });
});
