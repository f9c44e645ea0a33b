"""A saved or simulated game, a move at a time."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from os import PathLike
from types import ModuleType
from typing import Any, NotRequired, TypedDict

import traitlets

from tycoonkit.core import saves
from tycoonkit.core.files import StrPath
from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.frame import CitedLine, GameScene, ScoreSheet
from tycoonkit.widgets.board.screen_widget import Layout, ScreenWidget
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Button, Words, button

MOVER, SPECTATOR = -1, -2  # points of view, besides the seats


class EmptyReplay(TypedDict):
    place: Words
    invitation: Words


class LastMove(TypedDict):
    name: Words
    lines: list[CitedLine]
    seat: NotRequired[int | None]
    notation: NotRequired[str | None]


class Viewpoints(TypedDict):
    label: Words
    chosen: int
    choices: list[tuple[int, Words]]


class ReplayScene(GameScene):
    sheet: ScoreSheet | None
    at: int
    last: int
    count: Words
    move: LastMove
    controls: dict[str, Button]
    viewpoints: Viewpoints


class Replay(ScreenWidget):
    """Steps through a game, or the saved game at a path, without changing it.

    `Replay(letters)` and `Replay(castles)` open on a button to upload one.

    move: how many moves have been made. -1 is the end of the game. It is a trait: set it to go
        to a move, or observe it to follow the reader.
    pace: the seconds that a move is shown for, when it plays by itself.
    home: the address of a page to lead back to.
    """

    move = traitlets.Any(0)

    def __init__(
        self,
        game: AnyGame | ModuleType | StrPath,
        *,
        move: int = 0,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
        layout: Layout = None,
    ) -> None:
        given = saves.load(game) if isinstance(game, str | PathLike) else game
        at = _move_number(move, len(given.moves) if isinstance(given, Game) else 0)
        super().__init__(given, home, layout, pace=pace, language=language)
        stack = self._stack
        stack.on_change = self._follow_screen
        stack.push(Replaying(stack, given, at) if isinstance(given, Game) else Choosing(stack))

    @traitlets.validate("move")
    def _within_game(self, proposal: Mapping[str, Any]) -> int:
        screen = self._stack.top
        return _move_number(proposal["value"], screen.last if isinstance(screen, Replaying) else 0)

    @traitlets.observe("move")
    def _follow_trait(self, _: object) -> None:
        screen = self._stack.top
        if isinstance(screen, Replaying) and screen.at != self.move:
            screen.show(self.move)

    def _follow_screen(self) -> None:
        if isinstance(screen := self._stack.top, Replaying):
            self.move = screen.at


def _move_number(move: int, last: int) -> int:
    """A negative number counts from the end, as in a list."""
    if isinstance(move, bool) or move not in range(-last - 1, last + 1):
        cause = text("There is no move {move}: the moves are 0 to {last}.", last=last)
        raise ValueError(cause.fill(move=excerpt(repr(move))))
    return int(move) % (last + 1)


class Choosing(Screen):
    name = "replay"

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        self.stack.replace(Replaying(self.stack, self.stack.read_upload(size, data), 0))

    def scene(self) -> Mapping[str, object]:
        invitation = text("Open a game that you downloaded, and watch it move by move.")
        return EmptyReplay(place=text("Replay"), invitation=invitation)


class Replaying(Choosing):
    def __init__(self, stack: ScreenStack, game: AnyGame, at: int) -> None:
        super().__init__(stack)
        self.at, self.last = at, len(game.moves)
        self._game, self._viewpoint, self._running = copy(game), MOVER, False
        self._controller: BoardController | None = None

    def resume(self) -> None:
        # Each controller has a copy of its own, so nothing done there can reach the record.
        game, stack = self._game.engine.game_after(self.at), self.stack
        seat = {MOVER: game.to_move, SPECTATOR: None}.get(self._viewpoint, self._viewpoint)
        earlier = self._controller
        self._controller = stack.controller_class(game, seat, False, stack.host)
        if earlier:
            self._controller.inherit(earlier)
        if self._running:
            stack.after_pause(game, lambda: self.show(self.at + 1, running=True))

    def receivers(self) -> Iterable[object]:
        return (self, *self._controller.receivers()) if self._controller else (self,)

    def show(self, at: int, running: bool = False) -> None:
        self.at = max(0, min(at, self.last))
        self._running = running and self.at < self.last
        self.stack.resume()

    def _do_seek(self, at: int) -> None:
        self.show(at)

    def _do_step(self, by: int) -> None:
        self.show(self.at + by)

    def _do_run(self) -> None:
        """Play or pause. From the end, it plays from the start."""
        self.show(0 if self.at == self.last else self.at, running=not self._running)

    def _do_viewpoint(self, at: int) -> None:
        if at in range(SPECTATOR, len(self._game.players)):
            self._viewpoint = at
            self.show(self.at, self._running)

    def scene(self) -> ReplayScene:
        assert self._controller
        controller, game = self._controller, self._controller.game
        begun, unfinished = self.at > 0, self.at < self.last
        run = text("Pause") if self._running else text("Autoplay")
        choices: list[tuple[int, Words]] = [
            (MOVER, text("Whoever is to move")),
            *enumerate(game.players),
            (SPECTATOR, text("A spectator")),
        ]
        sheet = None
        if game.over:
            sheet = frame.score_sheet(controller, list(controller.closing_actions()))
        return {
            **frame.game_scene(controller, game.timeline.bot_names),
            "sheet": sheet,
            "at": self.at,
            "last": self.last,
            "count": text("Move {at} of {last}", at=self.at, last=self.last),
            "move": self._last_move(),
            "controls": {
                "first": button(text("First move"), "seek", at=0, on=begun),
                "back": button(text("Previous move"), "step", by=-1, on=begun),
                "run": button(run, "run", on=self.last > 0),
                "forward": button(text("Next move"), "step", by=1, on=unfinished),
                "last": button(text("Last move"), "seek", at=self.last, on=unfinished),
            },
            "viewpoints": {"label": text("Seen by"), "chosen": self._viewpoint, "choices": choices},
        }

    def picture(self) -> str | None:
        return self._controller.picture() if self._controller else None

    def _last_move(self) -> LastMove:
        """The move that led here, and what it did."""
        game, at = self._game, self.at
        lines = [frame.line_scene(line) for line in game.engine.log_of(at)]
        if not at:
            return LastMove(name=text("The start of the game"), lines=lines)
        before = game.engine.game_after(at - 1)
        # Notation can name the cards that a player kept. The log never does.
        is_secret = self.stack.controller_class.needs_secrets(before.view())
        may_know = self._viewpoint in (MOVER, before.to_move) or not is_secret
        notation = str(game.moves[at - 1]) if may_know else None
        return LastMove(
            seat=before.to_move, name=game.mover(at - 1), notation=notation, lines=lines
        )
