"""Runs the release build under Xvfb, for the scripts that measure or photograph it. Linux only."""

import contextlib
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "release"


def build(*targets):
    subprocess.run(["cargo", "build", "--release", "--locked", *targets], cwd=ROOT, check=True)


@contextlib.contextmanager
def running(*command, **options):
    """A process that ends with the block."""
    process = subprocess.Popen([str(word) for word in command], **options)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextlib.contextmanager
def display(size="1280x720"):
    """A screen of its own, on which everything started in the block appears."""
    command = ["Xvfb", "-displayfd", 1, "-noreset", "-nolisten", "tcp", "-screen", 0, f"{size}x24"]
    with running(*command, stdout=subprocess.PIPE, text=True) as xvfb:
        os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
        os.environ.pop("WAYLAND_DISPLAY", None)
        yield


@contextlib.contextmanager
def folder():
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def game(data, *flags, **options):
    """The game with the default config, and its files in `data`."""
    command = [RELEASE / "ronda", "--data", data, "--config", data, *flags]
    return running(*command, stderr=subprocess.DEVNULL, **options)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
