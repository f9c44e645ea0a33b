"""Who should win from a position, by a model fitted to games between experts.

The expert's weights are whatever makes it choose well. These numbers are instead meant to be true
on average: `python -m tools.forecast` fits them.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import exp

from tycoonkit.letters.bots.forecast import POWERS
from tycoonkit.letters.components import COPIES, GOALS, worth

# What a word pays with no power, and what each power or two together add to that.
PAY = {
    "": 5.26,
    **{"B": 1.03, "J": 3.65, "K": 1.17, "Q": 0.63, "V": 0.75, "X": 1.54, "Z": 1.18},
    **{"BJ": 2.69, "BX": 1.54, "JK": -0.56, "JQ": 0.42, "JX": 2.21, "KV": 0.74},
}
ROYALTY = 0.056  # in a rival's turn, for each copy of a patent's letter
PACE = 4.78  # patent value gained in a round
LEADERS_SAY = 0.8  # in when the game ends, as nobody ends one that they would lose
KEPT, POOLED, UNSEEN = 0.92, 0.88, 0.57  # of a power's earnings, by where its card is
DOUBT, DOUBT_GROWTH = 7.0, 0.2
_BLEND = 7.5  # points


@lru_cache(maxsize=4096)
def income(patents: str, rivals: int) -> float:
    """What these patents' owner earns in a round."""
    royalties = ROYALTY * rivals * sum(map(COPIES.__getitem__, patents))
    return royalties + _pay("".join([power for power in POWERS if power in patents]))


@lru_cache(maxsize=4096)
def gains(powers: str, for_sale: str) -> dict[str, float]:
    """What each power that is for sale would add to a word, for the owner of these."""
    return {it: _pay(powers + it) - _pay(powers) for it in for_sale}


def doubt(rounds: float) -> float:
    """The lead that wins 88% of games, with so many rounds to go: see `math.tanh`."""
    return DOUBT * exp(DOUBT_GROWTH * rounds)


def rounds_left(scores: Sequence[float], patents: Sequence[str]) -> float:
    """How many rounds are left after the next turn, on average."""
    front = max(map(worth, patents))
    lag = front - leaders_value(scores, patents)
    return (GOALS[len(scores)] - front + LEADERS_SAY * lag) / PACE


def leaders_value(scores: Sequence[float], patents: Sequence[str]) -> float:
    """The patent value of whoever should be ahead at the end; a blend, if that is in doubt."""
    seats, values = len(scores), [worth(each) for each in patents]
    rounds = (GOALS[seats] - max(values)) / PACE
    ends = [it + rounds * income(own, seats - 1) for it, own in zip(scores, patents, strict=True)]
    odds = [exp((end - max(ends)) / _BLEND) for end in ends]
    return sum([odd * value for odd, value in zip(odds, values, strict=True)]) / sum(odds)


@lru_cache(maxsize=1024)
def _pay(powers: str) -> float:
    return sum(pay for needed, pay in PAY.items() if set(needed) <= set(powers))
