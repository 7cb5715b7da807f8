#!/bin/sh
# Trunk's post-build hook. Moves the code of this build into a folder named after its contents, so
# that no cache can ever mix the files of two releases.
set -eu
cd "$TRUNK_STAGING_DIR"

stamp=$(find . -type f | LC_ALL=C sort | xargs cat | cksum | cut -d ' ' -f 1)
mv release "release-$stamp"
sed "s|\./release/|./release-$stamp/|g" index.html >index.stamped
mv index.stamped index.html
