"""Fit `letters/bots/win_model.py` to games between experts: python -m tools.forecast"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from tycoonkit import letters
from tycoonkit.letters.bots import win_model
from tycoonkit.letters.bots.evaluation import rated_moves
from tycoonkit.letters.bots.forecast import POWERS
from tycoonkit.letters.components import COPIES, GOALS, without
from tycoonkit.letters.state import Phase, State

Row = tuple[Sequence[float], float]  # some features, and what they should predict


def turns_of(seed: int) -> list[State]:
    """The start of each turn of a two-player game, and its end."""
    game = letters.Game(2, seed)
    while not game.over:
        game.play(rated_moves(game.view(game.to_move))[0][1])
    return [
        it for it in game.timeline.states if it.phase in (Phase.ACT, Phase.OVER) and not it.swapped
    ]


def fitted(rows: Iterator[Row]) -> list[float]:
    features, targets = zip(*rows, strict=True)
    weights = np.linalg.lstsq(np.array(features, float), np.array(targets), rcond=None)[0]
    return [round(float(weight), 3) for weight in weights]


def gained(before: State, after: State, seat: int) -> int:
    return after.holdings[seat].score - before.holdings[seat].score


def pay(before: State, after: State) -> Row:
    patents = set(before.holdings[before.turn].patents)
    return [set(it) <= patents for it in win_model.PAY], gained(before, after, before.turn)


def royalty(before: State, after: State) -> Row:
    rival = 1 - before.turn
    copies = sum(COPIES[letter] for letter in before.holdings[rival].patents)
    return [copies], gained(before, after, rival)


def rounds(now: State, end: State) -> Row:
    scores, patents = [it.score for it in now.holdings], [it.patents for it in now.holdings]
    front = max(it.patent_value for it in now.holdings)
    gaps = [GOALS[2] - front, front - win_model.leaders_value(scores, patents)]
    return gaps, end.round - now.round + 0.5 * (now.turn == now.first)


def forecast(now: State, end: State) -> tuple[float, float, Sequence[float], float]:
    """Rounds after this one, the lead by income, the unsold powers' earnings, the final lead."""
    seats = now.turn, 1 - now.turn
    mine, theirs = (now.holdings[seat] for seat in seats)
    opening = now.turn == now.first
    left = win_model.rounds_left([mine.score, theirs.score], [mine.patents, theirs.patents])
    left = max(0.0, left - 0.5 * opening)
    lead = mine.score + (left + 1) * win_model.income(mine.patents, 1)
    lead -= theirs.score + (left + opening) * win_model.income(theirs.patents, 1)
    unsold = without(POWERS, mine.patents + theirs.patents)

    def worth(patents: str, cards: str) -> float:
        gains = win_model.gains(patents, unsold)
        return max(0.0, left - 0.5) * sum(gains[power] for power in unsold if power in cards)

    places = [
        worth(mine.patents, now.hands[seats[0]]) - worth(theirs.patents, now.hands[seats[1]]),
        worth(mine.patents, now.pool),
        (worth(mine.patents, now.deck) - worth(theirs.patents, now.deck)) / 2,
    ]
    return left, lead, places, end.holdings[seats[0]].score - end.holdings[seats[1]].score


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit Letter Tycoon's forecast.")
    parser.add_argument("--games", type=int, default=1000)
    games = [turns_of(seed) for seed in range(parser.parse_args().games)]
    steps = [pair for game in games for pair in pairwise(game)]
    open_ = [(now, game[-1]) for game in games for now in game[:-1] if not now.last_round]
    print("PAY =", dict(zip(win_model.PAY, fitted(pay(*it) for it in steps), strict=True)))
    print("ROYALTY =", *fitted(royalty(*it) for it in steps))
    slowness, say = fitted(rounds(*it) for it in open_)
    print(f"PACE, LEADERS_SAY = {1 / slowness:.2f}, {say / slowness:.2f}")
    # These rest on the numbers now in the module: copy those in, and run this again.
    outlooks = [forecast(*it) for it in open_]
    shares = fitted((places, final - lead) for _, lead, places, final in outlooks)
    print("KEPT, POOLED, UNSEEN =", shares)
    left, lead, places, final = map(np.array, zip(*outlooks, strict=True))
    called = np.sign(final) * (lead + places @ shares)

    def surprise(doubt: tuple[float, float]) -> float:
        return float(np.logaddexp(0, -2 * called / (doubt[0] * np.exp(doubt[1] * left))).mean())

    grid = [(first / 2, growth / 100) for first in range(4, 24) for growth in range(10, 35)]
    print("DOUBT, DOUBT_GROWTH =", min(grid, key=surprise))


if __name__ == "__main__":
    main()
