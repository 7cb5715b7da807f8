// Fetches one language's messages and formats them. src/web/platform/language.rs calls this.
import { FluentBundle, FluentDateTime, FluentNumber, FluentResource } from "@fluent/bundle";

/**
 * Each language's code and its own name. scripts/build-languages.js makes the list.
 * @type {Record<string, string>}
 */
const NAMES = LANGUAGE_NAMES;
const FALLBACK = "en";
const PATIENCE_MS = 10_000;

/** @type {FluentBundle | undefined} */
let bundle;
let wanted = "";

/**
 * For English, whose readers do not agree on the order of day and month.
 * @type {import("@fluent/bundle").FluentFunction}
 */
const ISO_DATE = ([date]) =>
  new Date(date instanceof FluentDateTime ? date.toNumber() : 0).toISOString().slice(0, 10);

export const codes = () => Object.keys(NAMES);
export const nameOf = (/** @type {string} */ code) => NAMES[code];
export const current = () => bundle?.locales[0] ?? "";

/**
 * The codes that the game has, most wanted first: `preferred`, the browser's, and English.
 * @param {string} preferred
 */
function candidates(preferred) {
  const tags = [preferred, ...navigator.languages, FALLBACK];
  const wishes = tags.flatMap((tag) => [tag, tag.split("-")[0].toLowerCase()]);
  return [...new Set(wishes)].filter((wish) => codes().includes(wish));
}

/** @param {string} code */
async function show(code) {
  wanted = code;
  if (code === current()) return;
  const response = await fetch(new URL(`languages/${code}.txt`, import.meta.url), {
    signal: code === FALLBACK ? null : AbortSignal.timeout(PATIENCE_MS),
  });
  // Isolation marks would be copied along with a shared result.
  const fetched = new FluentBundle(code, { useIsolating: false, functions: { ISO_DATE } });
  fetched.addResource(new FluentResource(await response.text()));
  // The status does not tell: a hotel's login page comes with 200 too.
  if (!fetched.hasMessage("language-name")) throw new Error(`no messages for ${code}`);
  // Another may have been chosen meanwhile.
  if (code !== wanted) return;
  bundle = fetched;
  document.documentElement.lang = code;
}

export const choose = (/** @type {string} */ preferred) => show(candidates(preferred)[0]);

/** Shows the most wanted language that can be fetched. */
export const start = (/** @type {string} */ preferred) =>
  candidates(preferred).reduce(
    (attempt, code) => attempt.catch(() => show(code)),
    /** @type {Promise<void>} */ (Promise.reject()),
  );

/** From 1 for Monday to 7 for Sunday. It is Monday in a browser that does not say. */
export function firstDayOfWeek() {
  /** @type {Intl.Locale & { getWeekInfo?: () => { firstDay: number }, weekInfo?: { firstDay: number } }} */
  const locale = new Intl.Locale(navigator.language);
  // Chrome before 130 and Safari 16 have only the property.
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}

/**
 * @param {string} id
 * @param {Record<string, import("@fluent/bundle").FluentVariable>} values A date is shown in UTC.
 */
export function format(id, values = {}) {
  for (const [name, value] of Object.entries(values)) {
    // A score is 1010, as the counters show it.
    if (typeof value === "number") values[name] = new FluentNumber(value, { useGrouping: false });
    if (value instanceof Date) values[name] = new FluentDateTime(value.getTime(), { timeZone: "UTC" });
  }
  const pattern = bundle?.getMessage(id)?.value;
  // Given a list for its errors, it formats what it can and does not throw.
  return bundle && pattern ? bundle.formatPattern(pattern, values, []) : id;
}

/**
 * Puts the messages of the static page, which are English, into the language.
 * @param {ParentNode} root
 */
export function localize(root) {
  for (const element of bundle ? root.querySelectorAll("[data-message]") : []) {
    element.textContent = format(element.getAttribute("data-message") ?? "");
  }
}
