#!/usr/bin/env python3
"""Plays whole matches across NATs, a relay and bad lines, all inside new network namespaces.

docs/relay.md gives the method.
"""

import argparse
import base64
import contextlib
import random
import shutil
import socket
import statistics
import sys
import time
from pathlib import Path

sys.dont_write_bytecode = True
from lib.namespaces import SECOND_RELAY, Failure, World, direct_bytes, isolate, probe, require
from lib.namespaces import two_homes
from lib.network_benchmark import BENCHMARKS
from lib.parties import Table
from lib.stage import RELEASE

SHORT = ("--rules", "target=21", "--speed", 2)
HARD = ("--level", "hard")
MDNS = ("224.0.0.251", 5353)
DELAY_MS, LOSS_PERCENT = 300, 5
UNPLUGGED_SECONDS = 20
OUTAGE_SECONDS = 30
# iroh chooses its relay again every 25 s, and closes any other after 60 s.
SECONDS_TO_CHANGE_RELAY = 100
KILLS = 100


def nat(world):
    """two homes, each behind its own NAT, with a relay between"""
    routers, machines = two_homes(world)
    table = Table(world, machines, "--speed", 2).invite(*HARD)
    table.wait_for(lambda: min(table.positions()) >= 50, "play", 60)
    # The match can go on only if each guest has punched a hole.
    world.internet.ip(f"link set dev {world.relay.name} down")
    actions = table.finish(120)
    require(not table.was_covered(), "a bot took a guest's seat")
    direct = sum(map(direct_bytes, routers))
    return f"{actions} actions, without the relay from the 50th; {direct / 1e3:.0f} kB went direct"


def no_udp(world):
    """the same with UDP blocked"""
    routers, machines = two_homes(world, udp=False)
    actions = Table(world, machines, *SHORT).invite(*HARD).finish(120)
    require(not any(map(direct_bytes, routers)), "UDP got through")
    return f"{actions} actions; the relay sent {world.relay.traffic()[1] / 1e3:.0f} kB"


def table_label(invitation):
    """The table's key as mDNS names it. In an invitation it follows the byte of the version."""
    key = base64.b32decode(invitation.removeprefix("ronda")[:56].upper())[1:33]
    return base64.b32encode(key).rstrip(b"=").lower()


def lan(world):
    """a LAN with no relay: the table is advertised, and joined by invitation"""
    _, machines = world.home(1, 4)
    with machines[1].socket() as ear:
        ear.bind(MDNS)
        group = socket.inet_aton(MDNS[0]) + socket.inet_aton(machines[1].address)
        ear.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
        ear.settimeout(0.5)
        table = Table(world, machines, *SHORT)
        address = socket.inet_aton(machines[0].address)
        wanted = [
            b"\x06_ronda\x04_udp\x05local",
            table_label(table.invitation),
            b"ronda-cli",
            address,
        ]
        packet = b""
        while not all(part in packet for part in wanted):
            require(time.monotonic() < table.host.started + 15, "no advertisement was heard")
            with contextlib.suppress(socket.timeout):
                packet = ear.recv(9000)
    heard = time.monotonic() - table.host.started
    actions = table.invite(*HARD).finish(120)
    return f"{actions} actions; advertised {heard:.1f} s after the host's start"


def bad_line(world):
    """two homes, with 300 ms of delay and 5 % loss in each direction"""
    (_, far), machines = two_homes(world)
    world.spoil(far, DELAY_MS, LOSS_PERCENT)
    # The first datagrams wait for ARP.
    require(probe(far, world.relay, 30, gap=0.1), "the line carries nothing")
    delays = probe(far, world.relay, 1000)
    delay, loss = 1000 * statistics.median(delays), (1000 - len(delays)) / 10
    line = f"the line measured {delay:.0f} ms one way and {loss:.1f} % loss"
    require(delay >= 0.95 * DELAY_MS and loss >= LOSS_PERCENT / 2, f"too good: {line}")
    table = Table(world, machines, *SHORT).invite(*HARD)
    actions = table.finish(480)
    require(not table.was_covered(), "a bot took a guest's seat")
    seconds = time.monotonic() - table.host.started
    joined = max(guest.lines[0][0] - guest.started for guest in table.guests)
    drops = sum(guest.complaints().count("is lost") for guest in table.guests)
    return (
        f"{actions} actions in {seconds:.0f} s, all seated in {joined:.1f} s, "
        f"{drops} reconnections; {line}"
    )


def cable(world):
    """two homes, with a guest's cable pulled for 20 s, and later the host's"""
    (near, far), machines = two_homes(world)
    table, returns = Table(world, machines, "--speed", 2).invite(*HARD), []
    cables = (far, machines[1], table.guests[:1]), (near, machines[0], table.guests)
    for router, machine, cut_off in cables:
        goal = max(table.positions()) + 15
        table.wait_for(lambda: min(table.positions()) >= goal, "play", 60)
        router.ip(f"link set dev {machine.name} down")
        table.listen(UNPLUGGED_SECONDS)
        require(not table.is_over(), "the match ended without the cable")
        router.ip(f"link set dev {machine.name} up")
        plugged = time.monotonic()
        is_back = lambda: all(guest.lines[-1][0] > plugged for guest in cut_off)
        table.wait_for(is_back, f"the return of {machine.name}", 60)
        returns.append(time.monotonic() - plugged)
    actions = table.finish(120)
    require(not table.was_covered(), "a bot took a guest's seat")
    return (
        f"{actions} actions; back {returns[0]:.1f} s after the guest's cable, "
        f"{returns[1]:.1f} s after the host's"
    )


def outage(world):
    """two homes with UDP blocked, and the guests' line down for 30 s"""
    (_, far), machines = two_homes(world, udp=False)
    table = Table(world, machines, *SHORT).invite(*HARD)
    table.wait_for(lambda: min(table.positions()) >= 10, "play", 60)
    world.internet.ip(f"link set dev {far.name} down")
    table.listen(OUTAGE_SECONDS)
    world.internet.ip(f"link set dev {far.name} up")
    plugged = time.monotonic()
    is_back = lambda: all(guest.lines[-1][0] > plugged for guest in table.guests)
    table.wait_for(is_back, "the guests' return", 90)
    back = time.monotonic() - plugged
    actions = table.finish(120)
    require(not table.was_covered(), "a bot took a guest's seat")
    return f"{actions} actions; back {back:.1f} s after the line"


def two_relays(world):
    """the invitation's relay grows slower than another, before any guest has come"""
    _, machines = two_homes(world, udp=False)
    second = world.add_relay("relay2", SECOND_RELAY)
    world.internet.ip(f"link set dev {second.name} down")
    table = Table(world, machines, *SHORT)
    world.internet.ip(f"link set dev {second.name} up")
    world.spoil(world.relay, DELAY_MS // 2, 0)
    table.listen(SECONDS_TO_CHANGE_RELAY)
    return f"{table.invite(*HARD).finish(300)} actions, by the first invitation"


def late_relay(world):
    """the relay answers only after the table has opened"""
    _, machines = two_homes(world, udp=False)
    world.internet.ip(f"link set dev {world.relay.name} down")
    table = Table(world, machines, *SHORT)
    table.listen(4)
    world.internet.ip(f"link set dev {world.relay.name} up")
    plugged = time.monotonic()
    table.wait_for(lambda: len(table.host.lines) > 1, "an invitation with the relay", 90)
    gained = time.monotonic() - plugged
    table.invitation = table.host.lines[1][1].decode()
    return f"{table.invite(*HARD).finish(120)} actions; the relay was named {gained:.1f} s later"


def crowded(world):
    """a LAN whose host also has the addresses of VPNs and containers"""
    _, machines = world.home(1, 4)
    others = ["10.8.0.2", "10.9.0.2", "10.10.0.2", "100.64.0.2", "172.17.0.1", "172.18.0.1"]
    for number, address in enumerate(others):
        link = f"other{number}"
        machines[0].ip(
            f"link add name {link} type veth peer name end{number}",
            f"address add {address}/24 dev {link}",
            f"link set {link} up",
            f"link set end{number} up",
        )
    # Or a guest would reach those addresses through the router.
    for guest in machines[1:]:
        guest.ip("route del default")
    return f"{Table(world, machines, *SHORT).invite(*HARD).finish(120)} actions"


def kills(world):
    """two homes, with 100 kills of the host or a guest"""
    _, machines = two_homes(world)
    victims, matches, covered = [], 0, 0
    while len(victims) < KILLS:
        require(matches < KILLS, "the matches end before anyone can be killed")
        table = Table(world, machines, "--speed", 4).invite(*HARD)
        while len(victims) < KILLS:
            # One kill in three follows the last at once, to strike a start or a reconnection.
            if random.random() > 1 / 3:
                goal = max(table.positions()) + random.randint(1, 8)
                table.wait_for(
                    lambda: min(table.positions()) >= goal or table.is_over(), "play", 90
                )
            table.listen(random.uniform(0, 0.15))
            if table.is_over():
                break
            victim = random.choice(table.parties())
            victim.kill()
            victims.append(victim.name)
            table.listen(random.uniform(0, 0.5))
            victim.start(*["--resume"] * (victim is table.host))
        table.finish(180)
        invitations = {line.decode() for _, line in table.host.lines}
        require(invitations == {table.invitation}, "the invitation changed")
        matches, covered = matches + 1, covered + table.was_covered()
    return (
        f"{KILLS} kills, {victims.count('host')} of the host, in {matches} matches; "
        f"a bot stood in during {covered}"
    )


TRIALS = {
    "nat": nat,
    "no-udp": no_udp,
    "lan": lan,
    "bad-line": bad_line,
    "cable": cable,
    "outage": outage,
    "two-relays": two_relays,
    "late-relay": late_relay,
    "crowded": crowded,
    "kills": kills,
}
EVERYTHING = {**TRIALS, **BENCHMARKS}
GROUPS = {"trials": list(TRIALS), "benchmark": list(BENCHMARKS)}


def program(name):
    path = shutil.which(name)
    if not path:
        raise argparse.ArgumentTypeError(f"there is no program {name}")
    return Path(path).absolute()


def read_options():
    listing = "\n".join(f"  {name:12} {trial.__doc__}" for name, trial in EVERYTHING.items())
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=f"names:\n{listing}",
        formatter_class=argparse.RawTextHelpFormatter,
    )
    built = RELEASE / "ronda-cli"
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="`trials` (the default), `benchmark`, or a name below",
    )
    parser.add_argument(
        "--cli", type=program, default=str(built), help="ronda-cli [default: the release build]"
    )
    parser.add_argument(
        "--relay", type=program, default="iroh-relay", help="iroh-relay [default: from PATH]"
    )
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    options.names = [
        name for given in options.names or ["trials"] for name in GROUPS.get(given, [given])
    ]
    for name in options.names:
        if name not in EVERYTHING:
            parser.error(f"there is no trial {name}")
    return options


def main():
    options = read_options()
    isolate()
    failures = 0
    for name in options.names:
        world = World(options)
        try:
            with world:
                print(f"ok      {name}: {EVERYTHING[name](world)}", flush=True)
            shutil.rmtree(world.folder)
        except (Failure, OSError) as failure:
            failures += 1
            print(f"FAILED  {name}: {failure}\n        Its files are in {world.folder}", flush=True)
    sys.exit(1 if failures else 0)


if __name__ == "__main__":
    main()
