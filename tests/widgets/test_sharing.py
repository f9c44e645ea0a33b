"""The control that lets phones join."""

import asyncio
from urllib.parse import urlsplit

import pytest

from tests.widgets import visitors
from tests.widgets.test_shared import open_class
from tests.widgets.visitors import notice, opens, send
from tycoonkit import letters
from tycoonkit.core.environment import SWITCH
from tycoonkit.core.sharing import SharingState, SharingSwitch
from tycoonkit.widgets.multiplayer import own_machine

SHARED = "http://192.168.1.7:8866"

pytestmark = pytest.mark.usefixtures("web_app")


@pytest.fixture
def switch(monkeypatch, tmp_path):
    monkeypatch.setenv(SWITCH, str(tmp_path))
    monkeypatch.setattr(visitors, "SITE", "http://127.0.0.1:8866")
    monkeypatch.setattr(own_machine, "PATIENCE_SECONDS", 0.2)
    return SharingSwitch(tmp_path)


def control(page):
    return page._scene["invitation"]["sharing"]


def ask_to_share(page, header=None):
    """With no `header`, the page never fetches the picture, as a phone cannot."""

    async def converse():
        send(page, "share", name="start")
        await asyncio.sleep(0.05)
        if header is not None:
            address = urlsplit(control(page)["picture"])
            _, writer = await asyncio.open_connection(address.hostname, address.port)
            writer.write(f"GET {address.path} HTTP/1.1\r\n{header}\r\n".encode())
            writer.close()
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})

    asyncio.run(converse())


def test_the_servers_own_browser_switches_it_and_the_link_follows(switch):
    teacher = open_class()
    assert [it["label"] for it in control(teacher)["actions"]] == ["Let phones join"]
    ask_to_share(teacher, "Sec-Fetch-Site: same-site\r\n")
    assert (switch.take_request(), switch.take_request()) == ("start", None)
    switch.publish(SharingState(SHARED, is_listening=True))
    assert send(teacher, "dismiss")["invitation"]["link"].startswith(f"{SHARED}/")
    assert [it["label"] for it in control(teacher)["actions"]] == ["Stop sharing"]


@pytest.mark.parametrize(
    "header", [None, "X-Forwarded-For: 192.0.2.7\r\n", "Sec-Fetch-Site: cross-site\r\n"]
)
def test_no_phone_proxy_or_other_site_switches_it(switch, header):
    page = open_class()
    ask_to_share(page, header)
    assert switch.take_request() is None
    assert "Only a browser on the computer" in notice(page._scene)


def test_neither_a_pupil_nor_a_host_on_another_device_is_offered_it(switch, monkeypatch):
    assert control(opens(letters, "pupil", open_class()._scene["code"])) is None
    monkeypatch.setattr(visitors, "SITE", SHARED)
    assert control(open_class()) is None


@pytest.mark.parametrize(
    ("problem", "words"),
    [
        ("no network", "on no network"),
        ("port busy", "Another program is using 192.168.1.7:8866"),
        ("cannot listen", "does not let the kit use 192.168.1.7:8866"),
        ("address changed", "address has changed"),
    ],
)
def test_each_problem_has_its_message(switch, problem, words):
    switch.publish(SharingState(problem=problem, problem_at="192.168.1.7:8866"))
    assert words in control(open_class())["text"]


def test_a_server_with_no_switch_gives_advice_unless_it_is_shared(switch, monkeypatch):
    monkeypatch.delenv(SWITCH)
    advice = control(open_class())
    assert ("use: tycoonkit serve" in advice["text"], advice["actions"]) == (True, [])
    monkeypatch.setenv("TYCOONKIT_ADDRESS", SHARED)
    assert control(open_class()) is None
