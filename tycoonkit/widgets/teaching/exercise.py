"""One lesson, puzzle or turn tried again, on the game's own table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from tycoonkit.core.text import counted, text
from tycoonkit.teach import Attempt, Lesson
from tycoonkit.teach.attempt import MOST_STARS
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.log import Log
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Scene, button


class Exercise(Screen):
    """`place` says where this is, `tools` fill the bar, and `onward` leads on after a success."""

    name = "exercise"

    def __init__(
        self,
        stack: ScreenStack,
        lesson: Lesson,
        *,
        place: object,
        tools: Sequence[Scene],
        onward: Scene,
        passed: Callable[[int], None] = lambda stars: None,
    ) -> None:
        super().__init__(stack)
        self.lesson = lesson
        self._place, self._tools, self._onward, self._passed = place, tools, onward, passed
        self._hints_given = 0
        self._answer: object = None
        self._try(Attempt(lesson))

    def _try(self, attempt: Attempt) -> None:
        self._attempt = attempt
        attempt.game.timeline.watch(self._moved)
        self._lay_table()

    def _lay_table(self) -> None:
        attempt, stack = self._attempt, self.stack
        active = not attempt.verdict and not self.lesson.prediction
        self._controller = stack.controller_class(
            attempt.game, attempt.seat, active, stack.host, practice=True
        )
        stack.host.new_position()
        if self.lesson.prediction and self.lesson.solution and not attempt.verdict:
            self._controller.foreshadow(attempt._solved.game.moves[len(attempt.game.moves)])

    def _moved(self) -> None:
        self._judge(self._attempt._follow)

    def _judge(self, judge: Callable[[], object]) -> None:
        attempt = self._attempt
        attempt.game.timeline.watchers.clear()  # the rivals' replies are not the learner's moves
        judge()
        self._answer = None
        self._try(attempt)
        if attempt.verdict and attempt.verdict.stars:
            self._passed(attempt.verdict.stars)

    def receivers(self) -> Iterable[object]:
        return (self, *self._controller.receivers())

    def _do_guess(self, at: int) -> None:
        prediction, attempt = self.lesson.prediction, self._attempt
        if prediction and not attempt.verdict:
            self._judge(lambda: attempt.guess(prediction.choices[at]))

    def _do_retry(self) -> None:
        self._answer = None
        self._try(self._attempt._again())

    def _do_hint(self) -> None:
        if self._hints_given < len(self.lesson.hints):
            self._hints_given += 1
        elif not self.lesson.prediction:
            self._show_solution()

    def _show_solution(self) -> None:
        """Set out its next move, starting again if the learner has left its path."""
        solution, made = self._attempt._solved.moves, self._attempt.moves
        if self._attempt.verdict or made != solution[: len(made)]:
            self._do_retry()
            made = ()
        self._attempt._shown = True
        self._controller.suggest(solution[len(made)])
        after = copy(self._attempt.game)
        after.play(solution[len(made)])
        told = next(iter(after.engine.log_of(len(after.moves))), None)
        self._answer = told and text("The answer: {move}", move=told.sentence)

    def scene(self) -> Scene:
        lesson, attempt = self.lesson, self._attempt
        verdict = self._verdict()
        more_hints = self._hints_given < len(lesson.hints)
        hint = button(
            text("Hint") if more_hints or lesson.prediction else text("Show me"),
            "hint",
            on=more_hints or not lesson.prediction,
        )
        offered = hint if lesson.hints or not lesson.prediction else None
        choices = lesson.prediction.choices if lesson.prediction and not verdict else ()
        return {
            "players": frame.players(self._controller, {}),
            "log": Log().scene(attempt.game),
            "position": self._controller.scene(),
            "place": self._place,
            "tools": self._tools,
            "enter": verdict and verdict["actions"][0]["command"],
            "lesson": {
                "id": lesson.id,
                "title": lesson.title,
                "intro": lesson.intro,
                "task": lesson.task,
                "choices": [
                    button(each, "guess", at=at, style="offer") for at, each in enumerate(choices)
                ],
                "hints": [*lesson.hints[: self._hints_given], *filter(None, [self._answer])],
                "help": [offered, button(text("Start again"), "retry") if attempt.moves else None]
                * (not verdict),
                "rules": [] if choices else list(lesson.rules),  # a title may be the answer
                "parts": list(lesson.parts),
                "active": self._controller.active,
                "verdict": verdict,
            },
        }

    def _verdict(self) -> Scene | None:
        if not (verdict := self._attempt.verdict):
            return None
        onward, revealed = self._onward, bool(self.lesson.prediction)
        if verdict.stars:
            more = button(text("Try for three stars"), "retry")
            actions = [onward | {"style": "primary"}, more if verdict.stars < MOST_STARS else None]
        else:
            actions = [button(text("Try again"), "retry", style="primary"), onward]
        return {
            "stars": stars(verdict.stars) if verdict.stars else None,
            "title": None if verdict.stars else text("Not yet"),
            "text": verdict.sentence,
            "rule": verdict.rule,
            "moral": self.lesson.moral if verdict.stars or revealed else None,
            "actions": actions,
        }


def stars(count: int) -> Scene:
    label = counted("{n} star of {most}", "{n} stars of {most}", count, most=MOST_STARS)
    return {"earned": count, "of": MOST_STARS, "label": label}
