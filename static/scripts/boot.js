// Starts the page, and says so plainly when it cannot start or cannot go on.

import * as languages from "./languages.js";
import * as workers from "./workers.js";

/** @param {"loading" | "no-wasm" | "crash"} cause */
function showTrouble(cause) {
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const template = document.querySelector("template");
  if (!template) return;
  byId("app").remove();
  languages.localize(template.content);
  template.replaceWith(template.content);
  byId(`trouble-${cause}`).hidden = false;
  document.querySelector("h1")?.focus();
  byId("trouble-reload").onclick = () => location.reload();
  byId("trouble-home").onclick = () => {
    location.hash = "#/";
    location.reload();
  };
}

// Only the game's own errors count: an extension's, or a notice from ResizeObserver, stops nothing.
const release = new URL(".", import.meta.url).href;
addEventListener("error", ({ error }) => {
  if (error?.stack?.includes(release)) showTrouble("crash");
});

/** The `Language` record of src/saves. It cannot wait for the code that reads the others. */
function savedLanguage() {
  try {
    const code = JSON.parse(localStorage.getItem("snake-labyrinth/language/current") ?? "").data.code;
    return typeof code === "string" ? code : "";
  } catch {
    return "";
  }
}

try {
  // The worker makes these mazes, so it is fetched beside the page.
  if (/^#\/(daily|endless\/)/.test(location.hash)) workers.prepare();
  Object.assign(globalThis, { languages, workers });
  await languages.start(savedLanguage());
  languages.localize(document);
  if (typeof WebAssembly === "object") {
    const page = await import(`${release}page.js`);
    await page.default();
    // Without it the game still plays, only not offline.
    if (IS_RELEASE) navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  } else {
    showTrouble("no-wasm");
  }
} catch {
  showTrouble("loading");
}
