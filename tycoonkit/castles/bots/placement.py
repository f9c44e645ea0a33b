"""Where a room is best built: what it earns now, and what it leaves possible."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from tycoonkit.castles.bots.forecast import Forecast
from tycoonkit.castles.bots.openings import Conditions, openings_of, room_for_moats
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.rooms import Room


class Merits(NamedTuple):
    """The parts of a place's worth, in points."""

    points: float = 0.0
    rewards: float = 0.0
    prospects: float = 0.0  # of the doors and the ring
    goal_points: float = 0.0  # favors and bonus cards
    later_points: float = 0.0  # its stack, and the tiles that it will count
    passage: float = 0.0  # one that can follow, or the one that is used up


class PlaceRater:
    """Rates the places in one seat's castle, as the gain in points over building nothing."""

    def __init__(self, forecast: Forecast, castle: Castle | None = None) -> None:
        self._forecast, self._castle = forecast, castle or forecast.player.castle
        rules, moats = forecast.view.rules, forecast.view.stacks.get("moat", 0)
        wanted = sum(room_for_moats(rival.castle) for rival in forecast.rivals) if moats else 0
        options = rules.passages, rules.moats_score_later_rooms
        conditions = Conditions(forecast.weights, forecast.turns, *options, moats, wanted)
        self.openings = openings_of(self._castle, conditions)

    def places(self, room: Room) -> list[tuple[float, Built]]:
        """The few best places for a room, best first. Its price is not counted."""
        rated = [(sum(merits), built) for merits, built in self.merits(room)]
        return sorted(rated, key=lambda pair: -pair[0])

    def merits(self, room: Room) -> list[tuple[Merits, Built]]:
        places, later_points = self.openings.places(room), self._forecast.later_points(room)
        return [(self._merits(built, gain, later_points), built) for gain, built in places]

    def merits_of(self, built: Built) -> Merits:
        """The same for any legal place, however poor."""
        later_points = self._forecast.later_points(built.tile.room)
        return self._merits(built, self.openings.gain(built.tile), later_points)

    def _merits(self, built: Built, prospects: float, later_points: float) -> Merits:
        forecast = self._forecast
        rewards = sum([forecast.rewards.get(tile.kind, 0) for tile in built.completed])
        goal_points = forecast.goal_points(built.castle) - self._goal_points
        spent = forecast.passage if built.tile.kind == "passage" else 0.0
        passage = self._passage_after(built) - spent
        return Merits(built.points, rewards, prospects, goal_points, later_points, passage)

    def _passage_after(self, built: Built) -> float:
        """The gain from a passage to the new room, which can be laid in the same turn."""
        if not self.openings.invites_passage(built.tile):
            return 0.0
        after = PlaceRater(self._forecast, built.castle)
        return max(
            [0.0, *(value for it in self.openings.passages for value, _ in after.places(it))]
        )

    @cached_property
    def _goal_points(self) -> float:
        return self._forecast.goal_points(self._castle)
