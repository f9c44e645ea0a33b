"""What patents and cards promise a player. Every worth is in points at the end of the game.

A patent keeps its price as points, so buying one gains only what it will still earn.
"""

from __future__ import annotations

from functools import cached_property, lru_cache
from math import tanh
from typing import NamedTuple

from tycoonkit.letters.components import COPIES, DECK, HAND_SIZE, PRICES, VOWELS
from tycoonkit.letters.rack import selections
from tycoonkit.letters.view import View, unseen_cards


class Weights(NamedTuple):
    """The expert's judgement. From `python -m tools.tune letters --players 2 4 4 4`."""

    # What a patent earns in a turn.
    royalty: float = 0.0708  # for each copy of its letter, from each rival
    b: float = 2.47
    j: float = 4.87
    k: float = 1.48
    q: float = 0.669
    v: float = 0.75
    x: float = 2.42
    z: float = 1.24
    b_with_j: float = 1.84
    k_with_j: float = -0.423
    doubled: float = 0.678  # more for Q, V, X or Z, when J doubles what they add
    # The race to the goal.
    pace: float = 3.34  # patent value gained in a turn
    crowd: float = 0.843  # more, for each rival after the first
    thrift: float = 0.107  # a dollar kept for the next patent
    hurry: float = 0.185  # a dollar nearer the goal, when winning
    finish: float = 7.0  # starting the last round, when sure to win it
    word: float = 1.8  # the pay for a word, without patents
    # A card in hand, for the next word.
    ease: float = 1.2  # a multiple of `EASE`
    repeat: float = 0.457  # the cost of two cards alike
    balance: float = 0.263  # the cost of a vowel too many or too few, squared
    vowel: float = 0.23
    vowel_j: float = 0.921  # more with J or B
    vowel_k: float = -0.228
    stake: float = 0.948  # how much more all this matters with J, or half as much with B
    rival_card: float = 0.603  # the cost of a card that a rival has patented
    # Shares.
    prize: float = 0.186  # of a power's worth, for holding its card
    draw: float = 1.05  # of that, for the chance of drawing the card
    gift: float = 0.279  # of a card's worth, for leaving it in the pool
    rivalry: float = 0.55  # of the rivals' mean gain that counts as a loss


WEIGHTS = Weights()
POWERS = "BJKQVXZ"
# What a card adds to the pay for the best everyday word, on random racks.
EASE = {
    **dict.fromkeys("S", 0.8),
    **dict.fromkeys("NRT", 0.5),
    **dict.fromkeys("DELQ", 0.4),
    **dict.fromkeys("CG", 0.1),
    **dict.fromkeys("AIMPUY", -0.1),
    **dict.fromkeys("BHOV", -0.2),
    **dict.fromkeys("FW", -0.35),
    **dict.fromkeys("JKXZ", -0.55),
}
_VOWEL_SHARE = sum(card in VOWELS for card in DECK) / len(DECK)
_TWO_ALIKE = sum(copies * (copies - 1) for copies in COPIES.values()) / len(DECK) ** 2
_CLEAR_LEAD = 5.0


@lru_cache(maxsize=4096)
def power_income(patents: str, weights: Weights) -> float:
    """What these patents' powers add to a word."""
    income: float = sum(getattr(weights, power.lower()) for power in POWERS if power in patents)
    if "J" in patents:
        with_j = {"B": weights.b_with_j, "K": weights.k_with_j}
        income += sum(more for power, more in with_j.items() if power in patents)
        income += weights.doubled * sum(power in patents for power in "QVXZ")
    return income


@lru_cache(maxsize=4096)
def _income(patents: str, rivals: int, weights: Weights) -> float:
    royalties = weights.royalty * rivals * sum(map(COPIES.__getitem__, patents))
    return royalties + power_income(_powers(patents), weights)


def _powers(patents: str) -> str:
    return "".join([power for power in POWERS if power in patents])


class Forecast:
    """The prospects of the seat whose turn it is, as far as `view` shows them."""

    def __init__(self, view: View, weights: Weights = WEIGHTS) -> None:
        self.view, self.weights, self.me = view, weights, view.holdings[view.turn]
        seats = len(view.holdings)
        self.rivals = [view.holdings[(view.turn + step) % seats] for step in range(1, seats)]
        self.rival_patents = "".join([rival.patents for rival in self.rivals])
        self.rivalry = weights.rivalry / len(self.rivals)
        self.still_to_play = (view.first - view.turn - 1) % seats  # in this round
        self._front = max([each.patent_value for each in view.holdings])
        pace = weights.pace + weights.crowd * (seats - 2)
        rounds = min(view.rules.round_limit - view.round, (view.goal - self._front) / pace)
        self.turns = 0.0 if view.last_round else rounds  # after this one
        self._owned = self.me.patents + self.rival_patents
        self._keeps: dict[str, float] = {}

    def income(self, patents: str) -> float:
        """What these patents earn in a round."""
        return _income(patents, len(self.rivals), self.weights)

    def lead(self, turns: float, purchase: str = "") -> float:
        """The lead over the best rival once this round is over, and then `turns` more."""
        mine = self.me.score + turns * self.income(self.me.patents + purchase)
        theirs = []
        for at, rival in enumerate(self.rivals):
            income = self.income(rival.patents)
            this_round = self.weights.word + income if at < self.still_to_play else 0.0
            theirs.append(rival.score + turns * income + this_round)
        return mine - max(theirs)

    def for_sale(self, letter: str) -> bool:
        return letter not in self._owned

    def ends_the_game(self, letter: str) -> bool:
        return self.turns > 0 and self.me.patent_value + PRICES[letter] >= self.view.goal

    def earnings(self, letter: str) -> float:
        """What a patent would still earn."""
        more = self.income(self.me.patents + letter) - self.income(self.me.patents)
        return self.turns * more + self.weights.royalty * COPIES[letter] * self.still_to_play

    def buying(self, letter: str, pay: int = 0) -> float:
        """The gain from a patent, with `pay` still to come this turn."""
        weights = self.weights
        if self.ends_the_game(letter):
            return weights.finish * tanh((self.lead(0) + pay) / _CLEAR_LEAD)
        if not self.turns:
            return self.earnings(letter) + 0.01 * PRICES[letter]  # patents break a tie
        nearer = max(0, self.me.patent_value + PRICES[letter] - self._front)
        cost = weights.thrift * PRICES[letter] * min(1.0, self.turns / 5)
        return self.earnings(letter) - cost + weights.hurry * nearer * self._winning

    def prize(self, card: str) -> float:
        """The part of a card's worth that is the chance to buy its power."""
        return self._prizes.get(card, 0.0)

    def keeping(self, cards: str) -> float:
        """The worth of the next hand, if these cards are kept and the rest drawn."""
        if cards not in self._keeps:
            self._keeps[cards] = self._keeping(cards) if self.turns else 0.0
        return self._keeps[cards]

    def best_keep(self, cards: str) -> str:
        return max(_selections(cards), key=self.keeping) if self.turns else cards

    def leaving(self, pool: str) -> float:
        """The loss from leaving these cards to the next player, in place of new ones."""
        if not self.turns and not self.still_to_play:
            return 0.0
        worth = 0.0
        for card in pool:
            worth += EASE[card] + self.prize(card) - self._draw.prize
            if card in self.me.patents:
                worth -= self.weights.rival_card
        return self.weights.gift * self.rivalry * worth

    @cached_property
    def _winning(self) -> float:
        return tanh(self.lead(self.turns) / (_CLEAR_LEAD + self.turns))

    @cached_property
    def _prizes(self) -> dict[str, float]:
        share = self.weights.prize * max(0.0, 1 - 1 / self.turns) if self.turns else 0.0
        return {power: share * self.earnings(power) for power in POWERS if self.for_sale(power)}

    @cached_property
    def _draw(self) -> _Draw:
        """The mean of the cards that could be drawn: those that have not been seen."""
        view = self.view
        cards = unseen_cards(view) + (view.discards if view.deck_size < HAND_SIZE else "")
        count = len(cards) or 1
        return _Draw(
            ease=sum(map(EASE.__getitem__, cards)) / count,
            vowels=sum(map(cards.count, VOWELS)) / count,
            rival_cards=sum(map(cards.count, self.rival_patents)) / count,
            prize=sum([cards.count(it) * worth for it, worth in self._prizes.items()]) / count,
        )

    @cached_property
    def _hand_weights(self) -> tuple[float, float]:
        """How much a good hand matters with these powers, and what a vowel adds to it."""
        weights, (b, j, k) = self.weights, (power in self.me.patents for power in "BJK")
        stake = (1 + weights.stake * j) * (1 + weights.stake * b / 2)
        return stake, weights.vowel + weights.vowel_j * max(j, b / 2) + weights.vowel_k * k

    def _keeping(self, cards: str) -> float:
        weights, draw, (stake, vowel) = self.weights, self._draw, self._hand_weights
        ease, vowels, pairs = _shape(cards)
        drawn = HAND_SIZE - len(cards)
        surplus = vowels + drawn * draw.vowels - HAND_SIZE * _VOWEL_SHARE
        imbalance = surplus**2 + drawn * draw.vowels * (1 - draw.vowels)
        spelling = weights.ease * (ease + drawn * draw.ease) + vowel * surplus
        spelling -= weights.balance * imbalance + weights.repeat * pairs
        worth = stake * spelling + drawn * weights.draw * draw.prize
        rival_cards = drawn * draw.rival_cards
        for card in cards:
            if card in self.rival_patents:
                rival_cards += 1
        for card, prize in self._prizes.items():
            if card in cards:
                worth += prize
        return worth - weights.rival_card * self.rivalry * rival_cards


class _Draw(NamedTuple):
    ease: float
    vowels: float
    rival_cards: float
    prize: float


_selections = lru_cache(maxsize=4096)(selections)


@lru_cache(maxsize=16384)
def _shape(cards: str) -> tuple[float, int, float]:
    """The ease and the vowels of these cards, and the pairs to expect once the hand is full."""
    drawn = HAND_SIZE - len(cards)
    pairs = sum((cards.count(card) - 1) / 2 + drawn * COPIES[card] / len(DECK) for card in cards)
    pairs += drawn * (drawn - 1) / 2 * _TWO_ALIKE
    return sum(map(EASE.__getitem__, cards)), sum(map(cards.count, VOWELS)), pairs
