"""A saved or simulated game, a move at a time."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from types import ModuleType
from typing import Any

import traitlets

from tycoonkit.core import saves
from tycoonkit.core.files import StrPath
from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board.arranged import Arranged
from tycoonkit.widgets.board.replaying import Choosing, Exploring, Replaying
from tycoonkit.widgets.board.screen_widget import Layout


class Replay(Arranged):
    """Steps through a game, or the saved game at a path, without changing it.

    `Replay(letters)` and `Replay(castles)` open on a button to upload one.

    game: a trait. Set it to show another game of the same kind, from its start.
    move: how many moves have been made. -1 is the end of the game. It is a trait: set it to go
        to a move, or observe it to follow the reader.
    playable: whether the reader may make other moves, for every seat, and then go back to the game.
    pace: the seconds that a move is shown for, when it plays by itself.
    home: the address of a page to lead back to.

    Two read-only traits follow the reader. `position` is a copy of the game as it stands on the
    table, and `played` is the move that comes next, or None. The trait `proposed` is a move to set
    out on the table without making it. The trait `children` lays out the table, as in a `Board`.
    """

    game: Any = traitlets.Any()
    move = traitlets.Any(0)
    position: Any = traitlets.Instance(Game, allow_none=True, read_only=True)
    played = traitlets.Any(read_only=True)
    proposed = traitlets.Any()

    def __init__(
        self,
        game: AnyGame | ModuleType | StrPath,
        *,
        move: int = 0,
        playable: bool = False,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
        layout: Layout = None,
    ) -> None:
        given = saves.load(game) if isinstance(game, str | PathLike) else game
        at = _move_number(move, len(given.moves) if isinstance(given, Game) else 0)
        super().__init__(given, home, layout, pace=pace, language=language)
        self._screen_class = Exploring if playable else Replaying
        stack = self._stack
        stack.on_change = self._follow_screen
        stack.push(Choosing(stack))
        if isinstance(given, Game):
            self.game = given
            self.move = at

    def play(self, move: object) -> None:
        """Make a move in the position on show, as the reader of a `playable` replay can."""
        screen = self._stack.top
        if not isinstance(screen, Exploring):
            raise TypeError(text("To make moves, give Replay a game and playable=True."))
        screen.play(move)

    @traitlets.validate("game")
    def _same_kind(self, proposal: Mapping[str, Any]) -> AnyGame:
        game = proposal["value"]
        if not isinstance(game, Game) or game.kind != self._stack.kind:
            cause = text("Give a game of the kind “{kind}”, not {given}.", kind=self._stack.kind)
            raise TypeError(cause.fill(given=excerpt(repr(game))))
        return game

    @traitlets.validate("move")
    def _within_game(self, proposal: Mapping[str, Any]) -> int:
        screen = self._stack.top
        return _move_number(proposal["value"], screen.last if isinstance(screen, Replaying) else 0)

    @traitlets.validate("proposed")
    def _legal(self, proposal: Mapping[str, Any]) -> object:
        if proposal["value"] is None or self.position is None:
            return None
        engine = self.position.engine
        settled, _ = engine.step(self.position.state, engine.read(proposal["value"]))
        return settled

    @traitlets.observe("game")
    def _open(self, _: object) -> None:
        self._host.notice = None  # which was about the last game
        self._stack.replace(self._screen_class(self._stack, self.game, 0))

    @traitlets.observe("move")
    def _seek(self, _: object) -> None:
        screen = self._stack.top
        if isinstance(screen, Replaying) and screen.at != self.move:
            screen.show(self.move)

    @traitlets.observe("proposed")
    def _set_out(self, _: object) -> None:
        screen = self._stack.top
        if isinstance(screen, Replaying) and screen.proposed != self.proposed:
            screen.propose(self.proposed)

    def _follow_screen(self) -> None:
        if isinstance(screen := self._stack.top, Replaying):
            with self.hold_trait_notifications():  # so that an observer of one sees them all
                self.set_trait("position", screen.position)
                self.set_trait("played", screen.next_move)
                self.move, self.proposed = screen.at, screen.proposed


def _move_number(move: int, last: int) -> int:
    """A negative number counts from the end, as in a list."""
    if isinstance(move, bool) or move not in range(-last - 1, last + 1):
        cause = text("There is no move {move}: the moves are 0 to {last}.", last=last)
        raise ValueError(cause.fill(move=excerpt(repr(move))))
    return int(move) % (last + 1)
