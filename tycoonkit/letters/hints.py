"""Help for the seat to move, a little more with each asking."""

from random import Random
from typing import NamedTuple

from tycoonkit.core.text import Text, listed, text
from tycoonkit.letters.expert import expert
from tycoonkit.letters.moves import Buy, Discard, Move, Pass
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View


class Hint(NamedTuple):
    """The last hint of a series carries the move that it gives away."""

    sentence: Text
    move: Move | None = None


def hints(view: View) -> list[Hint]:
    if view.phase == Phase.ACT:
        return _word_hints(view)
    if view.phase == Phase.CHALLENGE:
        # Looking the word up would take the risk out of challenging.
        return [Hint(text("Challenge if you doubt the word. Being wrong costs you $1."))]
    move = expert(view, Random(0))
    match move:
        case Buy(letter):
            sentence = text("The expert bot would buy {letter}.", letter=letter)
        case Discard(cards) if cards:
            sentence = text("The expert bot would discard {cards}.", cards=listed(cards))
        case Pass():
            sentence = text("The expert bot would buy nothing, to keep the game going.")
        case _:
            sentence = text("The expert bot would keep every card.")
    return [Hint(sentence, move)]


def _word_hints(view: View) -> list[Hint]:
    plays = view.best_plays(1)
    if not plays:
        return [Hint(text("No familiar word is here. Try new cards."), Discard(view.hand))]
    best = plays[0]
    pay = amount(best.money, best.stock)
    worth = (
        text("There is a word worth {pay}.")
        if len(best.words) == 1
        else text("There are two words worth {pay} together.")
    )
    outlines = listed(
        text("{count} letters, starting with {letter}", count=len(word), letter=word[0])
        for word in best.words
    )
    return [
        Hint(worth.fill(pay=pay)),
        Hint(text("Look for {outlines}.", outlines=outlines)),
        Hint(text("Try {words}, for {pay}.", words=spelled(best.move.laid), pay=pay), best.move),
    ]
