"""What the subcommands share."""

import argparse
import sys

from tycoonkit.core.text import text


class BadInput(Exception):
    """Arguments that parse, but make no sense."""


def count(value: str) -> int:
    if value.isdecimal() and int(value) >= 1:
        return min(int(value), sys.maxsize)
    raise argparse.ArgumentTypeError(
        text("give a number from 1 up, not {value}", value=repr(value))
    )
