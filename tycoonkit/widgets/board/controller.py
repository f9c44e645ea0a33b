"""The part of a board that belongs to one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, NotRequired, TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.records import find_record
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import Text, text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.marking import Marker
from tycoonkit.teach.marks import Event
from tycoonkit.widgets.board.layout import Names
from tycoonkit.widgets.board.setup import BOT_NAMES, Option
from tycoonkit.widgets.framework.commands import Button, Refused, Words, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.theme import GameTheme

REPORT_BUTTONS = (
    button(text("Print the word report"), "report", form="print"),
    button(text("Download it as CSV"), "report", form="csv"),
)


class GoalProgress(TypedDict):
    value: int
    goal: int
    label: Words


class Mark(TypedDict):
    """A small picture on a player's panel, such as a swan."""

    svg: list[str]  # the two keys that lead to it in the theme's art
    label: Words
    count: int


class Standing(TypedDict):
    """What a player's panel shows, besides the name and the score."""

    figures: list[Words]
    latest: NotRequired[Words]
    office: NotRequired[Words | None]
    marks: NotRequired[list[Mark]]
    progress: NotRequired[GoalProgress]
    tokens: NotRequired[list[str]]
    visit: NotRequired[Button]  # what a tap on the panel does


class Supervision(NamedTuple):
    """What a class's teacher allows just now. `note(event, item, given)` goes to their marks."""

    hints: bool = True
    overruling: bool = True
    note: Callable[[Event, str, str], None] | None = None


class BoardController(ABC):
    """One seat's place at the table, in one position: the move being put together there.

    It turns gestures into moves, and the seat's view into a scene. The board makes a new controller
    whenever the position or the seat changes, so a controller never has to catch up.
    """

    module: ClassVar[ModuleType]
    theme: ClassVar[GameTheme]
    options: ClassVar[Sequence[Option]]
    bot_labels: ClassVar[Mapping[str, Text]]
    bot_names: ClassVar[Sequence[Text]] = BOT_NAMES
    parts: ClassVar[Sequence[str]] = ("players", "table", "log")
    layout: ClassVar[Names] = ("players", ("table", "log"))  # if the notebook gives none
    side_parts: ClassVar[Sequence[str]] = ("log",)  # beside a decision that is tried again
    timeless: ClassVar[Sequence[str]] = ()  # commands that mean the same in any position
    # Prints a class's games, or with "csv" downloads them: (host, games, form, overrulings).
    report: ClassVar[Callable[..., None] | None] = None
    # Made from a class's game. Without one, the only marks are hints, each under a rule's title.
    marker: ClassVar[Callable[..., Marker] | None] = None
    # Puts an `Overruled` into words, in a game that has overruling.
    overruling_told: ClassVar[Callable[..., Text] | None] = None
    has_rounds: ClassVar[bool] = False  # whether its state has a `last_round` for a teacher to call

    def __init__(
        self,
        game: AnyGame,
        seat: int | None,
        active: bool,
        host: Host | None = None,
        practice: bool = False,
        *,
        sealed: bool = False,
    ) -> None:
        """`seat` is whose secrets may be shown. If `active`, the page decides the next move.

        In `practice` there is no table to agree on exceptions to the rules.
        If `sealed`, nothing tells how good a move is until it has been made.
        """
        self.game, self.seat, self.active = game, seat, active
        self.host, self.practice = host, practice
        self.sealed = sealed
        self.on_refusal: Callable[[Any, IllegalMove], None] | None = None  # in place of raising
        self.hint: Words | None = None
        self._hints_given = 0
        self.supervision = Supervision()

    @cached_property
    def view(self) -> Any:
        """What this seat may know. A controller never reads the game's state."""
        return self.game.view(self.seat)

    def check(self, move: Any) -> None:
        """Raise what playing this move would raise."""
        self.game.engine.step(self.game.state, move)

    def play(self, move: Any) -> None:
        """Make the move that the player has put together."""
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            if not self.on_refusal:
                raise
            self.on_refusal(move, refusal)

    def supervise(self, supervision: Supervision) -> None:
        self.supervision = supervision

    def _do_hint(self) -> None:
        game, note = self.game, self.supervision.note
        if not self.supervision.hints:
            raise Refused(text("Hints are off just now."))
        if self.active and (series := coach_for(game.kind).hints(game.view(game.to_move))):
            self.hint, move = series[min(self._hints_given, len(series) - 1)]
            self._hints_given += 1
            if move is not None:
                self.suggest(move)
            if note:
                for item in self._hinted_items(series[-1].move):
                    note("hint", item, "")

    def _hinted_items(self, move: Any) -> Iterable[str]:
        """What hints that lead to this move are marked as help with."""
        return ()

    def _do_play(self, move: str) -> None:
        if self.active:
            self.game.play(move)

    def chosen_move(self) -> Any:
        """The move that is ready to be confirmed, if the controller can tell."""
        return None

    def suggest(self, move: Any) -> None:  # noqa: B027 (optional)
        """Set out a move, ready for the player to confirm."""

    def preview(self, move: Any) -> None:  # noqa: B027 (optional)
        """Show a move that is about to be made, and nothing of its result."""

    @abstractmethod
    def scene(self) -> Mapping[str, object]:
        """What to draw. It may use `view` and public history, and no more."""

    @abstractmethod
    def standing(self, seat: int) -> Standing:
        """One player's panel."""

    def picture(self) -> str | None:
        """The table as a spectator sees it, as an SVG document."""
        return drawing_of(self.game.view())

    def receivers(self) -> Iterable[object]:
        """The objects whose `_do_` methods the page may call."""
        return (self,)

    def inherit(self, earlier: BoardController) -> None:  # noqa: B027 (optional)
        """Keep what still holds from the controller before, such as the order of the hand."""

    @classmethod
    def needs_secrets(cls, view: Any) -> bool:
        """Whether the next decision cannot be made in front of everyone."""
        return True

    @classmethod
    def idle_move(cls, view: Any) -> Any:
        """What is played for somebody whose time is up. It should do as little as it can."""
        return next(iter(view.legal_moves()))

    @classmethod
    def pause(cls, view: Any) -> float:
        """How long a bot dwells before the next decision, where 1 is an ordinary one."""
        return 1.0

    def closing_steps(self) -> Sequence[Sequence[Line]]:
        """The lines behind each of the score sheet's last columns, to be revealed in turn."""
        return ()

    def closing_remarks(self) -> Iterable[Line]:
        """What the score sheet should add, such as how a tie was broken."""
        return ()

    def closing_actions(self) -> Iterable[Button]:
        """More buttons for the score sheet."""
        return ()

    @classmethod
    def describe(cls, game: AnyGame, move: Any) -> Words:
        """A move in a few words, as an answer to a lesson. It need not be legal in `game`."""
        try:
            return narrated(game, move) or str(move)
        except IllegalMove:
            return str(move)

    @classmethod
    def caption(cls, game: AnyGame) -> Words | None:
        """A line that recalls a position, for a review."""
        return None

    @classmethod
    def decision_picture(cls, game: AnyGame, move: Any) -> str | None:
        """For a review: what the seat to move had before it, with `move` if that can be drawn."""
        return drawing_of(game.view(game.to_move))


def narrated(game: AnyGame, move: Any) -> Text | None:
    """The first line that a move would add to the log."""
    after = copy(game)
    after.play(move)
    return next((line.sentence for line in after.engine.log_of(len(after.moves))), None)


def drawing_of(view: Any) -> str | None:
    return view._repr_svg_() if hasattr(view, "_repr_svg_") else None


def game_title(kind: str) -> str:
    """What a reader calls the game that a save or a table names."""
    record = find_record(kind)
    return str(record.controller.theme.phrases["title"]) if record and record.controller else kind
