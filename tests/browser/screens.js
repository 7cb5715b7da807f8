// A walk through every screen that works in any language, since it finds things by id and by icon.
import { cli, expect, linkTo, open, play } from "./fixtures.js";

const MAP = "##########\no$$ !   T#\n# ###### #\n#   $    _\n##########";
const withIcon = (page, name) => page.locator(`.button:has(> svg > [href="#icon-${name}"]):visible`).last();

/** `stop` is called with a name, at each place where the page has come to rest. */
export async function visitScreens(page, stop) {
  const press = (icon) => withIcon(page, icon).click();
  const restAt = async (name, selector) => {
    await expect(page.locator(selector).first()).toBeAttached();
    await stop(name);
  };
  const close = async () => {
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  };
  // Nothing then moves by itself.
  await page.emulateMedia({ reducedMotion: "reduce" });

  await open(page, "");
  await restAt("home", ".lead .snake");
  await press("settings");
  await restAt("settings", "[data-testid=language]");
  await close();
  for (const [address, selector] of [
    ["levels", ".journey"],
    ["endless", ".setup .card"],
    ["calendar", ".days"],
    ["nowhere", ".message .button"],
  ]) {
    await open(page, `#/${address}`);
    await restAt(address, selector);
  }
  await open(page, linkTo(MAP).slice(0, -4));
  await restAt("bad link", ".message .button");

  await open(page, "#/");
  await page.getByTestId("continue").click();
  await restAt("level", ".controls");
  await press("menu");
  await restAt("menu", ".menu");
  await press("help");
  await restAt("rules", "dialog .rules");
  await close();
  await play(page, "EESEEEENEE");
  await restAt("level's result", ".verdict .stars");
  await page.getByTestId("review").click();
  await restAt("review", ".review header:not(:has([href='#icon-stop'])) ~ .mistake");
  await page.getByTestId("answer").click();
  await restAt("answer", ".mistake details");
  await page.getByTestId("better-line").click();
  await restAt("better way", ".better-way");
  await press("menu");
  await press("steps");
  await restAt("tries", ".tries");
  await close();
  await open(page, "#/daily-expert/2026-01-15");
  await restAt("daily", ".controls");
  await press("hint");
  await restAt("question about help", "dialog .primary");
  await close();
  const expert = cli(["generate", "--difficulty", "expert", "--seed", "20260115"]);
  const { moves } = JSON.parse(cli(["solve", "--json"], expert));
  await play(page, moves);
  await restAt("daily's result", ".result .footnote");
  await press("share");
  await restAt("daily's story", ".daily-result");
  await close();
  await press("menu");
  await restAt("result's menu", ".menu");
  await press("restart");
  await play(page, moves[0]);
  await open(page, "#/");
  await restAt("left half way", ".half-way");

  await open(page, linkTo(MAP));
  await restAt("map", ".par b");
  await play(page, "EEN");
  await restAt("refused move", ".status .warning");
  await press("keyboard");
  await page.getByTestId("typed-moves").fill("EN");
  await page.locator("dialog .primary + .button").click();
  await restAt("typed moves", ".letters");
  await press("undo");
  await play(page, "EEEEEESSE");
  await restAt("result", ".verdict h2");
  await press("share");
  await restAt("share", "[data-testid=share-link]");
  await close();
  await page.getByTestId("mode-clockwise").click();
  await restAt("CPU", ".final-figures");
  await open(page, linkTo(`Pack: P\n\nName: A\n${MAP}\n\nName: B\no$_`));
  await expect(page.locator(".level-cards .card").last()).toContainText("1008");
  await stop("pack");

  await open(page, "#/editor");
  await page.getByTestId("map-text").fill("o?o\n#._");
  await restAt("map errors", ".problems .error");
  await page.getByTestId("map-text").fill(cli(["check"], MAP));
  await expect(page.locator(".report ul")).toContainText(/^[^…]+$/);
  await stop("editor");
  await page.getByTestId("map-text").fill(MAP);
  await page.getByTestId("versions").click();
  await restAt("versions", "[data-testid=version]");
  await close();
  await open(page, "#/packs");
  await page.locator(".shelf [type=checkbox]").first().check();
  await expect(page.locator(".members")).toContainText(/\d{3}/);
  await restAt("packs", "[data-testid=share-link]");
  await open(page, "#/editor");
  await expect(page.locator(".report ul")).toContainText(/^[^…]+$/);
  await press("select");
  await restAt("selecting", ".changes");
  await press("keep");
  await restAt("My maps", ".shelf li");
  await press("delete");
  await withIcon(page.locator("dialog > .actions").first(), "delete").click();
  await restAt("bin", ".bin");
  await close();

  await open(page, "#/classic");
  await restAt("set-up", ".classic-setup");
  await open(page, "#/classic/10/3");
  await restAt("Classic", ".classic .pad");
  await play(page, "N");
  await restAt("Classic's end", ".crashed .actions .button:first-child:not([aria-disabled])");
}
