"""The things that favors and bonus cards count."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tycoonkit.castles import rulebook
from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import KINDS, Room
from tycoonkit.castles.shapes import LARGE, SIZES, SMALL
from tycoonkit.castles.state import Player
from tycoonkit.core.rule import Rule
from tycoonkit.core.text import Text, text

Measure = Callable[[Player, Rules], int]


class Favor(NamedTuple):
    title: Text
    measure: Measure
    rule: Rule = rulebook.FAVORS


class BonusCard(NamedTuple):
    """It pays `points` for every `per` of what it measures."""

    title: Text
    measure: Measure
    points: int
    per: int = 1

    def worth(self, player: Player, rules: Rules) -> int:
        return self.pays(self.measure(player, rules))

    def pays(self, amount: int) -> int:
        return self.points * (amount // self.per)


def _tiles(test: Callable[[Room], object]) -> Measure:
    return lambda player, _: sum(bool(test(tile.room)) for tile in player.castle.tiles)


def _kind(kind: str) -> Measure:
    return lambda player, _: floor_plan(player.castle).kinds[kind]


def _area(kind: str) -> Measure:
    return lambda player, _: sum(t.room.size for t in player.castle.tiles if t.kind == kind)


def _sized(*sizes: int) -> Measure:
    return _tiles(lambda room: not room.piece and room.size in sizes)


def _shaped(form: str) -> Measure:
    return _tiles(lambda room: not room.piece and room.shape.form == form)


def _pieces(*pieces: str) -> Measure:
    return _tiles(lambda room: room.piece in pieces)


def _money(player: Player, _: Rules) -> int:
    return player.money


def _entrances(player: Player, rules: Rules) -> int:
    doors = player.castle.entrances
    return sum(rules.hallway_entrances or tile.room.piece != "hallway" for tile, _ in doors)


def _completed(player: Player, _: Rules) -> int:
    return len(player.castle.completed)


def _uncompleted(player: Player, rules: Rules) -> int:
    return _tiles(lambda room: room.doors)(player, rules) - _completed(player, rules)


def _all_kinds(player: Player, _: Rules) -> int:
    return all(floor_plan(player.castle).kinds[kind] for kind in KINDS)


def _all_sizes(player: Player, _: Rules) -> int:
    return {tile.room.size for tile in player.castle.tiles if not tile.room.piece} == set(SIZES)


BASE_FAVORS = {
    **{
        f"{kind}-tiles": Favor(text("Most {kind} rooms", kind=name), _kind(kind))
        for kind, name in KINDS.items()
    },
    **{
        f"{kind}-area": Favor(text("Most {kind} area", kind=name), _area(kind))
        for kind, name in KINDS.items()
    },
    "money": Favor(text("Most money"), _money),
    "entrances": Favor(text("Most external entrances"), _entrances),
    "completed": Favor(text("Most completed rooms"), _completed),
    "uncompleted": Favor(text("Most uncompleted rooms"), _uncompleted),
    "small": Favor(text("Most small rooms"), _sized(*SMALL)),
    "large": Favor(text("Most large rooms"), _sized(*LARGE)),
    "round": Favor(text("Most round rooms"), _shaped("round")),
    "square": Favor(text("Most square rooms"), _shaped("square")),
}
FAVORS = BASE_FAVORS | {
    "swans": Favor(text("Most swans"), lambda player, _: len(player.swans), rulebook.FAVOR_SWANS),
    "no-swans": Favor(
        text("Most rooms without swans"),
        _tiles(lambda room: not room.swans),
        rulebook.FAVOR_NO_SWANS,
    ),
    "courtyards": Favor(
        text("Most courtyards"),
        lambda player, _: len(player.castle.courtyards),
        rulebook.FAVOR_COURTYARDS,
    ),
    "moats": Favor(text("Most moat sections"), _pieces("barbican", "moat"), rulebook.FAVOR_MOATS),
}


def favors_in_play(rules: Rules) -> list[str]:
    any_module = rules.moats or rules.passages or rules.new_rooms
    modules = {
        "swans": rules.swans,
        "no-swans": rules.new_rooms,
        "courtyards": any_module if rules.courtyards is None else rules.courtyards,
        "moats": rules.moats,
    }
    return [favor for favor in FAVORS if modules.get(favor, True)]


def _card(title: Text, measure: Measure, points: int, per: int = 1) -> BonusCard:
    return BonusCard(title.fill(points=points), measure, points, per)


_PER_KIND = dict.fromkeys(KINDS, 2) | {"food": 3, "sleeping": 3, "corridor": 1}
BONUS_CARDS = {
    **{
        f"size-{size}": _card(
            text("{points} for each room of {size} sq ft", size=size),
            _sized(size),
            2 if size in SMALL else 3,
        )
        for size in SIZES
    },
    **{
        kind: _card(text("{points} for each {kind} room", kind=name), _kind(kind), _PER_KIND[kind])
        for kind, name in KINDS.items()
    },
    "stairs": _card(text("{points} for each flight of stairs"), _pieces("stairs"), 2),
    "hallways": _card(text("{points} for each hallway"), _pieces("hallway"), 1),
    "round": _card(text("{points} for each round room"), _shaped("round"), 1),
    "square": _card(text("{points} for each square room"), _shaped("square"), 1),
    "completed": _card(text("{points} for every two completed rooms"), _completed, 1, per=2),
    "entrances": _card(text("{points} for every two external entrances"), _entrances, 1, per=2),
    "money": _card(text("{points} for every 5,000 marks"), _money, 1, per=5_000),
    "all-kinds": _card(text("{points} if you have all eight kinds"), _all_kinds, 7),
    "all-sizes": _card(text("{points} if you have all ten sizes"), _all_sizes, 8),
}
