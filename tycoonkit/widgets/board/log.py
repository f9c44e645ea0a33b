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
        timeline = game.timeline
        context = current_language(), game.players, timeline.handovers, timeline.interventions
        if context != self._worded_for:
            self._worded_for, self._steps = context, []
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
    if step and _ran_out_of_time(game, step - 1):
        sentence = text("Time is up for {name}.", name=game.mover(step - 1))
        yield str(sentence), game.timeline.states[step - 1].to_move, 0
    for line in game.engine.log_of(step):
        yield str(line), line.seat, line.points
    if step == game.timeline.interventions.last_round_at:
        yield str(text("The teacher calls the last round.")), None, 0
    handovers = game.timeline.handovers
    for number, (at, seat, name) in enumerate(handovers):
        if at == step:
            taker = successor(number, game.players, handovers)
            sentence = text("The seat passes from {name} to {taker}.", name=name, taker=taker)
            yield str(sentence), seat, 0


def _ran_out_of_time(game: AnyGame, at: int) -> bool:
    """Whether a move is the first of those that finished somebody's turn for them."""
    timed_out = game.timeline.interventions.timed_out
    return at in timed_out and not (at - 1 in timed_out and game.mover(at - 1) == game.mover(at))
