"""A whole game made up to fit what one seat can see."""

from __future__ import annotations

from random import Random
from typing import Any

from tycoonkit.core.chance import Chance
from tycoonkit.letters.components import in_order
from tycoonkit.letters.game import Game
from tycoonkit.letters.state import State
from tycoonkit.letters.view import View, unseen_cards


class Imagined(Game):
    """Starts where `view` stands, with the unseen cards dealt at random."""

    is_imagined = True

    def __init__(self, view: View, rng: Random) -> None:
        self._start = _guess(view, rng)
        seats, seed = len(view.holdings), self._start.chance.seed
        super().__init__(seats, seed, rules=view.rules, lexicon=view.lexicon, targets=view.targets)
        self.glosses = view.glosses

    def _deal(self) -> State:
        return self._start


def _guess(view: View, rng: Random) -> State:
    unseen, chance = Chance(rng.getrandbits(53)).shuffle(unseen_cards(view))
    hands = tuple(
        view.hand if seat == view.seat else in_order("".join([unseen.pop() for _ in range(size)]))
        for seat, size in enumerate(view.hand_sizes)
    )
    hidden: dict[str, Any] = {"hands": hands, "deck": "".join(unseen), "chance": chance}
    hidden["met"] = ()  # the words that rivals were dealt are secret
    public = {name: getattr(view, name) for name in State._fields if name not in hidden}
    return State(**hidden, **public)
