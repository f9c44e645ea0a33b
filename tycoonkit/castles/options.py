"""Which parts of the game are in play, and the house rules."""

from __future__ import annotations

from dataclasses import dataclass, fields
from os import PathLike

from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.files import StrPath
from tycoonkit.core.game import check_round_limit
from tycoonkit.core.text import excerpt, text


@dataclass(frozen=True, kw_only=True)
class Rules:
    """`Rules()` is the base game. The first four options are the modules of Secrets.

    swans: they need `new_rooms`.
    courtyards: whether that favor can be drawn. By default it comes with any module.
    hallway_entrances: a hallway's doors count as entrances for favors and bonus cards.
    moats_score_later_rooms: each moat also scores the rooms that are built after it.
    traded_swans_differ: swans sold together must be of different colours.
    tiles: your own `TileSet`, or the path of its file.
    round_limit: the game stops after this many rounds.
    """

    moats: bool = False
    passages: bool = False
    new_rooms: bool = False
    swans: bool = False
    courtyards: bool | None = None
    hallway_entrances: bool = False
    moats_score_later_rooms: bool = False
    traded_swans_differ: bool = False
    tiles: TileSet | StrPath | None = None
    round_limit: int = 100

    def __post_init__(self) -> None:
        for option in fields(self):
            value = getattr(self, option.name)
            if (
                "bool" in str(option.type)
                and value is not option.default
                and type(value) is not bool
            ):
                cause = text("The option {option} must be True or False, not {value}.")
                raise ValueError(cause.fill(option=option.name, value=excerpt(repr(value))))
        if self.swans and not self.new_rooms:
            raise ValueError(text("Swans need the new rooms, which carry them."))
        check_round_limit(self.round_limit)
        if isinstance(self.tiles, str | PathLike):
            object.__setattr__(self, "tiles", TileSet.load(self.tiles))
        elif not isinstance(self.tiles, TileSet | None):
            raise TypeError(text("Give the tiles as a TileSet, or as the path of a file."))
        if self.tiles and self.tiles == TileSet.default():
            object.__setattr__(self, "tiles", None)

    @property
    def tile_set(self) -> TileSet:
        """The tiles in play: your own, or else the kit's."""
        return self.tiles if isinstance(self.tiles, TileSet) else TileSet.default()


BASE = Rules()
SECRETS = Rules(moats=True, passages=True, new_rooms=True, swans=True)


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise TypeError(text("Give the rules as castles.Rules(...)."))
    return rules or BASE
