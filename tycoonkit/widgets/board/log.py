"""A game's log as a page shows it."""

from collections.abc import Iterator
from itertools import takewhile

from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import successor
from tycoonkit.core.text import current_language, text
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.widget import Worded

LOG_LINES = 300


class Log:
    """Words only the steps that are new to it. Wording a whole log was half the cost of a move."""

    def __init__(self) -> None:
        self._voice: object = None
        self._steps: list[tuple[object, object, int]] = []  # a state, its move, the lines so far
        self._lines: list[Scene] = []

    def scene(self, game: AnyGame) -> Worded:
        voice, self._voice = (
            self._voice,
            (current_language(), game.players, game.timeline.handovers),
        )
        history = list(zip(game.timeline.states, (None, *game.moves), strict=True))
        pairs = zip(self._steps if voice == self._voice else (), history, strict=False)
        same = takewhile(lambda pair: pair[0][0] is pair[1][0] and pair[0][1] is pair[1][1], pairs)
        self._steps = [step for step, _ in same]
        del self._lines[self._steps[-1][2] if self._steps else 0 :]
        for step in range(len(self._steps), len(history)):
            for told in _lines(game, step):
                self._lines.append(told | {"number": len(self._lines)})
            self._steps.append((*history[step], len(self._lines)))
        return Worded(self._lines[-LOG_LINES:])


def _lines(game: AnyGame, step: int) -> Iterator[Scene]:
    for line in game.engine.log_of(step):
        yield {"text": str(line), "seat": line.seat, "points": line.points}
    for number, (at, seat, name) in enumerate(game.timeline.handovers):
        if at == step:
            taker = successor(number, game.players, game.timeline.handovers)
            sentence = text("The seat passes from {name} to {taker}.", name=name, taker=taker)
            yield {"text": str(sentence), "seat": seat, "points": 0}
