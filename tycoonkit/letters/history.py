"""The words that a game has seen."""

from __future__ import annotations

from typing import NamedTuple

from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Discard, Spell
from tycoonkit.letters.scoring import Pay, pay_for
from tycoonkit.letters.state import Phase
from tycoonkit.letters.word import Word


class Played(NamedTuple):
    """One turn's words.

    at, judged_at: how many moves had been made before they were laid, and before they were judged.
    refused: those of the words that the table's dictionary did not accept when they were judged.
    awaiting: whether a rival may still challenge them.
    """

    seat: int
    laid: tuple[Word, ...]
    pay: Pay
    at: int
    judged_at: int
    round: int
    refused: tuple[str, ...]
    fell: bool
    awaiting: bool


def actions(game: Game) -> list[int]:
    """The numbers of the moves in which a player chose a word or a discard before time ran out."""
    states, timed_out = game.timeline.states, game.timeline.interventions.timed_out
    return [
        at
        for at, move in enumerate(game.moves)
        if states[at].phase == Phase.ACT and isinstance(move, Spell | Discard)
        if at not in timed_out
    ]


def played_words(game: Game) -> list[Played]:
    states, played = game.timeline.states, []
    for at, move in enumerate(game.moves):
        if isinstance(move, Spell):
            seat, judged_at = states[at].turn, at
            while states[judged_at + 1].phase == Phase.CHALLENGE and judged_at + 2 < len(states):
                judged_at += 1
            patents = states[at].holdings[seat].patents
            pay = pay_for(move.laid, patents, game.rules.doubling, game.engine.bonus)
            judged = states[judged_at + 1]
            words = dict.fromkeys(move.words)
            refused = tuple(
                word for word in words if not game.engine.dictionary.accepts(word, judged)
            )
            fell, awaiting = judged.phase == Phase.PENALTY, judged.phase == Phase.CHALLENGE
            when = at, judged_at, states[at].round
            played.append(Played(seat, move.laid, pay, *when, refused, fell, awaiting))
    return played
