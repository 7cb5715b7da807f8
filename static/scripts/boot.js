// Starts the page, and says so plainly when it cannot start or cannot go on.

/** @param {string} cause */
function showTrouble(cause) {
  const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const template = document.querySelector("template");
  if (!template) return;
  byId("app").remove();
  template.replaceWith(template.content);
  byId("trouble-cause").textContent = cause;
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
  if (error?.stack?.includes(release)) showTrouble("Something went wrong inside it.");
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

if (typeof WebAssembly === "object") {
  try {
    const page = await import(`${release}page.js`);
    const started = page.default();
    offerParts(started);
    await started;
    // Without it the game still plays, only not offline.
    navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  } catch {
    showTrouble("It could not be loaded. Check your connection.");
  }
} else {
  showTrouble("It needs WebAssembly, which this browser lacks or has switched off. Try a current browser.");
}
