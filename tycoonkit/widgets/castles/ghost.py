"""Every place to which a tile can snap, each already judged, so the page never has to ask."""

from __future__ import annotations

from collections.abc import Iterator

from tycoonkit.castles import rulebook
from tycoonkit.castles.art import tiles
from tycoonkit.castles.art.labels import signed
from tycoonkit.castles.castle import Built, Castle, closes_ring, floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.geometry.placing import checked
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import MOATS, Room, Tile
from tycoonkit.castles.shapes import Cell, facing
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import counted, text
from tycoonkit.widgets.castles import site
from tycoonkit.widgets.framework.commands import Scene

_FAR_AWAY = 10**5
_REWARDS = {
    "corridor": text("Completes {room}: a free hallway or stairs"),
    "downstairs": text("Completes {room}: every second one gives a reward"),
    "food": text("Completes {room}: another turn"),
    "outdoor": text("Completes {room}: 10,000 marks"),
    "sleeping": text("Completes {room}: choose tiles for the deck"),
    "utility": text("Completes {room}: a bonus card"),
}


class Ghost:
    """A tile in the hand. `spots` are its places, each with the cell of a door that it snaps to."""

    def __init__(self, castle: Castle, room: Room, rules: Rules) -> None:
        self.room, self._castle = room, castle
        self._legal = {built.tile[1:4]: built for built in castle.options(room, rules=rules)}
        self.spots = list({tile[1:4]: (tile, door) for tile, door in self._snapped()}.values())
        self.chosen: int | None = None

    @property
    def fits(self) -> bool:
        return bool(self._legal)

    def choose(self, x: int, y: int, turns: int) -> None:
        """Rest on the spot that looks like this one."""

        def theme(tile: Tile) -> tuple[object, ...]:
            doors = tile.doors if self.room.piece == "stairs" else set(tile.doors)
            return set(tile.cells), set(tile.fence), doors

        wanted = theme(Tile(self.room, x, y, turns))
        same = (at for at, (tile, _) in enumerate(self.spots) if theme(tile) == wanted)
        self.chosen = next(same, None)

    def scene(self) -> Scene:
        room, verdicts, spots = self.room, list[Scene](), []
        places: dict[object, int] = {}  # many spots have the same verdict, which is sent once
        for tile, door in self.spots:
            built = self._legal.get(tile[1:4])
            verdict, cells = (receipt(built), ()) if built else self._refusal(tile)
            at = places.setdefault(repr(verdict), len(verdicts))
            verdicts += [verdict] * (at == len(verdicts))
            picture = tile.turns + 4 * bool(built and built.tile.down)
            spot = {"box": site.box(tile), "turns": tile.turns, "picture": picture, "door": door}
            spots.append(spot | {"legal": bool(built), "verdict": at, "cells": cells})
        floors = (False, True) if room.piece == "hallway" else (False,)
        legal = [site.box(built.tile) for built in self._legal.values()]
        return {
            "name": room.name,
            "title": room.title,
            "pictures": [tiles.tile(room, turns, down) for down in floors for turns in range(4)],
            "sizes": [layout[:2] for layout in room.layouts],
            "spots": spots,
            "verdicts": verdicts,
            "adrift": self._refusal(Tile(room, _FAR_AWAY, 0))[0],
            "bounds": site.bounds(legal) if legal else None,
            "chosen": self.chosen,
            "idle": text("Pick a place"),
        }

    def _snapped(self) -> Iterator[tuple[Tile, Cell]]:
        if self.room.kind == "moat":
            unbuilt = (
                moat for moat in MOATS.values() if moat not in floor_plan(self._castle).waters
            )
            yield from ((moat, site.centre(moat)) for moat in unbuilt)
        for _, door in open_doors(floor_plan(self._castle)):
            x, y, side = facing(door)
            for turns in self.room.distinct_turns:
                for dx, dy, own_side in self.room.layouts[turns].doors:
                    if own_side == side:
                        yield Tile(self.room, x - dx, y - dy, turns), (x, y)

    def _refusal(self, tile: Tile) -> tuple[Scene, tuple[object, ...]]:
        try:
            checked(floor_plan(self._castle), tile)
        except IllegalMove as refusal:
            return {"refusal": refusal.sentence, "rule": refusal.rule}, refusal.at
        raise AssertionError(f"the search missed {tile}")


def receipt(built: Built) -> Scene:
    notes = [
        {"text": _REWARDS[tile.kind].fill(room=tile.room.title), "rule": f"reward.{tile.kind}"}
        for tile in built.completed
        if tile.kind in _REWARDS
    ]
    if closes_ring(built):
        notes.append(
            {"text": text("Closes the ring: a free room"), "rule": rulebook.MOAT_REWARD.id}
        )
    total = signed(built.points)
    label = counted(
        "Build ({points} point)", "Build ({points} points)", abs(built.points), points=total
    )
    return {"rows": site.rows(built.lines) + notes, "total": total, "label": label}
