"""What the table is worth to the seat that leaves it, by a network fitted on self-play.

`python -m tools.forecast` fits one network for two players and one for more. Its simulator has a
copy of `features`, so change the two together and fit again.
"""

from __future__ import annotations

from functools import cache, lru_cache
from importlib.resources import files
from math import tanh
from typing import NamedTuple

from tycoonkit.letters.bots.forecast import EASE, POWERS, WEIGHTS, power_income
from tycoonkit.letters.bots.network import Network
from tycoonkit.letters.components import (
    ALPHABET,
    COPIES,
    HAND_SIZE,
    POOL_SIZE,
    PRICES,
    VOWELS,
    without,
)
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.view import View, unseen_cards

_WIN = 0.95  # of a result. The rest is for the lead, so that a decided game is still played well.
SURE_WIN = 0.95  # a result above which the game is as good as won
_LEAD_UNIT = 20  # points
_PACE = 4  # patent value gained in a round
_QUARTERS = 4  # features are whole numbers, so incomes are in quarters of a point


class Outcome(NamedTuple):
    """The table as a turn leaves it, before any card is drawn."""

    holdings: tuple[Holdings, ...]
    kept: str
    pool: str


class Value(NamedTuple):
    """The `result` to expect, from 0 to 1, and the final `lead` in points over the best rival.

    In the last round, the lead leaves out the turns that the rivals have yet to play.
    """

    result: float
    lead: float


class WinModel:
    """Values the outcomes of one decision, for the seat whose turn it is."""

    def __init__(self, view: View) -> None:
        self._network = _network("two_players" if len(view.holdings) == 2 else "more_players")
        self._view, cards = view, unseen_cards(view)
        shares = {card: 100 * cards.count(card) // (len(cards) or 1) for card in ALPHABET}
        self._table = cache(lambda holdings: _Table(view, holdings, shares))
        self.value = cache(self._value)

    def features(self, outcome: Outcome) -> list[int]:
        return self._table(outcome.holdings).features(outcome.kept, outcome.pool)

    def _value(self, outcome: Outcome) -> Value:
        ranks = [(each.score, each.patent_value) for each in outcome.holdings]
        mine = ranks.pop(self._view.turn)
        lead = mine[0] - max(ranks)[0]
        if self._table(outcome.holdings).ends_the_game:
            won = (mine >= max(ranks)) / (1 + ranks.count(mine))
            return Value(_WIN * won + (1 - _WIN) * _logistic(lead / _LEAD_UNIT), lead)
        odds, gain = self._network(self.features(outcome))
        # In the last round a move changes what the rivals will yet be paid by too little to fit.
        return Value(
            _logistic(odds), lead + _LEAD_UNIT * gain if _rounds_left(self._view) else lead
        )


class _Table:
    """The features of outcomes with these holdings. Seats count from the one whose turn it is."""

    def __init__(self, view: View, holdings: tuple[Holdings, ...], unseen: dict[str, int]) -> None:
        seats = [(view.turn + step) % len(holdings) for step in range(len(holdings))]
        self._view, self._unseen = view, unseen  # each letter's share, in percent
        self._holdings = [holdings[seat] for seat in seats]
        self._to_play = (view.first - view.turn - 1) % len(seats)  # rivals, in this round
        self._for_sale = without(ALPHABET, "".join([each.patents for each in holdings]))

        # A limit on the rounds is read as a nearer goal.
        front = max([each.patent_value for each in holdings])
        goal = min(view.goal, front + _PACE * _rounds_left(view))
        self._needs = [max(0, goal - each.patent_value) for each in self._holdings]
        self._to_go = min(self._needs)
        self._finishing = [_costing_at_least(need, self._for_sale) for need in self._needs]
        self.ends_the_game = not self._to_go and not self._to_play

        unseen_powers = "".join([power for power in POWERS if unseen[power]])
        self._prizes = [self._prize(unseen_powers, seat) for seat in (0, 1)]
        self._unseen_features = [
            self._share(VOWELS),
            self._share(self._for_sale),
            sum([share * ease(card) for card, share in unseen.items()]),
            *[power in unseen_powers and power in self._for_sale for power in POWERS],
            *self._prizes,
        ]
        # The rival who led before the move is told apart. The others are added together.
        rivals = sorted(range(1, len(seats)), key=lambda at: -view.holdings[seats[at]].score)
        mine, chief, *others = map(self._seat, [0, *rivals])
        self._seats = [*mine, *chief, *map(sum, zip([0] * len(mine), *others, strict=True))]

    def features(self, kept: str, pool: str) -> list[int]:
        deck, seats, kept = self._view.deck_size, len(self._holdings), kept if self._to_go else ""
        draws, hidden = (HAND_SIZE - len(kept), POOL_SIZE - len(pool)), HAND_SIZE * (seats - 1)
        return [
            *(seats, self._to_play, not self._to_play, not self._to_go),
            *_capped(self._to_go, 10, 20, 45),
            *_capped(deck - sum(draws), 8, 25, 100),
            *self._unseen_features,
            *[_QUARTERS * sum(self._prizes) * drawn // (deck + hidden) for drawn in draws],
            *self._cards(kept),
            *self._cards(pool),
            *self._seats,
        ]

    def _cards(self, cards: str) -> list[int]:
        found = _spelling(cards, self._for_sale).copy()
        for seat in (0, 1):
            patents, finishing = self._holdings[seat].patents, self._finishing[seat]
            found += self._prize(cards, seat), _among(cards, patents), _among(cards, finishing) > 0
        return found

    def _seat(self, seat: int) -> list[int]:
        holdings, finishing = self._holdings[seat], self._finishing[seat]
        patents = holdings.patents
        return [
            *[power in patents for power in POWERS],
            *_capped(holdings.money, 4, 10, 25),
            *_capped(self._needs[seat], 4, 10, 20, 45),
            *(income(patents), _copies(patents), self._share(patents), self._share(finishing)),
            *(bool(finishing), seat == 1, 0 < seat <= self._to_play),
            *_capped(self._holdings[0].score - holdings.score, 4, 12, 32, 96),
            *_capped(self._final_score(0) - self._final_score(seat), 8, 24, 64, 200),
        ]

    def _share(self, letters: str) -> int:
        return sum(map(self._unseen.__getitem__, letters))

    def _prize(self, cards: str, seat: int) -> int:
        """What the powers for sale among these cards would still earn this seat."""
        patents = self._holdings[seat].patents
        powers = [power for power in POWERS if power in cards and power in self._for_sale]
        return self._by_the_end(sum([income(patents + it) - income(patents) for it in powers]))

    def _final_score(self, seat: int) -> int:
        holdings, rivals = self._holdings[seat], len(self._holdings) - 1
        royalties = _copies(holdings.patents) * rivals // 4  # 16 copies earn a point from each
        return holdings.score + self._by_the_end(income(holdings.patents) + royalties)

    def _by_the_end(self, quarters_a_round: int) -> int:
        return quarters_a_round * self._to_go // (_PACE * _QUARTERS)


def _rounds_left(view: View) -> int:
    """At most, after this one."""
    return 0 if view.last_round else view.rules.round_limit - view.round


@lru_cache(maxsize=4096)
def income(patents: str) -> int:
    """The expert's guess at what these patents' powers add to a word, in quarters of a point."""
    return round(_QUARTERS * power_income(patents, WEIGHTS))


@cache
def ease(card: str) -> int:
    """The expert's guess at how easy a card is to spell with, as a whole number."""
    return round(20 * EASE[card])


@cache
def _network(name: str) -> Network:
    return Network(files(__package__).joinpath(f"{name}.bin").read_bytes())


@lru_cache(maxsize=1024)
def _spelling(cards: str, for_sale: str) -> list[int]:
    vowels = _among(cards, VOWELS)
    return [
        *map(cards.count, ALPHABET),
        *[power in cards and power in for_sale for power in POWERS],
        *(len(cards), len(cards) - len(set(cards)), vowels, vowels > 0, vowels > 1),
        sum(map(ease, cards)),
        max([PRICES[card] for card in cards if card in for_sale], default=0),
        _among(cards, for_sale),
    ]


@lru_cache(maxsize=1024)
def _capped(amount: int, *caps: int) -> list[int]:
    return [max(-cap, min(amount, cap)) for cap in caps]


@lru_cache(maxsize=1024)
def _costing_at_least(price: int, letters: str) -> str:
    return "".join([letter for letter in letters if PRICES[letter] >= price])


def _among(cards: str, letters: str) -> int:
    return sum(map(letters.__contains__, cards))


def _copies(letters: str) -> int:
    return sum(map(COPIES.__getitem__, letters))


def _logistic(odds: float) -> float:
    return (1 + tanh(odds / 2)) / 2
