"""A finished game, turn by turn."""

from __future__ import annotations

from functools import partial
from typing import TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import holders
from tycoonkit.core.text import counted, text
from tycoonkit.teach import review
from tycoonkit.teach.reviewing import Turn
from tycoonkit.widgets.board.frame import CitedLine, line_scene
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.teaching.exercise import Exercise
from tycoonkit.widgets.teaching.progress import Stars, stars

Retried = dict[str, int]  # the most stars that a turn has earned, by the moves that led to it


class ReviewedTurn(TypedDict):
    name: Words
    caption: object
    played: Words
    grade: Words
    perfect: bool
    best: Words | None
    missed: list[CitedLine]
    retry: Button | None
    stars: Stars | None


class ScoreChart(TypedDict):
    title: Words
    names: list[str]
    series: list[list[int]]  # each seat's scores, round by round


class ReviewScene(TypedDict):
    place: Words
    tools: list[Button]
    seats: list[Button]
    summary: list[Words]
    chart: ScoreChart
    turns: list[ReviewedTurn]


class Reviewing(Screen):
    name = "review"

    def __init__(self, stack: ScreenStack, game: AnyGame, seat: int, retried: Retried) -> None:
        super().__init__(stack)
        self._game, self._answers = game, True
        self._retried = retried
        self._do_seat(seat)

    def _do_seat(self, at: int, name: str = "") -> None:
        """If the seat has changed hands, the turns of one of its players."""
        game, whole = self._game, review(self._game, at)
        self._seat, self._name = at, name if name in self._holders(at) else game.players[at]
        own = (turn for turn in whole.turns if game.mover(len(turn.game.moves)) == self._name)
        self._review = whole._replace(turns=tuple(own))

    def _holders(self, seat: int) -> list[str]:
        return holders(seat, self._game.players, self._game.timeline.handovers)

    def _do_answers(self) -> None:
        self._answers = not self._answers

    def _do_retry_turn(self, at: int) -> None:
        turn, back = self._review.turns[at], button(text("Back to the review"), "back")
        exercise = Exercise(
            self.stack,
            turn.again(),
            place=self._name,
            tools=[back],
            onward=back,
            passed=partial(self._earn, turn),
        )
        self.stack.push(exercise)

    def _earn(self, turn: Turn, count: int) -> None:
        self._retried[_history(turn)] = max(count, self._retried.get(_history(turn), 0))

    def scene(self) -> ReviewScene:
        turns, names = self._review.turns, self._game.players
        found = counted(
            "{name} found the best play in {found} of {n} turn.",
            "{name} found the best play in {found} of {n} turns.",
            len(turns),
            name=self._name,
            found=sum(not turn.loss for turn in turns),
        )
        earned = counted(
            "That turn was worth {earned} of a possible {possible}.",
            "Those turns were worth {earned} of a possible {possible}.",
            len(turns),
            earned=sum(turn.played.worth for turn in turns),
            possible=sum(turn.best.worth for turn in turns),
        )
        shown = self._seat, self._name
        answers = text("Hide the answers") if self._answers else text("Show the answers")
        return {
            "place": text("Review"),
            "tools": [button(answers, "answers"), button(text("Back to the scores"), "back")],
            "seats": [
                switch(name, (seat, name) == shown, "seat", at=seat, name=name)
                for seat in range(len(names))
                for name in self._holders(seat)
            ],
            "summary": [found, earned],
            "chart": {
                "title": text("Scores, round by round"),
                "names": list(names),
                "series": [list(each) for each in zip(*self._review.scores, strict=True)],
            },
            "turns": [self._turn(at, turn) for at, turn in enumerate(turns)],
        }

    def _turn(self, at: int, turn: Turn) -> ReviewedTurn:
        missed = counted("{n} point missed", "{n} points missed", turn.loss)
        retry = button(text("Try that turn again"), "retry_turn", at=at)
        retried = self._retried.get(_history(turn))
        shows_best = self._answers and turn.loss > 0
        return ReviewedTurn(
            name=turn.name,
            caption=self.stack.controller_class.caption(turn.game),
            played=text("Played: {play}", play=turn.played.sentence),
            grade=missed if turn.loss else text("Best"),
            perfect=not turn.loss,
            best=text("Best: {play}", play=turn.best.sentence) if shows_best else None,
            missed=[line_scene(line) for line in turn.missed] if shows_best else [],
            retry=retry if turn.loss else None,
            stars=stars(retried) if retried else None,
        )


def _history(turn: Turn) -> str:
    return "\n".join(map(str, turn.game.moves))
