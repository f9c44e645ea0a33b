"""Guessing what a seat cannot see in a `SimpleGame`, without knowing what its state means.

All that is hidden came from a shuffle or from a rival's secret move. So the game is replayed with
two shuffled items exchanged, or with another move. If the seat would have seen just the same, in
its views, the log and the scores, then that part is a secret, and a guess draws it afresh.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeVar, cast

from tycoonkit.core.chance import Chance
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.timeline import Timeline

T = TypeVar("T")
Shuffle = tuple[int, int]  # how many came before it, and how many items it has
_TRIES = 20


@dataclass
class _Script:
    """The order that each past shuffle gives. Later ones come from the seed."""

    seed: int
    orders: dict[Shuffle, list[int]] = field(default_factory=dict)
    results: dict[Shuffle, list[Any]] | None = None  # kept while the real game is recorded


@dataclass(frozen=True)
class _ScriptedChance:
    script: _Script = field(compare=False, repr=False)
    shuffles: int = 0

    @property
    def seed(self) -> int:
        return self.script.seed

    def shuffle(self, items: Sequence[T]) -> tuple[list[T], _ScriptedChance]:
        script, key = self.script, (self.shuffles, len(items))
        order = script.orders.get(key) or Chance(self.seed, key[0]).shuffle(range(len(items)))[0]
        shuffled = [items[index] for index in order]
        if script.results is not None:
            script.orders[key], script.results[key] = order, list(shuffled)
        return shuffled, _ScriptedChance(script, self.shuffles + 1)


class _Places(NamedTuple):
    """Places in one shuffle whose items the seat cannot tell apart."""

    shuffle: Shuffle
    places: list[int]


class Guesser:
    """For the seat to move. A step is the deal, numbered 0, or the move that leads to a state."""

    def __init__(self, game: SimpleGame) -> None:
        self._game, self._seat, self._moves = game, game.to_move, game.moves
        self._script = _Script(game.seed, results={})
        self._states: list[Any] = []
        self._sights: list[object] = []
        shuffled_in: dict[Shuffle, int] = {}
        for step in range(len(self._moves) + 1):
            before = self._states[-1] if step else None
            state, sight = self._take_step(before, self._moves[step - 1] if step else None)
            self._states.append(state)
            self._sights.append(sight)
            shuffled_in |= dict.fromkeys(self._script.orders.keys() - shuffled_in.keys(), step)
        results, self._script.results = self._script.results or {}, None
        self._orders = self._script.orders
        self._hidden = [
            _Places(shuffle, places)
            for shuffle, step in sorted(shuffled_in.items())
            for places in self._hidden_places(shuffle, step, results[shuffle])
        ]
        choices = {at: self._alike_moves(at) for at in range(len(self._moves))}
        self._secret_moves = {at: moves for at, moves in choices.items() if len(moves) > 1}

    def imagine(self, rng: Random) -> SimpleGame:
        """A game with no history that fits all that the seat has seen. It lasts until the next."""
        self._script.seed = rng.getrandbits(53)
        game = copy(self._game)
        has_secrets = self._hidden or self._secret_moves
        game.timeline = Timeline([self._guess(rng) if has_secrets else self._states[-1]])
        return game

    def _guess(self, rng: Random) -> Any:
        for _ in range(_TRIES):
            orders = {shuffle: list(order) for shuffle, order in self._orders.items()}
            for shuffle, places in self._hidden:
                # Sorted first, so that nothing of the real order is left.
                indices = sorted(orders[shuffle][place] for place in places)
                for place, index in zip(places, rng.sample(indices, len(indices)), strict=True):
                    orders[shuffle][place] = index
            guessed = {at: rng.choice(moves) for at, moves in self._secret_moves.items()}
            if (state := self._replay(0, orders, guessed)) is not None:
                return state
        return self._guess_by_exchanges(rng)

    def _guess_by_exchanges(self, rng: Random) -> Any:
        """Slower, for a game in which few deals fit, as when rivals have had to follow suit."""
        orders, guessed, state = self._orders, dict[int, Any](), self._states[-1]
        for shuffle, places in self._hidden:
            for place in places:
                tried = _exchanged(orders, shuffle, place, rng.choice(places))
                if (found := self._replay(0, tried, guessed)) is not None:
                    orders, state = tried, found
        for at, moves in self._secret_moves.items():
            changed = guessed | {at: rng.choice(moves)}
            if (found := self._replay(0, orders, changed)) is not None:
                guessed, state = changed, found
        return state

    def _hidden_places(self, shuffle: Shuffle, step: int, items: list[Any]) -> Iterator[list[int]]:
        """Groups of places whose items can be exchanged unseen, and still make a difference."""
        groups: list[list[int]] = []
        matter = set()
        for place, item in enumerate(items):
            joined = [place]
            for group in list(groups):
                other = next((it for it in group if items[it] != item), None)
                if other is None:
                    continue
                orders = _exchanged(self._orders, shuffle, place, other)
                if (state := self._replay(step, orders, {}, may_rejoin=True)) is not None:
                    groups.remove(group)
                    joined += group
                    if state is not self._states[-1]:
                        matter.add(place)
            groups.append(joined)
        return (sorted(group) for group in groups if matter.intersection(group))

    def _alike_moves(self, at: int) -> list[Any]:
        """The moves that the seat could not tell from move number `at`."""
        before = self._states[at]
        if before.to_move == self._seat:
            return []
        return [
            move
            for move in self._legal_moves(before)
            if str(move) == str(self._moves[at])
            or self._replay(at + 1, self._orders, {at: move}, may_rejoin=True) is not None
        ]

    def _replay(
        self,
        first: int,
        orders: dict[Shuffle, list[int]],
        guessed: dict[int, Any],
        may_rejoin: bool = False,
    ) -> Any:
        """The last state, or None if the seat would have seen another game.

        may_rejoin: nothing is changed after the first step, so a real state leads to the real end.
        """
        self._script.orders = orders
        state = self._states[first - 1] if first else None
        for step in range(first, len(self._states)):
            move = guessed.get(step - 1, self._moves[step - 1]) if step else None
            if step and str(move) not in map(str, self._legal_moves(state)):
                return None
            state, sight = self._take_step(state, move)
            if sight != self._sights[step]:
                return None
            if may_rejoin and state == self._states[step]:
                return self._states[-1]
        return state

    def _legal_moves(self, state: Any) -> Any:
        return self._game.seen(state, state.to_move).legal_moves()

    def _take_step(self, before: Any, move: Any) -> tuple[Any, object]:
        """The next state, and all that the seat learns of it."""
        game = self._game
        if before is None:
            state, told = game.start(cast(Chance, _ScriptedChance(self._script))), None
        else:
            state = game.step(before, move)
            told = game.tell(before, move, state)
        view = game.seen(state, self._seat)
        if view != game.seen(state, self._seat):  # a plain class, whose instances are never equal
            view = getattr(view, "__dict__", None) or str(view)
        scores = [game.points(state, seat) for seat in range(len(game.players))]
        return state, (view, told, scores, state.to_move)


def _exchanged(
    orders: dict[Shuffle, list[int]], shuffle: Shuffle, first: int, second: int
) -> dict[Shuffle, list[int]]:
    order = list(orders[shuffle])
    order[first], order[second] = order[second], order[first]
    return orders | {shuffle: order}
