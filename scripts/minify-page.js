// Shortens the names that the page's WebAssembly and its script know each other by, and the script.
import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { run } from "./binaryen.js";

const [CODE, SCRIPT] = ["release/page_bg.wasm", "release/page.js"];

/** In the staging folder. */
export function minifyPage() {
  const report = run(
    "wasm-opt",
    CODE,
    "--debuginfo",
    "--minify-imports-and-exports-and-modules",
    "--output",
    CODE,
  );
  const names = new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
  const script = readFileSync(SCRIPT, "utf8")
    .replace('"./page_bg.js"', "a")
    .replace(/(?<=\bwasm\.)\w+|\b__wb\w+(?=:)/g, (name) => names.get(name) ?? name);
  writeFileSync(SCRIPT, transformSync(script, { minify: true, target: "es2022" }).code);
}
