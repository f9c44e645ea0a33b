"""A game's log as a page shows it."""

from collections.abc import Iterator
from typing import NamedTuple, TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import successor
from tycoonkit.core.text import current_language, text
from tycoonkit.widgets.framework.wording import Worded

LOG_LINES = 300


class LogLine(TypedDict):
    number: int
    text: str
    seat: int | None
    points: int


class _Step(NamedTuple):
    state: object
    move: object
    lines: list[LogLine]


class Log:
    """Words only the steps that are new to it, as wording them all is half the cost of a move."""

    def __init__(self) -> None:
        self._worded_for: object = None
        self._steps: list[_Step] = []

    def scene(self, game: AnyGame) -> list[LogLine]:
        language_and_names = current_language(), game.players, game.timeline.handovers
        if language_and_names != self._worded_for:
            self._worded_for, self._steps = language_and_names, []
        history = zip(game.timeline.states, (None, *game.moves), strict=True)
        log: list[LogLine] = []
        for at, (state, move) in enumerate(history):
            if not self._has(at, state, move):
                lines = [
                    LogLine(number=number, text=sentence, seat=seat, points=points)
                    for number, (sentence, seat, points) in enumerate(_lines(game, at), len(log))
                ]
                self._steps[at:] = [_Step(state, move, lines)]
            log += self._steps[at].lines
        return Worded(log[-LOG_LINES:])

    def _has(self, at: int, state: object, move: object) -> bool:
        steps = self._steps
        return at < len(steps) and steps[at].state is state and steps[at].move is move


def _lines(game: AnyGame, step: int) -> Iterator[tuple[str, int | None, int]]:
    """Each line's sentence, seat and points."""
    for line in game.engine.log_of(step):
        yield str(line), line.seat, line.points
    handovers = game.timeline.handovers
    for number, (at, seat, name) in enumerate(handovers):
        if at == step:
            taker = successor(number, game.players, handovers)
            sentence = text("The seat passes from {name} to {taker}.", name=name, taker=taker)
            yield str(sentence), seat, 0
