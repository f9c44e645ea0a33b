"""Where other devices find this computer, and the QR code that tells them."""

from __future__ import annotations

import io
import locale
import os
import re
import socket
import sys
from collections.abc import Collection
from ipaddress import IPv4Interface, IPv4Network, ip_address

import psutil
import segno

from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe
from tycoonkit.tables.links import for_external_browser

# Adapters that a phone in the room cannot reach: a VPN's, and a container's or virtual machine's.
_TUNNEL = re.compile(
    r"^(ipsec|ppp|tap|u?tun|wg|zt)|lynx|tailscale|vpn|warp|wireguard|zerotier", re.IGNORECASE
)
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|veth|virbr)|vbox|virtual|vmnet", re.IGNORECASE
)
_VIRTUALBOX = IPv4Network("192.168.56.0/24")  # Windows calls its adapter plain "Ethernet 2"
_SMALLEST_LAN = 8  # addresses in a network; a tunnel's often has one, or four

_DOCUMENTATION_ADDRESS = (
    "192.0.2.1",
    9,
)  # only a default route leads there
_WIDE_BLOCKS = {"cp932", "cp936", "cp949", "cp950"}  # Windows' East Asian code pages


def own_addresses() -> list[str]:
    """This computer's IPv4 addresses, read from its adapters, the likeliest for a class first."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (adapter, IPv4Interface(f"{each.address}/{each.netmask or 24}"))
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if adapter in up and each.family == socket.AF_INET
    ]
    routed = _default_routes_address()
    found.sort(key=lambda pair: _unlikeliness(pair[0], pair[1], routed))
    return list(dict.fromkeys(str(address.ip) for _, address in found if not address.is_loopback))


def _default_routes_address() -> str | None:
    """Connecting a UDP socket chooses its route, and sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_DOCUMENTATION_ADDRESS)
            return str(probe.getsockname()[0])
    except OSError:  # a hotspot or a travel router may give none
        return None


def _unlikeliness(adapter: str, address: IPv4Interface, routed: str | None) -> tuple[bool, ...]:
    """A VPN often owns the default route. So does a virtual switch, which phones do reach."""
    is_tunnel = bool(_TUNNEL.search(adapter)) or address.network.num_addresses < _SMALLEST_LAN
    is_virtual = bool(_VIRTUAL.search(adapter)) or address.ip in _VIRTUALBOX
    is_routed = str(address.ip) == routed
    return address.is_link_local, is_tunnel, not is_routed, is_virtual, not address.is_private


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
    lines = [
        _qr_code(for_external_browser(first))
        if _draws_blocks()
        else text("This terminal cannot draw a QR code. The page of a table or a class shows one."),
        text("Other devices on this network can open {url}", url=first),
    ]
    if others:
        hint = text("If they cannot, try {urls}, and give the one that works to --address.")
        lines.append(hint.fill(urls=", ".join(others)))
    return "\n".join(map(str, lines))


def _draws_blocks() -> bool:
    """Whether half blocks fill one cell each. Drawn without them, a code outgrows the window."""
    try:
        "█▀▄".encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return False
    # Python writes UTF-8 to any Windows console. The old one's font follows its code page, or the
    # system's; Windows Terminal's does not.
    code_pages = {os.device_encoding(1), locale.getencoding()}
    return "WT_SESSION" in os.environ or code_pages.isdisjoint(_WIDE_BLOCKS)


def _qr_code(address: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(address).terminal(drawn, compact=True, border=2)
    lines = drawn.getvalue().splitlines()
    # White on black, whatever the terminal's colours. Windows' old console would print the codes.
    if sys.stdout.isatty() and (sys.platform != "win32" or "WT_SESSION" in os.environ):
        lines = [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return "\n".join(lines)
