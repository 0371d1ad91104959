#!/usr/bin/env bash
# Type-checks the Windows build from another system. Flags are passed on to `cargo check`.
# WINDOWS_SYSROOT names a folder with the Windows standard library, if rustup has not added it.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/setup.sh"

require_rust
target=x86_64-pc-windows-msvc
sysroot=${WINDOWS_SYSROOT:-$(rustc --print sysroot)}
[[ -d $sysroot/lib/rustlib/$target ]] ||
    die "The Windows standard library is not in $sysroot. Either run" \
        "    rustup target add $target" \
        "or set WINDOWS_SYSROOT to a new folder and run" \
        "    micromamba create -y -p \"\$WINDOWS_SYSROOT\" -c conda-forge --no-deps rust-std-$target=$(rustc --version | cut -d' ' -f2)"

if [[ -n ${WINDOWS_SYSROOT:-} ]]; then
    sysroot=$(cd "$sysroot" && pwd)
    export CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS="--sysroot $sysroot"
fi
# Keeps blake3 from looking for Microsoft's assembler.
export CARGO_FEATURE_PURE=1
exec cargo check --locked --manifest-path "$root/Cargo.toml" --target "$target" "$@"
