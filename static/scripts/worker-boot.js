// Starts the solver's WebAssembly. Requests that arrive before it is ready are kept for it.

/** @type {MessageEvent[]} */
const early = [];
self.onmessage = (event) => early.push(event);

try {
  const worker = await import(new URL("worker.js", import.meta.url).href);
  await worker.default();
  for (const event of early) self.dispatchEvent(new MessageEvent("message", { data: event.data }));
} catch (error) {
  // Only an error reported like this reaches the page; a rejected promise does not.
  self.reportError(error);
}
