"""The moves, and their notation: `str(move)` writes it and `parse` reads it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tycoonkit.castles import rulebook
from tycoonkit.castles.rooms import MOAT, MOATS, Room, Tile
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import excerpt, text

LONGEST_NOTATION = 400
_PLACE = re.compile(r"(.+?) ?@ ?(-?[0-9]{1,6}) ?, ?(-?[0-9]{1,6})(?: r([0-3]))?")


def _name(item: object) -> str:
    """A name as given, or that of a room, or of the room of an offer, a ware or a tile."""
    room = getattr(item, "room", item)
    if not isinstance(room, Room | str):
        raise TypeError(text("Give a name, not {given}.", given=excerpt(repr(item))))
    return room.name if isinstance(room, Room) else " ".join(room.split())


def _names(items: object) -> tuple[str, ...]:
    if isinstance(items, Iterable) and not isinstance(items, str) and not hasattr(items, "room"):
        return tuple(map(_name, items))
    return (_name(items),)


def _ids(items: object) -> tuple[str, ...]:
    return tuple(sorted(name.lower() for name in _names(items)))


@dataclass(frozen=True, slots=True)
class Build:
    """Build a room, hallway, stairs, moat or passage, paying for it if it has a price."""

    room: str
    x: int
    y: int
    turns: int = 0

    def __post_init__(self) -> None:
        if type(self.room) is not str:
            object.__setattr__(self, "room", _name(self.room))

    @classmethod
    def of(cls, tile: Tile) -> Build:
        """The move that builds this tile in its place."""
        return cls(tile.room.name, tile.x, tile.y, tile.turns)

    def __str__(self) -> str:
        for side, moat in MOATS.items() if self.room == MOAT.name else ():
            if moat[1:4] == (self.x, self.y, self.turns):
                return f"moat {side}"
        return f"build {self.room} @{self.x},{self.y} r{self.turns}"


@dataclass(frozen=True, slots=True)
class Take:
    """Take 5,000 marks from the bank."""

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Price:
    """Put these rooms in the dearest slots still open. One move may price some, or all."""

    rooms: tuple[str, ...]

    def __init__(self, rooms: str | Room | Iterable[Room | str]) -> None:
        object.__setattr__(self, "rooms", _names(rooms))

    def __str__(self) -> str:
        return f"price {'; '.join(self.rooms)}"


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep these of the bonus cards drawn."""

    cards: tuple[str, ...]

    def __init__(self, cards: str | Iterable[str]) -> None:
        object.__setattr__(self, "cards", _ids(cards))

    def __str__(self) -> str:
        return f"keep {' '.join(self.cards)}"


@dataclass(frozen=True, slots=True)
class Claim:
    """Take a reward: a kind of room, or "ring". "sleeping" and "ring" name a stack by its size."""

    reward: str
    size: int = 0

    def __post_init__(self) -> None:
        if type(self.size) is not int:
            raise TypeError(text("Give the stack’s size as a whole number."))
        object.__setattr__(self, "reward", _name(self.reward).lower())

    def __str__(self) -> str:
        return f"claim {self.reward} {self.size}" if self.size else f"claim {self.reward}"


@dataclass(frozen=True, slots=True)
class Stack:
    """Put these tiles on the deck, the top one first."""

    rooms: tuple[str, ...]

    def __init__(self, rooms: str | Room | Iterable[Room | str]) -> None:
        object.__setattr__(self, "rooms", _names(rooms))

    def __str__(self) -> str:
        return f"stack {'; '.join(self.rooms)}"


@dataclass(frozen=True, slots=True)
class Sell:
    """Sell swans, named by colour."""

    swans: tuple[str, ...]

    def __init__(self, swans: str | Iterable[str]) -> None:
        object.__setattr__(self, "swans", _ids(swans))

    def __str__(self) -> str:
        return f"sell {' '.join(self.swans)}"


@dataclass(frozen=True, slots=True)
class Pass:
    """End the turn, or decline the reward at hand."""

    def __str__(self) -> str:
        return "pass"


Move = Build | Take | Price | Keep | Claim | Stack | Sell | Pass


def parse(notation: str) -> Move:
    verb, *words = (notation.split() if len(notation) <= LONGEST_NOTATION else []) or [""]
    rest = " ".join(words)
    rooms = [name.strip() for name in rest.split(";")]
    match verb.lower(), rest.lower().split():
        case "take", []:
            return Take()
        case "pass", []:
            return Pass()
        case "moat", [side] if side in MOATS:
            return Build.of(MOATS[side])
        case "build", _ if place := _PLACE.fullmatch(rest):
            return Build(place[1], int(place[2]), int(place[3]), int(place[4] or 0))
        case "price", [_, *_]:
            return Price(rooms)
        case "stack", [_, *_]:
            return Stack(rooms)
        case "keep", [_, *_] as cards:
            return Keep(cards)
        case "sell", [_, *_] as swans:
            return Sell(swans)
        case "claim", [reward]:
            return Claim(reward)
        case "claim", [reward, size] if re.fullmatch("[0-9]{1,4}", size):
            return Claim(reward, int(size))
    raise unreadable(notation)


def unreadable(move: object) -> IllegalMove:
    examples = "“build Hallway @3,1 r0”, “take”, “moat east”, “pass”"
    sentence = text("“{move}” is not a move. Moves look like {examples}.", examples=examples)
    return IllegalMove(rulebook.ACTION, sentence.fill(move=excerpt(move)))
