"""Opponents. A bot is a function of a seat's view and a random generator, and returns a move."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from random import Random
from types import MappingProxyType
from typing import Any

from tycoonkit.core.bots import Reasoning, bot_name, find_bot
from tycoonkit.core.game import Bot
from tycoonkit.core.text import Text, text
from tycoonkit.letters.bots.evaluation import rated_moves
from tycoonkit.letters.bots.master import master
from tycoonkit.letters.bots.reasons import best_paid, expert_reason, no_word, play_values
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Spell
from tycoonkit.letters.options import Rules, Vocabulary
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import (
    View,
    bots_lexicon,
    doubts,
    moves_within,
    open_patents,
    ranked,
    spellable,
)
from tycoonkit.words import Lexicon


def random(view: View, rng: Random) -> Move:
    """Any legal move in the words that it knows."""
    return rng.choice(list(moves_within(view, bots_lexicon(view), allowed=[])))


def greedy(view: View, rng: Random) -> Move:
    """The best pay, then the dearest patent. It challenges any word that it does not know."""
    match view.phase:
        case Phase.ACT:
            plays = view.best_plays(1)
            return plays[0].move if plays else Discard(view.hand)
        case Phase.BUY:
            return Buy(max(open_patents(view), key=PRICES.__getitem__))
        case Phase.CHALLENGE:
            return Challenge() if doubts(view, bots_lexicon(view)) else Pass()
        case Phase.PENALTY:
            return Discard(rng.choice(view.hand))
        case _:
            return _KEEP_ALL


def gentle(view: View, rng: Random) -> Move:
    """Like `greedy`, with one easy word of five letters at most, and no challenges."""
    if view.phase == Phase.ACT:
        words = _easy_words(view, longest=5)
        plays = (play.move for play in ranked(view, words) if len(play.words) == 1)
        return next(plays, Discard(view.hand))
    return Pass() if view.phase == Phase.CHALLENGE else greedy(view, rng)


def novice(view: View, rng: Random) -> Move:
    """Like `gentle`, with any easy word of three or four letters."""
    if view.phase != Phase.ACT:
        return gentle(view, rng)
    words = _easy_words(view, longest=4)
    plays = (play.move for word in rng.sample(words, len(words)) for play in ranked(view, [word]))
    return next((move for move in plays if len(move.laid) == 1), None) or gentle(view, rng)


def _easy_words(view: View, longest: int) -> list[str]:
    """Basic words, or those of the table's vocabulary if it is smaller."""
    return [word for word in spellable(view, bots_lexicon(view, "basic")) if len(word) <= longest]


def expert(view: View, rng: Random) -> Move:
    """Weighs pay, royalties, patents, the cards that it keeps and leaves, and when to finish."""
    return rated_moves(view)[0][1]


def with_vocabulary(bot: str | Bot, vocabulary: Vocabulary | Lexicon) -> Bot:
    """The same bot with its own level or `Lexicon`, whatever the table's `rules.vocabulary` is."""
    Rules(vocabulary=vocabulary)  # refuses an unknown level now, and not in the middle of a game
    label = vocabulary if isinstance(vocabulary, str) else f"{len(vocabulary):,}-word list"
    found, name = find_bot(bot, BOTS), f"{bot_name(bot)} ({label})"
    choose = partial(_knowing, vocabulary, found)
    if isinstance(found, Reasoning):
        return Reasoning(name, choose, partial(_knowing, vocabulary, found.why))
    vars(choose)["name"] = name
    return choose


def _knowing(
    vocabulary: Vocabulary | Lexicon, ask: Callable[[View, Any], Any], view: View, it: Any
) -> Any:
    return ask(replace(view, rules=replace(view.rules, vocabulary=vocabulary)), it)


def _greedy_reason(view: View, move: Move) -> Text:
    match move:
        case Spell():
            return best_paid(view, move)
        case Buy(letter):
            return text("{letter} is the dearest patent that the bot can buy.", letter=letter)
        case Challenge():
            return text("The bot challenges any word that it does not know.")
    return {
        Phase.ACT: no_word(),
        Phase.CHALLENGE: text("The bot knows the word, so it lets it stand."),
        Phase.PENALTY: text("One card must go, and the bot picks it at random."),
    }.get(view.phase, text("The bot always keeps its cards after a word."))


def _easy_reason(for_word: Text, view: View, move: Move) -> Text:
    if isinstance(move, Spell):
        return for_word.fill(**play_values(view, move))
    if view.phase == Phase.CHALLENGE:
        return text("The bot never challenges.")
    return _greedy_reason(view, move)


def _master_reason(view: View, move: Move) -> Text:
    if move == rated_moves(view)[0][1]:
        return expert_reason(view, move)
    return text("From its games against itself, the bot rates this above the expert’s choice.")


_KEEP_ALL = Discard()
_ANY_SHORT = text("{words} is the first short, easy word that the bot found, and pays {pay}.")
_BEST_SHORT = text("{words} pays {pay}, the most of any easy word of up to five letters.")

BOTS: Mapping[str, Callable[[View, Random], Move]] = MappingProxyType(
    {
        "random": random,
        "novice": Reasoning("novice", novice, partial(_easy_reason, _ANY_SHORT)),
        "gentle": Reasoning("gentle", gentle, partial(_easy_reason, _BEST_SHORT)),
        "greedy": Reasoning("greedy", greedy, _greedy_reason),
        "expert": Reasoning("expert", expert, expert_reason),
        "master": Reasoning("master", master, _master_reason),
    }
)
