"""Picking a game's own chapters and lessons by id, to make a course of them."""

from collections.abc import Sequence
from types import ModuleType
from typing import TypeVar

from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.lesson import Chapter, Lesson

Picked = TypeVar("Picked", Chapter, Lesson)


def chapters(game: ModuleType | type[SimpleGame], *ids: str) -> list[Chapter]:
    """The game's chapters with these ids, in this order: `chapters(letters, "powers", "basics")`.

    With no ids, all of them.
    """
    return _picked(_shipped(game), ids, text("There is no chapter “{name}”. Choose from: {ids}."))


def lessons(game: ModuleType | type[SimpleGame], *ids: str) -> list[Lesson]:
    """The game's lessons with these ids, in this order: `lessons(letters, "pay", "spell")`.

    With no ids, all of them.
    """
    shipped = [lesson for chapter in _shipped(game) for lesson in chapter.lessons]
    return _picked(shipped, ids, text("There is no lesson “{name}”. Choose from: {ids}."))


def _shipped(game: ModuleType | type[SimpleGame]) -> Sequence[Chapter]:
    if not hasattr(game, "Game"):
        raise TypeError(text("Give the game’s module first, such as letters."))
    return coach_for(game.Game.kind).chapters()


def _picked(shipped: Sequence[Picked], ids: Sequence[str], unknown: Text) -> list[Picked]:
    by_id = {each.id: each for each in shipped}
    for name in ids:
        if not isinstance(name, str):
            raise TypeError(text("Give each id as a string of its own, not in a list."))
        if name not in by_id:
            raise ValueError(unknown.fill(name=excerpt(name), ids=", ".join(by_id)))
    return [by_id[name] for name in ids] if ids else list(shipped)
