#!/usr/bin/env python3
"""Takes the README's screenshot and animation from the real game. It needs ImageMagick."""

import contextlib
import subprocess
import sys
import time

sys.dont_write_bytecode = True
from lib.stage import ROOT, build, display, folder, game, xdotool

IMAGES = ROOT / "docs/images"
# The game is filmed in slow motion, since a screenshot takes longer than a frame.
SLOW = 0.1
FRAME_SECONDS = 0.08
ON_THE_SEVEN = (640, 600)

OPENING = """match 2v2 dealer=0 seed=1 score=12-17 seats=human,expert,expert,expert
deal 7o 1o 2c 11c / 7c 3o 5c 12c / 7e 10o 6o 11e / 7b 6e 12o 4b
play 1 12c
play 2 10o
play 3 4b
play 0 2c
play 1 7c
"""
TABLE = """match 2v2 dealer=3 seed=1 score=23-17 seats=human,expert,hard,expert
deal 1o 7o 7c 11c / 2c 6c 12c 3b / 3e 7e 12e 1e / 4b 10b 2e 6b
announce 0 7
play 0 11c
play 1 3b
play 2 12e
play 3 10b
play 0 7o
play 1 6c
play 2 1e
play 3 4b
"""


@contextlib.contextmanager
def resumed(record, *flags):
    with folder() as data:
        (data / "current").mkdir()
        (data / "current/match.ronda").write_text(record)
        with game(data, "--resume", *flags):
            yield data


def shoot(path):
    subprocess.run(["import", "-window", "root", path], check=True)


def screenshot(language, name, pointer):
    with resumed(TABLE, "--lang", language):
        time.sleep(3)
        xdotool("mousemove", *pointer)
        time.sleep(2)
        shoot(IMAGES / name)


def animation():
    """A darba that grows to 5, and the player's answer for 10."""
    with resumed(OPENING, "--lang", "en", "--speed", SLOW) as data:
        xdotool("mousemove", 5, 5)
        time.sleep(3)
        cues = {52: ["mousemove", *ON_THE_SEVEN], 62: ["click", 1], 64: ["mousemove", 5, 5]}
        started, frames = time.monotonic(), [data / f"{n}.bmp" for n in range(116)]
        for number, frame in enumerate(frames):
            time.sleep(max(0, started + number * FRAME_SECONDS / SLOW - time.monotonic()))
            if number in cues:
                xdotool(*cues[number])
            shoot(frame)
        delay, small = str(round(100 * FRAME_SECONDS)), ["-resize", "640x360"]
        compact = ["+dither", "-colors", "200", "-fuzz", "1%", "-layers", "Optimize"]
        for frame in frames:
            subprocess.run(["mogrify", *small, frame], check=True)
        subprocess.run(["convert", "-delay", delay, *frames, *compact, IMAGES / "darba.gif"], check=True)


if __name__ == "__main__":
    build("--bin", "ronda")
    IMAGES.mkdir(exist_ok=True)
    with display():
        screenshot("en", "table.jpg", (700, 600))
        screenshot("ar", "table-ar.jpg", (700, 600))
        animation()
