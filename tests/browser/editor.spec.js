import { readFileSync } from "node:fs";
import { button, expect, expectStats, linkTo, open, play, test } from "./fixtures.js";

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

test("the draft survives a reload and somebody's link", async ({ page }) => {
  await open(page, "#/editor");
  await page.getByTestId("map-text").pressSequentially("###\no $");
  await page.reload();
  await open(page, linkTo("o._"));
  await open(page, "#/editor");
  await expect(page.getByTestId("map-text")).toHaveValue("###\no $");
});

test("files open, drop and download, and opening one can be undone", async ({ page }) => {
  await open(page, "#/editor");
  const text = page.getByTestId("map-text");
  await text.fill("o_");
  const buffer = Buffer.from("\ufeff@.$\r\n#._\r\n", "utf16le");
  await page.getByLabel("Open file").setInputFiles({ name: "map.txt", mimeType: "text/plain", buffer });
  await expect(text).toHaveValue("@.$\n#._\n");

  const download = page.waitForEvent("download");
  await button(page, "Download").click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("o $\n# _\n");
  await button(page, "Undo").click();
  await expect(text).toHaveValue("o_");

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["oT#_"], "dropped.txt"));
    return dropped;
  });
  await text.dispatchEvent("drop", { dataTransfer });
  await expect(text).toHaveValue("oT#_");
});
