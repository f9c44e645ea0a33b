"""What a new tile scores, and why. Each function sees the castle as it was before the tile."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tycoonkit.castles import rulebook
from tycoonkit.castles.geometry.plan import FloorPlan, Join
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.shapes import GATEHOUSE_DEPTH, Edge, facing
from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import counted, text

ACTIVITY_REWARD = 5
MOAT_POINTS = 3


class Gain(NamedTuple):
    """Points that `tile` earns by a rule, because of `others`."""

    rule: Rule
    points: int
    tile: Tile
    others: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class ScoreLine(Line):
    """A line of a score, with the tiles involved: the one that earns it comes first."""

    tiles: tuple[Tile, ...] = ()


def outcome(
    plan: FloorPlan, tile: Tile, later_rooms: bool = False
) -> tuple[list[Gain], list[Tile]]:
    """The gains from a legal tile, and the tiles that it completes."""
    if tile.kind == "moat":
        rooms = tuple(each for each in plan.tiles if counts_for_moats(each))
        return [Gain(rulebook.MOAT_SCORE, MOAT_POINTS + len(rooms), tile, rooms)], []
    joins = plan.met_by(tile)
    if tile.kind == "passage":
        one, other = joins
        links = [(one, other._replace(secret=True)), (other, one._replace(secret=True))]
        gains = [gain for end, far in links for gain in door_bonuses(end.tile, [far])]
    else:
        links = [(join, Join(tile, facing(join.door))) for join in joins]
        gains = list(_room_gains(plan, tile, joins, later_rooms))
    completed = []
    for built, new in _grouped(links):
        if plan.unjoined[new[0][0].door] == len(new):
            completed.append(built)
            gains += _reward(built, [*plan.joins_of(built), *(far for _, far in new)])
    if tile.kind != "passage" and len(joins) == len(tile.room.doors):
        completed.append(tile)
        gains += _reward(tile, joins)
    return gains, completed


def counts_for_moats(tile: Tile) -> bool:
    return tile.kind not in ("corridor", "outdoor", "moat")


def _room_gains(
    plan: FloorPlan, tile: Tile, joins: Sequence[Join], later_rooms: bool
) -> Iterator[Gain]:
    if tile.room.points:
        yield Gain(rulebook.ROOM_POINTS, tile.room.points, tile)
    yield from door_bonuses(tile, joins)
    for neighbour in _once_each(joins):
        yield from door_bonuses(neighbour.tile, [Join(tile, neighbour.door)])
    yield from noise(plan, tile)
    if tile.kind == "downstairs":
        yield from downstairs_bonus(tile, (*plan.tiles, tile))
    for cellar in plan.cellars:
        yield from downstairs_bonus(cellar, (tile,))
    if later_rooms and counts_for_moats(tile):
        moats = (water for water in plan.waters if water.kind == "moat")
        yield from (Gain(rulebook.MOAT_SCORE, 1, moat, (tile,)) for moat in moats)


def door_bonuses(tile: Tile, joins: Sequence[Join]) -> Iterator[Gain]:
    """This tile's own bonus, once for each joined neighbour of a kind that it names."""
    room = tile.room
    if room.bonus and room.kind not in ("activity", "downstairs"):
        for neighbour, _, secret in _once_each(joins):
            if neighbour.room.kind in room.icons:
                rule = rulebook.PASSAGE_DOUBLE if secret else rulebook.DOOR_BONUS
                yield Gain(rule, room.bonus * (2 if secret else 1), tile, (neighbour,))


def noise(plan: FloorPlan, tile: Tile) -> Iterator[Gain]:
    """The penalty of each activity room for each named tile that it now touches."""
    if tile.kind == "activity" or tile.kind in plan.disturbed:
        walls = plan.walls
        met = (wall for wall in tile.walls if wall in walls and not _is_bank(walls[wall], wall))
        touched = {id(walls[wall]): walls[wall] for wall in met}
        for other in touched.values():
            for loud, quiet in ((tile, other), (other, tile)):
                if loud.kind == "activity" and loud.room.bonus and quiet.kind in loud.room.icons:
                    yield Gain(rulebook.NOISE, loud.room.bonus, loud, (quiet,))


def _is_bank(other: Tile, wall: Edge) -> bool:
    """Whether `wall` lies on the barbican's water. Only the gatehouse is a corridor."""
    if other.room.piece != "barbican":
        return False
    return facing(wall)[1] - other.y >= GATEHOUSE_DEPTH


def downstairs_bonus(cellar: Tile, tiles: Iterable[Tile]) -> Iterator[Gain]:
    named = tuple([tile for tile in tiles if tile.room.kind in cellar.room.icons])
    if named and cellar.room.bonus:
        yield Gain(rulebook.DOWNSTAIRS_BONUS, cellar.room.bonus * len(named), cellar, named)


def scored_again(tile: Tile, own_bonuses: Iterable[Gain]) -> Gain:
    bonuses = list(own_bonuses)
    points = tile.room.points + sum(gain.points for gain in bonuses)
    others = tuple(other for gain in bonuses for other in gain.others)
    return Gain(rulebook.REWARDS["living"], points, tile, others)


def _reward(tile: Tile, joins: Sequence[Join]) -> Iterator[Gain]:
    """The two rewards that are only points."""
    if tile.kind == "activity":
        yield Gain(rulebook.REWARDS["activity"], ACTIVITY_REWARD, tile)
    elif tile.kind == "living":
        yield scored_again(tile, door_bonuses(tile, joins))


def _once_each(joins: Sequence[Join]) -> Iterable[Join]:
    # By identity, as hashing a tile hashes its whole room.
    return joins if len(joins) < 2 else {id(join.tile): join for join in joins}.values()


def _grouped(links: list[tuple[Join, Join]]) -> Iterator[tuple[Tile, list[tuple[Join, Join]]]]:
    """The new links, by the built tile at their near end."""
    for near in _once_each([near for near, _ in links]):
        yield near.tile, [link for link in links if link[0].tile is near.tile]


def line(gain: Gain) -> ScoreLine:
    sentence = _SENTENCES.get(gain.rule.id)
    count = len(gain.others)
    if gain.rule is rulebook.MOAT_SCORE and gain.points >= MOAT_POINTS:
        sentence = counted("Moat: 3, and {n} room", "Moat: 3, and {n} rooms", count)
    elif gain.rule is rulebook.DOWNSTAIRS_BONUS and count > 1:
        sentence = text("{room} counts {count} tiles", count=count)
    assert sentence
    other = gain.others[0].room.title if gain.others else None
    sentence = sentence.fill(room=gain.tile.room.title, other=other)
    return ScoreLine(gain.rule.id, sentence, gain.points, tiles=(gain.tile, *gain.others))


_SENTENCES = {
    rulebook.ROOM_POINTS.id: text("{room}: its own points"),
    rulebook.DOOR_BONUS.id: text("{room} has a door to {other}"),
    rulebook.PASSAGE_DOUBLE.id: text("{room} has a passage to {other}: double"),
    rulebook.NOISE.id: text("{room} disturbs {other}"),
    rulebook.DOWNSTAIRS_BONUS.id: text("{room} counts {other}"),
    rulebook.MOAT_SCORE.id: text("{room} counts {other}"),
    rulebook.REWARDS["activity"].id: text("{room} is complete"),
    rulebook.REWARDS["living"].id: text("{room} is complete, and scores again"),
}
