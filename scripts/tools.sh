# shellcheck shell=bash
# Finds each tool that ./dev needs, or installs a pinned version of it under .tools/.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
NODE_VERSION=22
export SHELLCHECK_VERSION=0.11.0
export ACTIONLINT_VERSION=1.7.12
WASM=wasm32-unknown-unknown
TOOLS=$PWD/.tools

for folder in "$TOOLS"/*/bin; do
  if [[ -d $folder ]]; then PATH=$folder:$PATH; fi
done

has() { command -v "$1" >/dev/null; }

give_up() {
  echo "error: $*" >&2
  exit 1
}

# usage: from_conda FOLDER PACKAGE...
from_conda() {
  local prefix=$TOOLS/$1
  shift
  has micromamba || return 1
  echo "Installing $* from conda-forge" >&2
  micromamba create --yes --quiet --root-prefix "$TOOLS/mamba" --prefix "$prefix" \
    --override-channels --channel conda-forge "$@" >&2 || return 1
  PATH=$prefix/bin:$PATH
}

# usage: from_cargo FOLDER CRATE VERSION [FLAG...]
# A debug build installs several times sooner, and these tools run for only a second or two.
from_cargo() {
  echo "Building $2 $3, which takes a few minutes, once" >&2
  cargo install --quiet --debug --root "$TOOLS/$1" "$2" --version "$3" "${@:4}"
  PATH=$TOOLS/$1/bin:$PATH
}

# usage: need_program NAME CONDA_PACKAGE
need_program() {
  has "$1" || from_conda "$1" "$2" || give_up "install $1, or micromamba so that this script can."
}

rust_is_wasm_ready() {
  has cargo && has rustc && [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]]
}

need_rust() {
  rust_is_wasm_ready ||
    from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    { has rustup && rustup target add "$WASM"; } ||
    give_up "install Rust with rustup (https://rustup.rs), or micromamba, and run this again."
}

need_site_tools() {
  need_rust
  has trunk || from_conda trunk "trunk=$TRUNK_VERSION" || from_cargo trunk trunk "$TRUNK_VERSION" --locked
  has wasm-opt || from_conda binaryen "binaryen=$BINARYEN_VERSION" || echo "Trunk will download wasm-opt" >&2
  # The tool has to match the library exactly.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen wasm-bindgen-cli "$version" --bin wasm-bindgen --force
}

need_node_modules() {
  node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null ||
    from_conda node "nodejs=$NODE_VERSION" ||
    give_up "install Node.js 20 or later, or micromamba so that this script can."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# Sets CHROMIUM to a browser of this system's, or leaves it empty for Playwright's own.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium chromium-browser google-chrome | head -n 1 || true)}
  if [[ -z $CHROMIUM && $EUID == 0 ]] && has apt-get; then
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
    CHROMIUM=$(command -v chromium || true)
  fi
  [[ -n $CHROMIUM ]] || npx playwright install chromium ||
    give_up "install Chromium, or set CHROMIUM to its path."
  export CHROMIUM
}
