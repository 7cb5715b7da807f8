import { readFileSync } from "node:fs";
import { button, expect, expectStats, linkTo, open, pillars, play, test } from "./fixtures.js";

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
    dropped.items.add(new File(["oT#_"], "dropped.txt"));
    return dropped;
  });
  await text.dispatchEvent("drop", { dataTransfer });
  await expect(text).toHaveValue("oT#_");
});

test("pasting a link over a drawing, or emptying it, starts another map", async ({ page }) => {
  await open(page, "#/editor");
  const text = page.getByTestId("map-text");
  await text.pressSequentially("o$$_");
  await expect(page).toHaveURL(/#\/editor\/\d+$/);
  const first = page.url();
  await text.press("Control+a");
  await page.keyboard.insertText(`https://example.org/${linkTo("oT#_")}`);
  await expect(page).not.toHaveURL(first);
  await text.press("Control+a");
  await text.press("Delete");
  await text.pressSequentially("o!_");
  await page.reload();
  await expect(text).toHaveValue("o!_");
  await button(page, "My maps").click();
  await expect(page.locator(".shelf li")).toHaveCount(3);
  await open(page, first);
  await expect(text).toHaveValue("o$$_");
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
