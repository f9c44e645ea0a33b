"""One try at a lesson, on the real engine."""

from __future__ import annotations

from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.lesson import Lesson, Words

MOST_STARS = 3
PASSED = text("That lets your turn go by, so it earns no star.")


class Verdict(NamedTuple):
    """No stars means a wrong try; `rule` is then the id of the rule that explains it."""

    stars: int
    sentence: Words
    rule: str | None = None


class Attempt:
    """Play moves, or guess, until there is a `verdict`."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.game = copy(lesson.game)
        self.seat = lesson.game.to_move or 0 if lesson.seat is None else lesson.seat
        self.verdict: Verdict | None = None
        self._replies = list(lesson.replies)
        self._slipped = self._shown = False

    @property
    def moves(self) -> tuple[Any, ...]:
        """The learner's moves so far."""
        start = len(self.lesson.game.moves)
        made = zip(self.game.timeline.states[start:], self.game.moves[start:], strict=False)
        return tuple(move for state, move in made if state.to_move == self.seat)

    @property
    def lines(self) -> tuple[Line, ...]:
        """What the log has gained."""
        return self.game.log[len(self.lesson.game.log) :]

    @property
    def gains(self) -> tuple[int, ...]:
        """How each seat's score has changed."""
        pairs = zip(self.lesson.game.scores, self.game.scores, strict=True)
        return tuple(now - before for before, now in pairs)

    @property
    def gain(self) -> int:
        """How the learner's score has changed."""
        return self.gains[self.seat]

    def play(self, move: object) -> Verdict | None:
        """Make a move. An illegal one raises `IllegalMove`, as in a game."""
        self.game.play(move)
        return self._follow()

    def guess(self, choice: object) -> Verdict:
        """Answer the lesson's prediction, and play out what really happens."""
        prediction = self.lesson.prediction
        if not prediction or self.verdict:
            raise ValueError(text("There is nothing to predict now."))
        for move in self.lesson.solution:
            self.game.play(move)
        answer = prediction.answer(self)
        if choice == answer:
            self.verdict = Verdict(self._stars(), text("Yes: {answer}.", answer=answer))
        else:
            wrong = text("You said {guess}, but it is {answer}.", guess=choice, answer=answer)
            self.verdict = Verdict(0, wrong, next(iter(self.lesson.rules), None))
        return self.verdict

    def _again(self) -> Attempt:
        """A new try, which remembers a wrong one and a solution that was shown."""
        fresh = Attempt(self.lesson)
        fresh._slipped = self._slipped or bool(self.verdict and not self.verdict.stars)
        fresh._shown = self._shown
        return fresh

    def _follow(self) -> Verdict | None:
        """Let the rivals reply, and judge the try once it is complete."""
        self._reply()
        lesson = self.lesson
        complete = lesson.until(self) if lesson.until else len(self.moves) >= len(lesson.solution)
        if complete or self.game.to_move != self.seat:
            self.verdict = self._judge()
        return self.verdict

    def _reply(self) -> None:
        while self._replies and self.game.to_move not in (self.seat, None):
            self.game.play(self._replies.pop(0))

    @cached_property
    def _solved(self) -> Attempt:
        solved = Attempt(self.lesson)
        for move in self.lesson.solution:
            solved.game.play(move)
            solved._reply()
        return solved

    def _judge(self) -> Verdict:
        for need in self.lesson.needs:
            if not need.met(self):
                return Verdict(0, need.otherwise, need.rule)
        rule = next(iter(self.lesson.rules), None)
        if not self.lesson.worth:
            if not self.lesson.needs and self._only_passed() and not self._solved._only_passed():
                return Verdict(0, PASSED, rule)
            return Verdict(self._stars(), text("Well done."))
        worth, best = self.lesson.worth(self), self.lesson.worth(self._solved)
        if worth < best:
            short = text("That is worth {worth}. The best answer is worth {best}.")
            short = short.fill(worth=worth, best=best)
            if worth <= 0 <= best:
                return Verdict(0, short, rule)
            return Verdict(2 if 2 * worth >= best and not self._shown else 1, short)
        praise = (
            text("That is the best answer.")
            if worth == best
            else text("That beats the best answer that we had found.")
        )
        return Verdict(1 if self._shown else MOST_STARS, praise)

    def _only_passed(self) -> bool:
        return all(map(coach_for(self.game.kind).passes, self.moves))

    def _stars(self) -> int:
        return 1 if self._shown else 2 if self._slipped else MOST_STARS
