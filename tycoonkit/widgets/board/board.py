"""A playable board for any game."""

from __future__ import annotations

from collections.abc import Mapping
from types import ModuleType
from typing import Any

from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board.part import Part
from tycoonkit.widgets.board.playing import Playing, SettingUp
from tycoonkit.widgets.board.seating import Bots, Seating
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard


class Board(StoredBoard):
    """`Board(letters)` opens on a set-up screen, and `Board(game)` on a game in progress.

    bots: seat or name → a bot's name or function. People play the other seats.
    pace: the seconds that a bot dwells on a decision.
    home: the address of a page for the menu to lead to.
    Other keywords, such as `lexicon=`, go to each game that the set-up screen makes. The
    trait `arguments` holds them.

    In a web app, every move is stored, and the set-up screen can invite other devices.
    """

    def __init__(
        self,
        game: AnyGame | ModuleType | type[SimpleGame],
        bots: Bots | None = None,
        *,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
        **arguments: Any,
    ) -> None:
        if isinstance(game, Game) and arguments:
            raise TypeError(text("This game has begun, so it takes no more arguments."))
        if bots and not isinstance(game, Game):
            raise TypeError(text("Give bots with a game: Board(game, bots={{1: 'expert'}})."))
        if isinstance(game, Game) and not isinstance(bots, Mapping | None):
            cause = text("Give the bots by seat or name, as in bots={{1: 'greedy'}}, not {given}.")
            raise TypeError(cause.fill(given=excerpt(repr(bots))))
        super().__init__(game, home, "table", pace=pace, language=language, arguments=arguments)
        self._given: Playing | None = None
        if isinstance(game, Game):
            self._given = Playing(self, Seating(game, bots, self._known_bots))
        self._open(self._given or SettingUp(self))

    def _obey(self, message: dict[str, Any]) -> None:
        """A game that the notebook gave is stored once somebody plays it, not on every visit."""
        given = self._given
        before = given and given.game.moves
        super()._obey(message)
        if given and given.on_top and self._visit and given.game.moves != before:
            self._given = None
            self._begin(given._seating)

    @property
    def game(self) -> AnyGame | None:
        """The game on the board, or None before the first one is set up."""
        return next((each.game for each in self._screens if isinstance(each, Playing)), None)

    def part(self, name: str) -> SceneWidget:
        """One live piece of this board as a widget of its own, for a layout of your choice.

        Every game has "players", "table" and "log". Letter Tycoon adds "receipt" and "market",
        and the pieces of its table: "pool", "tray", "hand" and "actions". Castles adds "receipt",
        "goals" and "plan".
        """
        if name not in self._controller_class.parts:
            raise ValueError(
                text(
                    "There is no part called “{name}”. Choose from: {names}.",
                    name=excerpt(name),
                    names=", ".join(self._controller_class.parts),
                )
            )
        return Part(self._host, name)
