"""Runs the release build under Xvfb, for the scripts that measure or photograph it. Linux only."""

import contextlib
import os
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "release"


def build(*targets):
    """With RONDA_BUILT set, what is there already is taken as it is."""
    if os.environ.get("RONDA_BUILT"):
        return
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


@contextlib.contextmanager
def sound_device(home):
    """A PulseAudio sink, to which everything started in the block plays."""
    (home / ".asoundrc").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
    before = dict(os.environ)
    os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home))
    modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink"]
    try:
        with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules, stderr=subprocess.DEVNULL):
            wait_for((home / "pulse/native").exists, "PulseAudio")
            yield
    finally:
        os.environ.clear()
        os.environ.update(before)


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.1)


def game(data, *flags, **options):
    """The game with the default config, and its files in `data`."""
    # Left to itself it would leave room for a task bar.
    size = [] if "--size" in flags else ["--size", "1280x720"]
    command = [RELEASE / "ronda", "--data", data, "--config", data, *size, *flags]
    return running(*command, stderr=subprocess.DEVNULL, **options)


def xdotool(*words):
    subprocess.run(["xdotool", *map(str, words)], check=True)
