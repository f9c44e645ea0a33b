"""Sharing that is switched on and off while the server runs."""

import socket
from http.client import HTTPConnection

import pytest

from tests.serving.pages import code, write_notebook
from tests.serving.switched import CABLE, WIFI, needs_loopback_range, serve_on_wifi
from tests.serving.visitor import Visitor, ask, until
from tycoonkit.core.sharing import SharingState, SharingSwitch

pytestmark = needs_loopback_range

PROBE = """
import os, anywidget
from tycoonkit.core.environment import SWITCH
from tycoonkit.core.sharing import shared_origin
from tycoonkit.widgets.framework.notices import fault

probe = anywidget.AnyWidget()
probe.on_msg(lambda *_: probe.send({
    "folder": os.environ[SWITCH],
    "origin": shared_origin(),
    "notice": fault("Oops.", RuntimeError("a secret hand")),
}))
probe
"""


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "probe.ipynb", code(PROBE))
    write_notebook(folder / "index.ipynb", code("raise RuntimeError('a secret')"))
    with serve_on_wifi(folder, str(folder)) as server, Visitor(server, "probe.ipynb") as visitor:
        server.visitor, server.switch = visitor, SharingSwitch(visitor.call()["folder"])
        yield server


@pytest.fixture
def server(running):
    yield running
    running.addresses.write_text(WIFI)
    switch(running, "stop")


def switch(server, request):
    before = server.switch.state()
    server.switch.ask(request)
    if request == "stop":
        until(lambda: server.switch.state() == SharingState())
    else:
        until(lambda: server.switch.state() != before)
    return server.switch.state()


def status_at(server, address, **headers):
    connection = HTTPConnection(address, server.port)
    try:
        connection.request("GET", "/join", headers=headers)
        return connection.getresponse().status
    except ConnectionRefusedError:
        return None
    finally:
        connection.close()


def test_a_running_kernel_learns_the_address_on_the_same_port(server):
    assert (status_at(server, WIFI), server.visitor.call()["origin"]) == (None, "")
    switch(server, "start")
    assert status_at(server, WIFI) == 200
    assert server.visitor.call()["origin"] == f"http://{WIFI}:{server.port}"
    assert status_at(server, WIFI, Host="192.168.1.7") == 200
    assert status_at(server, WIFI, Host="another.invalid") == 403
    switch(server, "stop")
    assert (status_at(server, WIFI), server.visitor.call()["origin"]) == (None, "")
    assert status_at(server, "127.0.0.1", Host="192.168.1.7") == 403


def test_stopping_drops_a_phone_that_is_connected_but_not_the_teacher(server):
    switch(server, "start")
    phone = Visitor(server, "probe.ipynb")
    phone.connect(sock=socket.create_connection((WIFI, server.port)))
    assert phone.call()["origin"]
    switch(server, "stop")
    until(lambda: phone.socket.close_code)
    phone.leave()
    assert server.visitor.call()


def test_tracebacks_are_hidden_while_it_is_shared_even_in_a_spare_page(server):
    assert "secret" in str(server.visitor.call()["notice"])
    switch(server, "start")
    assert server.visitor.call()["notice"] == {"text": "Oops."}
    page = ask(server, "/voila/render/index.ipynb").text
    assert ("stopped with an error" in page, "secret" in page) == (True, False)
    switch(server, "stop")
    assert "a secret" in ask(server, "/voila/render/index.ipynb").text


def test_with_no_network_it_says_so(server):
    server.addresses.write_text("")
    assert switch(server, "start").problem == "no network"


def test_a_taken_port_is_named_and_another_address_may_be_tried(server):
    server.addresses.write_text(f"{WIFI} {CABLE}")
    with socket.create_server((WIFI, server.port)):
        busy = SharingState(
            has_other_address=True, problem="port busy", problem_at=f"{WIFI}:{server.port}"
        )
        assert switch(server, "start") == busy
        assert switch(server, "next").origin == f"http://{CABLE}:{server.port}"


def test_sharing_goes_on_when_the_same_address_comes_back(server):
    shared = switch(server, "start")
    server.addresses.write_text("")
    until(lambda: server.switch.state().problem == "no network")
    assert server.switch.state().is_listening
    server.addresses.write_text(WIFI)
    until(lambda: server.switch.state() == shared)


def test_a_new_network_is_not_shared_until_the_teacher_asks(server):
    switch(server, "start")
    server.addresses.write_text(CABLE)
    until(lambda: server.switch.state().problem == "address changed")
    assert (server.visitor.call()["origin"], status_at(server, CABLE)) == ("", None)
    switch(server, "start")
    assert (status_at(server, WIFI), status_at(server, CABLE)) == (None, 200)
