"""The limits that a bot plays under, and the ways in which it can fail."""

import re
from dataclasses import dataclass
from math import isfinite
from typing import Literal, NamedTuple

from tycoonkit.core.text import excerpt, text

Kind = Literal["load", "error", "illegal", "time", "memory", "exit"]
LEAST_MEMORY = 100  # megabytes; Python and the kit take about half of that
_LEAST_LOADING_SECONDS = 10


@dataclass(frozen=True)
class Limits:
    """Seconds for each move, and megabytes for the bot's process."""

    seconds: float = 1
    memory: int = 512

    def __post_init__(self) -> None:
        seconds, memory = self.seconds, self.memory
        if not isinstance(seconds, int | float) or not isfinite(seconds) or seconds <= 0:
            cause = text("Give the seconds for a move as a number above 0, not {given}.")
            raise ValueError(cause.fill(given=excerpt(repr(seconds))))
        if type(memory) is not int or memory < LEAST_MEMORY:
            cause = text("Give the memory as a whole number of megabytes, at least {least}.")
            raise ValueError(cause.fill(least=LEAST_MEMORY))

    @property
    def loading_seconds(self) -> float:
        """For the code at the top of a bot's file."""
        return max(_LEAST_LOADING_SECONDS, self.seconds)


class Fault(NamedTuple):
    kind: Kind
    cause: str
    traceback: str = ""


def places_in(traceback: str) -> tuple[str, ...]:
    """Each frame's file and line. Two errors that share them are one bug."""
    return tuple(re.findall(r'File ".*", line \d+', traceback))


class BotFault(Exception):
    def __init__(self, kind: Kind, cause: object, traceback: str = "") -> None:
        super().__init__(kind, str(cause), traceback)
        self.fault = Fault(kind, str(cause), traceback)

    def __str__(self) -> str:
        return self.fault.cause


class CannotStart(RuntimeError):
    """A process of the kit's own failed, which is no bot's fault."""

    def __str__(self) -> str:
        return str(text("A process for the tournament failed. {cause}", cause=self.args[0]))
