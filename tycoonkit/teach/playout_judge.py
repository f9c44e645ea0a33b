"""The judge of a game that has none of its own: its bots play each move out."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random

from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.records import find_record
from tycoonkit.core.simulation.search import Playout, Rated, Trial
from tycoonkit.core.text import text
from tycoonkit.teach.judge import Judge

_MOST_MOVES = 32
_MOST_STEPS = 1000  # of one playout, since bots may go round in circles


class PlayoutJudge(Judge):
    budget = 200
    samples = 4

    def __init__(self, game: AnyGame) -> None:
        super().__init__(game.view(game.to_move))
        self._game, self._policy = game, strongest_bot(game)

    def shortlist(self) -> Sequence[Rated]:
        """The bot's own move comes first, so it is chosen unless another does better."""
        moves = [self._game.engine.bot_move(self._policy, Random(0))]
        moves += islice(self._game.legal_moves(), 3)
        return [(0.0, move) for move in {str(move): move for move in moves}.values()]

    def trials(self, rng: Random) -> Iterator[Trial]:
        playout = Playout(self._policy, lambda game, _: len(game.moves) >= 4, lead)
        return playout.trials(self.view, rng)


def strongest_bot(game: AnyGame) -> Bot:
    """Going by their names, and otherwise the last that was added."""
    record = find_record(game)
    bots: Mapping[str, Bot] = getattr(record.module if record else game, "BOTS", {})
    if not bots:
        cause = text("An analysis needs bots to play the game out, and {game} has no BOTS.")
        raise ValueError(cause.fill(game=type(game).__name__))
    return bots.get("expert") or bots.get("greedy") or list(bots.values())[-1]


def lead(game: AnyGame, seat: int) -> int:
    """Points ahead of the best rival. With no rival, the score."""
    scores = list(game.scores)
    return scores.pop(seat) - max(scores, default=0)
