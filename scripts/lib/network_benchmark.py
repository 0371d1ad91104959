"""What play with friends costs in time and bytes. docs/relay.md gives the method."""

import os
import statistics
import time
from pathlib import Path

from lib.namespaces import direct_bytes, probe, require, two_homes
from lib.parties import Table

JOINS = 30
MOVES = 1000
MATCHES = 5
IDLE_SECONDS = 60
SECONDS_A_CARD = 2
# No match has nearly so many turns and challenge windows.
MOST_TURNS = 2000
LINK_BITS = 100e6


def load():
    """The load average lags by a minute, so this also watches the cores for a second."""

    def ticks():
        return [int(count) for count in Path("/proc/stat").read_text().split()[1:9]]

    before = ticks()
    time.sleep(1)
    spent = [now - then for now, then in zip(ticks(), before)]
    return f"load {os.getloadavg()[0]:.2f}, {100 * spent[3] / sum(spent):.0f} % idle"


def joining(world):
    """the time from starting `ronda-cli join` to a seat, on a LAN"""
    _, machines = world.home(1, 2)
    times = []
    for _ in range(JOINS):
        table = Table(world, machines).invite()
        (guest,) = table.guests
        table.wait_for(lambda: guest.lines, "a seat", 30)
        require(guest.messages()[0]["type"] == "lobby", "the guest was not seated")
        times.append(1000 * (guest.lines[0][0] - guest.started))
        for party in table.parties():
            party.kill()
    median = statistics.median(times)
    figures = f"median {median:.0f} ms, worst {max(times):.0f} ms of {JOINS}; {load()}"
    require(max(times) < 2000, f"over 2 s: {figures}")
    return figures


def type_a_match(table, pause):
    """Plays each guest's first card after a pause. Yields its time to reach all the others."""
    table.wait_for(lambda: all(guest.latest("state") for guest in table.guests), "the start", 30)
    answered = 0
    for _ in range(MOST_TURNS):

        def is_asked():
            latest = [guest.latest("state") for guest in table.guests]
            state, position = latest[0]["state"], latest[0]["position"]
            is_ours = state["phase"] in ("settle", "over") or state["turn"] in range(len(latest))
            return (
                is_ours and position > answered and all(it["position"] == position for it in latest)
            )

        table.wait_for(is_asked, "a guest's turn", 30)
        if table.is_over():
            return
        latest = table.guests[0].latest("state")
        answered, seat = latest["position"], latest["state"]["turn"]
        table.listen(pause)
        if seat is None:
            for guest in table.guests:
                if guest.is_open and not table.is_over():
                    guest.type("pass")
            continue
        mover = table.guests[seat]
        others = {guest: len(guest.lines) for guest in table.guests if guest is not mover}
        card = mover.latest("state")["state"]["hand"][0]

        def arrival(guest):
            # Not parsed, since that would delay the reading of the next guest's line.
            news = guest.lines[others[guest] :]
            shown = f'"card":"{card}","event":"played"'.encode()
            return next((when for when, line in news if shown in line), None)

        typed = time.monotonic()
        mover.type(f"play {seat} {card}")
        table.wait_for(lambda: all(map(arrival, others)), f"the card {card}", 30)
        yield max(map(arrival, others)) - typed


def moves(world):
    """a card's delay from one guest's input to the output of the last of three others, on a LAN"""
    _, machines = world.home(1, 5)
    there, back = probe(machines[1], machines[0], 100), probe(machines[0], machines[2], 100)
    link = statistics.median(there) + statistics.median(back)
    delays, before = [], load()
    for _ in range(MOVES):
        table = Table(world, machines).invite()
        delays += [1000 * (delay - link) for delay in type_a_match(table, 0.02)]
        table.finish(30)
        if len(delays) >= MOVES:
            break
    worst_hundredth = statistics.quantiles(delays, n=100)[98]
    figures = (
        f"median {statistics.median(delays):.2f} ms, 99th percentile {worst_hundredth:.2f} ms, "
        f"worst {max(delays):.2f} ms of {len(delays)}, beyond the link's {1000 * link:.2f} ms; "
        f"before: {before}; after: {load()}"
    )
    require(worst_hundredth <= 5, f"over 5 ms: {figures}")
    return figures


class Meter:
    """What has crossed the relay's link since this was made."""

    def __init__(self, world):
        self.relay, self.first, self.began = world.relay, world.relay.traffic(), time.monotonic()

    def read(self):
        received, sent = (now - then for now, then in zip(self.relay.traffic(), self.first))
        return received, sent, time.monotonic() - self.began


def relay_bytes(world):
    """a relay's traffic for a standard 2v2 match with three guests, and for a table at rest"""
    routers, machines = two_homes(world, udp=False)
    matches = []
    for _ in range(MATCHES):
        meter = Meter(world)
        actions = Table(world, machines, "--speed", 20).invite("--level", "hard").finish(180)
        matches.append((*meter.read()[:2], actions))
    table = Table(world, machines).invite()
    table.listen(10)
    require(all(table.positions()), "the match at rest has not begun")
    meter = Meter(world)
    table.listen(IDLE_SECONDS)
    idle_in, idle_out, seconds = meter.read()
    require(not any(map(direct_bytes, routers)), "some traffic went round the relay")
    received, sent, actions = map(statistics.mean, zip(*matches))
    least, most = min(it[1] for it in matches), max(it[1] for it in matches)
    return (
        f"{received / 1e3:.0f} kB in and {sent / 1e3:.0f} kB out "
        f"({least / 1e3:.0f} to {most / 1e3:.0f}) for {actions:.0f} actions, mean of {MATCHES}; "
        f"at rest {idle_in / seconds:.0f} B/s in and {idle_out / seconds:.0f} B/s out"
    )


def relay_pace(world):
    """the same at a person's pace, and so the tables that a relay's link could carry"""
    routers, machines = two_homes(world, udp=False)
    meter = Meter(world)
    table = Table(world, machines).invite()
    list(type_a_match(table, SECONDS_A_CARD))
    actions = table.finish(30)
    received, sent, seconds = meter.read()
    require(not any(map(direct_bytes, routers)), "some traffic went round the relay")
    bits = 8 * max(received, sent) / seconds
    return (
        f"{received / 1e3:.0f} kB in and {sent / 1e3:.0f} kB out "
        f"for {actions} actions in {seconds:.0f} s: {bits / 1e3:.1f} kbit/s, "
        f"or {LINK_BITS / bits:.0f} tables on {LINK_BITS / 1e6:.0f} Mbit/s each way"
    )


BENCHMARKS = {
    "joining": joining,
    "moves": moves,
    "relay-bytes": relay_bytes,
    "relay-pace": relay_pace,
}
