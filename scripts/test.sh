#!/usr/bin/env bash
# Installs what is missing, then runs the format check, the lints and every test.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/setup.sh"
cd "$root"

# Adds a rustup component unless its cargo subcommand already works.
require_component() {
    local subcommand=$1 component=$2
    cargo "$subcommand" --version >/dev/null 2>&1 && return
    have rustup || die "$component is missing. Install it in the way that you installed Rust."
    rustup component add "$component"
}

require_rust
install_system_packages xvfb xauth xdotool dbus at-spi2-core python3-gi gir1.2-atspi-2.0
require_component fmt rustfmt
require_component clippy clippy

# Everything uses the release profile, so that playing and testing share one build.
set -x
cargo fmt --check
cargo clippy --release --locked --all-targets -- -D warnings
cargo clippy --release --locked --all-targets --no-default-features -- -D warnings
cargo test --release --locked
if [[ $(uname -s) == Linux ]]; then
    tests/reader.py "${CARGO_TARGET_DIR:-target}/release/ronda"
fi
