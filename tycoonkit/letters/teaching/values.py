"""What a move is worth to a player who knows the table's vocabulary, and no more words."""

from __future__ import annotations

from functools import lru_cache

from tycoonkit.letters.bots.evaluation import Rated, rated_moves, weighed
from tycoonkit.letters.bots.forecast import WEIGHTS, Forecast
from tycoonkit.letters.components import without
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Spell
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, bots_lexicon
from tycoonkit.words import Lexicon

_WEIGHTS = WEIGHTS._replace(rivalry=1)  # a point for the rivals counts in full against the lead


class Values:
    """Each move's worth in points, as the expert weighs it.

    ranked: the likely moves, best first.
    """

    def __init__(self, view: View) -> None:
        self._view, self._forecast = view, Forecast(view, _WEIGHTS)
        self.ranked: list[Rated]
        if view.phase == Phase.CHALLENGE:
            self.ranked = [(value, move) for move, value in _answers(view).items()]
        else:
            self.ranked = rated_moves(view, _WEIGHTS, listed=30)

    def of(self, move: Move) -> float:
        """A word that is not in the dictionary is taken to fall, whether or not it did."""
        view, forecast = self._view, self._forecast
        if isinstance(move, Spell) and non_words(view, move.words):
            return max(self.of(Discard(card)) for card in view.hand)
        if isinstance(move, Spell):
            return sum(weighed(forecast, move)[0])
        if isinstance(move, Discard):
            return forecast.keeping(without(view.hand, move.cards))
        # The expert rates only one swap, and has no view on the others.
        return next((value for value, it in self.ranked if it == move), self.ranked[0][0])


def ends_the_game(view: View, move: Move) -> bool:
    return isinstance(move, Buy) and Forecast(view).ends_the_game(move.letter)


def _answers(view: View) -> dict[Move, float]:
    """A challenge that would be only a guess is worth as much as none."""
    if not can_tell(view):
        return {Pass(): 0.0, Challenge(): 0.0}
    rated = rated_moves(view, listed=2)
    return {move: value - rated[0][0] for value, move in rated}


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
