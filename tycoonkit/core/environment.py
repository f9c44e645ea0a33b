"""What `tycoonkit serve` tells its kernels, by environment variable."""

import os
import re
import sys

DATA = "TYCOONKIT_DATA"  # the folder in which games are kept, or a PostgreSQL URL
ADDRESS = "TYCOONKIT_ADDRESS"  # where other devices find the server: "http://192.168.1.7:8866"
SERVED = "TYCOONKIT_SERVED"  # that this is the kit's own server, which leads /CODE to its table
EXPECTED = "TYCOONKIT_EXPECTED"  # the folder in which a page says that pupils are coming
SWITCH = "TYCOONKIT_SWITCH"  # the folder in which a page asks for sharing; unset under --share

_PATH = re.compile(r"[/\\~.]|[A-Za-z]:[/\\]")
_DATABASE = re.compile(
    r"""^\s*postgres(ql)?(\+\w+)?(:|//)
    | :.*@  # USER:PASSWORD@HOST
    | password\s*= | (^|\s)(host|dbname|service)\s*=  # libpq's other form""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)


def data_place() -> str:
    """A folder or a URL. Never show it, since a URL may hold a password."""
    from platformdirs import user_data_dir  # a static site does without it

    return os.environ.get(DATA) or user_data_dir("tycoonkit")


def is_url(place: str) -> bool:
    """Whether it was meant as a database's URL. A mistyped one must not become a folder's name."""
    return "://" in place or names_a_database(place)


def names_a_database(argument: str) -> bool:
    """Whether it looks like PostgreSQL's URL, however mistyped, or may hold a password."""
    is_a_path = _PATH.match(argument) and "://" not in argument
    return not is_a_path and bool(_DATABASE.search(argument))


def in_browser() -> bool:
    """Whether this Python runs in the browser, as on a static site."""
    return sys.platform == "emscripten"


def serves_a_page() -> bool:
    """Whether this kernel is behind `tycoonkit serve`, or plain Voila, which sets the second."""
    return SERVED in os.environ or "VOILA_PREHEAT" in os.environ
