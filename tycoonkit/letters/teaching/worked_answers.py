"""The answers to the exercises of lab-bot.ipynb. Pupils read them, and may paste them there."""

from tycoonkit.letters.components import PRICES
from tycoonkit.letters.moves import Buy, Discard, Spell
from tycoonkit.letters.solver import Play
from tycoonkit.letters.view import View

POWERS = "BJKQVXZ"


def choose_word(view: View) -> Spell | Discard:
    plays = view.best_plays(1)
    return plays[0].move if plays else Discard(view.hand)


def choose_patent(view: View) -> Buy:
    offers = [m.letter for m in view.legal_moves() if isinstance(m, Buy)]
    powers = [letter for letter in offers if letter in POWERS]
    return Buy(max(powers or offers, key=lambda letter: PRICES[letter]))


def worth(view: View, play: Play) -> int:
    owned = "".join(holdings.patents for holdings in view.holdings)
    for_sale = set(POWERS) - set(owned)
    bonus = 5 if for_sale & set("".join(play.words)) else 0
    return play.money + play.stock + bonus
