# shellcheck shell=bash
# Shared by the scripts. It must run in bash 3.2, which is what macOS has.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# A relative build folder stays the same one after a script changes directory.
case ${CARGO_TARGET_DIR:-} in
    '' | /* | ?:*) ;;
    *) CARGO_TARGET_DIR=$PWD/$CARGO_TARGET_DIR ;;
esac

say() { printf '%s\n' "$@" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null; }

# Prints a string field of Cargo.toml's [package] table.
manifest_field() {
    awk -F'"' -v key="$1 = " '$1 == key { print $2; exit }' "$root/Cargo.toml"
}

# Finds cargo, and stops unless it is new enough.
require_rust() {
    local needed found oldest
    needed=$(manifest_field rust-version)
    have cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    found=$(cargo --version 2>/dev/null | cut -d' ' -f2) ||
        die "Ronda needs Rust $needed or newer, and none was found." \
            "Install it from https://rustup.rs, then run this again."
    oldest=$(printf '%s\n' "$needed" "$found" | sort -t. -k1,1n -k2,2n | sed -n 1p)
    [[ $oldest == "$needed" ]] ||
        die "Ronda needs Rust $needed or newer, but this is $found." \
            "Run 'rustup update', or install Rust from https://rustup.rs, then run this again."
}

# Installs those of the named Debian packages that are missing.
apt_install() {
    local arch package state missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
    arch=$(dpkg --print-architecture)
    for package in "$@"; do
        state=$(dpkg-query -W -f ' ${db:Status-Status}:${Architecture}' "$package" 2>/dev/null) || true
        [[ $state =~ \ installed:($arch|all) ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local by_hand="As root, run: apt-get update && apt-get install ${missing[*]}"
    if ((EUID != 0)); then
        have sudo || die "Some system packages are missing, and there is no sudo." "$by_hand"
        as_root=(sudo "${as_root[@]}")
    fi
    say "Installing system packages: ${missing[*]}"
    # One unreachable source fails the update, though the others may have all that we need.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2 ||
        die "The packages could not be installed." "$by_hand"
}

# Installs what building and running the game needs, and the named Debian packages too.
# Without apt, it only says what is needed.
install_system_packages() {
    if [[ $(uname -s) == Darwin ]]; then
        say "The build needs Xcode's command line tools (xcode-select --install)."
    elif [[ $(uname -s) == *_NT* ]]; then
        say "The build needs Visual Studio's C++ build tools."
    elif have apt-get && have dpkg-query; then
        apt_install gcc libc6-dev pkg-config libasound2-dev libwayland-dev libxkbcommon-dev \
            libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2 \
            libvulkan1 mesa-vulkan-drivers "$@"
    else
        say "This is not Debian or Ubuntu, so nothing is installed for you. Ronda needs a C compiler," \
            "pkg-config, the development files of ALSA, Wayland and xkbcommon, the libraries" \
            "xkbcommon-x11, X11-xcb, Xcursor, Xi and Xrandr, and Vulkan with a driver."
        (($# == 0)) || say "This script also needs: $*"
    fi
}
