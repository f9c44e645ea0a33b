"""Where words turned up in a game: those that were played, and target words that could be."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from tycoonkit.core.text import text
from tycoonkit.letters.game import Game
from tycoonkit.letters.history import actions, played_words
from tycoonkit.letters.scoring import pay_by_word
from tycoonkit.letters.solver import best_plays


class Outcome(Enum):
    PAID = text("Played")
    UNLISTED = text("Played, but not in the dictionary")
    FELL = text("Fell to a challenge")
    MISSED = text("Could have been spelled")


class Sighting(NamedTuple):
    """`word` is in lower case. `listed` is the target word that it is a form of, or is empty."""

    seat: int
    player: str
    round: int
    word: str
    listed: str
    outcome: Outcome
    money: int = 0
    stock: int = 0


def sightings(game: Game, heads: dict[str, str]) -> list[Sighting]:
    """Every word played, then each player's first chance at a target word that they missed."""
    found = list(_played(game, heads))
    seen = {(each.seat, each.player, each.listed) for each in found if each.outcome != Outcome.FELL}
    tried = {(each.seat, each.round, each.listed) for each in found}
    for chance in _chances(game, heads):
        key = chance.seat, chance.player, chance.listed
        if key not in seen and (chance.seat, chance.round, chance.listed) not in tried:
            seen.add(key)
            found.append(chance)
    return found


def _played(game: Game, heads: dict[str, str]) -> Iterator[Sighting]:
    for turn in played_words(game):
        if turn.awaiting:
            continue
        where = turn.seat, game.mover(turn.at), turn.round
        for laid, pay in zip(turn.laid, pay_by_word(turn.pay), strict=True):
            word = laid.letters.lower()
            if turn.fell:
                yield Sighting(*where, word, heads.get(word, ""), Outcome.FELL)
            else:
                outcome = Outcome.UNLISTED if laid.letters in turn.refused else Outcome.PAID
                yield Sighting(*where, word, heads.get(word, ""), outcome, *pay)


def _chances(game: Game, heads: dict[str, str]) -> Iterator[Sighting]:
    for at in actions(game) if heads else ():
        state = game.timeline.states[at]
        hand, patents = state.hands[state.turn], state.holdings[state.turn].patents
        plays = best_plays(hand, state.pool, patents.replace("V", ""), game.targets, None)
        for [word] in (play.words for play in plays):
            if game.engine.dictionary.accepts(word, state):
                word, where = word.lower(), (state.turn, game.mover(at), state.round)
                yield Sighting(*where, word, heads[word], Outcome.MISSED)
