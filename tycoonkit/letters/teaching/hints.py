"""Help for the seat to move, a little more with each asking."""

from collections.abc import Iterator

from tycoonkit.core.text import Text, joined, listed, text
from tycoonkit.letters.bots.evaluation import rated_moves
from tycoonkit.letters.bots.reasons import CLEARLY, expert_reason, trade_off
from tycoonkit.letters.moves import Discard, Spell
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching.meanings import clue
from tycoonkit.letters.view import View, offered_play, pay_in, target_plays
from tycoonkit.teach import Hint


def hints(view: View) -> list[Hint]:
    if view.phase == Phase.ACT:
        if targets := target_plays(view):
            return list(word_hints(view, offered_play(view) or targets[0]))
        if plays := view.best_plays(1):
            return _expert_hints(view, plays[0])
        return [Hint(text("No familiar word is here. Try new cards."), Discard(view.hand))]
    if view.phase == Phase.CHALLENGE:
        # Looking the word up would take the risk out of challenging.
        return [Hint(text("Challenge if you doubt the word. Being wrong costs you $1."))]
    move = rated_moves(view)[0][1]
    return [Hint(expert_reason(view, move), move)]


def _expert_hints(view: View, richest: Play) -> list[Hint]:
    """Lead to the expert's word. One that pays less must be clearly better, and says why."""
    moves = (move for _, move in rated_moves(view, listed=2) if isinstance(move, Spell))
    move = next(moves, richest.move)
    pay = pay_in(view, move.laid)
    *leads, last = word_hints(view, Play(move.words, pay.money, pay.stock, move))
    if pay.money + pay.stock == richest.money + richest.stock:
        return [*leads, last]
    if why := trade_off(view, move, CLEARLY):
        sentence = joined(last.sentence, why.sentence)
        return [*leads, Hint(sentence, move)]
    return list(word_hints(view, richest))


def word_hints(view: View, play: Play) -> Iterator[Hint]:
    """What it is worth, its length and first letter, its meaning if that is known, the word.

    A target word's meaning comes first, since that is what the pupil is to learn.
    """
    pay, outline, meanings = amount(play.money, play.stock), _outline(play), _meanings(view, play)
    if not _is_target(view, play):
        worth = (
            text("There is a word worth {pay}.")
            if len(play.words) == 1
            else text("There are two words worth {pay} together.")
        )
        leads = [worth.fill(pay=pay), outline, *meanings]
    elif meanings:
        first = text("{meaning} — a target word, worth {pay}.", meaning=meanings[0], pay=pay)
        leads = [first, outline]
    else:
        leads = [text("One of your target words is here, worth {pay}.", pay=pay), outline]
    yield from map(Hint, leads)
    yield Hint(text("Try {words}, for {pay}.", words=spelled(play.move.laid), pay=pay), play.move)


def puzzle_hints(view: View, play: Play) -> list[Text]:
    """Those of `word_hints` that a puzzle's task and its answer do not give."""
    outline, meanings = _outline(play), _meanings(view, play)
    return [*meanings, outline] if _is_target(view, play) else [outline, *meanings]


def _is_target(view: View, play: Play) -> bool:
    return len(play.words) == 1 and play.words[0] in view.targets


def _outline(play: Play) -> Text:
    outlines = listed(
        text("{count} letters, starting with {letter}", count=len(word), letter=word[0])
        for word in play.words
    )
    return text("Look for {outlines}.", outlines=outlines)


def _meanings(view: View, play: Play) -> list[Text]:
    return [meaning for word in play.words if (meaning := clue(word, view.glosses))]
