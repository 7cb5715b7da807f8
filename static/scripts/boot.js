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

if (typeof WebAssembly === "object") {
  try {
    const page = await import(`${release}page.js`);
    await page.default();
    // Without it the game still plays, only not offline.
    navigator.serviceWorker?.register("./service-worker.js").catch(() => {});
  } catch {
    showTrouble("It could not be loaded. Check your connection.");
  }
} else {
  showTrouble("It needs WebAssembly, which this browser lacks or has switched off. Try a current browser.");
}
