"""Letter Tycoon's side of an analysis."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tycoonkit.core.text import Text, joined, listed, text
from tycoonkit.letters.bots.evaluation import Rated
from tycoonkit.letters.bots.forecast import Forecast
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Spell, Swap
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching.hints import word_hints
from tycoonkit.letters.teaching.mistakes import explain, laying
from tycoonkit.letters.teaching.values import Values, non_words, words_on_table
from tycoonkit.letters.view import View, pay_in
from tycoonkit.teach import Judge
from tycoonkit.teach.lesson import Words

_KINDS = {
    Phase.ACT: ("word", text("Words")),
    Phase.BUY: ("patent", text("Patents")),
    Phase.CHALLENGE: ("challenge", text("Challenges")),
    Phase.REFILL: ("discard", text("Discards")),
    Phase.PENALTY: ("discard", text("Discards")),
}


class LettersJudge(Judge):
    """A move's value has the rest of the turn played well, so no point is counted twice."""

    view: View

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.kind, self.title = _KINDS[view.phase]
        # With no turn to come, or only the pay at stake, there is little to forecast.
        is_plain = not Forecast(view).turns or view.phase == Phase.CHALLENGE
        self.tolerance = 0.75 if is_plain else 1.5

    def is_forced(self) -> bool:
        return self.view.phase == Phase.PENALTY and len(set(self.view.hand)) == 1

    def shortlist(self) -> Sequence[Rated]:
        """Each word is listed once, with the best choice of cards."""
        firsts: dict[object, Rated] = {}
        for value, move in self._values.ranked:
            key = frozenset(move.words) if isinstance(move, Spell) else move
            firsts.setdefault(key, (value, move))
        return list(firsts.values())

    def estimate(self, move: Move) -> float:
        return self._values.of(move)

    def name(self, move: Move) -> Text:
        view = self.view
        match move:
            case Spell() if non_words(view, move.words):
                return text("{words}, which does not count", words=spelled(move.laid))
            case Spell(laid):
                pay = pay_in(view, laid)
                return text(
                    "{words}, for {pay}", words=laying(move), pay=amount(pay.money, pay.stock)
                )
            case Swap(card, from_pool=True):
                return text("swap the pool’s {card}", card=card)
            case Swap(card):
                return text("swap {card}", card=card)
            case Buy(letter):
                return text("buy {letter} for ${price}", letter=letter, price=PRICES[letter])
            case Challenge():
                return text("challenge {words}", words=listed(words_on_table(view)))
            case Discard(cards):
                name = text("discard {cards}", cards=listed(cards)) if cards else _KEEP_ALL
                return text("no word, and {discard}", discard=name) if self.kind == "word" else name
        if view.phase == Phase.CHALLENGE:
            return text("let {words} stand", words=listed(words_on_table(view)))
        return text("buy no patent")

    def fault(self, played: Move, best: Move) -> Text:
        return explain(self.view, self._values, played, best).fault

    def reason(self, played: Move, best: Move) -> Text:
        told = explain(self.view, self._values, played, best)
        return joined(told.fault, told.remedy)

    def theme(self, played: Move, best: Move) -> str:
        return explain(self.view, self._values, played, best).theme

    def hints(self, best: Move) -> Sequence[Words]:
        if isinstance(best, Spell):
            pay = pay_in(self.view, best.laid)
            hints = word_hints(self.view, Play(best.words, pay.money, pay.stock, best))
            return [hint.sentence for hint in hints if hint.move is None]
        if isinstance(best, Swap):
            return [text("Your Q patent lets you swap a card first.")]
        if isinstance(best, Discard):
            return [text("You draw back up to seven cards. Keep only those that beat a new one.")]
        if self.view.phase == Phase.BUY:
            return [text("A patent’s price still counts as points. Think what it will earn.")]
        return [text("Challenge if you doubt the word. Being wrong costs you $1.")]

    @cached_property
    def _values(self) -> Values:
        return Values(self.view)


_KEEP_ALL = text("keep every card")
