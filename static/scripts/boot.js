// Starts the page, and says so plainly when it cannot start or cannot go on.

import * as languages from "./languages.js";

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

/**
 * Lets the page fetch each of its later parts once, or again after a failure.
 * @param {Promise<WebAssembly.Exports>} started
 */
function offerParts(started) {
  /** @type {Map<string, Promise<void>>} */
  const parts = new Map();
  const load = async (/** @type {string} */ name) => {
    const code = await (await fetch(`${release}${name}.part.wasm`)).arrayBuffer();
    await WebAssembly.instantiate(code, { "": await started });
  };
  const loadPart = (/** @type {string} */ name) => {
    const loading = parts.get(name) ?? load(name);
    parts.set(name, loading);
    loading.catch(() => parts.delete(name));
    return loading;
  };
  Object.assign(globalThis, { loadPart });
}

/** Asks for the code of the first screen beside the page's own, which saves a round trip. */
function preloadFirstScreen() {
  const [, name] = location.hash.match(/^(?:#\/?)?(|classic|editor|levels|calendar)(?:\/|$)/) ?? [];
  if (name === undefined) return;
  const link = {
    rel: "preload",
    as: "fetch",
    crossOrigin: "anonymous",
    href: `${release}${name || "home"}.part.wasm`,
  };
  document.head.append(Object.assign(document.createElement("link"), link));
}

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
  preloadFirstScreen();
  Object.assign(globalThis, { languages });
  await languages.start(savedLanguage());
  languages.localize(document);
  if (typeof WebAssembly === "object") {
    const page = await import(`${release}page.js`);
    const started = page.default();
    offerParts(started);
    await started;
    // Without it the game still plays, only not offline.
    navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  } else {
    showTrouble("no-wasm");
  }
} catch {
  showTrouble("loading");
}
