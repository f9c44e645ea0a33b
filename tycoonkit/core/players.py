"""Who sits at the table."""

import unicodedata
from collections.abc import Iterable

from tycoonkit.core.text import text

LONGEST_NAME = 100
Names = tuple[str, ...]  # one for each seat


def seat_names(players: int | Iterable[str], allowed: range) -> tuple[str, ...]:
    """One checked name for each seat, from the names or from a head count."""
    if isinstance(players, str | bool) or not isinstance(players, int | Iterable):
        raise TypeError(text("Give the players as a number or as a list of names."))
    if isinstance(players, int):
        _check_count(players, allowed)
        return tuple(map(default_name, range(players)))
    names = tuple(map(checked_name, players))
    _check_count(len(names), allowed)
    return names


def default_name(seat: int) -> str:
    return str(text("Player {number}", number=seat + 1))


def is_plain_name(name: str) -> bool:
    """False if it has characters that SVG or UTF-8 cannot carry."""
    return not any(unicodedata.category(c) in ("Cc", "Cs") or c in "\ufffe\uffff" for c in name)


def _check_count(count: int, allowed: range) -> None:
    if count not in allowed:
        raise ValueError(
            text(
                "This game is for {fewest} to {most} players, not {count}.",
                fewest=allowed[0],
                most=allowed[-1],
                count=count,
            )
        )


def checked_name(name: object, longest: int = LONGEST_NAME) -> str:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(text("Every player needs a name."))
    if len(name) > longest:
        raise ValueError(text("A name can have at most {limit} characters.", limit=longest))
    if not is_plain_name(name):
        raise ValueError(text("A name cannot contain line breaks or control characters."))
    return name
