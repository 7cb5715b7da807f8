import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectStats,
  linkTo,
  open,
  PHONE,
  paste,
  pasteMap,
  pillars,
  play,
  test,
  withClockPaused,
} from "./fixtures.js";

test("a bad map says where, is mended there, and plays", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill("🐍 My maze\n#####\no$?!_\n#####");
  await expect(page.getByTestId("map-problems")).toContainText("Line 1, column 1: this line was skipped");
  await expect(page.getByTestId("play")).toBeDisabled();
  await page.getByRole("button", { name: "Line 3, column 3" }).click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("$");
  await expect(page.getByTestId("map-problems")).not.toContainText("Error");
  await expect(page.locator('.board use[href="#coin"]')).toHaveCount(2);
  await button(page, "Your whole score").click();
  await page.getByTestId("play").click();
  await expectStats(page, { steps: 0 });
  await play(page, "EEEE");
  await expectStats(page, { score: 507 });
});

test("a map survives a reload and somebody's link", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").pressSequentially("###\no $");
  await page.reload();
  await open(page, linkTo("o._"));
  await open(page, "#/editor");
  await expect(page.getByTestId("map-text")).toHaveValue("###\no $");
});

test("files open, drop and download, and Back leads to the map that was open", async ({ page }) => {
  await open(page, "#/editor");
  const text = page.getByTestId("map-text");
  await text.fill("o_");
  const buffer = Buffer.from("\ufeff@.$\r\n#._\r\n", "utf16le");
  await page.getByLabel("Open file").setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer });
  await expect(text).toHaveValue("@.$\n#._\n");

  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("o $\n# _\n");
  await page.goBack();
  await expect(text).toHaveValue("o_");

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["oT#_"], "first.txt"));
    dropped.items.add(new File([new Uint8Array([137, 80, 78, 71, 0, 0])], "photo.png"));
    dropped.items.add(new File(["o!_"], "second.txt"));
    return dropped;
  });
  await text.dispatchEvent("drop", { dataTransfer });
  await expect(text).toHaveValue("oT#_");
  await expect(page.getByText("photo.png is not a text file")).toBeVisible();
  await button(page, "My maps").click();
  await expect(page.locator(".shelf li")).toHaveCount(4);
  await expect(button(page, "second")).toBeVisible();
});

test("a whole map that is pasted begins a new map, and any other paste is an edit", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 10, 12));
  await open(page, "#/editor");
  const text = page.getByTestId("map-text");
  await text.pressSequentially("o$$");
  await expect(page).toHaveURL(/#\/editor\/\d+$/);
  const first = page.url();
  await paste(page, "!_");
  await expect(text).toHaveValue("o$$!_");
  await expect(page).toHaveURL(first);

  await pasteMap(page, "oT#_");
  await expect(page).not.toHaveURL(first);
  await withClockPaused(page, async () => {
    await paste(page, `https://example.org/${linkTo("o$$!_")}`);
    await expect(page).toHaveURL(first);
    await expect(page.getByText("You already had this map")).toBeVisible();
  });

  await open(page, "#/levels");
  await paste(page, `https://example.org/${linkTo("o$$!_")}`);
  await expectStats(page, { steps: 0 });
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page).toHaveURL(first);
});

test("an emptied map stays listed, and one press restores it after a reload", async ({ page }) => {
  await open(page, "#/editor");
  const text = page.getByTestId("map-text");
  await text.pressSequentially("o$$_");
  await page.getByLabel("Name of the map").fill("Mine");
  await text.press("Control+a");
  await text.press("Delete");
  await page.reload();
  await expect(text).toHaveValue("");
  await page.getByTestId("versions").click();
  await expect(page.getByTestId("version")).toContainText(/\d:\d\d/);
  await page.getByTestId("version").click();
  await expect(text).toHaveValue("o$$_");
  await expect(page.getByLabel("Name of the map")).toHaveValue("Mine");
  await button(page, "Undo").click();
  await expect(text).toHaveValue("");
});

test("two tabs on one map show the same", async ({ page, context }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill("o$");
  const other = await context.newPage();
  await open(other, page.url());
  await page.getByTestId("map-text").press("_");
  await expect(other.getByTestId("map-text")).toHaveValue("o$_");
});

test("another game's symbols are replaced one at a time", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").fill("XXSXXXX\nX  $  X\nXXXXEXX");
  await expect(page.getByTestId("map-problems")).toContainText("'X' is not a map symbol (14 in all)");
  for (const [symbol, cell] of Object.entries({ X: "wall", S: "start", E: "exit" }))
    await page.getByLabel(`Replace '${symbol}' with…`).selectOption(cell);
  await expect(page.getByTestId("map-text")).toHaveValue("##o####\n#  $  #\n####_##");
});

test("an error on a large map is marked, and pressing it brings it into view", async ({ page }) => {
  await open(page, "#/editor");
  const rows = pillars(200).split("\n");
  const buffer = Buffer.from(rows.with(150, `${rows[150].slice(0, -1)}?`).join("\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "large.txt", mimeType: "text/plain", buffer });
  await expect(page.locator(".world:not(.detailed) .flaw")).toHaveCSS("outline-width", "3px");
  await page.getByRole("button", { name: "Line 151, column 200" }).click();
  await expect(page.locator(".detailed .flaw")).toBeInViewport();
});

test("a new map begins without the zoom of the last one", async ({ page }) => {
  await open(page, "#/editor");
  await pasteMap(page, pillars(200));
  await button(page, "Zoom in").click();
  await pasteMap(page, pillars(190));
  const [world, board] = [page.locator(".world"), page.getByTestId("board")];
  expect((await world.boundingBox()).width).toBeLessThanOrEqual((await board.boundingBox()).width + 1);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 520 } });

  test("an empty editor leads with the text box, and the errors of a paste are in view", async ({ page }) => {
    await open(page, "#/editor");
    await expect(page.getByTestId("map-text")).toBeInViewport({ ratio: 1 });
    await page.getByTestId("map-text").tap();
    await paste(page, pillars(20).replace("$", "?"));
    await expect(page.locator(".problems .error").first()).toBeInViewport({ ratio: 1 });
  });
});
