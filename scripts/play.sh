#!/usr/bin/env bash
# Installs the system packages that are missing, builds the game and starts it with these flags.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/setup.sh"

require_display() {
    local flag
    for flag in "$@"; do
        case $flag in -h | --help | -V | --version) return ;; esac
    done
    case $(uname -s) in Darwin | *_NT*) return ;; esac
    [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${WAYLAND_SOCKET:-} ]] ||
        die "Ronda needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set." \
            "Run this in a terminal on your desktop, or connect with 'ssh -X'."
}

require_rust
require_display "$@"
# shellcheck disable=SC2119 # Playing needs no extra packages.
install_system_packages
# There is no `cd`, so relative paths in the flags start from the caller's folder.
exec cargo run --release --locked --manifest-path "$root/Cargo.toml" -- "$@"
