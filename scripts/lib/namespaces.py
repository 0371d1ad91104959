"""Machines, homes and an internet between them, made of network namespaces."""

import contextlib
import ctypes
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CLONE_NEWNET = 0x40000000
# The internet is a range that is kept for documentation, and has no way out.
RELAY = "198.51.100.1"
SECOND_RELAY = "198.51.100.2"
# The same as in docs/relay.md, but for both relays.
CERTIFICATE = f"""
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 825 \
    -subj /CN=relay -addext subjectAltName=IP:{RELAY},IP:{SECOND_RELAY} \
    -addext basicConstraints=critical,CA:FALSE -keyout relay.key -out relay.crt
openssl x509 -in relay.crt -outform der -out relay.der
"""
RELAY_CONFIG = """
http_bind_addr = "0.0.0.0:80"
enable_quic_addr_discovery = true
enable_metrics = false

[tls]
cert_mode = "Manual"
manual_cert_path = "relay.crt"
manual_key_path = "relay.key"
"""
# A home router: it lets in only the answers to what has gone out.
ROUTER = """
table ip router {
    counter direct {}
    chain translate { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
    chain input { type filter hook input priority filter; iifname "wan" drop; }
    chain forward {
        type filter hook forward priority filter
        %s
        iifname "wan" ct state != established drop
        iifname "wan" ip saddr != %s meta l4proto udp counter name direct
    }
}
"""


class Failure(Exception):
    """A trial did not hold."""


def require(condition, complaint):
    if not condition:
        raise Failure(complaint)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60, **options)
    require(done.returncode == 0, f"{' '.join(map(str, command))}: {done.stderr.strip()}")
    return done.stdout


def isolate():
    """Runs this script again with no network, as the first process of a tree that ends with it."""
    if sys.argv[-1] != "--isolated":
        user = [] if os.geteuid() == 0 else ["--map-root-user"]
        spaces = ["--net", "--mount", "--pid", "--mount-proc", "--kill-child"]
        os.execvp("unshare", ["unshare", *user, *spaces, sys.executable, *sys.argv, "--isolated"])
    if os.getpid() != 1 or any(json.loads(run("ip", "-json", "address", "show", "up"))):
        sys.exit("This is not a new namespace.")
    # No name is looked up, not even by way of a socket in /run.
    resolver = Path("/etc/resolv.conf").resolve()
    run("mount", "-t", "tmpfs", "tmpfs", "/run")
    if resolver.exists():
        Path("/run/resolv.conf").write_text("nameserver 127.0.0.1\n")
        run("mount", "--bind", "/run/resolv.conf", resolver)


class Machine:
    def __init__(self, name):
        self.name, self.address = name, None
        run("ip", "netns", "add", name)
        self.ip("link set lo up")

    def ip(self, *commands):
        run("ip", "-n", self.name, "-batch", "-", input="\n".join(commands))

    def command(self, *words):
        return ["nsenter", f"--net=/run/netns/{self.name}", *map(str, words)]

    def run(self, *words, **options):
        return run(*self.command(*words), **options)

    def add_bridge(self, name):
        self.ip(f"link add {name} type bridge mcast_snooping 0", f"link set {name} up")

    def plug(self, link, address, switch):
        """Lays a cable to the bridge of `switch`, where its end has this machine's name."""
        self.address = address
        switch.ip(
            f"link add name {self.name} type veth peer name {link} netns {self.name}",
            f"link set dev {self.name} master switch up",
        )
        self.ip(f"address add {address}/24 dev {link}", f"link set {link} up")

    def socket(self, kind=socket.SOCK_DGRAM):
        """A socket stays in the namespace in which it was made."""

        def enter(space):
            if ctypes.CDLL(None, use_errno=True).setns(space.fileno(), CLONE_NEWNET):
                raise OSError(ctypes.get_errno(), "setns")

        with open("/proc/self/ns/net") as own, open(f"/run/netns/{self.name}") as other:
            enter(other)
            try:
                return socket.socket(socket.AF_INET, kind)
            finally:
                enter(own)

    def traffic(self):
        """The bytes received and sent, with their Ethernet headers."""
        counts = json.loads(self.run("ip", "-json", "-stats", "link", "show", "eth0"))[0]["stats64"]
        return counts["rx"]["bytes"], counts["tx"]["bytes"]


class World(contextlib.ExitStack):
    """What one trial runs on. Leaving it ends its processes and removes its machines."""

    def __init__(self, options):
        super().__init__()
        self.cli, self.relay_program = options.cli, options.relay
        self.folder = Path(tempfile.mkdtemp(prefix="ronda-network-"))
        self.config = self.folder / "config"
        self.config.mkdir()
        self.configure("relays: []")
        self.internet = self.relay = None
        self.relay_urls = []

    def configure(self, fields):
        (self.config / "network.ron").write_text(f"(version: 1, {fields})\n")

    def machine(self, name):
        machine = Machine(name)
        self.callback(run, "ip", "netns", "delete", name)
        return machine

    def start(self, machine, log, *command, **options):
        with open(self.folder / f"{log}.log", "ab") as file:
            options = {"stdin": subprocess.PIPE, "stdout": file, "stderr": file, **options}
            process = subprocess.Popen(machine.command(*command), cwd=self.folder, **options)
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def home(self, number, machines):
        """A router, and so many machines on its local network."""
        router = self.machine(f"router{number}")
        router.add_bridge("switch")
        router.ip(f"address add 192.168.{number}.1/24 dev switch")
        members = [self.machine(f"home{number}-{index}") for index in range(machines)]
        for index, member in enumerate(members):
            member.plug("eth0", f"192.168.{number}.{10 + index}", router)
            member.ip(f"route add default via 192.168.{number}.1")
        return router, members

    def open_internet(self):
        """The network between the homes, with a relay that the game's config then names."""
        self.internet = self.machine("internet")
        self.internet.add_bridge("switch")
        run("sh", "-ec", CERTIFICATE, cwd=self.folder)
        (self.folder / "relay.toml").write_text(RELAY_CONFIG)
        self.relay = self.add_relay("relay", RELAY)

    def add_relay(self, name, address):
        relay = self.machine(name)
        relay.plug("eth0", address, self.internet)
        self.start(relay, name, self.relay_program, "--config-path", "relay.toml")
        self.relay_urls.append(f"https://{address}/")
        certificate = json.dumps(str(self.folder / "relay.der"))
        self.configure(f"relays: {json.dumps(self.relay_urls)}, certificates: [{certificate}]")

        def answers():
            with relay.socket(socket.SOCK_STREAM) as probe:
                return probe.connect_ex((address, 443)) == 0

        wait_until(answers, "the relay did not start")
        return relay

    def connect(self, router, number, udp=True):
        """Puts a home on the internet, behind its own NAT."""
        router.plug("wan", f"198.51.100.{10 + number}", self.internet)
        router.run("sysctl", "-w", "net.ipv4.ip_forward=1")
        block = "" if udp else 'oifname "wan" meta l4proto udp drop'
        router.run("nft", "-f", "-", input=ROUTER % (block, RELAY))

    def spoil(self, router, milliseconds, percent):
        """Delays and loses the frames of a home's line, in each direction."""
        self.internet.add_bridge("line")
        self.internet.ip(
            "tuntap add near mode tap",
            "tuntap add far mode tap",
            f"link set dev {router.name} master line",
            "link set near master line up",
            "link set far master switch up",
        )
        hub = self.folder / "hub"
        self.start(self.internet, "hub", "vde_switch", "--hub", "--tap", "near", "--sock", hub)
        wait_until((hub / "ctl").exists, "vde_switch did not start")
        faults = ["-d", milliseconds, "-l", percent]
        self.start(self.internet, "line", "wirefilter", "-v", f"{hub}:tap://far", *faults)


def two_homes(world, udp=True):
    """Both routers, and four machines: the host's in one home, and three guests' in the other."""
    world.open_internet()
    (near, hosts), (far, guests) = world.home(1, 1), world.home(2, 3)
    world.connect(near, 1, udp)
    world.connect(far, 2, udp)
    return (near, far), hosts + guests


def direct_bytes(router):
    """The UDP that has come into a home from another, and so not through the relay."""
    listed = json.loads(router.run("nft", "--json", "list", "counter", "ip", "router", "direct"))
    return listed["nftables"][-1]["counter"]["bytes"]


def wait_until(condition, complaint, seconds=10):
    deadline = time.monotonic() + seconds
    while not condition():
        require(time.monotonic() < deadline, complaint)
        time.sleep(0.05)


def probe(sender, receiver, count, gap=0.005, patience=1.0):
    """The one-way delays, in seconds, of those of `count` datagrams that arrive."""
    with sender.socket() as out, receiver.socket() as into:
        into.bind((receiver.address, 0))
        delays = []
        for left in reversed(range(count)):
            out.sendto(repr(time.monotonic()).encode(), into.getsockname())
            deadline = time.monotonic() + (gap if left else patience)
            while (wait := deadline - time.monotonic()) > 0:
                into.settimeout(wait)
                with contextlib.suppress(socket.timeout):
                    sent = float(into.recv(64))
                    delays.append(time.monotonic() - sent)
        return delays
