"""Seeing a puzzle in a position."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Spell
from tycoonkit.letters.narration import amount, spelled
from tycoonkit.letters.position import Position
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching.goals import SPELLS, acted, words
from tycoonkit.letters.teaching.hints import puzzle_hints
from tycoonkit.letters.view import View, ranked, spellable, target_plays
from tycoonkit.letters.word import ADDED, COPY
from tycoonkit.teach import Lesson, Need
from tycoonkit.words.inflections import forms_of

_MOST_OTHER_ANSWERS = 10  # so that a worksheet's key can list them all
_RARITY = {"basic": 0, "common": 2}


@dataclass(frozen=True, kw_only=True)
class WordPuzzle(Lesson):
    """It asks for a target word, or else for the play that pays a given amount."""

    answer: Play
    asks_for_target: bool = False

    def other_answers(self) -> Iterator[Play]:
        """The plays of rarer words that pay as much as the answer or more, the best paid first."""
        if self.asks_for_target:
            return iter(())
        view = self.game.view(self.game.to_move)
        return _rivals(view, self.answer, "all")


def best_word(game: AnyGame, level: str) -> Lesson | None:
    """One play pays more than any other of familiar words."""
    view = _view(game)
    if view.phase != Phase.ACT or not (plays := view.best_plays(1)):
        return None
    best = plays[0]
    worth = best.money + best.stock
    if worth < 3 or difficulty(view, best) != level:
        return None
    if any(_rivals(view, best, "all" if view.rules.vocabulary == "all" else "familiar")):
        return None
    if any(islice(_rivals(view, best, "all"), _MOST_OTHER_ANSWERS, None)):
        return None
    return _paying(game, best)


def stored(game: AnyGame, answer: object) -> Lesson:
    """The puzzle that `best_word` once saw here."""
    if not isinstance(answer, Spell):
        raise ValueError(text("A puzzle’s answer must be a word."))
    view = game.view(game.to_move)
    pay = pay_for(answer.laid, view.patents, view.rules.doubling)
    return _paying(game, Play(answer.words, pay.money, pay.stock, answer))


def _paying(game: AnyGame, best: Play) -> Lesson:
    worth = best.money + best.stock
    enough = Need(
        lambda attempt: attempt.gain >= worth,
        rulebook.PAY_LENGTH.id,
        text("That counts, but another play pays more."),
    )
    task = (
        text("Find the word that pays {pay}.")
        if len(best.words) == 1
        else text("Find the two words that pay {pay} together.")
    )
    return _puzzle(game, best, task.fill(pay=amount(best.money, best.stock)), enough)


def _view(game: AnyGame) -> View:
    """Without the target bonus, which a puzzle on paper could not show."""
    view: View = game.view(game.to_move)
    if view.rules.target_bonus:
        return replace(view, rules=replace(view.rules, target_bonus=0))
    return view


def _rivals(view: View, play: Play, vocabulary: str) -> Iterator[Play]:
    """The other plays that pay at least as much."""
    plays = ranked(view, spellable(view, view.lexicon.vocabulary(vocabulary)))
    as_good = takewhile(lambda it: it.money + it.stock >= play.money + play.stock, plays)
    return (rival for rival in as_good if sorted(rival.words) != sorted(play.words))


def target_word(game: AnyGame, level: str) -> Lesson | None:
    """One target word pays most, and no other fits the task. The level sets how much is told."""
    view = _view(game)
    plays = target_plays(view) if view.phase == Phase.ACT else []
    pays = [play.money + play.stock for play in plays]
    if not plays or pays.count(pays[0]) > 1:
        return None
    word, *others = (play.words[0] for play in plays)
    as_long = [other for other in others if len(other) == len(word)]
    also_fit = {"easy": [other for other in as_long if other[0] == word[0]], "medium": as_long}
    if also_fit.get(level):
        return None
    task = {
        "easy": text("Find the target word with {count} letters that starts with {letter}."),
        "medium": text("Find the target word with {count} letters."),
        "hard": text("Find the target word that pays most."),
    }[level].fill(count=len(word), letter=word[0])
    found = Need(
        lambda attempt: word in words(attempt),
        rulebook.DICTIONARY.id,
        text("That counts, but it is not the target word."),
    )
    # One puzzle serves RIVER and RIVERS.
    family = (each for each in view.targets if word.lower() in forms_of(each))
    puzzle = _puzzle(game, plays[0], task, found)
    return replace(puzzle, id=next(family, word).upper(), asks_for_target=True)


def difficulty(view: View, play: Play) -> str:
    """Long, less usual words are harder to see, and so is each power that a play needs."""
    lines = pay_for(play.move.laid, view.patents, view.rules.doubling).lines
    sources = "".join(word.sources for word in play.move.laid)
    tricks = sum(line.points > 0 for line in lines) - 1 + (COPY in sources) + (ADDED in sources)
    # A teacher's own list has no tiers, and its words are known to the class.
    rarity = max(_RARITY.get(view.lexicon.tier(word) or "", 0) for word in play.words)
    effort = len(sources) + rarity + tricks
    return "easy" if effort <= 6 else "medium" if effort <= 8 else "hard"


def _puzzle(game: AnyGame, play: Play, task: Text, need: Need) -> WordPuzzle:
    assert isinstance(game, Game)
    view = _view(game)
    pay = amount(play.money, play.stock)
    powers = [power for letter, power in rulebook.POWERS.items() if letter in view.patents]
    titles = [text("“{title}”", title=power.title) for power in powers]
    owned = counted("Your power: {powers}.", "Your powers: {powers}.", len(powers))
    pays = counted("{words} pays {pay}.", "{words} pay {pay}.", len(play.words))
    return WordPuzzle(
        answer=play,
        id=" ".join(play.words),
        title=text("Puzzle"),
        task=task,
        moral=pays.fill(words=spelled(play.move.laid), pay=pay),
        game=_alone(game),
        solution=[play.move],
        until=acted,
        needs=[SPELLS, need],
        hints=puzzle_hints(view, play),
        intro=owned.fill(powers=listed(titles)) if titles else "",
        rules=[power.id for power in powers],
    )


def _alone(game: Game) -> Game:
    """The same table with no history, the solver in seat 0, a referee and the box's pay."""
    state = game.state
    seats = [(state.turn + step) % len(state.hands) for step in range(len(state.hands))]
    money, stock, patents = zip(*(state.holdings[seat] for seat in seats), strict=True)
    start = Position(
        hands=[state.hands[state.turn]], pool=state.pool, patents=patents, money=money, stock=stock
    )
    arguments = game.engine.arguments()
    arguments["rules"] = replace(game.rules, judge="referee", deal_targets=False, target_bonus=0)
    return Game(game.players, game.seed, position=start, **arguments)
