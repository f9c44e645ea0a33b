"""A bot that looks one move ahead: at pay, royalties, the patent it could buy and the cards left.

Every estimate here is in points at the end of the game. A patent keeps its price as points, so
buying one gains only what it will still earn.
"""

from collections import Counter
from itertools import chain, islice
from random import Random

from tycoonkit.letters.components import COPIES, PRICES, VOWELS, without
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Swap
from tycoonkit.letters.rack import selections
from tycoonkit.letters.solver import Play, ranked_plays
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View
from tycoonkit.letters.word import HAND

POWER_GAIN = {"J": 3.6, "K": 3.0, "Z": 1.5, "B": 1.2, "X": 1.2, "V": 1.0, "Q": 0.6}  # a turn
PLAYED_PER_COPY = 0.065  # how often one card of the deck appears in one word
PATENT_VALUE_PER_TURN = 4.2  # how fast a player nears the goal
# What a card in hand adds to the next word, compared with an unseen one.
CARD_WORTH = {
    **dict.fromkeys("S", 0.6),
    **dict.fromkeys("ER", 0.3),
    **dict.fromkeys("ACDLMNPT", 0.15),
    **dict.fromkeys("BGHIO", -0.1),
    **dict.fromkeys("FKUWY", -0.35),
    **dict.fromkeys("JQVXZ", -0.7),
}
REPEAT_COST = 0.4
IMBALANCE_COST = 0.25
CHANCE_TO_USE = 0.25  # that a kept card becomes its patent in time


def expert(view: View, rng: Random) -> Move:
    """Weighs pay against rivals' royalties, buys what will earn most, and keeps good letters."""
    outlook = _Outlook(view)
    match view.phase:
        case Phase.ACT:
            return outlook.swap() or outlook.word() or Discard(view.hand)
        case Phase.BUY:
            letter = max(view._buyable(), key=outlook.gain.__getitem__)
            return Buy(letter) if outlook.gain[letter] >= 0 else Pass()
        case Phase.CHALLENGE:
            return Challenge() if view._doubts(view.lexicon) else Pass()
        case Phase.PENALTY:
            return Discard(outlook.worst_card())
        case _:
            return Discard(without(view.hand, max(selections(view.hand), key=outlook.keeping)))


class _Outlook:
    """What patents and cards are worth to the seat to move."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.holdings[view.turn]
        self.rivals = [each for seat, each in enumerate(view.holdings) if seat != view.turn]
        self.rival_patents = "".join(rival.patents for rival in self.rivals)
        ahead = view.goal - max(each.patent_value for each in view.holdings)
        self.turns_left = 0.0 if view.last_round else ahead / PATENT_VALUE_PER_TURN
        owned = self.me.patents + self.rival_patents
        self.gain = {letter: self._gain(letter) for letter in PRICES if letter not in owned}

    def swap(self) -> Swap | None:
        """Swap the worst card that the best word does not need."""
        if not self.view._swaps():
            return None
        best = self.view.best_plays(1)
        spare = without(self.view.hand, _from_hand(best[0])) if best else self.view.hand
        return Swap(min(spare, key=self._card)) if spare else None

    def word(self) -> Move | None:
        view = self.view
        words = view._spellable(view._vocabulary)
        # A short word with a prized letter may beat the best paid ones.
        prized = {letter for letter in view.hand + view.pool if letter in POWER_GAIN}
        prized &= self.gain.keys()
        others = [word for word in words if not prized.isdisjoint(word)]
        alone = without(view.patents, "V")
        plays = chain(
            islice(view._ranked(words), 40),
            islice(ranked_plays(others, view.hand, view.pool, alone, view.rules.doubling), 15),
        )
        best = max(plays, key=self._playing, default=None)
        return best.move if best else None

    def worst_card(self) -> str:
        return max(self.view.hand, key=lambda card: self.keeping(without(self.view.hand, card)))

    def keeping(self, cards: str) -> float:
        vowels = sum(card in VOWELS for card in cards)
        repeats = sum(count * (count - 1) / 2 for count in Counter(cards).values())
        share = 0.5 if "J" in self.me.patents else 0.25 if "K" in self.me.patents else 0.4
        imbalance = (vowels - share * len(cards)) ** 2
        return sum(map(self._card, cards)) - REPEAT_COST * repeats - IMBALANCE_COST * imbalance

    def _playing(self, play: Play) -> float:
        cards = "".join(word.cards for word in play.move.laid)
        money = self.me.money + play.money
        gains = [self.gain[c] for c in cards if c in self.gain and PRICES[c] <= money]
        given_away = sum(card in self.rival_patents for card in cards) / len(self.rivals)
        left = without(self.view.hand, _from_hand(play))
        kept = sum(max(0.0, self._card(card)) for card in left) if self.turns_left else 0.0
        return play.money + play.stock - given_away + max([0.0, *gains]) + kept

    def _card(self, card: str) -> float:
        prize = self.gain.get(card, 0.0) if card in POWER_GAIN else 0.0
        return CARD_WORTH[card] + CHANCE_TO_USE * prize

    def _gain(self, letter: str) -> float:
        if self._ends_the_game_behind(letter):
            return -1.0
        royalties = PLAYED_PER_COPY * COPIES[letter] * len(self.rivals)
        return self.turns_left * (royalties + POWER_GAIN.get(letter, 0.0))

    def _ends_the_game_behind(self, letter: str) -> bool:
        view = self.view
        ends = not view.last_round and self.me.patent_value + PRICES[letter] >= view.goal
        behind = self.me.score < max(rival.score for rival in self.rivals)
        return ends and behind and view.phase == Phase.BUY


def _from_hand(play: Play) -> str:
    return "".join(word.taken_from(HAND) for word in play.move.laid)
