"""What a move is worth to a player who knows the table's vocabulary, and no more words."""

from __future__ import annotations

from functools import cached_property, lru_cache

from tycoonkit.letters.bots.evaluation import Rated, rated_moves, weighed
from tycoonkit.letters.bots.forecast import Forecast
from tycoonkit.letters.bots.master import valued_moves
from tycoonkit.letters.bots.win_model import SURE_WIN, Value
from tycoonkit.letters.components import without
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Spell, Swap
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View, bots_lexicon
from tycoonkit.words import Lexicon

_POINTS_A_WIN = 20  # in a close game near its end, a point is worth about 5% of a win
_UNCOUNTED = 3  # points that the model may see beyond the pay, royalties, patents and cards


class Values:
    """Each move's expected final lead, less that of the move which the master would play.

    ranked: the likely moves, best first.
    """

    def __init__(self, view: View) -> None:
        self._view, self._forecast = view, Forecast(view)
        if view.phase == Phase.CHALLENGE:
            self._points = _answers(view)
        else:
            values = valued_moves(view)
            self._best = next(iter(values))
            if not self._forecast.turns:
                self._best = max(values, key=lambda move: values[move].lead)
            self._best_value = values[self._best]
            self._points = {move: self._compared(move, value) for move, value in values.items()}
        rated = [(points, move) for move, points in self._points.items()]
        self.ranked: list[Rated] = sorted(rated, key=lambda pair: -pair[0])

    def of(self, move: Move) -> float:
        """A word that is not in the dictionary is taken to fall, whether or not it did."""
        view = self._view
        if move not in self._points:
            falls = isinstance(move, Spell) and non_words(view, move.words)
            outcomes = [Discard(card) for card in view.hand] if falls else [move]
            values = valued_moves(view, also=outcomes)
            self._points[move] = max(self._compared(it, values[it]) for it in outcomes)
        return self._points[move]

    def _compared(self, move: Move, value: Value) -> float:
        """0 if one of the two moves would lead by more, and the other win more often."""
        points = value.lead - self._best_value.lead
        if not self._forecast.turns:
            return points  # in the last round they are counted, not forecast
        points = self._bounded(move, points)
        chance = value.result - self._best_value.result
        if chance > 0:
            return max(0.0, points)
        if ends_the_game(self._view, move) != ends_the_game(self._view, self._best):
            # A longer game only stretches the lead. What matters in ending it is who wins.
            return _POINTS_A_WIN * chance
        if isinstance(move, Buy) and value.result > SURE_WIN:
            return 0.0  # nor is it wrong to hurry towards a win
        return min(0.0, points)

    def _bounded(self, move: Move, points: float) -> float:
        """At a table unlike those that it learnt from, the model's lead can be wildly out."""
        counted = self._counted(move) - self._best_counted
        return max(min(0.0, counted) - _UNCOUNTED, min(points, max(0.0, counted) + _UNCOUNTED))

    @cached_property
    def _best_counted(self) -> float:
        return self._counted(self._best)

    def _counted(self, move: Move) -> float:
        """What the expert makes of a move, part by part."""
        view, forecast = self._view, self._forecast
        match move:
            case Spell():
                return sum(weighed(forecast, move)[0])
            case Buy(letter):
                return forecast.buying(letter)
            case Discard(cards):
                return forecast.keeping(without(view.hand, cards))
            case Swap():
                return rated_moves(view)[0][0]
        return 0.0 if view.phase == Phase.BUY else forecast.keeping(view.hand)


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
