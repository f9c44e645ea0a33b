"""A playable board for any game."""

from __future__ import annotations

from collections.abc import Mapping
from types import ModuleType
from typing import Any

import traitlets

from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board.arranged import Arranged
from tycoonkit.widgets.board.playing import Playing
from tycoonkit.widgets.board.screen_widget import Layout
from tycoonkit.widgets.board.seating import Bots, Seating
from tycoonkit.widgets.framework.commands import Command
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard


class Board(Arranged, StoredBoard):
    """`Board(letters)` opens on a set-up screen, and `Board(game)` on a game in progress.

    bots: seat or name → a bot's name or function. People play the other seats.
    pace: the seconds that a bot dwells on a decision.
    home: the address of a page for the menu to lead to.
    Other keywords, such as `lexicon=`, go to each game that the set-up screen makes. The
    trait `arguments` holds them.

    Two read-only traits follow the play, to be observed or linked. `game` is the game on the
    board, or None before one is set up. `moves` is its moves so far.

    The trait `children` lays out a game in progress, top to bottom: its parts, any other widgets,
    and `HBox` and `VBox` of them. A row wraps where it does not fit. On a phone, the players and
    the table fill the first screen and the rest follow. Empty, it is the game's usual layout.

    In a web app, every move is stored, and the set-up screen can invite other devices.
    """

    game: Any = traitlets.Instance(Game, allow_none=True, read_only=True)
    moves: Any = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        game: AnyGame | ModuleType | type[SimpleGame],
        bots: Bots | None = None,
        *,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
        layout: Layout = None,
        **arguments: Any,
    ) -> None:
        if isinstance(game, Game) and arguments:
            raise TypeError(text("This game has begun, so it takes no more arguments."))
        if bots and not isinstance(game, Game):
            raise TypeError(text("Give bots with a game: Board(game, bots={{1: 'expert'}})."))
        if isinstance(game, Game) and not isinstance(bots, Mapping | None):
            cause = text("Give the bots by seat or name, as in bots={{1: 'greedy'}}, not {given}.")
            raise TypeError(cause.fill(given=excerpt(repr(bots))))
        super().__init__(
            game, home, "table", layout=layout, pace=pace, language=language, arguments=arguments
        )
        stack = self._stack
        stack.on_change = self._follow_game
        self._given: Playing | None = None
        if isinstance(game, Game):
            self._given = Playing(stack, Seating(game, bots, stack.known_bots))
            stack.push(self._given)
        else:
            stack.start_over()

    def _follow_game(self) -> None:
        game = next((it.game for it in self._stack.screens if isinstance(it, Playing)), None)
        with self.hold_trait_notifications():  # so that an observer of either sees both
            self.set_trait("game", game)
            self.set_trait("moves", game.moves if game else ())

    def _obey(self, message: Command) -> None:
        """A game that the notebook gave is stored once somebody plays it, not on every visit."""
        before = self.moves
        super()._obey(message)
        given = self._given
        if given and given.on_top and self._visit and self.moves != before:
            self._given = None
            self._stack.begin(given.seating)
