"""Which address is given out, and which names the server answers to."""

import socket
from contextlib import nullcontext
from ipaddress import IPv4Interface
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import segno

from tycoonkit.serving import CannotServe, sharing


def plug_in(monkeypatch, adapters, routed=None):
    """`routed` is the address of the default route. No real socket is made."""
    interfaces = {name: IPv4Interface(address) for name, address in adapters.items()}
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=str(it.ip), netmask=str(it.netmask))]
        for name, it in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "down") for name in adapters}
    monkeypatch.setattr(sharing.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(sharing.psutil, "net_if_stats", lambda: states)
    probe = Mock(spec=["connect", "getsockname"])
    probe.connect.side_effect = None if routed else OSError("Network is unreachable")
    probe.getsockname.return_value = (routed, 50000)
    monkeypatch.setattr(socket, "socket", lambda *_: nullcontext(probe))


def test_the_rooms_network_comes_before_virtual_ones(monkeypatch):
    adapters = {
        "lo": "127.0.0.1/8",
        "eth1": "169.254.0.2/16",
        "docker0": "172.17.0.1/16",
        "down": "10.0.0.2/8",
        "wlan0": "192.168.1.7/24",
    }
    plug_in(monkeypatch, adapters)
    assert sharing.shared_hosts(None) == ["192.168.1.7", "172.17.0.1", "169.254.0.2"]


@pytest.mark.parametrize(
    ("wrong", "right", "routed"),
    [
        pytest.param("乙太網路 2=192.168.99.1/24", "Wi-Fi=10.1.2.3/16", "right", id="unnamed"),
        pytest.param("eth1=192.168.99.1/24", "eth0=203.0.113.7/24", "right", id="public"),
        pytest.param(
            "vEthernet (WSL)=172.20.0.1/20", "vEthernet (LAN)=10.1.2.3/16", "right", id="Hyper-V"
        ),
        pytest.param("utun4=10.8.0.2/24", "en0=192.168.1.7/24", "wrong", id="named VPN"),
        pytest.param("Office=10.8.0.2/32", "Wi-Fi=192.168.1.7/24", "wrong", id="unnamed VPN"),
        pytest.param("Ethernet 2=192.168.56.1/24", "Wi-Fi=192.168.8.9/24", None, id="router"),
        pytest.param("docker0=172.17.0.1/16", "wlan0=10.42.0.1/24", None, id="own hotspot"),
        pytest.param("docker0=172.17.0.1/16", "en0=172.20.10.2/28", None, id="phone's hotspot"),
    ],
)
def test_the_default_route_comes_first_unless_it_is_a_vpns(monkeypatch, wrong, right, routed):
    adapters = dict(each.split("=") for each in (wrong, right))
    wrong, right = (address.partition("/")[0] for address in adapters.values())
    plug_in(monkeypatch, adapters, {"wrong": wrong, "right": right}.get(routed))
    assert sharing.shared_hosts(None) == [right, wrong]


def test_sharing_needs_a_network(monkeypatch):
    plug_in(monkeypatch, {"lo": "127.0.0.1/8"})
    with pytest.raises(CannotServe, match="on no network"):
        sharing.shared_hosts(None)


@pytest.mark.parametrize(
    ("host", "alone", "shared"),
    [
        ("localhost", True, True),
        ("[::1]", True, True),
        ("192.168.1.9", False, True),
        ("school.invalid", False, True),
        ("desk.local", False, True),
        ("127.0.0.1.another.invalid", False, False),
        ("%2fetc", False, False),
    ],
)
def test_its_own_names(monkeypatch, host, alone, shared):
    monkeypatch.setattr(socket, "gethostname", lambda: "Desk")
    assert sharing.is_own_host(host, []) == alone
    assert sharing.is_own_host(host, ["school.invalid"]) == shared


def test_the_invitation_draws_the_first_address_and_names_the_rest():
    first, second = "http://192.168.1.7:8866", "http://10.0.0.2:8866"
    *picture, one, other = sharing.invitation([first, second]).splitlines()
    dark = {"█": (0, 0), "▀": (0, 1), "▄": (1, 0), " ": (1, 1)}
    rows = [[dark[block][half] for block in line] for line in picture for half in (0, 1)]
    code = segno.make_qr(f"{first}/?openExternalBrowser=1")
    assert rows[:-1] == [list(row) for row in code.matrix_iter(border=2)]
    assert one.endswith(first)
    assert second in other


@pytest.mark.parametrize(
    ("output", "console", "system", "is_windows_terminal", "draws"),
    [
        ("utf-8", "cp950", "cp950", False, False),
        ("utf-8", "cp65001", "cp950", False, False),  # after chcp, the font is still Chinese
        ("utf-8", "cp950", "cp1252", False, False),
        ("cp950", None, "cp950", True, False),  # piped, in an encoding that lacks ▀
        ("ascii", None, "cp1252", False, False),
        ("utf-8", "cp950", "cp950", True, True),
        ("utf-8", "cp437", "cp1252", False, True),
    ],
)
def test_a_console_that_would_spoil_the_code_gives_way_to_the_page(
    monkeypatch, output, console, system, is_windows_terminal, draws
):
    stdout = SimpleNamespace(encoding=output, isatty=lambda: bool(console))
    environ = {"WT_SESSION": "1"} if is_windows_terminal else {}
    fake_os = SimpleNamespace(device_encoding=lambda _: console, environ=environ)
    monkeypatch.setattr(sharing, "sys", SimpleNamespace(platform="win32", stdout=stdout))
    monkeypatch.setattr(sharing, "os", fake_os)
    monkeypatch.setattr(sharing, "locale", SimpleNamespace(getencoding=lambda: system))
    printed = sharing.invitation(["http://192.168.1.7:8866"])
    assert ("█" in printed, "cannot draw a QR code" in printed) == (draws, not draws)
    assert ("\x1b" in printed) == (draws and is_windows_terminal)
    assert printed.endswith("can open http://192.168.1.7:8866")
