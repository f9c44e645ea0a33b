"""What swans score at the end. No game is needed."""

from collections.abc import Iterable
from dataclasses import dataclass

from tycoonkit.castles.art import pictures
from tycoonkit.castles.components import SWAN_COLOURS, SWANS_PER_COLOUR
from tycoonkit.castles.ending import swan_line, swan_sets
from tycoonkit.core.rule import Line
from tycoonkit.core.text import excerpt, text


@dataclass(frozen=True, slots=True)
class SwanSet(Line):
    """The line for one set. `swans` is its colours, and it draws them."""

    swans: tuple[str, ...] = ()

    def _repr_svg_(self) -> str:
        return pictures.swans(self.swans)


def score_swans(colours: Iterable[str]) -> tuple[SwanSet, ...]:
    """The best sets that these swans make, largest first: a `Line` for each, with its `swans`."""
    lines = []
    for swans in swan_sets(checked_swans(colours)):
        line = swan_line(0, len(swans))
        lines.append(SwanSet(line.rule, line.sentence, line.points, swans=swans))
    return tuple(lines)


def checked_swans(colours: Iterable[str]) -> tuple[str, ...]:
    """In the order of their colours."""
    if isinstance(colours, str):
        cause = text("Give {name} as a list, not {given}.")
        raise TypeError(cause.fill(name="colours", given=excerpt(repr(colours))))
    swans = list(colours)
    for colour in swans:
        if colour not in SWAN_COLOURS:
            cause = text("There is no “{given}” swan. Choose from {choices}.")
            raise ValueError(cause.fill(given=excerpt(colour), choices=", ".join(SWAN_COLOURS)))
        if swans.count(colour) > SWANS_PER_COLOUR:
            raise ValueError(text("There are only eight swans of each colour."))
    return tuple(sorted(swans, key=list(SWAN_COLOURS).index))
