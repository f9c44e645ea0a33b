"""What a move is worth to a player who knows the table's vocabulary, and no more words."""

from __future__ import annotations

from functools import lru_cache

from tycoonkit.letters.bots.evaluation import Rated, rated_moves, weighed
from tycoonkit.letters.bots.forecast import WEIGHTS, Forecast
from tycoonkit.letters.components import without
from tycoonkit.letters.moves import Challenge, Discard, Move, Pass, Spell
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, bots_lexicon
from tycoonkit.words import Lexicon


def valued_moves(view: View, also: tuple[Move, ...] = ()) -> list[Rated]:
    weights = WEIGHTS._replace(rivalry=1)
    forecast = Forecast(view, weights)
    found = {it: value for value, it in rated_moves(view, weights, listed=30)}
    for move in also:
        if isinstance(move, Spell):
            found[move] = sum(weighed(forecast, move)[0])
        elif isinstance(move, Discard):
            found[move] = forecast.keeping(without(view.hand, move.cards))
        elif move not in found:
            found[move] = max(found.values()) - 0.3
    return sorted([(value, it) for it, value in found.items()], key=lambda pair: -pair[0])


def best_moves(view: View) -> list[Rated]:
    """Best first. A challenge that is only a guess is worth as much as none."""
    if view.phase == Phase.CHALLENGE and not can_tell(view):
        return [(0.0, Pass()), (0.0, Challenge())]
    return valued_moves(view)


def value_of(view: View, move: Move) -> float:
    """A word that is not in the dictionary is taken to fall, whether or not it did."""
    if isinstance(move, Spell) and non_words(view, move.words):
        return max(value_of(view, Discard(card)) for card in dict.fromkeys(view.hand))
    return next(value for value, it in valued_moves(view, also=(move,)) if it == move)


def non_words(view: View, words: tuple[str, ...]) -> list[str]:
    overruled = dict(view.overruled)
    return [word for word in words if not overruled.get(word, word in view.lexicon)]


def words_on_table(view: View) -> tuple[str, ...]:
    return tuple(word.letters for word in view.laid)


def can_tell(view: View) -> bool:
    """Whether it is fair to expect this seat to know if the words on the table count.

    A word beyond the vocabulary may be rare or made up, and nobody is blamed for a wrong guess.
    """
    words, known, overruled = words_on_table(view), bots_lexicon(view), dict(view.overruled)
    if wrong := non_words(view, words):
        knows_all = view.rules.vocabulary == "all"
        return knows_all or any(word in overruled or odd_letters(view, word) for word in wrong)
    return all(word in known or word in overruled or word in view.targets for word in words)


def odd_letters(view: View, word: str) -> str:
    """Two or three letters of a word that no word of the dictionary has in a row, if any."""
    runs = (word[at : at + size] for size in (2, 3) for at in range(len(word) - size + 1))
    return next((run for run in runs if run not in _joined(view.lexicon)), "")


@lru_cache(maxsize=2)
def _joined(lexicon: Lexicon) -> str:
    return " ".join(lexicon).upper()
