"""`tycoonkit serve` on a computer whose network addresses the test chooses.

They are loopback addresses, so nothing listens beyond this computer.
"""

import sys
from contextlib import contextmanager

import pytest

from tests.browser import launch

WIFI, CABLE = "127.0.0.2", "127.0.0.3"

needs_loopback_range = pytest.mark.skipif(sys.platform != "linux", reason="needs 127.0.0.2")

_SERVE = """
import pathlib, sys
from tycoonkit.cli import main
from tycoonkit.serving import sharing
sharing.own_addresses = lambda: pathlib.Path(sys.argv[1]).read_text().split()
main(sys.argv[2:])
"""


@contextmanager
def serve_on_wifi(scratch, *arguments):
    """The server's `addresses` is a file that lists them."""
    addresses = scratch / "addresses"
    addresses.write_text(WIFI)
    options = ["--no-browser", "--port", str(launch.free_port()), *arguments]
    with launch.Server([sys.executable, "-c", _SERVE, str(addresses), "serve", *options]) as server:
        server.addresses = addresses
        yield server
