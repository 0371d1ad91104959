#!/usr/bin/python3
"""Takes the first lesson and plays a match as a screen reader would: through AT-SPI alone, with
no coordinates and no keys. Linux only.

Usage: tests/reader.py PATH_OF_RONDA
"""

import contextlib
import os
import re
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))
from lib.stage import display, folder, running

try:
    import gi

    gi.require_version("Atspi", "2.0")
    from gi.repository import Atspi, Gio, GLib
except (ImportError, ValueError) as error:
    sys.exit(f"{sys.executable} needs Debian's python3-gi and gir1.2-atspi-2.0: {error}")

FLAGS = "--lang en --seed 1 --size 960x600 --speed 20"
# Seconds. A slow machine only needs more of them.
PATIENCE = 90
NAP = 3
# Left alone the game wakes once a minute, which must not pass for having been woken.
TO_WAKE = 40
# The game drops a press that comes too soon after another, as half of a double click.
TO_PRESS_AGAIN = 0.5

SUITS = {"o": "coins", "c": "cups", "e": "swords", "b": "clubs"}
CARD = rf"\b\d+ of (?:{'|'.join(SUITS.values())})"
PLAY = re.compile(rf"(?!Your hand|On the table)([^:]+): ({CARD})")
ROLES = {Atspi.Role.PUSH_BUTTON, Atspi.Role.CHECK_BOX, Atspi.Role.RADIO_BUTTON, Atspi.Role.ENTRY}
WINDOWS = {Atspi.Role.FRAME, Atspi.Role.DIALOG}


class Failure(Exception):
    pass


def check(condition, complaint):
    if not condition:
        raise Failure(complaint)


@dataclass
class Node:
    name: str
    role: Atspi.Role
    is_control: bool
    can_be_pressed: bool
    is_checked: bool
    source: Atspi.Accessible


def plain(text):
    """Without the marks of direction, which are not spoken."""
    return re.sub("[\u200e\u200f\u2066-\u2069]", "", text)


def exists(source):
    source.clear_cache()
    return not source.get_state_set().contains(Atspi.StateType.DEFUNCT)


def walk(source):
    """The nodes under this one. Raises `GLib.Error` if one goes away meanwhile."""
    for place in range(source.get_child_count()):
        child = source.get_child_at_index(place)
        if child is None:
            raise GLib.Error("a child has gone")
        child.clear_cache()
        name, role, states = child.get_name(), child.get_role(), child.get_state_set()
        can_be_pressed = "Action" in child.get_interfaces()
        if not exists(child):
            raise GLib.Error("a child has gone")
        takes_focus = states.contains(Atspi.StateType.FOCUSABLE) and role not in WINDOWS
        is_control = can_be_pressed or takes_focus or role in ROLES
        is_checked = states.contains(Atspi.StateType.CHECKED)
        yield Node(plain(name), role, is_control, can_be_pressed, is_checked, child)
        yield from walk(child)


class Record:
    """The match's `--record` file, with its cards named as the game speaks them."""

    def __init__(self, path):
        self.header, self.plays, self.rival_holds, self.deals = "", [], set(), 0
        for line in path.read_text().splitlines() if path.exists() else []:
            match line.split():
                case ["match", *_]:
                    self.header = line
                case ["deal", *_]:
                    self.deals += 1
                    self.rival_holds = set(map(self.spoken, line.split("/")[1].split()))
                case ["play", seat, card]:
                    self.plays.append((seat == "0", self.spoken(card)))
                    self.rival_holds.discard(self.spoken(card))

    @staticmethod
    def spoken(card):
        return f"{card[:-1]} of {SUITS[card[-1]]}"


class Reader:
    """Hears every announcement, and checks every tree that it reads."""

    def __init__(self, game, record_path):
        self.game, self.record_path = game, record_path
        self.tree = []
        # The announcements since the match began, those before it, and those yet to be checked.
        self.heard, self.earlier, self.speakers = [], [], []
        self.controls, self.secrets_kept, self.departed = set(), set(), set()
        self.listener = Atspi.EventListener.new(self.hear)
        self.listener.register("object:announcement")
        self.listener.register("object:state-changed:defunct")

    def hear(self, event):
        if event.type.startswith("object:announcement"):
            self.heard.append(plain(event.any_data))
            self.speakers.append((self.heard[-1], event.source))
        elif event.detail1:
            self.departed.add(event.source.path)

    def record(self):
        return Record(self.record_path)

    def plays_heard(self):
        plays = filter(None, map(PLAY.match, self.heard))
        return [(play[1] == "You", play[2]) for play in plays]

    def listen(self, seconds):
        loop = GLib.MainLoop()
        GLib.timeout_add(int(seconds * 1000), loop.quit)
        loop.run()
        check(self.game.poll() is None, f"the game ended with status {self.game.returncode}")
        while self.speakers:
            said, source = self.speakers.pop(0)
            check(exists(source), f"Orca would drop {said!r}, as its node has already gone")

    def look(self):
        """Reads the tree. False if it changed meanwhile."""
        before, departed = self.record(), set(self.departed)
        # The screen runs behind the record, and may still show cards of the deck before.
        deals = [place for place, said in enumerate(self.heard) if said.startswith("Your hand")]
        try:
            self.tree = list(walk(Atspi.get_desktop(0)))
        except GLib.Error:
            return False
        for node in self.tree:
            is_back = node.source.path in departed
            check(not is_back, f"Orca would ignore {node.name!r}, as its id is that of a dead node")
        for node in filter(lambda node: node.is_control, self.tree):
            check(node.role in ROLES, f"the control {node.name!r} is a {node.role.value_nick}")
            check(node.name.strip(), f"a {node.role.value_nick} has no name")
            self.controls.add(node.name)
        after = self.record()
        if deals and len(deals) == before.deals == after.deals:
            # What was announced before this deal may still be there.
            old = {(Atspi.Role.STATUS_BAR, said) for said in self.earlier + self.heard[: deals[-1]]}
            names = [node.name for node in self.tree if (node.role, node.name) not in old]
            named = set(re.findall(CARD, " ".join(names + self.heard[deals[-1] :])))
            shown = named & after.rival_holds
            check(not shown, f"the tree names {sorted(shown)}, which the opponent holds")
            self.secrets_kept |= {(after.deals, card) for card in after.rival_holds}
        return True

    def until(self, what, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            self.listen(0.05)
            if self.look() and (found := condition()):
                return found
        raise Failure(f"waited {patience} s for {what}")

    def find(self, pattern):
        labels = (node for node in self.tree if node.role == Atspi.Role.LABEL)
        return next((node for node in labels if re.match(pattern, node.name)), None)

    def button(self, pattern):
        buttons = (node for node in self.tree if node.can_be_pressed)
        return next((node for node in buttons if re.match(pattern, node.name)), None)

    def activate(self, node):
        # A control that has just gone is looked for again.
        with contextlib.suppress(GLib.Error):
            node.source.do_action(0)

    def press(self, pattern):
        self.activate(self.until(f"the button {pattern!r}", lambda: self.button(pattern)))

    def press_until(self, what, choose, condition):
        """Presses whatever `choose` finds, again and again if need be."""
        last_press = 0

        def try_once():
            nonlocal last_press
            if condition():
                return True
            if time.monotonic() - last_press > TO_PRESS_AGAIN and (node := choose()):
                self.activate(node)
                last_press = time.monotonic()

        self.until(what, try_once)

    def was_told(self, start):
        return any(said.startswith(start) for said in self.heard)


def wake_the_game(reader):
    reader.press("I’ll look around first")
    reader.until("the countdown to be dropped", lambda: reader.was_told("For your screen reader"))
    learn = reader.until("home", lambda: reader.button("Learn"))

    def cpu_seconds():
        fields = Path(f"/proc/{reader.game.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def has_slept():
        before = cpu_seconds()
        reader.listen(NAP)
        return cpu_seconds() - before < NAP * 0.03

    reader.until("the game to fall asleep", has_slept)
    reader.activate(learn)
    reader.until("one press to wake the game", lambda: reader.button("Start lesson 1"), TO_WAKE)


def take_the_lesson(reader):
    reader.press("Start lesson 1")
    beats = [
        ("Welcome to Ronda", "Continue"),
        ("A card takes the one on the table", "5 of clubs, takes 5 of cups"),
        ("Both 5s go to your team", "Continue"),
        ("Your partner took the 2", "12 of coins, takes 12 of swords"),
        ("Well taken", None),
    ]
    reader.until("the coach's welcome", lambda: reader.was_told(beats[0][0]))
    for (said, button), (following, _) in zip(beats, beats[1:]):
        reader.press_until(
            f"the coach to say {following!r}",
            lambda: reader.find(said) and reader.button(button),
            lambda: reader.was_told(following),
        )
    reader.until("the lesson's end", lambda: reader.button("Next lesson"))
    told = [start for said in reader.heard for start, _ in beats if said.startswith(start)]
    check(told == [start for start, _ in beats], f"the coach's words came as {told}")
    reader.press("Pause")
    reader.press("Main menu")


def set_up_a_match(reader):
    reader.press("Set up a match")
    reader.press("1 v 1")
    reader.until("1 v 1 to be checked", lambda: (it := reader.button("1 v 1")) and it.is_checked)
    reader.press("Easy")
    reader.press("House rules")
    reader.press("After Standard|Standard, next")
    reader.until("the quick preset", lambda: reader.find("Quick match"))
    reader.press("Done")
    reader.earlier, reader.heard = reader.heard, []
    reader.press("Start the match")
    header = reader.until("the match's record", lambda: reader.record().header)
    check({"1v1", "target=15"} <= set(header.split()), f"the set-up gave {header!r}")


def play_the_match(reader):
    def choose():
        card = reader.button(f"{CARD}, takes") or reader.button(CARD)
        move = reader.find("Your turn") and (reader.button("(Ronda|Tringla) of") or card)
        return reader.button("Pass|Continue") or move

    while not reader.button("Rematch"):
        count = len(reader.record().plays)
        reader.press_until(
            f"the match to go on after {count} cards",
            choose,
            lambda: len(reader.record().plays) > count or reader.button("Rematch"),
        )
    # Anything said twice has time to arrive.
    reader.listen(1)
    played, heard = reader.record().plays, reader.plays_heard()
    for number, (card, said) in enumerate(zip(played + [None], heard + [None]), 1):
        check(card == said, f"card {number} (ours?, name) is {card} in the record, but {said} aloud")
    check(played and reader.secrets_kept, "the tree was never read while the opponent held a card")


@contextlib.contextmanager
def accessibility_bus(home):
    """A session bus on which a screen reader is switched on. The user's own is not touched."""
    for name in ("AT_SPI_BUS_ADDRESS", "DBUS_SESSION_BUS_ADDRESS", "WAYLAND_SOCKET"):
        os.environ.pop(name, None)
    os.environ.update(XDG_RUNTIME_DIR=str(home), GSETTINGS_BACKEND="memory")
    command = ["dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"]
    with running(*command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as bus:
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        session = Gio.bus_get_sync(Gio.BusType.SESSION)
        session.set_exit_on_close(False)
        value = ("org.a11y.Status", "ScreenReaderEnabled", GLib.Variant("b", True))
        method = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set")
        session.call_sync(*method, GLib.Variant("(ssv)", value), None, 0, PATIENCE * 1000)
        Atspi.init()
        Atspi.set_timeout(PATIENCE * 1000, PATIENCE * 1000)
        yield


def main(ronda):
    # The software renderer draws a sixteenth of the pixels.
    os.environ["WINIT_X11_SCALE_FACTOR"] = "0.25"
    with folder() as home, display(), accessibility_bus(home):
        data, record, log = home / "data", home / "match.ronda", home / "log"
        data.mkdir()
        # The café dozes after a second, so that the game is soon asleep.
        (data / "animation.ron").write_text("(room: (doze: 1))")
        command = [ronda, "--data", data, "--config", data, "--record", record, *FLAGS.split()]
        with log.open("w") as errors, running(*command, stderr=errors) as game:
            reader = Reader(game, record)
            try:
                for step in (wake_the_game, take_the_lesson, set_up_a_match, play_the_match):
                    step(reader)
            except Failure as failure:
                lines = log.read_text(errors="replace").splitlines(keepends=True)
                logged = "".join(line for line in lines if not line.startswith("ALSA"))
                sys.exit(
                    f"The tree: {[node.name for node in reader.tree]}\n"
                    f"Last heard: {reader.heard[-12:]}\n{logged[-2000:]}\n"
                    f"reader.py FAILED in {step.__name__}: {failure}"
                )
            print(
                f"reader.py passed: {len(reader.plays_heard())} cards announced in order, "
                f"{len(reader.controls)} controls named, {len(reader.secrets_kept)} cards kept hidden"
            )


if __name__ == "__main__":
    if len(sys.argv) != 2 or not os.access(sys.argv[1], os.X_OK):
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve())
