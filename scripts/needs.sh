# Sourced by the other scripts: installs what a Debian or Ubuntu machine lacks, and says so.
# shellcheck shell=bash

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
target="${CARGO_TARGET_DIR:-$PWD/target}"
tools="$target/tools"
export PATH="$tools/node_modules/.bin:$PWD/tests/node_modules/.bin:$PATH:$HOME/.cargo/bin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Whether version $1 is at least $2.
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -V | head -n 1)" = "$2" ]; }

# Each argument is a package, or `first|second` where distributions name it differently.
need_packages() {
  has apt-get || return 0
  local wanted name missing=() chosen=()
  for wanted in "$@"; do
    for name in ${wanted//|/ }; do
      [ "$(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null)" = installed ] && continue 2
    done
    missing+=("$wanted")
  done
  [ "${#missing[@]}" = 0 ] && return
  echo "Installing with apt: ${missing[*]}"
  as_root apt-get update -qq
  for wanted in "${missing[@]}"; do
    for name in ${wanted//|/ }; do
      apt-get install --simulate "$name" >/dev/null 2>&1 && break
    done
    chosen+=("$name")
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${chosen[@]}"
}

need_rust() {
  local oldest
  oldest="$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)"
  has cargo && at_least "$(cargo --version | cut -d ' ' -f 2)" "$oldest" && return
  echo "Installing Rust with rustup, in ~/.cargo and ~/.rustup: $oldest or later is needed"
  if has rustup; then
    rustup toolchain install stable
  else
    need_packages curl ca-certificates
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  export PATH="$HOME/.cargo/bin:$PATH" RUSTUP_TOOLCHAIN=stable
}

need_build_tools() {
  need_packages build-essential pkg-config libwebkit2gtk-4.1-dev librsvg2-dev fonts-noto-cjk
  need_rust
}

need_web_tools() {
  need_packages build-essential clang llvm python3
  need_rust
}

need_node_tools() {
  has npm || need_packages npm
  if ! at_least "$(node --version)" v20.19; then
    echo "Installing Node.js 22 in $tools: this machine's is too old for the tests"
    npm install --silent --prefix "$tools" node@22 npm@10
    hash -r
  fi
  if [ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]; then
    echo "Installing the JavaScript tools in tests/node_modules"
    npm ci --silent --prefix tests
  fi
}

need_test_tools() {
  need_build_tools
  need_packages 'webkit2gtk-driver|webkitgtk-webdriver' xvfb xauth xdotool xclip openbox dbus-x11 \
    faketime python3-gi gir1.2-gtk-3.0 fonts-dejavu-core
  # Ubuntu's Chromium is a snap, whose temporary folder the tests cannot see, so Chrome comes first.
  has google-chrome || need_packages 'chromium|chromium-browser'
  need_node_tools
}

# Installs programs from conda-forge under the target folder, if micromamba is there to do it.
from_conda() {
  local name="$1"
  shift
  has micromamba || return 1
  if [ ! -e "$tools/$name/.complete" ]; then
    echo "Installing from conda-forge in $tools/$name: $*"
    rm -rf "${tools:?}/$name"
    micromamba create --quiet --yes --prefix "$tools/$name" --channel conda-forge "$@" || return 1
    touch "$tools/$name/.complete"
  fi
}

# Puts a Rust on the path that can build for these targets. conda-forge's is the oldest that we
# support, so using it checks that as well.
need_rust_for() {
  local name="rust-$1" standard_libraries=("${@/#/rust-std-}")
  if from_conda "$name" rust=1.93.1 "${standard_libraries[@]/%/=1.93.1}"; then
    export PATH="$tools/$name/bin:$PATH"
  else
    rustup target add "$@"
  fi
}

need_checkers() {
  # The fuzzers link the system's SQLite, so clippy needs it for them.
  need_packages shellcheck libsqlite3-dev
  has cargo-deny && has actionlint && return
  if from_conda checkers cargo-deny actionlint; then
    export PATH="$PATH:$tools/checkers/bin"
    return
  fi
  export PATH="$PATH:$tools/bin"
  echo "Building cargo-deny and actionlint in $tools/bin"
  has cargo-deny || cargo install --locked --root "$tools" cargo-deny
  has go || need_packages golang-go
  has actionlint || GOBIN="$tools/bin" go install github.com/rhysd/actionlint/cmd/actionlint@latest
}

# Cargo compiles a dependency once for each set of its features. With these options and a test or an
# example among the targets, the set is always the same.
everything=(--locked --workspace --all-features)

build_for_tests() { cargo build "${everything[@]}" --bins --tests; }

# Collects what a mobile build lacks, so that all of it can be reported at once.
lacking=()
lack() { lacking+=("$1"); }

stop_if_lacking() {
  [ "${#lacking[@]}" = 0 ] && return
  fail "$(printf 'Cannot build yet. Missing:'; printf '\n  - %s' "${lacking[@]}")"
}
