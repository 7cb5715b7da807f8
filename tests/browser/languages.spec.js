import { expect, expectStats, linkTo, open, play, test } from "./fixtures.js";
import { visitScreens } from "./screens.js";

const language = (page) => page.getByTestId("language");
const openSettings = (page) => page.locator(".masthead .button").click();

for (const [locale, code, label] of [
  ["it-CH", "it", "Gioca: 1. Primi passi"],
  ["pl-PL", "pl", "Zagraj: 1. Pierwsze kroki"],
  ["ja-JP", "en", "Play level 1. First steps"],
]) {
  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale, viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

    test(`the page is in ${code}, and fetches no other language`, async ({ page }) => {
      const fetched = [];
      page.on("request", (request) => fetched.push(...(request.url().match(/languages\/.*/) ?? [])));
      await open(page, "");
      await expect(page.getByTestId("continue")).toHaveText(label);
      await expect(page.locator("html")).toHaveAttribute("lang", code);
      expect(fetched).toEqual([`languages/${code}.txt`]);
    });

    test("every screen fits 320 px, with all its placeholders filled", async ({ page }, info) => {
      await visitScreens(page, async (name) => {
        expect.soft(await page.evaluate(misfits), name).toEqual([]);
        expect.soft(await page.locator("#app").textContent(), name).not.toMatch(/[{}]/);
        await page.screenshot({ path: info.outputPath(`${name}.png`) });
      });
    });
  });
}

/** Runs in the page: the words that reach out of their control, cell or window, and the rows that wrap. */
function misfits() {
  const scope = document.querySelector("dialog") ?? document.querySelector("#app");
  const isShown = (text) => {
    for (let at = text; at !== scope; at = at.parentElement) {
      if (getComputedStyle(at).clipPath !== "none") return false;
    }
    return text.checkVisibility();
  };
  const sticksOut = (text) => {
    const home = text.closest(".button, dt, th, td, hgroup, .board, dialog, html").getBoundingClientRect();
    const { left, right } = text.getBoundingClientRect();
    return left < Math.max(home.left, 0) - 1 || right > Math.min(home.right, 320) + 1;
  };
  const texts = [...scope.querySelectorAll("span:not(:has(*))")];
  // The rules for a newcomer have a line of their own.
  const itemsOf = (row) => [...row.querySelectorAll(":scope > :not(.how-to-play)")].filter(isShown);
  const wraps = (row) => new Set(itemsOf(row).map((item) => item.offsetTop)).size > 1;
  const rows = [...scope.querySelectorAll(".stats dl, .controls, .palette > div, main > .modes > div")];
  return [...texts.filter((text) => isShown(text) && sticksOut(text)), ...rows.filter(wraps)].map(
    (it) => it.textContent,
  );
}

test("the setting changes the page at once, is remembered, and can be taken back", async ({ page }) => {
  await open(page, "");
  await openSettings(page);
  await language(page).selectOption("pl");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Ustawienia");
  await expect(language(page)).toBeFocused();
  await expect(page.locator(".rules")).toContainText("Wąż");

  await page.goto("#/classic");
  await page.reload();
  await expect(page).toHaveTitle("Klasyczny wąż · Snake Labyrinth");
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");

  await open(page, "#/");
  await openSettings(page);
  await expect(language(page)).toHaveValue("pl");
  await language(page).selectOption("");
  await expect(page.getByRole("dialog")).toHaveAccessibleName("Settings");
});

test("a language on its way says so", async ({ page }) => {
  const held = page.waitForRequest("**/pl.txt");
  await page.route("**/pl.txt", () => {});
  await open(page, "");
  await openSettings(page);
  await language(page).selectOption("pl");
  await held;
  await expect(language(page)).toHaveAccessibleName(/^Loading/);
  await language(page).selectOption("it");
  await expect(language(page)).toHaveAccessibleName(/^Lingua/);
});

test("a language that cannot be fetched leaves the page in English", async ({ page, faults }) => {
  await page.route("**/it.txt", (route) => route.abort());
  await open(page, "");
  await openSettings(page);
  await language(page).selectOption("it");
  await expect(page.getByText("That language could not be loaded")).toBeVisible();
  await page.reload();
  await expect(page.getByText("That language could not be loaded")).toBeVisible();
  await expect(page.getByTestId("continue")).toHaveText("Play level 1. First steps");
  await openSettings(page);
  await language(page).selectOption("pl");
  await expect(page.locator(".notice")).toHaveCount(0);
  expect(new Set(faults.splice(0))).toEqual(new Set(["Failed to load resource: net::ERR_FAILED"]));
});

for (const [locale, day] of [
  ["en-US", "Sun"],
  ["en-GB", "Mon"],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test(`the calendar's week starts on ${day}`, async ({ page }) => {
      await open(page, "#/calendar/2026-06");
      await expect(page.locator(".days > b").first()).toHaveText(day);
      await expect(page.locator(".days > span:empty")).toHaveCount(day === "Sun" ? 1 : 0);
    });
  });
}

test.describe("in Polish", () => {
  test.use({ locale: "pl", timezoneId: "Pacific/Honolulu" });

  test("a language that is answered by a web page gives way to the browser's", async ({ page }) => {
    await page.route("**/it.txt", (route) =>
      route.fulfill({ contentType: "text/html", body: "<h1>Log in</h1>" }),
    );
    await open(page, "");
    await openSettings(page);
    await language(page).selectOption("it");
    await expect(page.locator(".notice")).toBeVisible();
    await page.reload();
    await expect(page.getByTestId("continue")).toHaveText("Zagraj: 1. Pierwsze kroki");
  });

  test("counts take all three forms, and moves keep their letters", async ({ page }) => {
    for (const [steps, words] of [
      [1, "1 krok"],
      [3, "3 kroki"],
      [12, "12 kroków"],
      [22, "22 kroki"],
    ]) {
      await open(page, linkTo(`_${".".repeat(steps - 1)}o`));
      await expectStats(page, { steps: 0 });
      await play(page, "O".repeat(steps));
      await expect(page.getByRole("rowheader", { name: words, exact: true })).toBeVisible();
      await expectStats(page, { moves: "O".repeat(steps) });
    }
  });

  test("narration, errors and dates are Polish too", async ({ page }) => {
    await open(page, linkTo("o$._"));
    await play(page, "E");
    await expect(page.getByRole("status")).toContainText("Krok na wschód. Wynik 1009. północ: krawędź.");
    await open(page, "#/editor");
    await page.getByTestId("map-text").fill("o.?._");
    await expect(page.getByTestId("map-problems")).toContainText(
      "Linia 1, kolumna 3: '?' nie jest symbolem mapy",
    );
    await open(page, "#/calendar/2026-03");
    await expect(page.getByRole("heading", { name: "marzec 2026" })).toBeVisible();
    await expect(page.locator(".days > b").first()).toHaveText("pon.");
    await page.locator(".days a").first().click();
    await expect(page).toHaveTitle(/^Niedziela, 1 marca/);
  });
});

/** Runs in the page. Like a browser's translator, it swaps each text node that it may for elements. */
function translate() {
  const swapAll = () => {
    const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || !node.parentElement.closest("#app")) continue;
      if (node.parentElement.closest("font, [translate=no]")) continue;
      const font = document.createElement("font");
      font.append(document.createElement("font"));
      font.firstChild.textContent = node.data;
      node.replaceWith(font);
    }
  };
  new MutationObserver(swapAll).observe(document, { childList: true, subtree: true });
}

test("under a browser's translator every screen reads as it does without", async ({
  page,
  browser,
  baseURL,
}) => {
  test.slow();
  const readAll = async (page, check) => {
    const texts = {};
    await page.addInitScript(() => {
      crypto.getRandomValues = (array) => array.fill(1);
    });
    let time = new Date("2026-03-10T12:00").getTime();
    await page.clock.setFixedTime(time);
    await visitScreens(page, async (name) => {
      await check?.(name);
      // A notice goes by itself, so the two runs are compared once it has gone.
      if (await page.locator(".notice").count()) await page.clock.fastForward(15_000);
      await expect(page.locator(".notice"), name).toHaveCount(0);
      texts[name] = await page.locator("#app").textContent();
      // Maps are listed by the time of their last change.
      time += 1;
      await page.clock.setFixedTime(time);
    });
    return texts;
  };
  const plain = await readAll(await browser.newPage({ baseURL }));

  await page.addInitScript(translate);
  const translated = await readAll(page, async (name) => {
    await expect(page.locator("font").first(), name).toBeAttached();
    await expect(page.locator(":is(dd, pre, code, textarea, .par b) font"), name).toHaveCount(0);
    // Yew updates a text node in place, so one that shares its element would freeze.
    await expect(
      page.locator("#app :not(span, font) > font, #app span > font:not(:only-child)"),
      name,
    ).toHaveCount(0);
  });
  expect(translated).toEqual(plain);
});
