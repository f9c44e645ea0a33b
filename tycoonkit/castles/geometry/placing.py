"""Whether a tile may go in a place, and if not, which rule and which cells say so."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NoReturn

from tycoonkit.castles import rulebook
from tycoonkit.castles.geometry.outdoors import cells_beyond, entrances, is_beyond
from tycoonkit.castles.geometry.plan import FloorPlan, Join
from tycoonkit.castles.rooms import DRAWBRIDGE, GATE, MOATS, Tile
from tycoonkit.castles.shapes import Cell, Edge, facing
from tycoonkit.core.rule import IllegalMove, Rule
from tycoonkit.core.text import Text, text


def checked(plan: FloorPlan, tile: Tile) -> Tile:
    """The tile with its floor settled, or `IllegalMove`."""
    if tile.kind == "moat":
        _check_moat(plan, tile)
    elif tile.kind == "passage":
        _check_passage(plan, tile)
    else:
        tile = _checked_room(plan, tile)
    check_entrance(plan, tile)
    return tile


def with_tile(plan: FloorPlan, tile: Tile) -> tuple[tuple[Tile, ...], tuple[Tile, ...]]:
    """The tiles and the passages, once this one is added."""
    if tile.kind == "passage":
        return plan.tiles, (*plan.passages, tile)
    return (*plan.tiles, tile), plan.passages


def _checked_room(plan: FloorPlan, tile: Tile) -> Tile:
    if tile.room.piece in ("foyer", "barbican"):
        _refuse(rulebook.PLAYERS, text("A castle has only one {room}."), tile, tile.cells)
    _check_overlap(plan, tile, rulebook.OVERLAP)
    joins = plan.met_by(tile)
    if not joins:
        sentence = text("One of the {room}’s doors must meet a door of your castle.")
        _refuse(rulebook.DOOR, sentence, tile, _cells_of(tile.doors))
    _check_fences(plan, tile, rulebook.FENCE)
    if tile.room.piece == "hallway":
        tile = tile._replace(down=joins[0].tile.is_downstairs(joins[0].door))
    _check_floors(tile, joins)
    check_waters(plan, tile)
    return tile


def _check_overlap(plan: FloorPlan, tile: Tile, rule: Rule) -> None:
    if shared := [cell for cell in tile.cells if cell in plan.cells]:
        other = plan.cells[shared[0]]
        if rule is rulebook.OVERLAP and other in plan.waters and other.kind == "moat":
            rule = rulebook.MOAT_INSIDE
        sentence = text("The {room} would overlap the {other}.", other=other.room.title)
        _refuse(rule, sentence, tile, shared)


def _check_fences(plan: FloorPlan, tile: Tile, rule: Rule) -> None:
    sentence = text("Nothing may touch the {garden}’s fence.")
    if touching := [wall for wall in tile.walls if wall in plan.fences]:
        garden = plan.fences[touching[0]]
        _refuse(rule, sentence.fill(garden=garden.room.title), tile, _cells_of(touching))
    if touching := [edge for edge in tile.fence if edge in plan.walls]:
        _refuse(rule, sentence.fill(garden=tile.room.title), tile, _cells_of(touching))


def _check_floors(tile: Tile, joins: Sequence[Join]) -> None:
    for other, door, _ in joins:
        if tile.room.piece == other.room.piece == "stairs":
            sentence = text("Stairs never join stairs.")
        elif tile.is_downstairs(facing(door)) == other.is_downstairs(door):
            continue
        elif tile.room.piece == "hallway":
            sentence = text("A hallway cannot join both floors.")
        elif other.is_downstairs(door):
            sentence = text("That door of the {other} is downstairs, and the {room}’s is upstairs.")
        else:
            sentence = text("That door of the {other} is upstairs, and the {room}’s is downstairs.")
        at = _cells_of([door, facing(door)])
        _refuse(rulebook.FLOORS, sentence.fill(other=other.room.title), tile, at)


def check_waters(plan: FloorPlan, tile: Tile) -> None:
    """Only outdoor rooms lie beyond the water, and only the drawbridge leads to them."""
    if tile.kind != "outdoor":
        for water in plan.waters:
            if is_beyond(water, tile):
                sentence = text("Only outdoor rooms may lie beyond the water, not the {room}.")
                _refuse(rulebook.MOAT_INSIDE, sentence, tile, cells_beyond(water, tile))
    if plan.waters:
        for join in plan.met_by(tile):
            _check_crossing(plan.waters, Join(tile, facing(join.door)), join)


def _check_crossing(waters: Sequence[Tile], one: Join, other: Join) -> None:
    def outside(end: Join) -> bool:
        if end.tile.room.piece == "barbican":
            return end.door == end.tile.doors[DRAWBRIDGE]
        return any(is_beyond(water, end.tile) for water in waters)

    if outside(one) != outside(other):
        sentence = text("Rooms beyond the water connect to the castle only by the drawbridge.")
        _refuse(rulebook.DRAWBRIDGE, sentence, one.tile, _cells_of([one.door, other.door]))


def check_entrance(plan: FloorPlan, tile: Tile) -> None:
    if not any(entrances(FloorPlan(*with_tile(plan, tile)))):
        sentence = text("That would leave your castle with no entrance from outside.")
        rule = rulebook.MOAT_INSIDE if tile.kind == "moat" else rulebook.ENTRANCE
        _refuse(rule, sentence, tile, _cells_of(door for _, door in entrances(plan)))


def _check_moat(plan: FloorPlan, moat: Tile) -> None:
    if GATE not in plan.waters:
        _refuse(rulebook.BARBICAN, text("A moat needs a barbican."), moat, [])
    if moat not in MOATS.values() or moat in plan.waters:
        sentence = text("A moat goes on a free side of the ring: east, west or north.")
        _refuse(rulebook.MOAT_BUY, sentence, moat, moat.cells)
    if moat == MOATS["north"] and len(plan.waters) == 1:
        sentence = text("A moat must lie next to the barbican or to another moat.")
        _refuse(rulebook.MOAT_BUY, sentence, moat, moat.cells)
    _check_overlap(plan, moat, rulebook.MOAT_INSIDE)
    _check_fences(plan, moat, rulebook.MOAT_INSIDE)
    for tile in plan.tiles:
        if tile.kind != "outdoor" and is_beyond(moat, tile):
            sentence = text("That moat would leave the {room} outside, and it is not outdoor.")
            _refuse(rulebook.MOAT_INSIDE, sentence, tile, cells_beyond(moat, tile))
    for door, join in plan.joins.items():
        _check_crossing((*plan.waters, moat), plan.doors[facing(door)], join)


def _check_passage(plan: FloorPlan, passage: Tile) -> None:
    rule = rulebook.PASSAGE_ENDS
    if any(built.room == passage.room for built in plan.passages):
        _refuse(rulebook.PASSAGE_SUPPLY, text("You have used your {room}."), passage, [])
    _check_overlap(plan, passage, rule)
    if loose := [end for end in passage.doors if end not in plan.doors]:
        sentence = text("Both ends of a passage must meet unjoined doors of rooms.")
        _refuse(rule, sentence, passage, _cells_of(loose))
    one, other = plan.met_by(passage)
    at = _cells_of([one.door, other.door])
    if one.tile == other.tile or any(it.tile == other.tile for it in plan.joins_of(one.tile)):
        _refuse(rule, text("A passage links two rooms that are not yet joined."), passage, at)
    if one.tile.is_downstairs(one.door) != other.tile.is_downstairs(other.door):
        _refuse(rule, text("A passage cannot lead from one floor to the other."), passage, at)
    if one.tile.room.piece == other.tile.room.piece == "stairs":
        _refuse(rulebook.FLOORS, text("Stairs never join stairs."), passage, at)
    _check_fences(plan, passage, rule)
    _check_crossing(plan.waters, one, other)


def _cells_of(edges: Iterable[Edge]) -> list[Cell]:
    return list(dict.fromkeys((x, y) for x, y, _ in edges))


def _refuse(rule: Rule, sentence: Text, tile: Tile, cells: Sequence[Cell]) -> NoReturn:
    raise IllegalMove(rule, sentence.fill(room=tile.room.title), at=tuple(cells))
