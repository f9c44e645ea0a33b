"""A replay's screens: waiting for a game, watching it, and trying other moves in it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, NotRequired, TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.frame import CitedLine, GameScene, ScoreSheet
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


class Variation(TypedDict):
    text: Words
    leave: Button | None  # once the reader has left the record


class ReplayScene(GameScene):
    sheet: ScoreSheet | None
    opened: int  # differs for each game that is opened
    at: int
    last: int
    count: Words
    move: LastMove
    controls: dict[str, Button]
    viewpoints: Viewpoints
    variation: Variation | None  # if other moves can be tried


class Choosing(Screen):
    """The widget has the trait `game`."""

    name = "replay"

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        self.stack.host.widget.game = self.stack.read_upload(size, data)

    def scene(self) -> Mapping[str, object]:
        invitation = text("Open a game that you downloaded, and watch it move by move.")
        return EmptyReplay(place=text("Replay"), invitation=invitation)


class Replaying(Choosing):
    """`position` is the game after `at` moves, and `proposed` a move to set out there."""

    def __init__(self, stack: ScreenStack, game: AnyGame, at: int) -> None:
        super().__init__(stack)
        self._game, self._viewpoint, self._running = copy(game), MOVER, False
        self._opened = stack.host.stamp
        self._controller: BoardController | None = None
        self.at, self.position = at, game.engine.game_after(at)
        self.proposed: Any = None

    @property
    def last(self) -> int:
        return len(self._game.moves)

    @property
    def next_move(self) -> Any:
        return self._game.moves[self.at] if self.at < self.last else None

    def resume(self) -> None:
        # Each controller has a copy of its own, so nothing done there can reach the record.
        game, earlier = copy(self.position), self._controller
        self._controller = self._new_controller(game)
        if earlier:
            self._controller.inherit(earlier)
        if self._running:
            self.stack.after_pause(game, lambda: self.show(self.at + 1, running=True))

    def _new_controller(self, game: AnyGame) -> BoardController:
        seat = {MOVER: game.to_move, SPECTATOR: None}.get(self._viewpoint, self._viewpoint)
        controller = self.stack.controller_class(game, seat, False, self.stack.host)
        if self.proposed is not None:
            controller.preview(self.proposed)
        return controller

    def receivers(self) -> Iterable[object]:
        return (self, *self._controller.receivers()) if self._controller else (self,)

    def show(self, at: int, running: bool = False) -> None:
        self.at = max(0, min(at, self.last))
        self.position, self.proposed = self._game.engine.game_after(self.at), None
        self._running = running and self.at < self.last
        self.stack.resume()

    def propose(self, move: Any) -> None:
        self.proposed, self._running = move, False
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
            self.stack.resume()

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
            "opened": self._opened,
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
            "variation": self._variation(),
        }

    def picture(self) -> str | None:
        return self._controller.picture() if self._controller else None

    def _variation(self) -> Variation | None:
        return None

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


class Exploring(Replaying):
    """The reader may move for whoever is to move. A new move starts a variation.

    There is one variation at a time. It is stepped through in place of the record, until left.
    """

    def __init__(self, stack: ScreenStack, game: AnyGame, at: int) -> None:
        super().__init__(stack, game, at)
        self._record = self._game

    def _new_controller(self, game: AnyGame) -> BoardController:
        controller = self.stack.controller_class(game, game.to_move, not game.over, self.stack.host)
        if self.proposed is not None:
            controller.suggest(self.proposed)
        game.timeline.watch(lambda: self._follow(game))
        return controller

    def play(self, move: Any) -> None:
        game = copy(self.position)
        game.play(move)
        self._follow(game)

    def _follow(self, game: AnyGame) -> None:
        """Go to where this game stands: in the line on show, in the record, or in a new line."""
        at = len(game.moves)
        lines = (self._game, self._record, copy(game))
        self._game = next(line for line in lines if line.moves[:at] == game.moves)
        self.show(at)

    def _branch_point(self) -> int:
        """How many moves the variation shares with the record."""
        pairs = zip(self._game.moves, self._record.moves, strict=False)
        differing = (at for at, (ours, recorded) in enumerate(pairs) if ours != recorded)
        return next(differing, min(self.last, len(self._record.moves)))

    def _do_leave_variation(self) -> None:
        if self._game is not self._record:
            at = min(self.at, self._branch_point())
            self._game = self._record
            self.show(at)

    def _variation(self) -> Variation:
        if self._game is self._record and self.position.over:
            return Variation(text=text("Step back to try another line."), leave=None)
        if self._game is self._record:
            return Variation(text=text("Make any move to try another line."), leave=None)
        return Variation(
            text=text("Your line, after move {at}", at=self._branch_point()),
            leave=button(text("Back to the game"), "leave_variation"),
        )
