# Sourced by the other scripts. Each `need_` function uses what the machine has, or installs it
# into a cache that every clone shares, or names the command that would.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE="${TWENTY48_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/2048}"
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
WASM_SPLIT=0.2.4
export PATH="$CACHE/tools/bin:$PATH:$PWD/node_modules/.bin"
export CARGO_TARGET_DIR="${CARGO_TARGET_DIR:-$CACHE/target}"

# Cargo tells clones apart by file times alone, and could take another's code for this one's.
mkdir -p "$CARGO_TARGET_DIR"
if [ "$(cat "$CARGO_TARGET_DIR/clone" 2>/dev/null)" != "$PWD" ]; then
  touch src/lib.rs crates/*/src/*.rs
  echo "$PWD" >"$CARGO_TARGET_DIR/clone"
fi

say() { printf '\n==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }
give_up() {
  printf '\n%s\n' "$@" >&2
  exit 1
}

has_wasm_target() { [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ]; }

# Takes programs from conda-forge, and links the named one into the cache.
from_conda() {
  has micromamba && micromamba create -y -q -p "$CACHE/conda-$1" -c conda-forge "$2" &&
    mkdir -p "$CACHE/tools/bin" && ln -sf "$CACHE/conda-$1/bin/$1" "$CACHE/tools/bin/$1"
}

from_cargo() {
  CARGO_TARGET_DIR="$CACHE/tools/target" CARGO_PROFILE_DEV_DEBUG=false \
    cargo install --debug --force --root "$CACHE/tools" "$@"
}

from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] && apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

need_rust() {
  has cargo || give_up "Rust is missing. Install it from https://rustup.rs"
  local wanted
  wanted=$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)
  [ "$(rustc --version | cut -d. -f2)" -ge "$wanted" ] || give_up "This needs Rust 1.$wanted or later. Run: rustup update"
  has_wasm_target && return
  if [ ! -x "$CACHE/rust/bin/rustc" ]; then
    say "Installing Rust's WebAssembly target"
    has rustup && rustup target add $WASM && return
    has micromamba || give_up "Could not add the target. Run: rustup target add $WASM"
    say "rustup could not add it, so taking Rust $CONDA_RUST with that target from conda-forge"
    micromamba create -y -q -p "$CACHE/rust" -c conda-forge rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST
  fi
  export PATH="$CACHE/rust/bin:$PATH"
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy || give_up "Run: rustup component add rustfmt clippy"
}

need_node_packages() {
  has npm || give_up "Node.js 20 or later is missing. Install it from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the Node packages that build and test the site"
  npm ci --no-audit --no-fund --ignore-scripts
}

need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Installing wasm-bindgen $version (a few minutes, once)"
  from_cargo wasm-bindgen-cli --version "$version"
}

need_wasm_split() {
  grep -qs "wasm_split_cli_support $WASM_SPLIT " "$CACHE/tools/.crates.toml" && return
  say "Installing wasm-split $WASM_SPLIT (a minute or two, once)"
  from_cargo wasm_split_cli_support --version $WASM_SPLIT --features build-binary
}

need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | awk '{ print $3 }') || true
  [ "${version:-0}" -ge 121 ] && return
  say "Installing wasm-opt"
  from_conda wasm-opt 'binaryen>=121' && return
  mkdir -p "$CACHE/tools/bin"
  npm install --no-audit --no-fund --prefix "$CACHE/npm" binaryen@121 ||
    give_up "Could not install wasm-opt. Run: brew install binaryen (or see https://github.com/WebAssembly/binaryen)"
  ln -sf "$CACHE/npm/node_modules/.bin/wasm-opt" "$CACHE/tools/bin/wasm-opt"
}

need_trunk() {
  has trunk && return
  say "Installing Trunk"
  from_conda trunk trunk || from_cargo trunk --locked || give_up "Run: cargo install trunk --locked"
}

find_chromium() {
  local candidate
  for candidate in "${CHROMIUM:-}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    command -v "$candidate" && return
  done
}

# Sets CHROMIUM.
need_chromium() {
  if ! find_chromium >/dev/null; then
    say "Installing Chromium for the tests"
    from_apt chromium chromium-driver || playwright install chromium ||
      give_up "Could not install Chromium. Run: sudo apt-get install chromium chromium-driver (or set CHROMIUM)"
  fi
  CHROMIUM=$(find_chromium)
  export CHROMIUM
}

# Sets CHROMIUM_SHELL, if the browser has a headless shell beside it, as Debian's can.
find_headless_shell() {
  local shell="$CHROMIUM-headless-shell"
  if [ "$CHROMIUM" = /usr/bin/chromium ] && ! has "$shell"; then
    say "Installing Chromium's headless shell"
    from_apt chromium-headless-shell || say "Going on without it. The tests are quicker with chromium-headless-shell."
  fi
  if has "$shell"; then export CHROMIUM_SHELL="$shell"; fi
}

# Sets CHROMEDRIVER, which must be of the browser's own version.
need_chromedriver() {
  local major
  major=$("$CHROMIUM" --version 2>/dev/null | grep -oE '[0-9]+' | head -n1)
  is_driver() { "${CHROMEDRIVER:-chromedriver}" --version 2>/dev/null | grep -q "^ChromeDriver $major\."; }
  if ! is_driver; then
    say "Installing ChromeDriver $major"
    { from_apt chromium-driver && is_driver; } ||
      CHROMEDRIVER=$(npx --yes @puppeteer/browsers install "chromedriver@$major" --path "$CACHE/browsers" | cut -d' ' -f2-) ||
      give_up "Could not install ChromeDriver. Run: sudo apt-get install chromium-driver (or set CHROMEDRIVER)"
  fi
  CHROMEDRIVER=$(command -v "${CHROMEDRIVER:-chromedriver}")
  export CHROMEDRIVER
}
