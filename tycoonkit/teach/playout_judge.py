"""The judge of a game that has none of its own: its bots play each move out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from statistics import fmean
from typing import Any

from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.records import find_record
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.simulation.search import Playout, Rated, Trial
from tycoonkit.core.text import text
from tycoonkit.teach.guessing import Guesser
from tycoonkit.teach.judge import Judge

_MOST_MOVES = 32
_LONGEST_PLAYOUT = 1000  # moves, since bots may go round in circles
_STEPS = 10_000  # for each of choosing the best move, sampling it, and sampling another
_FEWEST_SAMPLES, _MOST_SAMPLES = 16, 300


class PlayoutJudge(Judge):
    """It has the game only to guess from: see `Guesser`."""

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game.view(game.to_move))
        self._game, self._policy = game, strongest_bot(game)
        if not isinstance(game, SimpleGame) and not hasattr(self.view, "imagine"):
            cause = text("An analysis must guess what is hidden, so give {game}’s view `imagine`.")
            raise TypeError(cause.fill(game=type(game).__name__))

    def shortlist(self) -> Sequence[Rated]:
        """The bot's own move comes first, so it is chosen unless another does better.

        This also sets how many trials there will be: the longer a playout is, the fewer.
        """
        rng, legal = Random(0), list(self._game.legal_moves())
        own = self._game.engine.bot_move(self._policy, rng)
        others = legal if len(legal) <= _MOST_MOVES else rng.sample(legal, _MOST_MOVES)
        length = fmean(trial(own)[1] for trial in islice(self.trials(rng), 4))
        self.samples = max(_FEWEST_SAMPLES, min(_MOST_SAMPLES, round(_STEPS / length)))
        self.budget = round(self.samples * length * max(1, len(others) / 4))
        return [(0.0, move) for move in {str(move): move for move in [own, *others]}.values()]

    def trials(self, rng: Random) -> Iterator[Trial]:
        playout = Playout(self._policy, lambda game, _: len(game.moves) >= _LONGEST_PLAYOUT, lead)
        return playout.trials(self._guesser, rng)

    @cached_property
    def _guesser(self) -> Any:
        if isinstance(self._game, SimpleGame) and not hasattr(self.view, "imagine"):
            return Guesser(self._game)
        return self.view


def strongest_bot(game: AnyGame) -> Bot:
    """Going by their names, and otherwise the last that was added."""
    record = find_record(game)
    home = record.module if record and record.package else game
    bots: Mapping[str, Bot] = getattr(home, "BOTS", {})
    if not bots:
        cause = text("An analysis needs bots to play the game out, and {game} has no BOTS.")
        raise ValueError(cause.fill(game=type(game).__name__))
    return bots.get("expert") or bots.get("greedy") or list(bots.values())[-1]


def lead(game: AnyGame, seat: int) -> int:
    """Points ahead of the best rival. With no rival, the score."""
    scores = list(game.scores)
    return scores.pop(seat) - max(scores, default=0)
