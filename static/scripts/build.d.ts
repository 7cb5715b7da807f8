/** Filled in by scripts/stamp-release.js. */
declare const LANGUAGE_NAMES: Record<string, string>;
