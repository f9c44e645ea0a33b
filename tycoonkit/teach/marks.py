"""One thing that a pupil did with one word or lesson, in an assignment or in a game."""

from typing import Literal, NamedTuple

Event = Literal["chance", "right", "wrong", "hint"]


class Mark(NamedTuple):
    """One line of a mark book.

    pupil: the name that they gave.
    item: a listed word in lower case, or a lesson's title.
    event: "chance" each time that it was put before them, then "right", "wrong" or "hint".
    given: the wrong answer, such as a misspelling.
    """

    pupil: str
    item: str
    event: Event
    given: str = ""
