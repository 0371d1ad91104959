#!/usr/bin/env python3
"""Measures the release build beside an empty Bevy window. docs/performance.md gives the method."""

import contextlib
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from pathlib import Path

sys.dont_write_bytecode = True
from lib.stage import RELEASE, build, display, folder, game, running, sound_device, xdotool

LAUNCHES = 5
MATCHES = 50
KILLS = 100
DECKS = 5
# The café with the most in its scene.
RICHEST_CAFE = "match 2v2 format=2 seed=1 seats=human,rkia,hard,mbarek cafe=marrakech\n"
# A frame is on screen by the time that the second after it starts.
FRAMES_TO_SHOW = 3
# With this animation.ron the café dozes at once, so that the game sleeps whenever it waits.
DOZING = "(room: (doze: 0))"


class Watched:
    """A process that prints a line for each frame."""

    def __init__(self, process):
        self.process, self.started, self.frames = process, time.monotonic(), []
        threading.Thread(target=self.read, daemon=True).start()

    def read(self):
        for line in self.process.stdout:
            self.frames.append((time.monotonic(), line.split()))

    def wait_for(self, condition):
        while not condition():
            if self.process.poll() is not None:
                sys.exit(f"{self.process.args[0]} ended with {self.process.returncode}")
            time.sleep(0.02)

    def launch_seconds(self):
        usable = lambda: [when for when, words in self.frames if "Loading" not in words]
        self.wait_for(lambda: len(usable()) >= FRAMES_TO_SHOW)
        return usable()[FRAMES_TO_SHOW - 1] - self.started

    def wait_for_sleep(self):
        self.wait_for(lambda: self.frames and time.monotonic() - self.frames[-1][0] > 2)

    def cpu_share(self, seconds):
        def used():
            fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")")[-1].split()
            return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

        before = used()
        time.sleep(seconds)
        return (used() - before) / seconds

    def load(self, seconds):
        """Frames a second, and the share of a core."""
        before = len(self.frames)
        share = self.cpu_share(seconds)
        return (len(self.frames) - before) / seconds, share

    def megabytes(self, field):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split(f"{field}:")[1].split()[0]) / 1024

    def frame_times(self):
        """The median and the 99th percentile in ms, of the frames after the launch. The time
        before a frame that follows a sleep is no frame's cost, so it is left out."""
        frames = [words for _, words in self.frames if "Loading" not in words][FRAMES_TO_SHOW:]
        pairs = [pair for pair in zip(frames, frames[1:]) if "slept" not in pair[1]]
        gaps = [1000 * (float(after[0]) - float(before[0])) for before, after in pairs]
        return statistics.median(gaps), statistics.quantiles(gaps, n=100)[98]


@contextlib.contextmanager
def empty_window():
    pipes = dict(stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    with running(RELEASE / "examples/empty_window", **pipes) as process:
        yield Watched(process)


@contextlib.contextmanager
def ronda(flags="", saved=None, animation=None):
    flags = ["--measure", "/dev/stdout", "--seed", 1, *flags.split()]
    with folder() as data:
        if animation:
            (data / "animation.ron").write_text(animation)
        if saved:
            (data / "current").mkdir()
            (data / "current/match.ronda").write_text(saved)
        with game(data, *flags, stdout=subprocess.PIPE, text=True) as process:
            watched = Watched(process)
            watched.matches = lambda: len(list(data.glob("history/*.ronda")))
            yield watched


def launch():
    def seconds(start):
        with start() as watched:
            return watched.launch_seconds()

    pairs = [(seconds(empty_window), seconds(ronda)) for _ in range(LAUNCHES)]
    empty, menu = map(statistics.median, zip(*pairs))
    print(f"launch: {menu:.2f} s to the menu, {empty:.2f} s empty ({menu / empty:.2f} times)")
    print(f"binary: {(RELEASE / 'ronda').stat().st_size / 1e6:.1f} MB")


def play():
    def empty():
        with empty_window() as window:
            time.sleep(20)
            return window.frame_times()[0], window.megabytes("VmHWM")

    # A shared machine's speed drifts, so the empty window is timed on both sides of the match.
    before, base_memory = empty()
    with ronda("--resume --autoplay", RICHEST_CAFE) as match:
        match.launch_seconds()
        busy = match.cpu_share(90)
        (median, worst), memory = match.frame_times(), match.megabytes("VmHWM")
    base = (before + empty()[0]) / 2
    print(f"frame median: {median:.1f} ms, {base:.1f} ms empty ({median / base:.2f} times)")
    print(f"frame 99th percentile: {worst:.1f} ms ({worst / median:.2f} times the median)")
    print(f"peak memory: {memory:.0f} MB, {base_memory:.0f} MB empty")
    print(f"CPU in play: {busy:.0%} of a core")


def idle():
    def measure(place, waiting):
        # By then the pictures are painted and the cards dealt, and the café has yet to doze.
        waiting.launch_seconds()
        # It would doze at once without the focus.
        xdotool("search", "--name", "Ronda", "windowfocus")
        time.sleep(15)
        rate, share = waiting.load(30)
        print(f"{place}, awake: {rate:.1f} frames a second, {share:.1%} of a core")
        waiting.wait_for_sleep()
        # A dozing game draws one frame a minute, and this takes that in.
        rate, share = waiting.load(60)
        seen, asked = len(waiting.frames), time.monotonic()
        xdotool("mousemove", 600 + len(place), 580)
        waiting.wait_for(lambda: len(waiting.frames) > seen)
        lag = 1000 * (waiting.frames[seen][0] - asked)
        print(f"{place}, dozing: {rate:.1f} frames a second, {share:.2%} of a core; wakes in {lag:.0f} ms")

    with folder() as home, sound_device(home):
        with ronda() as menu:
            measure("on the menu", menu)
        with ronda("--resume", RICHEST_CAFE) as alone:
            measure("at the player's turn", alone)
        host = [RELEASE / "ronda-cli", "host", "--guests", 1, "--listen", "127.0.0.1:0", "--data", home]
        with running(*host, stdout=subprocess.PIPE, text=True) as table:
            with ronda(f"--join {table.stdout.readline()}") as guest:
                measure("with friends", guest)


def waits():
    """From the player's card to their next turn, at the default speed. They let the challenge
    window run out, and leave a deck's summary at once."""
    found = {"between turns": [], "across a round's end": [], "across a deck's end": []}
    saved = "match 2v2 seed=1 target=101 seats=human,medium,hard,medium\n"
    # Small frames are as fast as a real GPU's.
    os.environ["WINIT_X11_SCALE_FACTOR"] = "0.25"
    with ronda("--resume --size 960x600", saved) as run:
        del os.environ["WINIT_X11_SCALE_FACTOR"]
        run.launch_seconds()
        xdotool("search", "--name", "Ronda", "windowfocus")
        now = lambda: run.frames[-1][1]
        played = None
        while len(found["across a deck's end"]) < DECKS:
            run.wait_for(lambda: now()[6] != "-")
            if now()[6] == "card":
                deck, round = now()[4:6]
                if played:
                    kind = 2 if deck != played[1] else int(round != played[2])
                    list(found.values())[kind].append(time.monotonic() - played[0])
                played = (time.monotonic(), deck, round)
            awaited = now()[3:7]
            xdotool("key", "1" if awaited[3] == "card" else "Return")
            if awaited[3] == "card":
                run.wait_for(lambda: now()[3:7] != awaited)
            else:
                time.sleep(0.05)
    for kind, times in found.items():
        print(f"wait {kind}: median {statistics.median(times):.1f} s of {len(times)}, {min(times):.1f} to {max(times):.1f}")


def fast():
    with ronda("--mode 2v2 --autoplay --speed 30 --quit-when-over") as match:
        code = match.process.wait()
        print(f"a match at --speed 30: {time.monotonic() - match.started:.1f} s, exit code {code}")


def endurance():
    with ronda("--mode 1v1 --autoplay --speed 1000", animation=DOZING) as run:
        run.launch_seconds()
        xdotool("search", "--name", "Ronda", "windowfocus")
        for number in range(1, MATCHES + 1):
            # Enter presses Rematch, and does nothing in play.
            run.wait_for(lambda: run.matches() >= number or xdotool("key", "Return", "sleep", 0.2))
            if number == 1 or number % 10 == 0:
                run.wait_for_sleep()
                entities, memory = run.frames[-1][1][1], run.megabytes("VmRSS")
                print(f"after match {number}: {memory:.0f} MB, {entities} entities")


def kills():
    """Each run resumes the last, and is killed at a random moment. The save must hold every
    action that had been made, but for the last."""
    chance, most_lost, saved = random.Random(1), 0, []
    actions = lambda path: [line for line in path.read_text().splitlines()[1:] if line[:1].isalpha()]
    with folder() as data:
        flags = "--resume --mode 2v2 --autoplay --speed 30 --measure /dev/stdout".split()
        for _ in range(KILLS):
            with game(data, *flags, stdout=subprocess.PIPE, text=True) as process:
                run = Watched(process)
                run.launch_seconds()
                time.sleep(chance.uniform(0, 0.7))
            time.sleep(0.05)
            record = max(data.glob("*/*.ronda"), key=lambda path: path.name)
            before, saved = saved, actions(record)
            assert saved[: len(before)] == before, "the match did not go on from its save"
            most_lost = max(most_lost, int(run.frames[-1][1][3]) - len(saved))
            saved = saved if record.parent.name == "current" else []
        assert not list(data.rglob("*.damaged")), "a save was damaged"
    print(f"{KILLS} kills: every run resumed, and the most actions lost was {most_lost}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in [launch, play, idle, waits, fast, endurance, kills]}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"usage: benchmark.py [{'] ['.join(parts)}]")
    build("--bins", "--example", "empty_window")
    with display():
        for name in sys.argv[1:] or parts:
            parts[name]()
