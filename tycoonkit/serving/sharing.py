"""`--share`: where other devices find this computer, and the QR code that tells them."""

from __future__ import annotations

import io
import re
import socket
import sys
from collections.abc import Collection
from ipaddress import IPv4Address, ip_address

import psutil
import segno

from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe

# Adapters of containers, virtual machines and VPNs, which a phone in the room cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)|tailscale|vbox|virtual"
    r"|vmnet|vpn",
    re.IGNORECASE,
)


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, read from its adapters, the likeliest for a class first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (adapter, IPv4Address(each.address))
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if adapter in up and each.family == socket.AF_INET
    ]
    found.sort(key=lambda pair: _unlikeliness(*pair))
    return list(dict.fromkeys(str(address) for _, address in found if not address.is_loopback))


def _unlikeliness(adapter: str, address: IPv4Address) -> tuple[bool, ...]:
    return address.is_link_local, bool(_VIRTUAL.search(adapter)), not address.is_private


def shared_hosts(named: str | None) -> list[str]:
    """The host to give out, then the others."""
    hosts = [named] if named else own_addresses()
    if not hosts:
        raise CannotServe(text("This computer is on no network. Join one, or leave out --share."))
    return hosts


def is_own_host(host: str, shared: Collection[str]) -> bool:
    """Whether a Host header means this computer. Another site can point its own name here."""
    try:
        return ip_address(host.strip("[]")).is_loopback or bool(shared)
    except ValueError:
        own = socket.gethostname().lower().removesuffix(".local")
        return host == "localhost" or (bool(shared) and host in (*shared, own, f"{own}.local"))


def invitation(addresses: list[str]) -> str:
    """What the terminal shows: a QR code of the first address, then all of them in words."""
    first, *others = addresses
    lines = [_qr_code(first), text("Other devices on this network can open {url}", url=first)]
    if others:
        hint = text("If they cannot, try {urls}, and give the one that works to --address.")
        lines.append(hint.fill(urls=", ".join(others)))
    return "\n".join(map(str, lines))


def _qr_code(address: str) -> str:
    try:
        "█▀▄".encode(sys.stdout.encoding or "ascii")
        has_blocks = True
    except UnicodeError:
        has_blocks = False
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=has_blocks, border=2)
    lines = drawn.getvalue().splitlines()
    if has_blocks and sys.stdout.isatty():  # white on black, whatever the terminal's colours
        lines = [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return "\n".join(lines)
