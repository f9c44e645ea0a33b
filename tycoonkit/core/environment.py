"""What `tycoonkit serve` tells its kernels, by environment variable."""

import os
import sys
from pathlib import Path

DATA = "TYCOONKIT_DATA"  # the folder in which games are kept
ADDRESS = "TYCOONKIT_ADDRESS"  # where other devices find the server: "http://192.168.1.7:8866"
SERVED = "TYCOONKIT_SERVED"  # that this is the kit's own server, which leads /CODE to its table
EXPECTED = "TYCOONKIT_EXPECTED"  # the folder in which a page says that pupils are coming


def data_folder() -> Path:
    from platformdirs import user_data_path  # a static site does without it

    named = os.environ.get(DATA) or user_data_path("tycoonkit")
    return Path(os.path.expanduser(named))  # noqa: PTH111 (it never raises)


def in_browser() -> bool:
    """Whether this Python runs in the browser, as on a static site."""
    return sys.platform == "emscripten"


def serves_a_page() -> bool:
    """Whether this kernel is behind `tycoonkit serve`, or plain Voila, which sets the second."""
    return SERVED in os.environ or "VOILA_PREHEAT" in os.environ
