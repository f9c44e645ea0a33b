"""One lesson, puzzle or turn tried again, on the game's own table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Literal, TypedDict

from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, speaking, text
from tycoonkit.teach import Lesson
from tycoonkit.teach.assignment import Try
from tycoonkit.teach.attempt import MOST_STARS, BoardAttempt, Verdict
from tycoonkit.teach.lesson import CheckedLesson, WordLesson
from tycoonkit.widgets.board.controller import BoardController, narrated
from tycoonkit.widgets.board.frame import GameScene, game_scene
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Button, Command, Words, as_words, button
from tycoonkit.widgets.framework.countdown import CountdownScene
from tycoonkit.widgets.teaching.progress import Stars, stars
from tycoonkit.widgets.teaching.prose import Prose, prose

Shown = Literal["table", "cards", "nothing"]  # of a lesson's game


class VerdictScene(TypedDict):
    stars: Stars | None
    title: Words | None
    text: Prose
    rule: str | None
    moral: Prose | None
    actions: list[Button]


class LessonScene(TypedDict):
    id: str
    title: Words
    intro: Prose
    task: Prose
    choices: list[Button]
    hints: list[Prose]
    help: list[Button]
    rules: Sequence[str]
    parts: Sequence[str]
    shows: Shown
    active: bool
    verdict: VerdictScene | None


class ExerciseScene(GameScene):
    place: Words
    tools: Sequence[Button]
    enter: Command | None  # what the Enter key does
    countdown: CountdownScene | None
    lesson: LessonScene


def shown_for(lesson: Lesson) -> Shown:
    """A question about a word needs no rivals, and a choice among spellings no cards."""
    if not isinstance(lesson, WordLesson):
        return "table"
    return "nothing" if lesson.prediction else "cards"


def in_words(controller: type[BoardController], lesson: Lesson, answer: Sequence[str]) -> Words:
    """A try's `answer`, as a person would say it."""
    if lesson.prediction:
        choice = lesson.prediction.choices[int(answer[0])]
        return str(choice).lower() if isinstance(lesson, WordLesson) else as_words(choice)
    attempt, steps = BoardAttempt(lesson), []
    for move in answer:
        steps.append(controller.describe(attempt.game, attempt.game.engine.read(move)))
        attempt.repeat([move])
    return reduce(lambda first, then: Text("{first} → {then}").fill(first=first, then=then), steps)


class Exercise(Screen):
    """`place` says where this is, `tools` fill the bar, and `onward` leads on after a success.

    `tried` hears of each try before its verdict is shown. If it raises, the try is taken back.
    If `sealed`, the table gives no verdict beforehand, and a refused move is a wrong try.
    """

    name = "exercise"

    def __init__(
        self,
        stack: ScreenStack,
        lesson: Lesson,
        *,
        place: Words,
        tools: Sequence[Button],
        onward: Button,
        passed: Callable[[int], None] = lambda stars: None,
        tried: Callable[[Try], None] = lambda tried: None,
        hinted: Callable[[], None] = lambda: None,
        sealed: bool = False,
    ) -> None:
        super().__init__(stack)
        self.lesson, self.tools = lesson, tools
        self._place, self._onward, self._passed = place, onward, passed
        self._tried, self._hinted, self._sealed = tried, hinted, sealed
        self._hints_given = 0
        self._attempt = BoardAttempt(lesson)
        self._show_position()

    def _show_position(self) -> None:
        attempt, stack, lesson = self._attempt, self.stack, self.lesson
        attempt.game.timeline.watch(self._moved)
        self._answer: Text | None = None
        active = not attempt.verdict and not lesson.prediction
        self._controller = stack.controller_class(
            attempt.game, attempt.seat, active, stack.host, practice=True, sealed=self._sealed
        )
        if self._sealed:
            self._controller.on_refusal = self._misplayed
        stack.host.new_position()
        if lesson.prediction and lesson.solution and not attempt.verdict:
            self._controller.preview(attempt.predicted_move())

    def _moved(self) -> None:
        self._judge(self._attempt.follow)

    def _misplayed(self, move: object, refusal: IllegalMove) -> None:
        self._judge(lambda: self._attempt.misplay(move, refusal))

    def _judge(self, judge: Callable[[], object]) -> None:
        attempt = self._attempt
        attempt.game.timeline.unwatch(self._moved)  # the rivals' replies are not the learner's
        judge()
        try:
            if attempt.verdict:
                given = in_words(self.stack.controller_class, self.lesson, attempt.answer)
                with speaking("en"):  # so that a class's equal answers are counted together
                    given = str(given)
                self._tried(Try(attempt.verdict.stars, given, attempt.answer))
        except Exception:
            attempt.take_back()
            raise
        finally:
            self._show_position()
        if attempt.verdict and attempt.verdict.stars:
            self._passed(attempt.verdict.stars)

    def receivers(self) -> Iterable[object]:
        return (self, *self._controller.receivers())

    def _do_guess(self, at: int) -> None:
        prediction, attempt = self.lesson.prediction, self._attempt
        if prediction and not attempt.verdict:
            self._judge(lambda: attempt.guess(prediction.choices[at]))

    def _do_retry(self) -> None:
        self._attempt.start_again()
        self._show_position()

    def _do_hint(self) -> None:
        self._hinted()
        if self._hints_given < len(self.lesson.hints):
            self._hints_given += 1
        elif not self.lesson.prediction:
            self._show_solution()

    def _show_solution(self) -> None:
        tried = self._attempt.game
        move = self._attempt.show_next_move()
        if self._attempt.game is not tried:
            self._show_position()
        self._controller.suggest(move)
        lesson, game = self.lesson, self._attempt.game
        told = lesson.answer if isinstance(lesson, CheckedLesson) else narrated(game, move)
        self._answer = text("The answer: {move}", move=told) if told else None

    def picture(self) -> str:
        lesson = self.lesson
        draw = getattr(lesson.game.view(self._attempt.seat), "_repr_svg_", None)
        return str(draw()) if draw else text_picture(lesson.title, [("", lesson.task)])

    def scene(self) -> ExerciseScene:
        lesson = self._lesson()
        return {
            **game_scene(self._controller, {}),
            "place": self._place,
            "tools": self.tools,
            "enter": lesson["verdict"]["actions"][0]["command"] if lesson["verdict"] else None,
            "countdown": self._countdown(),
            "lesson": lesson,
        }

    def _countdown(self) -> CountdownScene | None:
        return None

    def _lesson(self) -> LessonScene:
        lesson, verdict = self.lesson, self._attempt.verdict
        choices = list(lesson.prediction.choices) if lesson.prediction and not verdict else []
        hints = [prose(hint) for hint in lesson.hints[: self._hints_given]]
        return LessonScene(
            id=lesson.id,
            title=lesson.title,
            intro=prose(lesson.intro),
            task=prose(lesson.task),
            choices=[button(it, "guess", at=at, style="offer") for at, it in enumerate(choices)],
            hints=[*hints, self._answer] if self._answer else hints,
            help=[] if verdict else self._help(),
            rules=() if choices else lesson.rules,  # a rule's title may be the answer
            parts=lesson.parts,
            shows=shown_for(lesson),
            active=self._controller.active,
            verdict=self._verdict(verdict) if verdict else None,
        )

    def _help(self) -> list[Button]:
        lesson, buttons = self.lesson, []
        if self._hints_given < len(lesson.hints):
            buttons.append(button(text("Hint"), "hint"))
        elif not lesson.prediction:
            buttons.append(button(text("Show me"), "hint"))
        elif lesson.hints:
            buttons.append(button(text("Hint"), "hint", on=False))
        if self._attempt.moves:
            buttons.append(button(text("Start again"), "retry"))
        return buttons

    def _verdict(self, verdict: Verdict) -> VerdictScene:
        actions: list[Button]
        if not verdict.stars:
            actions = [button(text("Try again"), "retry", style="primary"), self._onward]
        else:
            actions = [{**self._onward, "style": "primary"}]
            if verdict.stars < MOST_STARS:
                can_earn_most = self._attempt.can_earn_most
                label = text("Try for three stars") if can_earn_most else text("Try again")
                actions.append(button(label, "retry"))
        is_revealed = verdict.stars or self.lesson.prediction
        return VerdictScene(
            stars=stars(verdict.stars) if verdict.stars else None,
            title=None if verdict.stars else text("Not yet"),
            text=prose(verdict.sentence),
            rule=verdict.rule,
            moral=prose(self.lesson.moral) if is_revealed else None,
            actions=actions,
        )
