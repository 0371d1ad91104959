#!/usr/bin/env bash
# Builds this system's packages into dist/. See docs/packaging.md.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/setup.sh"
# shellcheck source=scripts/lib/licences.sh
source "$root/scripts/lib/licences.sh"
cd "$root"
umask 022

copy_documents() {
    mkdir -p "$1"
    cp LICENSE-MIT LICENSE-APACHE "$1"
    cp assets/fonts/OFL.txt "$1/LICENSE-FONT.txt"
    crate_licences >"$1/LICENSE-CRATES.txt"
}

package_linux() {
    local tree=$stage/$name size
    install -Dt "$tree/bin" "$built/ronda" "$built/ronda-cli"
    install -Dm644 packaging/ronda.desktop "$tree/share/applications/ronda.desktop"
    install -Dm644 packaging/ronda-mime.xml "$tree/share/mime/packages/ronda.xml"
    install -Dm644 assets/icons/app.svg "$tree/share/icons/hicolor/scalable/apps/ronda.svg"
    for size in 48 256; do
        install -Dm644 "packaging/ronda-$size.png" "$tree/share/icons/hicolor/${size}x$size/apps/ronda.png"
    done
    copy_documents "$tree/share/doc/ronda"
    install -m644 packaging/copyright "$tree/share/doc/ronda"
    tar -czf "dist/$name.tar.gz" --owner=0 --group=0 -C "$stage" "$name"
    echo "dist/$name.tar.gz"

    have dpkg-shlibdeps || die "The .deb needs dpkg-deb and dpkg-shlibdeps: install dpkg-dev (or dpkg)."
    package_deb "$tree"
}

# Packs the given tree as /usr.
package_deb() {
    local tree=$stage/debian/ronda deb_version deb_arch linked size
    deb_version=$(tr - '~' <<<"$version")
    deb_arch=$(dpkg --print-architecture)
    mkdir -p "$tree/DEBIAN"
    mv "$1" "$tree/usr"
    # dpkg-shlibdeps finds the linked libraries. The template names those loaded at run time.
    touch "$stage/debian/control"
    linked=$(cd "$stage" && dpkg-shlibdeps -O debian/ronda/usr/bin/*)
    # It reads symbols alone, and so misses the glibc that packed relocations need.
    ! grep -q GLIBC_ABI_DT_RELR "$tree"/usr/bin/* || linked+=', libc6 (>= 2.36)'
    size=$(du -sk --apparent-size "$tree/usr" | cut -f1)
    sed "s/@VERSION@/$deb_version/; s/@ARCH@/$deb_arch/; s/@SIZE@/$size/; s/@LINKED@/${linked#*=}/" \
        packaging/control >"$tree/DEBIAN/control"
    (cd "$tree" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zxz --build "$tree" "dist/ronda_${deb_version}_$deb_arch.deb" >/dev/null
    echo "dist/ronda_${deb_version}_$deb_arch.deb"
}

package_windows() {
    copy_documents "$stage/$name"
    cp "$built/ronda.exe" "$built/ronda-cli.exe" "$stage/$name"
    # The tar of Windows writes zip files, and that of Git Bash does not.
    (cd "$stage" && "$(cygpath -S)/tar.exe" -a -cf "$name.zip" "$name")
    mv "$stage/$name.zip" dist
    echo "dist/$name.zip"
}

package_macos() {
    local app=$stage/Ronda.app
    copy_documents "$app/Contents/Resources"
    cp packaging/ronda.icns "$app/Contents/Resources"
    sed "s/@VERSION@/${version%%[-+]*}/" packaging/Info.plist >"$app/Contents/Info.plist"
    mkdir "$app/Contents/MacOS"
    for binary in ronda ronda-cli; do
        lipo -create -output "$app/Contents/MacOS/$binary" "$build_dir"/{aarch64,x86_64}-apple-darwin/dist/"$binary"
    done
    # Without even an ad hoc signature, macOS calls a downloaded app damaged.
    codesign --force --sign - "$app/Contents/MacOS/ronda-cli" "$app"
    ditto -c -k --keepParent "$app" "dist/$name.zip"
    echo "dist/$name.zip"
}

usage="Usage: scripts/package.sh [--no-build]"
case $* in
    '') build=true ;;
    --no-build) build=false ;;
    -h | --help) echo "$usage" && exit ;;
    *) die "$usage" ;;
esac
case $(uname -s) in
    Linux) system=linux exe='' ;;
    Darwin) system=macos exe='' ;;
    *_NT*) system=windows exe=.exe ;;
    *) die "There is no package for $(uname -s)." ;;
esac

# A Mac's package holds both kinds of processor.
targets=('') processor=$(uname -m)
[[ $system != macos ]] || targets=(aarch64-apple-darwin x86_64-apple-darwin) processor=universal

require_rust
if $build; then
    install_system_packages dpkg-dev
    [[ $system != macos ]] || ! have rustup || rustup target add "${targets[@]}"
    # With the C runtime linked in, players need no Visual C++ redistributable.
    [[ $system != windows ]] || export RUSTFLAGS="${RUSTFLAGS:-} -C target-feature=+crt-static"
    # Packed relocations save a tenth of the size, and need glibc 2.36.
    packing=
    if glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null) && printf '%s\n' 'glibc 2.36' "$glibc" | sort -CV; then
        packing=-Clink-arg=-Wl,-z,pack-relative-relocs
    fi
    for target in "${targets[@]}"; do
        # On its own, `ronda-cli` links none of the window.
        flags=(--profile dist --locked ${target:+--target "$target"})
        cargo rustc "${flags[@]}" --bin ronda -- ${packing:+"$packing"}
        cargo rustc "${flags[@]}" --bin ronda-cli --no-default-features --features net -- ${packing:+"$packing"}
    done
fi

build_dir=$(cargo metadata --format-version 1 --no-deps |
    grep -o '"target_directory":"[^"]*"' | cut -d'"' -f4 | sed 's|\\\\|/|g')
built=$build_dir/${targets[0]}/dist
for binary in "$built/ronda$exe" "$built/ronda-cli$exe"; do
    [[ -f $binary ]] || die "$binary is not there. Build it, or leave out --no-build."
done

version=$(manifest_field version)
name=ronda-$version-$system-$processor
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p dist
"package_$system"
