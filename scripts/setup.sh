# Sourced by the other scripts. Each `need_` function uses what the machine has, or installs it
# into a cache that every clone shares, or names the command that would.
# shellcheck shell=bash

set -Eeuo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE="${TWENTY48_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/2048}"
WASM=wasm32-unknown-unknown
# The compilers that the code is checked with. conda-forge has no WebAssembly target for the first.
# A rust-toolchain.toml would stop every cargo command wherever rustup cannot download.
RUSTUP_RUST=1.95.0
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

# A command may fail without a word, and would then end the script without one.
trap '[ "$BASH_SUBSHELL" -gt 0 ] || give_up "${BASH_SOURCE[0]##*/}, line $LINENO: this failed: $BASH_COMMAND"' ERR

# Runs a command beside the script, under a name. It has a process group of its own, so that all of
# it ends if the script does.
start_job() {
  mkdir -p target
  set -m
  "${@:2}" >"target/$1.log" 2>&1 </dev/null &
  set +m
  printf -v "job_$1" %s $!
  trap 'for job in $(jobs -p); do kill -- "-$job" 2>/dev/null || true; done' EXIT
}

finish_job() {
  local job="job_$1" status=0
  wait "${!job}" || status=$?
  cat "target/$1.log" >&2
  [ $status = 0 ] || give_up "The $1 step failed. Its output is above, and in target/$1.log."
}

rust_version() { rustc --version 2>/dev/null | cut -d' ' -f2; }
# The target's library, and the source of it that scripts/build compiles.
has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target $WASM 2>/dev/null)" ] && [ -d "$(rustc --print sysroot)/lib/rustlib/src/rust/library" ]
}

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
  has cc || give_up "Rust needs a C compiler to link. Install build-essential, or run: xcode-select --install"
  case $(rust_version) in "$RUSTUP_RUST" | "$CONDA_RUST") has_wasm_target && return ;; esac
  if [ ! -d "$CACHE/rust/lib/rustlib/src" ]; then
    rust_from_rustup && return
    say "rustup could not provide it, so looking for Rust $CONDA_RUST on conda-forge"
    if ! { has micromamba &&
      micromamba create -y -q -p "$CACHE/rust" -c conda-forge rust=$CONDA_RUST rust-std-$WASM=$CONDA_RUST rust-src=$CONDA_RUST; }; then
      has_wasm_target || give_up "Rust's WebAssembly target is missing. Run: rustup toolchain install $RUSTUP_RUST --target $WASM --component rust-src"
      say "Going on with Rust $(rust_version), whose lints may differ"
      return
    fi
  fi
  export PATH="$CACHE/rust/bin:$PATH"
}

rust_from_rustup() {
  if [ "$(rust_version)" = $RUSTUP_RUST ]; then
    say "Installing Rust's WebAssembly target"
    has rustup && rustup target add $WASM && rustup component add rust-src
    return
  fi
  if ! RUSTUP_AUTO_INSTALL=0 RUSTUP_TOOLCHAIN=$RUSTUP_RUST has_wasm_target 2>/dev/null; then
    say "Installing Rust $RUSTUP_RUST with its WebAssembly target"
    has rustup && rustup toolchain install $RUSTUP_RUST --profile minimal --target $WASM --component rust-src --no-self-update || return
  fi
  export RUSTUP_TOOLCHAIN=$RUSTUP_RUST
  has_wasm_target
}

need_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy || give_up "Run: rustup component add rustfmt clippy"
}

need_node_packages() {
  { has npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; } ||
    give_up "Node.js 20 or later is missing. Install it from https://nodejs.org"
  [ node_modules/.package-lock.json -nt package-lock.json ] && return
  say "Installing the Node packages that build and test the site"
  npm ci --no-audit --no-fund --ignore-scripts || give_up "npm could not install the packages. Its message is above."
}

need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] && return
  say "Installing wasm-bindgen $version (a minute or two, once)"
  # Its default features are TLS, which takes long to compile and only serves remote browsers.
  from_cargo wasm-bindgen-cli --version "$version" --no-default-features ||
    give_up "Could not build wasm-bindgen. Run: cargo install wasm-bindgen-cli --version $version"
}

need_wasm_split() {
  grep -qs "wasm_split_cli_support $WASM_SPLIT " "$CACHE/tools/.crates.toml" && return
  say "Installing wasm-split $WASM_SPLIT (half a minute, once)"
  from_cargo wasm_split_cli_support --version $WASM_SPLIT --features build-binary ||
    give_up "Could not build wasm-split. Cargo's message is above."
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

need_build_tools() {
  need_wasm_bindgen
  need_wasm_split
  need_wasm_opt
}

need_trunk() {
  has trunk && return
  say "Installing Trunk"
  from_conda trunk trunk || from_cargo trunk --locked || give_up "Run: cargo install trunk --locked"
}

# Ubuntu's chromium-browser, for one, is a stub that only asks for a snap.
chromium_major() { "$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+){3}' | cut -d. -f1; }

find_chromium() {
  local candidate
  for candidate in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    "$(node -p 'require("@playwright/test").chromium.executablePath()')"; do
    has "$candidate" || continue
    chromium_major "$candidate" >/dev/null && CHROMIUM=$candidate && return
    say "Passing over $candidate, which does not start: $("$candidate" --version 2>&1 | head -n3)"
  done
  return 1
}

# Sets CHROMIUM.
need_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    chromium_major "$CHROMIUM" >/dev/null ||
      give_up "CHROMIUM is $CHROMIUM, which does not start:" "$("$CHROMIUM" --version 2>&1 | head -n3)"
  elif ! find_chromium; then
    say "Installing Chromium for the tests"
    { from_apt chromium chromium-driver && find_chromium; } || { playwright install chromium && find_chromium; } ||
      give_up "No Chromium starts here. Install Chromium or Chrome, and set CHROMIUM to its path."
  fi
  CHROMIUM=$(command -v "$CHROMIUM")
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
  major=$(chromium_major "$CHROMIUM")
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
