"""A saved or simulated game, a move at a time."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from os import PathLike
from types import ModuleType

from tycoonkit.core import saves
from tycoonkit.core.files import StrPath
from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.log import Log
from tycoonkit.widgets.board.screens import Stage
from tycoonkit.widgets.board.uploading import Uploading
from tycoonkit.widgets.framework.commands import Scene, button

MOVER, SPECTATOR = -1, -2  # points of view, besides the seats


class Replay(Stage):
    """Steps through a game, or the saved game at a path, without changing it.

    `Replay(letters)` and `Replay(castles)` open on a button to upload one.

    move: how many moves have been made as it opens. -1 is the end of the game.
    pace: the seconds that a move is shown for, when it plays by itself.
    home: the address of a page to lead back to.
    """

    def __init__(
        self,
        game: AnyGame | ModuleType | StrPath,
        *,
        move: int = 0,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
    ) -> None:
        given = saves.load(game) if isinstance(game, str | PathLike) else game
        last = len(given.moves) if isinstance(given, Game) else 0
        if isinstance(move, bool) or move not in range(-last - 1, last + 1):
            cause = text("There is no move {move}: the moves are 0 to {last}.", last=last)
            raise ValueError(cause.fill(move=excerpt(repr(move))))
        super().__init__(given, home, pace=pace, language=language)
        at = int(move) % (last + 1)
        self._open(Replaying(self, given, at) if isinstance(given, Game) else Choosing(self))


class Choosing(Uploading):
    name = "replay"

    def _opened(self, game: AnyGame) -> None:
        self.stage._turn_to(Replaying(self.stage, game, 0))

    def scene(self) -> Scene:
        return {
            "place": text("Replay"),
            "invitation": text("Open a game that you downloaded, and watch it move by move."),
        }


class Replaying(Choosing):
    def __init__(self, stage: Stage, game: AnyGame, at: int) -> None:
        super().__init__(stage)
        self._game, self._last = copy(game), len(game.moves)
        self._at, self._eyes, self._running = at, MOVER, False
        self._controller: BoardController | None = None

    def resume(self) -> None:
        # Each controller has a copy of its own, so nothing done there can reach the record.
        position, stage = self._game.engine.game_after(self._at), self.stage
        seat = {MOVER: position.to_move, SPECTATOR: None}.get(self._eyes, self._eyes)
        earlier, self._controller = (
            self._controller,
            stage._controller_class(position, seat, False, stage),
        )
        if earlier:
            self._controller.inherit(earlier)
        self._running &= self._at < self._last
        if self._running:
            pause = stage.pace * stage._controller_class.pause(position)
            stage._later(pause, lambda: self._show(self._at + 1, running=True))

    def receivers(self) -> Iterable[object]:
        return (self, *(self._controller.receivers() if self._controller else ()))

    def _show(self, at: int, running: bool = False) -> None:
        self._at, self._running = max(0, min(at, self._last)), running
        self.stage._resume()

    def _do_seek(self, at: int) -> None:
        self._show(at)

    def _do_step(self, by: int) -> None:
        self._show(self._at + by)

    def _do_run(self) -> None:
        """Play or pause. From the end, it plays from the start."""
        self._show(0 if self._at == self._last else self._at, running=not self._running)

    def _do_eyes(self, at: int) -> None:
        if at in range(SPECTATOR, len(self._game.players)):
            self._eyes = at
            self._show(self._at, self._running)

    def scene(self) -> Scene:
        assert self._controller
        controller, position = self._controller, self._controller.game
        begun, unfinished = self._at > 0, self._at < self._last
        run = text("Pause") if self._running else text("Autoplay")
        eyes = {
            MOVER: text("Whoever is to move"),
            **dict(enumerate(position.players)),
            SPECTATOR: text("A spectator"),
        }
        actions = {"actions": list(controller.closing_actions())} if position.over else None
        return {
            "players": frame.players(controller, position.timeline.bot_names),
            "log": Log().scene(position),
            "position": controller.scene(),
            "sheet": actions and frame.score_sheet(controller) | actions,
            "at": self._at,
            "last": self._last,
            "count": text("Move {at} of {last}", at=self._at, last=self._last),
            "move": self._move(),
            "controls": {
                "first": button(text("First move"), "seek", at=0, on=begun),
                "back": button(text("Previous move"), "step", by=-1, on=begun),
                "run": button(run, "run", on=self._last > 0),
                "forward": button(text("Next move"), "step", by=1, on=unfinished),
                "last": button(text("Last move"), "seek", at=self._last, on=unfinished),
            },
            "eyes": {"label": text("Seen by"), "chosen": self._eyes, "choices": list(eyes.items())},
        }

    def _move(self) -> Scene:
        """The move that led here, and what it did."""
        game, at = self._game, self._at
        lines = [frame.line_scene(line) for line in game.engine.log_of(at)]
        if not at:
            return {"name": text("The start of the game"), "lines": lines}
        before = game.engine.game_after(at - 1)
        seat = before.to_move
        assert seat is not None
        # Notation can name the cards that a player kept. The log never does.
        secret = self._eyes not in (MOVER, seat) and self.stage._controller_class.needs_secrets(
            before
        )
        notation = None if secret else str(game.moves[at - 1])
        return {"seat": seat, "name": game.mover(at - 1), "notation": notation, "lines": lines}
