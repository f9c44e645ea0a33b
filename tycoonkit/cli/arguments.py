"""What the subcommands share."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from tycoonkit.core.text import Text, text


class BadInput(Exception):
    """Arguments that parse, but make no sense."""


def add(parser: argparse.ArgumentParser, name: str, summary: Text, **details: Any) -> None:
    """An argument whose help is in the user's language."""
    parser.add_argument(name, help=str(summary), **details)


def count(value: str) -> int:
    if value.isdecimal() and int(value) >= 1:
        return min(int(value), sys.maxsize)
    raise argparse.ArgumentTypeError(
        text("give a number from 1 up, not {value}", value=repr(value))
    )


def between(least: int, most: int) -> Callable[[str], int]:
    def number(value: str) -> int:
        if value.isdecimal() and least <= int(value) <= most:
            return int(value)
        cause = text("give a number from {least} to {most}, not {value}", value=repr(value))
        raise argparse.ArgumentTypeError(cause.fill(least=least, most=most))

    return number
