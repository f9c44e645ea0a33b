"""What a game supplies so that a class's play can be marked."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, Protocol

from tycoonkit.teach.marks import Event, Mark


class Note(NamedTuple):
    """What a pupil did in a turn that its moves do not show: a hint taken, or a word refused."""

    pupil: str
    round: int
    event: Event
    item: str
    given: str = ""


class Marker(Protocol):
    """Made from one game, which it follows. It is asked again after every move."""

    def listed(self) -> Mapping[str, str]:
        """The items that are being practised, in order, each with its meaning if it has one."""

    def marks(self, pupils: Collection[tuple[int, str]], notes: Sequence[Note]) -> list[Mark]:
        """For these seats and names only, in order of play."""
