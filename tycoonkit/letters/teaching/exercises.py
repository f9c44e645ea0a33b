"""The exercises of lab-bot.ipynb, which check themselves."""

from __future__ import annotations

import inspect
import traceback
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache
from random import Random
from typing import Any, NamedTuple

from tycoonkit.core.checking.report import Problem, Report, code_html
from tycoonkit.core.output.paper import Markup, tag
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.letters.bots import greedy
from tycoonkit.letters.components import PRICES
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Buy, Discard, Move, Spell
from tycoonkit.letters.position import Position
from tycoonkit.letters.solver import Play
from tycoonkit.letters.state import Phase
from tycoonkit.letters.teaching import worked_answers
from tycoonkit.letters.teaching.worked_answers import POWERS
from tycoonkit.letters.view import View, open_patents, pay_in

Function = Callable[..., Any]


class Case(NamedTuple):
    """A position, and what the function is given besides the view."""

    game: Game
    more: tuple[Play, ...] = ()

    @property
    def view(self) -> View:
        return self.game.view(self.game.to_move)


class Task(NamedTuple):
    """`fault` says what is wrong with an answer, or gives None."""

    answer: Function
    cases: Callable[[], Sequence[Case]]
    fault: Callable[[Case, Any], Text | None]
    hint: Text


class ExerciseReport(Report):
    """A `Report` on an exercise. In a notebook, it offers to show the worked answer.

    solution: your function if it is right, and otherwise the worked answer.
    answer: the worked answer's code.
    """

    def __init__(
        self, summary: Text, problems: Sequence[Problem], given: Function, worked: Function
    ) -> None:
        super().__init__(summary, problems)
        self.solution = given if self.ok else worked
        self.answer = inspect.getsource(worked)

    def _ending_html(self) -> Markup:
        offer = tag("summary", text("Show a worked answer"), style="cursor:pointer")
        return tag("details", offer, code_html(self.answer), style="margin:8px 0")


def exercise(function: Function) -> ExerciseReport:
    """Try your answer to an exercise of the notebook lab-bot, which is known by its name."""
    name = getattr(function, "__name__", repr(function))
    if name not in _TASKS:
        cause = text("There is no exercise called “{name}”. Choose from: {names}.")
        raise ValueError(cause.fill(name=excerpt(name), names=", ".join(_TASKS)))
    task = _TASKS[name]
    cases = task.cases()
    for passed, case in enumerate(cases):
        if problem := _problem(function, task, case):
            summary = text("Not yet. Here is a position to think about.")
            if passed:
                summary = text("Getting there! Here is a position that still goes wrong.")
            return ExerciseReport(summary, [problem], function, task.answer)
    summary = text("Well done: {name} is right in all {n} tests.", name=name, n=len(cases))
    return ExerciseReport(summary, [], function, task.answer)


def _problem(function: Function, task: Task, case: Case) -> Problem | None:
    game = copy(case.game)  # the cases are shared, and a pupil may play on in this one
    try:
        given = function(case.view, *case.more)
    except KeyboardInterrupt as error:
        sentence = text("You stopped it here. Is there a loop that never ends?")
        return Problem("hang", sentence, task.hint, game, _last_line(error, function))
    except (Exception, SystemExit) as error:
        sentence = text("It stopped with an error: {error}")
        sentence = sentence.fill(error=excerpt(f"{type(error).__name__}: {error}", 200))
        return Problem("error", sentence, task.hint, game, _last_line(error, function))
    if given is None or given is ...:
        fault: Text | None = text("It returned nothing. Every way through it needs a return.")
    else:
        fault = task.fault(case, given)
    return Problem("wrong", fault, task.hint, game) if fault else None


def _last_line(error: BaseException, function: Function) -> str:
    """The last of the pupil's own lines to have run."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename == inspect.getfile(function)]
    return (own[-1].line or "") if own else ""


def _as_played(case: Case, given: Any) -> Move | Text:
    """The move that an answer stands for, or why it is refused."""
    game = copy(case.game)
    try:
        game.play(given)
    except IllegalMove as refusal:
        sentence = text("It returned {move}, which is refused. {reason}")
        return sentence.fill(move=excerpt(repr(given), 60), reason=refusal.sentence)
    return game.moves[-1]


def _word_fault(case: Case, given: Any) -> Text | None:
    move, view = _as_played(case, given), case.view
    if isinstance(move, Text):
        return move
    plays = view.best_plays(1)
    if not plays:
        if isinstance(move, Spell) or move == Discard(view.hand):
            return None
        return text("There is no word here, so discard the whole hand. It chose: {move}", move=move)
    words, most = listed(plays[0].words), plays[0].money + plays[0].stock
    if not isinstance(move, Spell):
        sentence = text("It chose “{move}”, but {words} would pay {most}.")
        return sentence.fill(move=move, words=words, most=most)
    pay = pay_in(view, move.laid)
    if pay.money + pay.stock >= most:
        return None
    sentence = text("It earns {pay} with {yours}, but {words} would pay {most}.")
    return sentence.fill(
        pay=pay.money + pay.stock, yours=listed(move.words), words=words, most=most
    )


def _patent_fault(case: Case, given: Any) -> Text | None:
    if isinstance(given, str) and len(given) == 1:
        return text("It returned a letter. Return a move: Buy({letter}).", letter=repr(given))
    move, best = _as_played(case, given), worked_answers.choose_patent(case.view).letter
    if isinstance(move, Text):
        return move
    offers = listed(open_patents(case.view))
    if isinstance(move, Buy) and PRICES[move.letter] == PRICES[best]:  # only the powers cost $2
        return None
    if best in POWERS:
        sentence = text("It chose “{move}”, but of {offers}, {best} has a power.")
    else:
        sentence = text("It chose “{move}”. None of {offers} has a power, and {best} is dearest.")
    return sentence.fill(move=move, offers=offers, best=best)


def _worth_fault(case: Case, given: Any) -> Text | None:
    [play] = case.more
    right = worked_answers.worth(case.view, play)
    if isinstance(given, int | float) and given == right:
        return None
    owned = "".join(holdings.patents for holdings in case.view.holdings)
    powers = sorted(set(POWERS) & set("".join(play.words)))
    if for_sale := [letter for letter in powers if letter not in owned]:
        why = counted(
            "{letters} is for sale, which adds 5",
            "{letters} are for sale, which adds 5 just once",
            len(for_sale),
            letters=listed(for_sale),
        )
    elif powers:
        why = text("someone already owns {letters}", letters=listed(powers))
    else:
        why = text("no letter has a power")
    return text(
        "It gave {given} for {words}, which should be {right}: "
        "${money} and {stock} in stock, and {why}.",
        given=excerpt(repr(given)),
        words=listed(play.words),
        right=right,
        money=play.money,
        stock=play.stock,
        why=why,
    )


def _table(hand: str, pool: str, mine: str = "", theirs: str = "", word: str = "") -> Game:
    position = Position(hands=[hand], pool=pool, patents=[mine, theirs], money=[10])
    game = Game(2, seed=0, position=position)
    if word:
        game.play(word)
    return game


def _from_games(phase: Phase) -> Iterator[Case]:
    """So that an answer cannot pass by suiting only the positions that were set by hand."""
    for seed in (1, 2):
        game, rng = Game(2, seed=seed), Random(seed)
        while not game.over:
            if game.state.phase == phase:
                yield Case(copy(game))
            game.play(game.engine.bot_move(greedy, rng))


@cache
def _word_cases() -> list[Case]:
    tables = [
        _table("AEGINRT", "DOS"),
        _table("BCDFGJK", "QVX"),
        _table("AEHNRST", "GIT", mine="K"),
    ]
    return [*map(Case, tables), *_from_games(Phase.ACT)]


@cache
def _patent_cases() -> list[Case]:
    tables = [
        _table("ACEJKTU", "DOS", word="JACKET"),
        _table("ACEHRTU", "DOS", word="CHEAT"),
        _table("ACEKRTU", "DOS", theirs="EK", word="RACKET"),
    ]
    return [*map(Case, tables), *_from_games(Phase.BUY)]


@cache
def _worth_cases() -> list[Case]:
    tables = [
        _table("ABEGINR", "DST"),
        _table("ABEGINR", "DST", theirs="B"),
        _table("ABEGINR", "DST", mine="B"),
        _table("ACEJKTU", "DOS"),
        _table("ACEKRTU", "DOS", mine="V"),
    ]
    return [Case(game, (play,)) for game in tables for play in game.view(0).best_plays(20)]


_TASKS = {
    "choose_word": Task(
        worked_answers.choose_word,
        _word_cases,
        _word_fault,
        text("Hint: view.best_plays(1) is a list, which may be empty. A play has a .move."),
    ),
    "choose_patent": Task(
        worked_answers.choose_patent,
        _patent_cases,
        _patent_fault,
        text("Hint: first make a list of the offers that are in POWERS. It may be empty."),
    ),
    "worth": Task(
        worked_answers.worth,
        _worth_cases,
        _worth_fault,
        text("Hint: play.words may hold two words, and each of view.holdings has .patents."),
    ),
}
