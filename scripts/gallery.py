#!/usr/bin/env python3
"""Takes a picture of every screen and of each big moment, and lays them on contact sheets.

The shots are in scripts/gallery/plan.ron. It needs Linux, Xvfb and ImageMagick.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.dont_write_bytecode = True
from lib.stage import RELEASE, ROOT, build, display, folder

PLAN = ROOT / "scripts/gallery/plan.ron"
README_IMAGES = ROOT / "docs/images"
PICTURES_ON_A_SHEET = 6
FRAMES_ON_A_STRIP = 12
# The game films 25 frames a second, and the README's animation keeps every second one.
CENTISECONDS_A_GIF_FRAME = 8
# A film begins with the cards on their way to their places.
FRAMES_TO_SETTLE = 10
LONGEST_RUN_SECONDS = 1200


def take(language, size, shots, out):
    """Runs the game through the shots. Gives the pictures and the films' folders, in order."""
    with folder() as data, display(size):
        command = [RELEASE / "ronda", "--data", data, "--config", data, "--assets", ROOT / "assets"]
        command += ["--lang", language, "--size", size, "--seed", "1", "--listen", "127.0.0.1:0"]
        command += ["--gallery", PLAN, *(f"--shot={name}" for name in shots)]
        game = subprocess.run(command, timeout=LONGEST_RUN_SECONDS)
        taken = [Path(shutil.move(path, out / path.name)) for path in sorted(data.glob("gallery/*"))]
        if game.returncode != 0:
            sys.exit(f"The gallery could not be finished. The pictures so far are in {out}.")
        return taken


def montage(pictures, tiles, width, sheet):
    style = ["-background", "#14110f", "-fill", "#f7eedb", "-label", "%t"]
    style += ["-font", ROOT / "assets/fonts/Cairo-SemiBold.ttf", "-pointsize", "18"]
    layout = ["-tile", tiles, "-geometry", f"{width}x+6+6"]
    subprocess.run(["montage", *style, *pictures, *layout, sheet], check=True)
    print(sheet)


def contact_sheets(language, size, shots, out):
    out.mkdir(parents=True, exist_ok=True)
    # What an earlier run left there.
    for old in [*out.glob("[0-9][0-9]-*"), *out.glob("sheet-*.jpg"), *out.glob("strip-*.jpg")]:
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()

    taken = take(language, size, shots, out)
    pictures = [path for path in taken if path.is_file()]
    for number, first in enumerate(range(0, len(pictures), PICTURES_ON_A_SHEET), start=1):
        on_sheet = pictures[first : first + PICTURES_ON_A_SHEET]
        montage(on_sheet, "2x", 960, out / f"sheet-{number}.jpg")
    for film in (path for path in taken if path.is_dir()):
        frames = sorted(film.iterdir())
        step = max(1, len(frames) // FRAMES_ON_A_STRIP)
        montage(frames[::step][:FRAMES_ON_A_STRIP], "3x", 640, out / f"strip-{film.name}.jpg")


def readme_pictures():
    with folder() as out:
        table, film = take("en", "1280x720", ["capture-preview", "darba-film"], out)
        subprocess.run(["convert", table, README_IMAGES / "table.jpg"], check=True)
        frames = sorted(film.iterdir())[FRAMES_TO_SETTLE::2]
        command = ["convert", "-delay", str(CENTISECONDS_A_GIF_FRAME)]
        # Each frame is shrunk as it is read, or they would not fit in ImageMagick's memory.
        command += [f"{frame}[640x360]" for frame in frames]
        command += ["+dither", "-colors", "200", "-fuzz", "1%", "-layers", "Optimize"]
        subprocess.run([*command, README_IMAGES / "darba.gif"], check=True)
    with folder() as out:
        [table] = take("ar", "1280x720", ["capture-preview"], out)
        subprocess.run(["convert", table, README_IMAGES / "table-ar.jpg"], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", nargs="*", help="names from the plan (default: all)")
    parser.add_argument("--lang", default="en")
    parser.add_argument("--size", default="1280x720", metavar="WxH")
    parser.add_argument("--out", type=Path, help="default: target/gallery/LANG-SIZE")
    parser.add_argument("--readme", action="store_true", help="retake the README's pictures instead")
    options = parser.parse_args()
    for program in ["Xvfb", "montage"]:
        if not shutil.which(program):
            sys.exit(f"{program} is missing. On Debian or Ubuntu: apt install xvfb imagemagick")

    # The same build as that of scripts/dev.sh.
    os.environ["CARGO_INCREMENTAL"] = "1"
    build("--bin", "ronda")
    if options.readme:
        readme_pictures()
    else:
        out = options.out or RELEASE.parent / f"gallery/{options.lang}-{options.size}"
        contact_sheets(options.lang, options.size, options.shots, out)
