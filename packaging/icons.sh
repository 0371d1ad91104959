#!/usr/bin/env bash
# Redraws the icons in this folder from assets/icons/app.svg.
# It needs Debian's librsvg2-bin, pngquant and icoutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for size in 16 32 48 64 128 256 512; do
    rsvg-convert -w "$size" -h "$size" -o "$work/$size.png" ../assets/icons/app.svg
    pngquant --speed 1 --strip - <"$work/$size.png" >"$work/small-$size.png"
done
cp "$work/small-48.png" ronda-48.png
cp "$work/small-256.png" ronda-256.png
# Windows expects full colour in an icon's PNG.
icotool --create -o ronda.ico "$work"/{16,32,48}.png --raw "$work/256.png"

# An icns file and each picture in it: a tag, a big-endian length that counts this header, the data.
chunk() {
    local length=$(($(wc -c <"$2") + 8))
    printf '%s%b' "$1" "$(printf '%08x' "$length" | sed 's/../\\x&/g')"
    cat "$2"
}
for picture in ic11:32 ic12:64 ic07:128 ic08:256 ic09:512; do
    chunk "${picture%:*}" "$work/small-${picture#*:}.png"
done >"$work/pictures"
chunk icns "$work/pictures" >ronda.icns
