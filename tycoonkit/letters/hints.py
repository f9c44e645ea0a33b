"""Help for the seat to move, a little more with each asking."""

from collections.abc import Iterator

from tycoonkit.core.text import listed, text
from tycoonkit.letters.appraisal import appraise
from tycoonkit.letters.meanings import clue
from tycoonkit.letters.moves import Discard
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.reasons import expert_reason
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View
from tycoonkit.teach import Hint


def hints(view: View) -> list[Hint]:
    if view.phase == Phase.ACT:
        targets = view._target_plays()
        if plays := targets or view.best_plays(1):
            return list(word_hints(view, plays[0], target=bool(targets)))
        return [Hint(text("No familiar word is here. Try new cards."), Discard(view.hand))]
    if view.phase == Phase.CHALLENGE:
        # Looking the word up would take the risk out of challenging.
        return [Hint(text("Challenge if you doubt the word. Being wrong costs you $1."))]
    move = appraise(view)[0][1]
    return [Hint(expert_reason(view, move), move)]


def word_hints(view: View, play: Play, target: bool = False) -> Iterator[Hint]:
    """What it is worth, its length and first letter, its meaning if that is known, the word."""
    pay = amount(play.money, play.stock)
    if target:
        yield Hint(text("One of your target words is here, worth {pay}.", pay=pay))
    elif len(play.words) == 1:
        yield Hint(text("There is a word worth {pay}.", pay=pay))
    else:
        yield Hint(text("There are two words worth {pay} together.", pay=pay))
    outlines = listed(
        text("{count} letters, starting with {letter}", count=len(word), letter=word[0])
        for word in play.words
    )
    yield Hint(text("Look for {outlines}.", outlines=outlines))
    for word in play.words:
        if meaning := clue(word, view.glosses):
            yield Hint(meaning)
    yield Hint(text("Try {words}, for {pay}.", words=spelled(play.move.laid), pay=pay), play.move)
