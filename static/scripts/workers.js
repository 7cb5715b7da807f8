// Starts Web Workers for src/web/platform/worker.rs.

/** @type {Worker | undefined} */
let prepared;

/** Starts one ahead of its job. */
export function prepare() {
  prepared = start();
  prepared.onerror = () => {
    prepared = undefined;
  };
}

export function start() {
  const script = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
  const worker = prepared ?? new Worker(script, { type: "module" });
  prepared = undefined;
  return worker;
}
