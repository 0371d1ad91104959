#!/usr/bin/env bash
# Like play.sh, for working on the game: a small change to the code builds in a minute, and a
# change to `assets` shows in the running game.
set -euo pipefail
scripts=$(dirname "${BASH_SOURCE[0]}")

# This applies to our own crate alone, so the dependencies that play.sh built are used as they are.
export CARGO_INCREMENTAL=1
exec "$scripts/play.sh" --assets "$scripts/../assets" "$@"
