"""Which address is given out, and which names the server answers to."""

import io
import socket
from types import SimpleNamespace

import pytest
import segno

from tycoonkit.serving import CannotServe, sharing


def plug_in(monkeypatch, **adapters):
    addresses = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name != "down") for name in adapters}
    monkeypatch.setattr(sharing.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(sharing.psutil, "net_if_stats", lambda: states)


def test_the_rooms_network_comes_before_virtual_ones(monkeypatch):
    plug_in(
        monkeypatch,
        lo="127.0.0.1",
        eth1="169.254.0.2",
        docker0="172.17.0.1",
        down="10.0.0.2",
        wlan0="192.168.1.7",
    )
    assert sharing.shared_hosts(None) == ["192.168.1.7", "172.17.0.1", "169.254.0.2"]


def test_sharing_needs_a_network(monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1")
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
    assert rows[:-1] == [list(row) for row in segno.make_qr(first).matrix_iter(border=2)]
    assert first in one
    assert second in other


def test_a_terminal_with_no_block_characters_gets_colours(monkeypatch):
    monkeypatch.setattr("sys.stdout", io.TextIOWrapper(io.BytesIO(), encoding="ascii"))
    assert sharing.invitation(["http://192.168.1.7:8866"]).isascii()
