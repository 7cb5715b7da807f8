import { button, expect, expectStats, linkTo, open, pillars, play, test, watch } from "./fixtures.js";

test("a shared link opens in a clean browser with its rule and moves", async ({
  page,
  browser,
  site,
  faults,
}) => {
  await open(page, linkTo("o$!._", "--trap", "score"));
  await play(page, "EEEE");
  await button(page.locator(".summary"), "Share").click();
  await button(page, "With the moves").click();
  const url = await page.getByTestId("share-link").inputValue();
  expect(url).toMatch(new RegExp(`^${site.url}#[A-Za-z0-9]+$`));

  const clean = await browser.newContext();
  watch(clean, faults);
  const friend = await clean.newPage();
  await open(friend, url);
  await expectStats(friend, { score: 502, moves: "EEEE" });
  await button(friend, "Play it yourself").click();
  await expectStats(friend, { score: 1000, steps: 0 });
  await clean.close();
});

test("a very long link gets a warning", async ({ page }) => {
  const letters = Array.from(
    { length: 12_000 },
    (_, n) => "#$!T."[Math.floor(Math.abs(Math.sin(n)) * 1e6) % 5],
  );
  await open(page, linkTo(`${pillars(100)}\n${letters.join("").replace(/.{100}/g, "$&\n")}`));
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("Some apps cut long links");
});

test("each kind of bad link has its own message", async ({ page }) => {
  const good = linkTo("o$$$._");
  const bad = {
    "cut off": good.slice(0, -3),
    damaged: `${good.slice(0, 16)}${good[16] === "a" ? "b" : "a"}${good.slice(17)}`,
    "too large": good + "a".repeat(200_000),
    "newer version": good.replace("#m1", "#m9"),
    "not part of the game": "#/nowhere",
  };
  for (const [message, address] of Object.entries(bad)) {
    await open(page, address);
    await expect(page.getByRole("main")).toContainText(message);
    await expect(page.getByTestId("board")).toHaveCount(0);
  }
});

test("an address opens with what a chat app stuck on it, and is tidied", async ({ page, site }) => {
  const link = linkTo("o$._");
  for (const [address, tail] of [
    [link, "%20"],
    ["#/daily/2026-12-25", "."],
    [link, "?utm_source=x"],
  ]) {
    await open(page, address + tail);
    await expectStats(page, { steps: 0 });
    await expect(page).toHaveURL(site.url + address);
  }
});

test("a second link, back and forward each show their own game", async ({ page }) => {
  await open(page, linkTo("o$$._"));
  await play(page, "EE");
  await open(page, linkTo("oT._"));
  await expectStats(page, { steps: 0 });
  await play(page, "E");
  await page.goBack();
  await expectStats(page, { coins: 2, drills: 0 });
  await page.goForward();
  await expectStats(page, { coins: 0, drills: 3 });
});
