#!/usr/bin/env bash
# Like play.sh, for working on the game: a small change to the code builds within a minute, and a
# change to `assets` shows in the running game.
set -euo pipefail
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib/setup.sh"

# These apply to our own crate alone, so the dependencies that play.sh built are used as they are.
export CARGO_INCREMENTAL=1
# On Windows, cargo cannot run a shell script.
if [[ $(uname -s) != *_NT* ]]; then
    export RUSTC_WORKSPACE_WRAPPER=$root/scripts/lib/rustc_without_lto.sh
fi
exec "$root/scripts/play.sh" --assets "$root/assets" "$@"
