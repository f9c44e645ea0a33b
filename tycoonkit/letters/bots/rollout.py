"""A rough game that plays a turn many times faster than the engine and the expert."""

from __future__ import annotations

from functools import lru_cache
from math import sqrt, tanh
from typing import NamedTuple

from tycoonkit.letters.bots import win_model
from tycoonkit.letters.bots.forecast import POWERS
from tycoonkit.letters.bots.quick_words import Found, quick_words
from tycoonkit.letters.components import HAND_SIZE, POOL_SIZE, PRICES, without, worth
from tycoonkit.letters.moves import Move
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.view import View, bonus_in, bots_lexicon

_RACE = 5.0  # rounds from the end, when the race to the goal begins to decide games
_HASTE, _FINISH = 0.4, 4.0  # the worth of buying a dollar of patent, and of reaching the goal
_DENIAL = 1.5  # a power that is bought is also kept from the rivals
_CARDS_A_TURN = POOL_SIZE + HAND_SIZE


class Plan(NamedTuple):
    """A move, and how it leaves the table before any card is drawn."""

    move: Move
    kept: str
    pool: str
    holdings: tuple[Holdings, ...]
    unspelled: bool = False  # this turn's word is still to come


class RolloutSetUp:
    """All that the rollouts of one decision share."""

    def __init__(self, view: View, this_turn_only: bool = False) -> None:
        self.view, self.seats, self.goal = view, len(view.holdings), view.goal
        words = quick_words(bots_lexicon(view), view.rules.doubling, bonus_in(view))
        self.best = lru_cache(64)(words.best)
        scores, patents = [it.score for it in view.holdings], [it.patents for it in view.holdings]
        self.rounds = 0.0 if view.last_round else win_model.rounds_left(scores, patents)
        self.racing = self.rounds <= _RACE
        self.horizon = 1 if this_turn_only else self.seats * (3 if self.racing else 1)  # turns
        self.order = [(seat - view.first) % self.seats for seat in range(self.seats)]


class Rollout:
    def __init__(self, set_up: RolloutSetUp, hands: list[str], deck: str, plan: Plan) -> None:
        self._set_up, self._deck, self._drawn = set_up, deck, 0
        self._me = self._last = set_up.view.turn
        self._hands, self._pool, self._unspelled = hands.copy(), plan.pool, plan.unspelled
        self._hands[self._me] = plan.kept
        self._money = [each.money for each in plan.holdings]
        self._scores: list[float] = [each.score for each in plan.holdings]
        self._patents = [each.patents for each in plan.holdings]
        self._owned = "".join(self._patents)
        self._last_round = max(map(worth, self._patents)) >= set_up.goal
        self.turns = 0

    def play_out(self) -> float:
        """How it goes for the seat to move: from -1, a sure loss, to 1."""
        set_up, view, seat = self._set_up, self._set_up.view, self._me
        rounds_allowed = view.rules.round_limit - view.round
        if self._unspelled:
            self._take_turn(seat)
        while True:
            seat = (seat + 1) % set_up.seats
            if seat == view.first:
                if self._last_round or not rounds_allowed:
                    return self._result()
                rounds_allowed -= 1
            if self.turns >= set_up.horizon and not self._last_round:
                return self._prospects(seat, rounds_allowed)
            self._take_turn(seat)

    def _take_turn(self, seat: int) -> None:
        """A word, a patent, and then a discard of all but the powers for sale."""
        self._refill()
        hand, patents, self._last = self._hands[seat], self._patents[seat], seat
        rack, hurried = hand + self._pool, self._set_up.racing and self._ahead(seat, spelled=False)
        offers = rack.translate(_deletion_table(self._owned))
        prizes = "".join([power for power in POWERS if power in offers])
        wanted = self._wanted_patents(seat, offers, prizes, hurried)
        word, pay, money = self._word(seat, rack, wanted)
        pool, left = without(self._pool, word), without(hand, without(word, self._pool))
        cards = without(rack, pool + left)
        self._pool, self._hands[seat] = pool, "".join([it for it in prizes if it in left])
        self._money[seat] += money
        self._scores[seat] += pay + _unplayed(patents)
        for rival, theirs in enumerate(self._patents):
            if rival != seat:
                royalties = _among(cards, theirs)
                self._money[rival] += royalties
                self._scores[rival] += royalties
        self._buy(seat, cards.translate(_deletion_table(self._owned)), wanted)
        self.turns += 1

    def _refill(self) -> None:
        """Unless the deck is ending, each turn has a stretch of it, so no move shifts the rest."""
        deck, at, seat = self._deck, self._drawn, self._last
        has_plenty = not 0 < self._set_up.view.deck_size - at < 2 * _CARDS_A_TURN
        to_pool, to_hand = POOL_SIZE - len(self._pool), HAND_SIZE - len(self._hands[seat])
        self._pool += deck[at : at + to_pool]
        at += POOL_SIZE if has_plenty else to_pool
        self._hands[seat] += deck[at : at + to_hand]
        self._drawn = at + (HAND_SIZE if has_plenty else to_hand)

    def _wanted_patents(
        self, seat: int, offers: str, prizes: str, hurried: bool
    ) -> dict[str, float]:
        """The patents that are worth a poorer word, and by how much."""
        set_up, patents = self._set_up, self._patents[seat]
        if self._last_round:
            return {}
        turns = set_up.rounds - self.turns / set_up.seats
        gains = win_model.gains(patents, prizes) if turns > 0 else {}
        wanted = {power: _DENIAL * turns * gain for power, gain in gains.items()}
        if hurried and offers:
            letter = max(offers, key=PRICES.__getitem__)
            ends = worth(patents) + PRICES[letter] >= set_up.goal
            wanted.setdefault(letter, _FINISH if ends else _HASTE * PRICES[letter])
        return wanted

    def _word(self, seat: int, rack: str, wanted: dict[str, float]) -> Found:
        patents, best, chosen = self._patents[seat], -99.0, ("", 0, 0)
        rival_patents, rivals = without(self._owned, patents), self._set_up.seats - 1
        for found in self._set_up.best(rack, patents, "".join(wanted)):
            word, pay, money = found
            bonus = 0.0
            for letter, gain in wanted.items():
                if gain > bonus and letter in word and PRICES[letter] <= self._money[seat] + money:
                    bonus = gain
            if (value := pay + bonus - _among(word, rival_patents) / rivals) > best:
                best, chosen = value, found
        return chosen

    def _buy(self, seat: int, offers: str, wanted: dict[str, float]) -> None:
        affordable = [it for it in offers if PRICES[it] <= self._money[seat]]
        needed = self._set_up.goal - worth(self._patents[seat])
        if not self._last_round and any(PRICES[it] >= needed for it in affordable):
            ending = self._ahead(seat, spelled=True)
            affordable = [it for it in affordable if (PRICES[it] >= needed) == ending]
        if affordable:
            letter = max(affordable, key=lambda it: wanted.get(it) or _HASTE * PRICES[it])
            self._money[seat] -= PRICES[letter]
            self._patents[seat] += letter
            self._owned += letter
            self._last_round |= PRICES[letter] >= needed

    def _ahead(self, seat: int, spelled: bool) -> bool:
        """Whether this seat should lead when the round is over."""
        order = self._set_up.order
        first_to_come = order[seat] + 1 if spelled else order[seat]
        ends = [
            score + win_model.income(patents, 0) if place >= first_to_come else score
            for score, patents, place in zip(self._scores, self._patents, order, strict=True)
        ]
        return ends[seat] == max(ends)

    def _result(self) -> float:
        """Exact if no turn was played ahead. The more were, the less a narrow win is believed."""
        ranks = list(zip(self._scores, map(worth, self._patents), strict=True))
        mine, best = ranks.pop(self._me), max(ranks)
        if self.turns and mine[0] != best[0]:
            return tanh((mine[0] - best[0]) / sqrt(self.turns))
        return (mine > best) - (mine < best)

    def _prospects(self, next_seat: int, rounds_allowed: int) -> float:
        seats, order = self._set_up.seats, self._set_up.order
        played, for_sale = order[next_seat], without(POWERS, self._owned)
        rounds = win_model.rounds_left(self._scores, self._patents) - 0.5 + played / seats
        rounds = max(0.0, min(rounds, rounds_allowed))  # after this one
        ends = []
        for seat, patents in enumerate(self._patents):
            turns = rounds + 1 if order[seat] >= played else rounds
            end = self._scores[seat] + turns * win_model.income(patents, seats - 1)
            for power, gain in win_model.gains(patents, for_sale).items():
                end += max(0.0, rounds - 0.5) * gain * self._share_of_power(seat, power, next_seat)
            ends.append(end)
        return tanh((ends.pop(self._me) - max(ends)) / win_model.doubt(rounds))

    def _share_of_power(self, seat: int, power: str, next_seat: int) -> float:
        """The share of an unsold power's earnings that this seat can expect."""
        if power in self._pool:
            return win_model.POOLED if seat == next_seat else 0.0
        for holder, hand in enumerate(self._hands):
            if power in hand:
                return win_model.KEPT if seat == holder else 0.0
        return win_model.UNSEEN / len(self._hands)


@lru_cache(maxsize=4096)
def _unplayed(patents: str) -> float:
    """Swaps and pairs of words are not played ahead, but they are paid for."""
    return win_model.income(patents, 0) - win_model.income(without(patents, "QV"), 0)


def _among(cards: str, letters: str) -> int:
    return len(cards) - len(cards.translate(_deletion_table(letters)))


@lru_cache(maxsize=4096)
def _deletion_table(letters: str) -> dict[int, None]:
    return dict.fromkeys(map(ord, letters))
