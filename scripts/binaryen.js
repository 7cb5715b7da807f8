import { spawnSync } from "node:child_process";

/** Trunk can fetch wasm-opt for itself, but then keeps it off the path. */
export const hasBinaryen = () => !spawnSync("wasm-split", ["--version"]).error;

/**
 * @param {string} tool
 * @param {string[]} args
 */
export function run(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(tool, args, { encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${tool}: ${stderr}`);
  return stdout;
}
