# shellcheck shell=bash
# Builds for Windows and type-checks for macOS, from Linux. The standard library is built from
# its source, so that no other target need be installed.

cross_dir=${CARGO_TARGET_DIR:-$root/target}/cross

# Makes a copy of the compiler that has the standard library's source, unless this one has it.
require_rust_source() {
    local sysroot copy=$cross_dir/sysroot
    sysroot=$(rustc --print sysroot)
    [[ -d $sysroot/lib/rustlib/src/rust/library ]] && return
    if [[ ! -d $copy/lib/rustlib/src/rust/library ]]; then
        have micromamba || die "The source of Rust's library is missing. Run: rustup component add rust-src"
        mkdir -p "$cross_dir"
        micromamba create -q -y -p "$cross_dir/source" -c conda-forge --no-deps \
            "rust-src=$(rustc --version | cut -d' ' -f2)"
        cp -a "$sysroot" "$copy"
        cp -a "$cross_dir/source/lib/rustlib/src" "$copy/lib/rustlib"
    fi
    export PATH=$copy/bin:$PATH
}

# Runs a cargo command for a target, unoptimised but for the game itself.
cross_cargo() {
    local target=$1 command=$2
    shift 2
    RUSTC_BOOTSTRAP=1 cargo "$command" --locked --manifest-path "$root/Cargo.toml" \
        --target-dir "$cross_dir" --target "$target" -Zbuild-std=std,panic_abort -Zpanic-abort-tests \
        --config 'profile.dev.panic="abort"' --config 'profile.dev.opt-level=0' \
        --config 'profile.dev.debug-assertions=false' --config 'profile.dev.incremental=false' \
        --config 'profile.dev.package.ronda.opt-level=1' "$@"
}

# iroh's crates also build as DLLs, which unoptimised have more symbols than a DLL can export.
windows_cargo() {
    local gcc=x86_64-w64-mingw32-gcc
    mkdir -p "$cross_dir/bin"
    printf '#!/bin/sh\nexec %s "$@" -Wl,--exclude-all-symbols\n' "$(command -v $gcc)" >"$cross_dir/bin/$gcc"
    chmod +x "$cross_dir/bin/$gcc"
    PATH=$cross_dir/bin:$PATH cross_cargo x86_64-pc-windows-gnu "$@"
}

# A check links nothing, so the C in `ring` and `blake3` need not really be compiled.
macos_check() {
    CARGO_FEATURE_PURE=1 CC_aarch64_apple_darwin=true AR_aarch64_apple_darwin=true \
        cross_cargo aarch64-apple-darwin check "$@"
}
