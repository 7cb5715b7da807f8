// Moves the code that only some screens need into files of their own, which share the
// page's memory and are fetched once it has started.
import { rmSync, writeFileSync } from "node:fs";
import { run } from "./binaryen.js";

/** Each is a module of src/web, and a `Part` in src/web/platform/parts.rs. */
const PARTS = [
  "forms",
  "outcome",
  "panels",
  "home",
  "settings",
  "levels",
  "editor",
  "classic",
  "pack",
  "calendar",
];
const PAGE = "release/page_bg.wasm";
const MANIFEST = "parts.txt";
const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** Who calls each function, and which may be called from outside or through a pointer. */
function readCallGraph() {
  const graph = run("wasm-opt", PAGE, "--print-call-graph", "--quiet");
  /** @type {Map<string, string[]>} */
  const callers = new Map();
  for (const [, caller, callee] of graph.matchAll(/^ {2}"(.+)" -> "(.+)"; \/\/ call$/gm)) {
    callers.set(callee, [...(callers.get(callee) ?? []), caller]);
  }
  const marked = graph.matchAll(
    /^ {2}"(.+)" \[style="filled(?:, rounded"|", fillcolor="(?:gray|turquoise)")/gm,
  );
  return { callers, exposed: new Set([...marked].map(([, name]) => name)) };
}

/**
 * The functions that cannot run until one of a part's components is drawn. The compiler merges
 * functions that are alike under one name, so only those are taken by name that have no double: a
 * component's making and view, and the closures that open and run a screen. The rest follow from who calls them.
 * @param {string} part
 * @param {ReturnType<typeof readCallGraph>} graph
 */
function functionsOf(part, { callers, exposed }) {
  const isEntry = (/** @type {string} */ name) =>
    name.includes(`${part.length}${part}`) &&
    /8Stateful4view|12CreateRunner|6Handle.*3act0|10use_screen/.test(name) &&
    !name.includes("drop_in_place");
  const staying = new Set([...exposed].filter((name) => !isEntry(name)));
  for (let size = 0; size < staying.size; ) {
    size = staying.size;
    for (const [callee, names] of callers) if (names.some((name) => staying.has(name))) staying.add(callee);
  }
  return [...new Set([...exposed, ...callers.keys()])].filter((name) => !staying.has(name));
}

/** In the staging folder. */
export function leavePageWhole() {
  for (const part of PARTS) writeFileSync(`release/${part}.part.wasm`, EMPTY_MODULE);
}

/** In the staging folder. */
export function splitPage() {
  const graph = readCallGraph();
  writeFileSync(
    MANIFEST,
    PARTS.map((part) => [`${part}.part`, ...functionsOf(part, graph)].join("\n")).join("\n\n"),
  );
  run(
    "wasm-split",
    PAGE,
    "--multi-split",
    "--manifest",
    MANIFEST,
    "--out-prefix",
    "release/",
    "--output",
    PAGE,
  );
  rmSync(MANIFEST);
  run("wasm-opt", PAGE, "-Oz", "--strip-target-features", "--output", PAGE);
}
