// Publishes each file of static/languages.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";

/**
 * In the staging folder. Returns each language's code and its own name.
 * @param {string} folder
 */
export function buildLanguages(folder) {
  mkdirSync("release/languages");
  /** @type {Record<string, string>} */
  const names = {};
  for (const file of readdirSync(folder)
    .filter((file) => file.endsWith(".ftl"))
    .sort()) {
    const code = basename(file, ".ftl");
    const messages = readFileSync(join(folder, file), "utf8");
    // Hosts compress the types that they know, and few know .ftl.
    writeFileSync(`release/languages/${code}.txt`, messages);
    const bundle = new FluentBundle(code);
    bundle.addResource(new FluentResource(messages));
    const name = bundle.getMessage("language-name")?.value;
    if (!name) throw new Error(`${file} has no language-name`);
    names[code] = bundle.formatPattern(name);
  }
  return names;
}
