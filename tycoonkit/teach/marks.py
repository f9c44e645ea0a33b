"""One thing that a pupil did with one word or lesson, in an assignment or in a game."""

import unicodedata
from typing import Literal, NamedTuple

Event = Literal["chance", "right", "wrong", "hint", "joined", "listed"]


class Mark(NamedTuple):
    """One line of a mark book. A pupil's marks are in the order in which they happened.

    pupil: the name that they gave.
    item: a listed word in lower case, or a lesson's title.
    event: "chance" each time that it was put before them, then "right", "wrong" or "hint".
        "joined" names a pupil and no item. "listed" names an item and no pupil.
    given: the wrong answer, such as a misspelling. For "listed", the word's meaning.
    source: the title of the assignment or class, by which a mark book shows them apart.
    in_game: a player may choose another word, so a chance that is not taken is no miss.
    """

    pupil: str
    item: str
    event: Event
    given: str = ""
    source: str = ""
    in_game: bool = False


def plain_name(name: str) -> str:
    """Names that differ only in case, spaces or width are one pupil's."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())
