# shellcheck shell=bash
# Finds each tool that ./dev needs, or installs a pinned version of it under .tools/.

RUST_VERSION=1.96.0
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
NODE_VERSION=22
SHELLCHECK_VERSION=0.11.0
ACTIONLINT_VERSION=1.7.12
WASM=wasm32-unknown-unknown
TOOLS=$PWD/.tools

for folder in "$TOOLS"/*/bin; do
  if [[ -d $folder ]]; then PATH=$folder:$PATH; fi
done

has() { command -v "$1" >/dev/null; }

# usage: has_at_least VERSION PROGRAM
has_at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || return 1
  [[ $(printf '%s\n' "$1" "$found" | sort -V | head -n 1) == "$1" ]]
}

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

# usage: need_program NAME OLDEST_VERSION VERSION_TO_INSTALL
need_program() {
  has_at_least "$2" "$1" || from_conda "$1" "$1=$3" ||
    give_up "install $1 $2 or later, or micromamba so that this script can."
}

need_linters() {
  need_program shellcheck 0.9 "$SHELLCHECK_VERSION"
  need_program actionlint 1.7 "$ACTIONLINT_VERSION"
}

rust_is_wasm_ready() {
  has cargo && has_at_least "$OLDEST_RUST" rustc &&
    [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]]
}

need_rust() {
  rust_is_wasm_ready ||
    from_conda rust "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    { has rustup && rustup target add "$WASM" && rust_is_wasm_ready; } ||
    give_up "install Rust $OLDEST_RUST or later with rustup (https://rustup.rs), or micromamba, and run this again."
}

need_site_tools() {
  need_rust
  need_node_modules
  has_at_least "$TRUNK_VERSION" trunk || from_conda trunk "trunk=$TRUNK_VERSION" ||
    from_cargo trunk trunk "$TRUNK_VERSION" --locked
  # Trunk takes no other version from PATH.
  [[ $(wasm-opt --version 2>/dev/null) == "wasm-opt version $BINARYEN_VERSION"* ]] ||
    from_conda binaryen "binaryen=$BINARYEN_VERSION" || echo "Trunk will download wasm-opt" >&2
  # The tool has to match the library exactly.
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen wasm-bindgen-cli "$version" --bin wasm-bindgen --force
}

need_node_modules() {
  has_at_least 20.1 node || from_conda node "nodejs=$NODE_VERSION" ||
    give_up "install Node.js 20.1 or later, or micromamba so that this script can."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}
