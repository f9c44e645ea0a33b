"""Where a room is best built: what it earns now, and what it leaves possible."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from tycoonkit.castles.bots.forecast import Outlook
from tycoonkit.castles.bots.openings import Brief, room_for_moats, surveyed
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.rooms import Room


class Merits(NamedTuple):
    """The parts of a place's worth, in points."""

    points: float = 0.0
    rewards: float = 0.0
    prospects: float = 0.0  # of the doors and the ring
    estate: float = 0.0  # favors and bonus cards
    promise: float = 0.0  # its stack, and the tiles that it will count
    passage: float = 0.0  # one that can follow, or the one that is used up


class Surveyor:
    """Rates the places in one seat's castle, as the gain in points over building nothing."""

    def __init__(self, outlook: Outlook, castle: Castle | None = None) -> None:
        self._outlook, self._castle = outlook, castle or outlook.player.castle
        rules, moats = outlook.view.rules, outlook.view.stacks.get("moat", 0)
        wanted = sum(room_for_moats(rival.castle) for rival in outlook.rivals) if moats else 0
        options = rules.passages, rules.moats_score_later_rooms
        brief = Brief(outlook.weights, outlook.turns, *options, moats, wanted)
        self.survey = surveyed(self._castle, brief)

    def places(self, room: Room) -> list[tuple[float, Built]]:
        """The few best places for a room, best first. Its price is not counted."""
        rated = [(sum(merits), built) for merits, built in self.merits(room)]
        return sorted(rated, key=lambda pair: -pair[0])

    def merits(self, room: Room) -> list[tuple[Merits, Built]]:
        outlook, found = self._outlook, []
        promise, spent = outlook.promise(room), outlook.passage * (room.kind == "passage")
        for prospects, built in self.survey.sites(room):
            rewards = sum([outlook.rewards.get(tile.kind, 0) for tile in built.completed])
            estate = outlook.estate(built.castle) - self._estate
            passage = self._passage_after(built) - spent
            merits = Merits(built.points, rewards, prospects, estate, promise, passage)
            found.append((merits, built))
        return found

    def _passage_after(self, built: Built) -> float:
        """The gain from a passage to the new room, which can be laid in the same turn."""
        if not self.survey.invites_passage(built.tile):
            return 0.0
        after = Surveyor(self._outlook, built.castle)
        return max([0.0, *(value for it in self.survey.passages for value, _ in after.places(it))])

    @cached_property
    def _estate(self) -> float:
        return self._outlook.estate(self._castle)
