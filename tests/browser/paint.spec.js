import {
  button,
  cellCentre,
  expect,
  fingers,
  open,
  PHONE,
  pasteMap,
  pillars,
  test,
  touch,
} from "./fixtures.js";

const ROOM = "#####\no   #\n#   _\n#####";

test.beforeEach(async ({ page }) => {
  await open(page, "#/editor");
  await pasteMap(page, ROOM);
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

test("Ctrl+Z undoes and redoes, on the picture and in the text", async ({ page }) => {
  const text = page.getByTestId("map-text");
  const cell = await cellCentre(page, 5, 2, 1);
  await page.mouse.click(cell.x, cell.y);
  await page.keyboard.press("Control+z");
  await expect(text).toHaveValue(ROOM);
  await text.press("Control+Shift+Z");
  await expect(text).toHaveValue(ROOM.replace("o   #", "o # #"));
});

test("a size being typed outlasts the par's arrival", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/worker-boot.js", (route) => held.then(() => route.continue()));
  await page.getByLabel("Columns", { exact: true }).fill("30");
  await page.getByLabel("Rows", { exact: true }).focus();
  await page.keyboard.press("Control+a");
  await page.keyboard.type("2");
  release();
  await expect(page.getByTestId("par")).toContainText("best possible");
  await page.keyboard.type("0\n");
  await expect(page.getByTestId("board")).toHaveAccessibleName(/30 columns and 20 rows/);
});

test("the keyboard draws a rectangle, and selects and moves it", async ({ page }) => {
  const keys = async (...keys) => {
    await page.getByTestId("board").focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await button(page, "coin").click();
  await button(page, "Rectangle").click();
  await keys("ArrowDown", "ArrowRight", "Space", "ArrowDown", "Space");
  await button(page, "Select").click();
  await keys("Space", "ArrowUp", "Space", "Shift+ArrowRight", "Shift+ArrowRight");
  await button(page, "Add a column left of the selection").click();
  await expect(page.getByTestId("map-text")).toHaveValue("######\no   $#\n#   $_\n######");
});

test("a selection is cut, pasted into another map, cancelled and deleted by key", async ({ page }) => {
  const text = page.getByTestId("map-text");
  const keys = async (...keys) => {
    await page.getByTestId("board").focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await text.fill("o$!_");
  await button(page, "Select").click();
  await keys("ArrowRight", "Space", "ArrowRight", "Space", "Control+x");
  await expect(text).toHaveValue(/^o[ .]{2}_$/m);

  await page.getByLabel("Open file").setInputFiles({
    name: "other.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("oTTTT_"),
  });
  await expect(text).toHaveValue("oTTTT_");
  await keys("Control+v", "Shift+ArrowRight");
  await expect(text).toHaveValue(/^oT\$!T_$/m);
  await keys("Escape");
  await expect(text).toHaveValue(/^oTTTT_$/m);
  await keys("Control+z", "Delete");
  await expect(text).toHaveValue(/^oTTTT_$/m);
});

test("the fill tool fills a room with one click", async ({ page }) => {
  await button(page, "coin").click();
  await button(page, "Fill").click();
  const cell = await cellCentre(page, 5, 2, 1);
  await page.mouse.click(cell.x, cell.y);
  await expect(page.getByTestId("map-text")).toHaveValue("#####\no$$$#\n#$$$_\n#####");
});

test("maps are renamed, duplicated, binned and restored, and the focus stays near", async ({ page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await page.getByLabel("Name of the map").fill(name);
  await button(page, "My maps").click();
  await button(page, "Duplicate").click();
  await expect(button(page, "My maps")).toBeFocused();
  await page.getByTestId("map-text").press("$");
  await page.reload();

  await button(page, "My maps").click();
  await button(page, `Delete ${name}`).click();
  await expect(button(page, name)).toHaveCount(0);
  await expect(button(page, "Close")).toBeFocused();
  await button(page, "Bin (1)").click();
  await button(page, "Restore").click();
  await button(page, name).click();
  await expect(page.getByTestId("map-text")).toHaveValue(ROOM);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws", async ({ page }) => {
    await button(page, "trap").tap();
    await page.getByTestId("board").scrollIntoViewIfNeeded();
    await touch(page, [await cellCentre(page, 5, 2, 1), await cellCentre(page, 5, 2, 2)]);
    await expect(page.getByTestId("map-text")).toHaveValue("#####\no ! #\n# ! _\n#####");
  });

  test("a stroke that turns into a pinch draws nothing", async ({ page }) => {
    const hand = await fingers(page);
    await hand.down(1, await cellCentre(page, 5, 1, 1));
    await hand.move(1, await cellCentre(page, 5, 2, 1));
    await expect(page.getByTestId("map-text")).not.toHaveValue(ROOM);
    await hand.down(2, await cellCentre(page, 5, 3, 2));
    await hand.up(1);
    await hand.up(2);
    await expect(page.getByTestId("map-text")).toHaveValue(ROOM);
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a pinch zooms to the fingers, and looking around neither paints nor jumps", async ({ page }) => {
    const [text, board] = [page.getByTestId("map-text"), page.getByTestId("board")];
    await text.fill(pillars(60));
    await page.reload();
    await board.scrollIntoViewIfNeeded();
    const { x, y } = await cellCentre(page, 60, 42, 20);
    const columnUnderFingers = async () => {
      const world = await page.locator(".world").boundingBox();
      return ((x - world.x) / world.width) * 60;
    };
    const hand = await fingers(page);
    await hand.down(1, { x, y: y - 8 });
    await hand.down(2, { x, y: y + 8 });
    for (const reach of [20, 35, 50]) {
      await hand.move(1, { x, y: y - reach });
      await hand.move(2, { x, y: y + reach });
    }
    await hand.up(1);
    await hand.up(2);
    await expect(page.locator(".chunk").first()).toBeAttached();
    expect(Math.abs((await columnUnderFingers()) - 42.5)).toBeLessThan(2);

    const world = await page.locator(".world").getAttribute("style");
    await button(page, "Drag to look").tap();
    await page.touchscreen.tap(x, y);
    await button(page, "Drag to look").tap();
    await expect(button(page, "Drag to look")).toHaveAttribute("aria-pressed", "false");
    await expect(page.locator(".world")).toHaveAttribute("style", world);
    await expect(text).toHaveValue(pillars(60));
  });
});

test("on a small screen, showing the route brings the picture into view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await button(page, "Show the route").scrollIntoViewIfNeeded();
  await expect(page.getByTestId("board")).not.toBeInViewport({ ratio: 0.99 });
  await button(page, "Show the route").click();
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 0.99 });
});
