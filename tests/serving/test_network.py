import socket

import pytest

from tycoonkit.serving import CannotServe
from tycoonkit.serving.network import listen


@pytest.fixture
def busy():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_a_busy_port_that_was_asked_for_is_an_error(busy):
    with pytest.raises(CannotServe, match=f"Port {busy} is busy"):
        listen(busy, usual=busy)


def test_a_busy_usual_port_gives_way_to_another_and_says_so(busy, capsys):
    with listen(None, usual=busy) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert port > busy
    assert capsys.readouterr().out == f"Port {busy} is busy, so using {port}.\n"
