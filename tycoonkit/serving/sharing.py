"""`--share`: where other devices find this computer, and the QR code that tells them."""

from __future__ import annotations

import re
import socket
from ipaddress import IPv4Address

import psutil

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
