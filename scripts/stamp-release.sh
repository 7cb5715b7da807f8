#!/bin/sh
# Trunk's post-build hook. Joins the styles, moves the code of this build into a folder named after
# its contents, so that no cache can mix two releases, and tells the service worker what to keep.
set -eu
cd "$TRUNK_STAGING_DIR"

rewrite() {
  sed "$2" "$1" >"$1.new"
  mv "$1.new" "$1"
}

# One request instead of nine. Later files override earlier ones.
for name in base controls board home game outcome classic levels editor; do
  sed 's/^ *//; /^\/\*.*\*\/$/d' "$TRUNK_SOURCE_DIR/static/styles/$name.css"
done >release/styles.css

# Trunk's minifier cannot parse wasm-bindgen's glue, so this drops its indents and comments.
rewrite release/page.js 's/^ *//; /^\/\{0,1\}\*/d; /^\/\//d; /^$/d'

release=release-$(find . -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)
mv release "$release"
rewrite index.html "s/^ *//; /^<!--.*-->$/d; s|\./release/|./$release/|g"

# Link previews need the image's whole address, which only the publisher knows.
if [ -n "${SITE_URL:-}" ]; then
  rewrite index.html "s|\./icons/preview.png|${SITE_URL%/}/icons/preview.png|"
fi

files=$(find "$release" icons app.webmanifest -type f ! -name preview.png | LC_ALL=C sort | tr '\n' ' ')
rewrite service-worker.js "s|@RELEASE@|$release|; s|@FILES@|$files./|"
