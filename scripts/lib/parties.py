"""A host and its guests, each a real `ronda-cli` on a machine of its own."""

import json
import os
import select
import subprocess
import tempfile
import time
from pathlib import Path

from lib.namespaces import Failure, require, run


class Party:
    """One player's process. Each line that it prints is kept, with its time, across restarts."""

    def __init__(self, table, name, machine, *arguments):
        self.world, self.name, self.machine, self.arguments = table.world, name, machine, arguments
        self.data, self.record = table.folder / name, table.folder / f"{name}.ronda"
        self.log = f"{table.folder.name}/{name}"
        self.lines, self.parsed = [], []
        self.start()

    def start(self, *more):
        files = ["--config", self.world.config, "--data", self.data, "--record", self.record]
        command = [self.world.cli, *self.arguments, *files, *more]
        self.started, self.unread, self.is_open = time.monotonic(), b"", True
        self.process = self.world.start(self.machine, self.log, *command, stdout=subprocess.PIPE)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()
        self.is_open = False

    def fileno(self):
        return self.process.stdout.fileno()

    def read(self):
        chunk, now = os.read(self.fileno(), 1 << 16), time.monotonic()
        *lines, self.unread = (self.unread + chunk).split(b"\n")
        self.lines += [(now, line) for line in lines]
        if not chunk:
            self.is_open = False
            status = self.process.wait(10)
            require(status == 0, f"{self.name} ended with {status}: {self.complaints()[-300:]}")

    def type(self, line):
        os.write(self.process.stdin.fileno(), f"{line}\n".encode())

    def complaints(self):
        return (self.world.folder / f"{self.log}.log").read_text().strip()

    def messages(self):
        self.parsed += [json.loads(line) for _, line in self.lines[len(self.parsed) :]]
        return self.parsed

    def latest(self, field):
        """The last message that has this field."""
        return next((it for it in reversed(self.messages()) if field in it), {})


class Table:
    """A host on the first machine, and its invitation."""

    def __init__(self, world, machines, *options):
        self.world, self.machines, self.guests = world, machines, []
        self.folder = Path(tempfile.mkdtemp(prefix="table-", dir=world.folder))
        self.host = Party(
            self, "host", machines[0], "host", "--guests", len(machines) - 1, *options
        )
        self.wait_for(lambda: self.host.lines, "the invitation", 20)
        self.invitation = self.host.lines[0][1].decode()

    def invite(self, *options):
        """Starts a guest on each of the other machines."""
        for seat, machine in enumerate(self.machines[1:]):
            name = f"guest{seat}"
            who = ["--seat", seat, "--name", name]
            self.guests.append(Party(self, name, machine, "join", self.invitation, *who, *options))
        return self

    def parties(self):
        return [self.host, *self.guests]

    def listen(self, seconds, until=lambda: False):
        """Reads what the parties print, for so long. Tells whether `until` came true first."""
        deadline = time.monotonic() + seconds
        while not until():
            left = deadline - time.monotonic()
            if left <= 0:
                return False
            talking = [party for party in self.parties() if party.is_open]
            for party in select.select(talking, [], [], left)[0]:
                party.read()
        return True

    def wait_for(self, condition, what, seconds):
        if not self.listen(seconds, condition):
            for guest in self.guests:
                printed = b"\n".join(line for _, line in guest.lines)
                guest.record.with_suffix(".jsonl").write_bytes(printed)
            raise Failure(f"waited {seconds} s for {what}, at positions {self.positions()}")

    def positions(self):
        return [guest.latest("position").get("position", 0) for guest in self.guests]

    def is_over(self):
        return any(
            guest.latest("state").get("state", {}).get("phase") == "over" for guest in self.guests
        )

    def was_covered(self):
        """Whether a bot ever took a guest's seat."""
        lobbies = (it for guest in self.guests for it in guest.messages() if it["type"] == "lobby")
        return any(place["covered"] for lobby in lobbies for place in lobby["places"])

    def finish(self, seconds):
        """Waits for all to exit with 0, checks their records, and tells the number of actions."""
        self.wait_for(lambda: not any(it.is_open for it in self.parties()), "the end", seconds)
        for party in self.parties():
            require(party.record.exists(), f"{party.name} has no record")
            require(
                party.record.read_bytes() == self.host.record.read_bytes(),
                f"{party.name}'s record differs",
            )
        for seat, guest in enumerate(self.guests):
            verdict = guest.latest("verdict").get("verdict")
            require(verdict == "fair", f"{guest.name}'s verdict is {verdict}")
            seats = {it["seat"] for it in guest.messages() if it["type"] == "snapshot"}
            require(seats == {seat}, f"{guest.name} sat at {seats}")
        answers = run(self.world.cli, "referee", "--config", self.world.config, self.host.record)
        answers = [json.loads(line) for line in answers.splitlines()]
        require(all(answer["ok"] for answer in answers), "the referee refuses the record")
        require(answers[-1]["phase"] == "over", "the record is not of a whole match")
        return len(answers) - 1
