#!/usr/bin/env python3
"""Plays a whole match on each kind of machine that Debian can stand in for, and checks each record
with the referee. It also runs the core's tests as Windows programs, and type-checks for macOS."""

import json
import os
import shutil
import subprocess
import sys
import time

sys.dont_write_bytecode = True
from lib.stage import RELEASE, ROOT, build, display, folder, running, sound_device, wait_for

PACKAGES = """xvfb xdotool openbox weston pulseaudio pulseaudio-utils libasound2-plugins
    gcc-mingw-w64-x86-64 wine wine64""".split()
WINDOWS = RELEASE.parent / "cross/x86_64-pc-windows-gnu/debug"
MATCH = "--mode 1v1 --autoplay --speed 30 --seed 1 --size 960x600 --quit-when-over".split()
QUIET = dict(stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
# Wine 8 lacks the library from which Rust takes its random numbers.
RANDOM_SHIM = """#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T size) { return SystemFunction036(to, size); }
"""


def shell(command, **options):
    """Runs a function of the shell scripts."""
    start = "set -e; source scripts/lib/setup.sh; source scripts/lib/cross.sh; "
    subprocess.run(["bash", "-c", start + command], cwd=ROOT, check=True, **options)


def play(where, data, *program, **options):
    files = ["--data", ".", "--config", ".", "--record", "played.ronda"]
    subprocess.run([*program, *MATCH, *files], cwd=data, check=True, timeout=900, **QUIET, **options)
    with open(data / "played.ronda") as record:
        referee = subprocess.run([RELEASE / "ronda-cli", "referee"], stdin=record, capture_output=True)
    answers = [json.loads(line) for line in referee.stdout.splitlines()]
    assert all(answer["ok"] for answer in answers) and '"won"' in json.dumps(answers[-1]), answers[-1]
    print(f"{where}: a whole match of {len(answers) - 1} actions, which the referee accepts")


def x11():
    with folder() as data, display(), running("openbox", **QUIET), sound_device(data):
        with open(data / "sound.raw", "wb") as sound, running("parec", "-d", "null.monitor", stdout=sound):
            play("X11, Openbox and PulseAudio", data, RELEASE / "ronda")
        assert any((data / "sound.raw").read_bytes()), "the sink heard nothing"


def wayland():
    with folder() as data, display():
        outer = dict(os.environ, XDG_RUNTIME_DIR=str(data))
        weston = "weston --backend=x11-backend.so --use-pixman --socket=ronda --width=1280 --height=720"
        with running(*weston.split(), env=outer, **QUIET):
            wait_for((data / "ronda").exists, "Weston")
            inner = {name: value for name, value in outer.items() if name != "DISPLAY"}
            play("Wayland, under Weston", data, RELEASE / "ronda", env=inner | {"WAYLAND_DISPLAY": "ronda"})


def in_wine(work):
    """Does the work with the environment of a fresh Wine, and a folder."""
    with folder() as data, display():
        env = dict(os.environ, WINEPREFIX=str(data / "wine"), WINEDEBUG="-all", WGPU_BACKEND="vulkan")
        env["WINEDLLOVERRIDES"] = "mscoree,mshtml="
        # Without a virtual desktop, winit panics on Xvfb's display modes.
        for key, name, value in [("", "Desktop", "Default"), ("\\Desktops", "Default", "1280x720")]:
            setting = ["add", f"HKCU\\Software\\Wine\\Explorer{key}", "/v", name, "/d", value, "/f"]
            subprocess.run(["wine", "reg", *setting], env=env, check=True, **QUIET)
        shim = data / "wine/drive_c/windows/system32/bcryptprimitives.dll"
        if not shim.exists():
            compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-xc", "-", "-ladvapi32", "-o", shim]
            subprocess.run(compiler, input=RANDOM_SHIM.encode(), check=True)
        try:
            work(env, data)
        finally:
            subprocess.run(["wineserver", "-k"], env=env, **QUIET)
            time.sleep(1)


def windows():
    def work(env, data):
        game = ["wine", shutil.copy(WINDOWS / "ronda.exe", data)]
        for flag, words in [("--help", b"--autoplay"), ("--speed=0", b"invalid value")]:
            answer = subprocess.run([*game, flag], env=env, capture_output=True, timeout=120)
            assert words in answer.stdout + answer.stderr, f"{flag} said nothing"
        play("Windows, under Wine", data, *game, env=env)

    if not os.environ.get("RONDA_BUILT"):
        shell("require_rust_source; windows_cargo build --bin ronda")
    in_wine(work)


def windows_tests():
    def work(env, _):
        env["CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER"] = "wine"
        fast = "--config profile.dev.package.ronda.opt-level=3"
        shell(f"require_rust_source; windows_cargo test --no-default-features --lib --test core {fast}", env=env)

    in_wine(work)


def macos():
    shell("require_rust_source; macos_check")


if __name__ == "__main__":
    parts = {part.__name__: part for part in [x11, wayland, windows, windows_tests, macos]}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"usage: platforms.py [{'] ['.join(parts)}]")
    shell(f"install_system_packages {' '.join(PACKAGES)}")
    build("--bins")
    for name in sys.argv[1:] or parts:
        parts[name]()
