"""The tips of a guided game. The browser remembers which were read, so each is given once."""

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.teach.coach import coach_for
from tycoonkit.widgets.framework.settings import Settings


class Tips:
    def __init__(self, settings: Settings, kind: str) -> None:
        self._settings, self._name = settings, f"tips/{kind}"

    def next(self, game: AnyGame, seat: int) -> Line | None:
        """The most urgent one that has not been read."""
        read = self._settings[self._name].splitlines()
        tips = coach_for(game.kind).tips(game, seat)
        return next((tip for tip in tips if tip.rule not in read), None)

    def mark_read(self, tip: Line) -> None:
        self._settings[self._name] += f"{tip.rule}\n"

    def start_again(self) -> None:
        self._settings[self._name] = ""
