"""The words that a game has seen."""

from __future__ import annotations

from typing import NamedTuple

from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Spell
from tycoonkit.letters.scoring import Pay, pay_for
from tycoonkit.letters.state import Phase
from tycoonkit.letters.word import Word


class Played(NamedTuple):
    """One turn's words. `at` and `judged_at` count the moves before they were laid and judged."""

    seat: int
    laid: tuple[Word, ...]
    pay: Pay
    at: int
    judged_at: int
    fell: bool


def played_words(game: Game) -> list[Played]:
    states, played = game._states, []
    for at, move in enumerate(game.moves):
        if isinstance(move, Spell):
            seat, judged_at = states[at].turn, at
            while states[judged_at + 1].phase == Phase.CHALLENGE and judged_at + 2 < len(states):
                judged_at += 1
            pay = pay_for(move.laid, states[at].holdings[seat].patents, game.rules.doubling)
            fell = states[judged_at + 1].phase == Phase.PENALTY
            played.append(Played(seat, move.laid, pay, at, judged_at, fell))
    return played
