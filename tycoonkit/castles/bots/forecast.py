"""What a player's holdings promise by the end of the game. Every worth is in points."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import exp, sqrt, tanh
from typing import NamedTuple

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import OUTDOOR_REWARD
from tycoonkit.castles.ending import (
    EMPTY_STACK_POINTS,
    FAVOR_POINTS,
    MARKS_PER_POINT,
    favor_points,
    stack_of,
    swan_points,
)
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import KINDS, Room, Tile
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Player
from tycoonkit.castles.view import View


class Weights(NamedTuple):
    """The expert's judgement. Each is in points, unless it is called a share."""

    turn: float = 7.0  # an ordinary turn
    thousand: float = 0.95  # the first 1,000 marks in an empty purse
    purse: float = 4_000  # marks that are useful, for each turn left up to `horizon`
    horizon: float = 4.5
    rivalry: float = 0.8  # the share of the rivals' mean gain that counts as a loss
    card: float = 3.2  # a new bonus card
    outdoor: float = 3.0  # 10,000 marks, some turns from now
    corridor: float = 1.8  # a free hallway or stairs
    sleeping: float = 1.2
    cellar: float = 3.0  # half of a downstairs reward
    finish: float = 0.6  # the share of a reward that is kept for each door still to join
    door_bonus: float = 0.26  # the share of a door bonus that an open door promises
    doors: float = 2.0  # having plenty of doors to build on
    way_down: float = 1.5  # having a downstairs door to build on
    doubt: float = 0.5  # how far a favor's lead may swing, in tiles by the root of the turns left
    steering: float = 1.6  # how much more often than by chance it buys what it collects
    swan: float = 0.15  # for each swan and turn left: it may yet join a larger set
    passage: float = 2.0  # a passage kept for later
    moat: float = 0.5  # the share of a moat to count on when rivals could take it first


WEIGHTS = Weights()
TIE_BREAK = 1e-6  # taken off a move that should lose a tie

# What a turn adds to the cards that no single room decides.
_DRIFT = {"stairs": 0.15, "hallways": 0.12, "completed": 0.25, "entrances": 0.15, "corridor": 0.25}
_COLLECTIONS = {"all-kinds": len(KINDS), "all-sizes": len(SIZES)}
_FAVOR_STEPS = {"money": 5_000, "entrances": 1.5, "courtyards": 0.5}
_TYPICAL_AREA = 300


def usual_rewards(weights: Weights, turns: int) -> dict[str, float]:
    """The rewards that are not points, by kind, whatever the purse and the cards."""
    return {
        "food": weights.turn,
        "outdoor": weights.outdoor if turns else OUTDOOR_REWARD / MARKS_PER_POINT,
        "utility": weights.card,
        "corridor": weights.corridor,
        "sleeping": weights.sleeping,
        "downstairs": weights.cellar,
    }


class Forecast:
    """One seat's prospects, as far as `view` shows them: a rival's bonus cards are unknown.

    turns: how many it has to come. By default, those after the present one.
    """

    def __init__(self, view: View, seat: int, weights: Weights, turns: int | None = None) -> None:
        self.view, self.seat, self.weights = view, seat, weights
        self.player = view.players[seat]
        self.rivals = view.players[:seat] + view.players[seat + 1 :]
        self.rivalry = weights.rivalry / max(1, len(self.rivals))
        self.cards = view.bonus if seat == view.seat else ()
        extra_turns = view.turn.rewards.count("food") if seat == view.to_move else 0
        self.turns = view.rounds_left + extra_turns if turns is None else turns
        self.passage = weights.passage * min(1, self.turns / 8)  # one that is kept for later
        self._incomes: dict[int, float] = {}
        self._favors: dict[tuple[str, int], float] = {}

    def cash(self, money: int) -> float:
        """Money buys rooms while there are turns left, but each further mark matters less."""
        worth = self.favor_worth("money", money) if "money" in self.view.favors else 0.0
        if "money" in self.cards:
            worth += money / BONUS_CARDS["money"].per
        if not self.turns:
            return worth + money // MARKS_PER_POINT
        useful = self.weights.purse * min(self.turns, self.weights.horizon)
        spending = self.weights.thousand * useful / 1000 * (1 - exp(-money / useful))
        return worth + money / MARKS_PER_POINT + spending

    def income(self, marks: int) -> float:
        if marks not in self._incomes:
            money = self.player.money
            self._incomes[marks] = self.cash(money + marks) - self.cash(money)
        return self._incomes[marks]

    def swan_worth(self, swans: tuple[str, ...]) -> float:
        worth = self.favor_worth("swans", len(swans)) if "swans" in self.view.favors else 0.0
        return worth + swan_points(swans) + self.weights.swan * len(swans) * min(self.turns, 8)

    def goal_points(self, castle: Castle) -> float:
        """What a castle will add at the end, by favors and bonus cards."""
        player, rules = self.player._replace(castle=castle), self.view.rules
        favors = (favor for favor in self.view.favors if favor not in ("money", "swans"))
        worth = sum(
            self.favor_worth(favor, FAVORS[favor].measure(player, rules)) for favor in favors
        )
        return worth + sum(self.card_so_far(card, player) for card in self.cards if card != "money")

    def later_points(self, room: Room) -> float:
        """What a room will earn later wherever it stands: by its stack, or by counting others."""
        worth = EMPTY_STACK_POINTS * self.emptying(stack_of(room))
        if self.view.stacks.get(room.piece) == 1:
            worth += EMPTY_STACK_POINTS * self.lead_in(room.piece)
        return worth + self.counting(room)

    def counting(self, room: Room) -> float:
        """What a downstairs room will earn from the tiles still to be built."""
        if room.kind != "downstairs":
            return 0.0
        share = self.weights.steering * len(room.icons) / len(KINDS)
        return room.bonus * self.turns * min(1, share) * 0.7

    def emptying(self, stack: int | str, taken: int = 1) -> float:
        """The chance that a stack is empty at the end, if so many pieces are now taken from it."""
        left = self.view.stacks.get(stack)
        if left is None:
            return 0.0
        if isinstance(stack, str):
            rate = 0.25 if stack == "moat" else 0.1
            left, draws = left - taken, rate * self.turns * len(self.view.players)
        else:
            draws = self.view.deck_size / len(SIZES)
        return _chance(draws - left + 0.5, 0.4 * sqrt(draws)) if draws else float(not left)

    def lead_in(self, stack: int | str) -> float:
        """How many more tiles of a stack this seat has built than its rivals."""

        def built(players: Iterable[Player]) -> int:
            return sum(stack_of(tile.room) == stack for it in players for tile in it.castle.tiles)

        return built([self.player]) - self.rivalry * built(self.rivals)

    @cached_property
    def rewards(self) -> dict[str, float]:
        """The rewards that are not points, by kind."""
        return usual_rewards(self.weights, self.turns) | {
            "outdoor": self.income(OUTDOOR_REWARD - 4_000) + 4_000 / MARKS_PER_POINT,
            "utility": self.weights.card if self.view.bonus_left else 0.0,
        }

    def card_worth(self, name: str) -> float:
        """What a bonus card would pay at the end."""
        worth, turns = self.card_so_far(name, self.player), self.turns
        if name == "money":
            return (worth + 1) / 2 if turns else worth
        if name in _COLLECTIONS or name in _DRIFT:
            return worth + _DRIFT.get(name, 0) * turns
        mean = _mean_pay(name, self.view.rules)
        return worth + mean * turns * (0.6 if name == "downstairs" else self.weights.steering * 0.7)

    def card_so_far(self, name: str, player: Player) -> float:
        """What a bonus card promises for the tiles already built."""
        card, rules = BONUS_CARDS[name], self.view.rules
        if not self.turns:
            return card.worth(player, rules)
        if name not in _COLLECTIONS:
            return card.points * card.measure(player, rules) / card.per
        rooms = [tile.room for tile in player.castle.tiles]
        sizes = {room.size for room in rooms if not room.piece}
        held = len(sizes if name == "all-sizes" else KINDS.keys() & {room.kind for room in rooms})
        missing = _COLLECTIONS[name] - held
        return card.points * (_chance(0.45 * self.turns - missing, 1.0) if missing else 1)

    @cached_property
    def _rival_amounts(self) -> dict[str, list[int]]:
        rules = self.view.rules
        return {
            favor: [FAVORS[favor].measure(rival, rules) for rival in self.rivals]
            for favor in self.view.favors
        }

    def favor_worth(self, favor: str, amount: int) -> float:
        if (favor, amount) not in self._favors:
            self._favors[favor, amount] = self._expected(favor, amount)
        return self._favors[favor, amount]

    def _expected(self, favor: str, amount: int) -> float:
        """The points to expect from a favor, less a share of the rivals'."""
        theirs = self._rival_amounts[favor]
        mine, *others = favor_points([amount, *theirs])
        now = mine - self.rivalry * sum(others)
        if not self.turns:
            return now
        step = _TYPICAL_AREA if favor.endswith("-area") else _FAVOR_STEPS.get(favor, 1)
        swing = self.weights.doubt * step * sqrt(self.turns)
        rank = sum(_chance(other - amount, swing) for other in theirs)
        by_place, place = (*FAVOR_POINTS, 0), int(rank)
        expected = by_place[place] + (rank - place) * (by_place[place + 1] - by_place[place])
        never = 0 if amount else 0.8**self.turns
        return expected * (1 + self.rivalry - never)


@lru_cache(maxsize=4 * len(BONUS_CARDS))
def _mean_pay(card: str, rules: Rules) -> float:
    """What a bonus card pays for a room picked at random."""
    rooms = [room for room in rules.tile_set if rules.new_rooms or not room.swans]
    return sum(room_pay(card, room, rules) for room in rooms) / len(rooms)


def room_pay(card: str, room: Room, rules: Rules) -> int:
    """What a bonus card pays for one room by itself."""
    return BONUS_CARDS[card].worth(Player(Castle((Tile(room, 0, 0),)), 0, 0), rules)


def _chance(lead: float, swing: float) -> float:
    """The logistic curve: how likely a lead is to last."""
    return (1 + tanh(lead / swing / 2)) / 2
