"""Games set to a chosen position."""

import pytest

from tycoonkit import IllegalMove, letters
from tycoonkit.letters.components import DECK, in_order, without
from tycoonkit.letters.state import Holdings
from tycoonkit.words import Lexicon


def position(hand, pool="", patents="", *, money=0, rivals=("",), top="", words=None, **options):
    """Ada (seat 0) is first and to move. `rivals` are their patents; `top` is drawn next.

    Short hands and pools are filled with letters that spell little.
    """
    names = ["Ada", "Bo", "Cy", "Di", "Ed"][: len(rivals) + 1]
    lexicon = None if words is None else Lexicon(words)
    game = letters.Game(names, seed=0, rules=letters.Rules(**options), lexicon=lexicon)
    rest = without(DECK, hand + pool + top)
    assert len(rest) + len(hand + pool + top) == len(DECK), "the deck has no such cards"
    rest = "".join(sorted(rest, key=lambda card: card not in "VWFG"))

    def filled(cards, size):
        nonlocal rest
        extra, rest = rest[: size - len(cards)], rest[size - len(cards) :]
        return in_order(cards + extra)

    hand, pool = filled(hand, 7), filled(pool, 3)
    hands = (hand, *(filled("", 7) for _ in rivals))
    holdings = (Holdings(money, 0, patents), *(Holdings(0, 0, each) for each in rivals))
    return adjust(
        game, hands=hands, pool=pool, deck=top + rest, holdings=holdings, first=0, turn=0, to_move=0
    )


def adjust(game, **changes):
    game.timeline.states[-1] = game.state._replace(**changes)
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refusal(game, move):
    """The rule id and the sentence with which the game refuses a move, changing nothing."""
    before = game.state, game.moves
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (game.state, game.moves) == before
    return refused.value.rule, str(refused.value)


def purse(game, seat=0):
    return game.state.holdings[seat][:2]
