#!/usr/bin/env bash
# Cargo runs this in place of rustc, for our own crate. With ThinLTO, a change to one module has
# a hundred others optimised again. A profile could turn it off only for the dependencies too.
exec "$@" -Clto=off
