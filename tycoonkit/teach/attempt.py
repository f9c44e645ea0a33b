"""One try at a lesson, on the real engine."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.lesson import CheckedLesson, Lesson, Words, learners_seat, solved_game

MOST_STARS = 3
SHOWN_STARS = 1  # for a right answer, once the solution has been shown
PASSED = text("That lets your turn go by, so it earns no star.")


class Verdict(NamedTuple):
    """No stars means a wrong try; `rule` is then the id of the rule that explains it."""

    stars: int
    sentence: Words
    rule: str | None = None


class Attempt:
    """Play moves, or guess, until there is a `verdict`.

    game: a copy of the lesson's game, with the moves made so far.
    seat: the learner's seat.
    """

    verdict: Verdict | None
    _slipped = False  # an earlier try was wrong
    _shown = False  # the solution has been shown

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.seat = learners_seat(lesson)
        self._start()

    @property
    def moves(self) -> tuple[Any, ...]:
        """The learner's moves so far."""
        start, timeline = len(self.lesson.game.moves), self.game.timeline
        made = zip(timeline.states[start:], timeline.moves[start:], strict=False)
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
            self.verdict = self._success(text("Yes: {answer}.", answer=answer))
        else:
            wrong = text("You said {guess}, but it is {answer}.", guess=choice, answer=answer)
            self.verdict = self._failure(wrong)
        return self.verdict

    def _start(self) -> None:
        self.game = copy(self.lesson.game)
        self.verdict = None
        self._replies = list(self.lesson.replies)

    def _follow(self) -> Verdict | None:
        """Let the rivals reply, and judge the try once it is complete."""
        while self._replies and self.game.to_move not in (self.seat, None):
            self.game.play(self._replies.pop(0))
        lesson = self.lesson
        complete = lesson.until(self) if lesson.until else len(self.moves) >= len(lesson.solution)
        if complete or self.game.to_move != self.seat:
            self.verdict = self._judge()
        return self.verdict

    @cached_property
    def _solved(self) -> Attempt:
        solved = Attempt(self.lesson)
        solved.game = solved_game(self.lesson)
        return solved

    def _judge(self) -> Verdict:
        lesson = self.lesson
        if isinstance(lesson, CheckedLesson):
            is_right, sentence = lesson.check(self)
            return self._success(sentence) if is_right else self._failure(sentence)
        for need in lesson.needs:
            if not need.met(self):
                return Verdict(0, need.otherwise, need.rule)
        if lesson.worth:
            return self._compared(lesson.worth(self), lesson.worth(self._solved))
        if not lesson.needs and _only_passed(self) and not _only_passed(self._solved):
            return self._failure(PASSED)
        return self._success(text("Well done."))

    def _compared(self, worth: int, best: int) -> Verdict:
        if worth > best:
            stars, sentence = MOST_STARS, text("That beats the best answer that we had found.")
        elif worth == best:
            stars, sentence = MOST_STARS, text("That is the best answer.")
        else:
            short = text("That is worth {worth}. The best answer is worth {best}.")
            sentence = short.fill(worth=worth, best=best)
            if worth <= 0 <= best:
                return self._failure(sentence)
            stars = 2 if 2 * worth >= best else 1
        return Verdict(SHOWN_STARS if self._shown else stars, sentence)

    def _success(self, sentence: Words) -> Verdict:
        if self._shown:
            return Verdict(SHOWN_STARS, sentence)
        return Verdict(2 if self._slipped else MOST_STARS, sentence)

    def _failure(self, sentence: Words) -> Verdict:
        return Verdict(0, sentence, next(iter(self.lesson.rules), None))


class BoardAttempt(Attempt):
    """An attempt whose moves a board makes on its `game`. It can be helped, and started again."""

    answer: tuple[str, ...] = ()  # once there is a verdict, what `repeat` needs to reach it again

    @property
    def can_earn_most(self) -> bool:
        """Whether another try could still earn every star."""
        forgives_slips = bool(self.lesson.worth) and not self.lesson.prediction
        return not self._shown and (forgives_slips or not self._slipped)

    def guess(self, choice: object) -> Verdict:
        verdict = super().guess(choice)
        assert self.lesson.prediction
        choices = list(self.lesson.prediction.choices)
        self.answer = (str(choices.index(choice)),)
        return verdict

    def misplay(self, move: object, refusal: IllegalMove) -> None:
        """Count a move that the game refused, such as a misspelling, as a wrong try."""
        self.answer = tuple(map(str, (*self.moves, move)))
        self.verdict = Verdict(0, refusal.sentence, refusal.rule)

    def repeat(self, answer: Sequence[str]) -> None:
        """Make a stored try again."""
        if prediction := self.lesson.prediction:
            self.guess(prediction.choices[int(answer[0])])
            return
        for move in answer:
            try:
                self.game.play(move)
            except IllegalMove as refusal:
                self.misplay(move, refusal)
            else:
                self.follow()

    def follow(self) -> None:
        """Call this after each of the learner's moves."""
        self._follow()
        self.answer = tuple(map(str, self.moves))

    def start_again(self) -> None:
        if self.verdict and not self.verdict.stars:
            self._slipped = True
        self._start()

    def take_back(self) -> None:
        """Start again, as if this try had not been made."""
        self._start()

    def show_next_move(self) -> Any:
        """The solution's next move. A try that has left the solution's path starts again."""
        solution = self._solved.moves
        if self.verdict or self.moves != solution[: len(self.moves)]:
            self.start_again()
        self._shown = True
        return solution[len(self.moves)]

    def predicted_move(self) -> Any:
        """The first of the moves that a prediction is about."""
        return self._solved.game.moves[len(self.lesson.game.moves)]


def _only_passed(attempt: Attempt) -> bool:
    return all(map(coach_for(attempt.game.kind).passes, attempt.moves))
