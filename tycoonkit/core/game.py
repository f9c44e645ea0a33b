"""A game in progress: a line of immutable states, and the moves between them."""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

from tycoonkit.core.files import MEGABYTE, Format, StrPath, write_atomically
from tycoonkit.core.handovers import Handover, names_at, rewound
from tycoonkit.core.players import seat_names
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text

SAVE_FORMAT = Format("tycoonkit-game", 2, text("a saved game"), 16 * MEGABYTE)
MOST_ROUNDS = 1000
KINDS: dict[str, type[AnyGame]] = {}


class AnyState(Protocol):
    @property
    def to_move(self) -> int | None: ...


StateT = TypeVar("StateT", bound=AnyState)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[StateT, MoveT, ViewT]):
    """History, undo and saving for any game. A subclass supplies the rules."""

    kind: ClassVar[str]
    _player_counts: ClassVar[range]
    handovers: tuple[Handover, ...] = ()  # on the class, since an older pickle has none

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            KINDS[cls.kind] = cls

    def __init__(self, players: int | Iterable[str], seed: int | None) -> None:
        if seed is not None and (isinstance(seed, bool) or not hasattr(seed, "__index__")):
            raise TypeError(text("The seed must be a whole number."))
        self.players = seat_names(players, self._player_counts)
        # Too many to try them all, which would reveal the hidden cards; yet exact in JavaScript.
        self.seed = secrets.randbits(53) if seed is None else int(seed)
        self._states = [self._deal()]
        self._moves: list[MoveT] = []
        self._bot_names: dict[int, str] = {}  # the seats that a board plays, kept in a save
        self._watchers: list[Callable[[], None]] = []

    @property
    def state(self) -> StateT:
        """Everything about the present position, secrets included."""
        return self._states[-1]

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""
        return self._states[-1].to_move

    @property
    def over(self) -> bool:
        return self._states[-1].to_move is None

    @property
    def moves(self) -> tuple[MoveT, ...]:
        """The moves so far."""
        return tuple(self._moves)

    @property
    def scores(self) -> tuple[int, ...]:
        """One score for each seat; final once the game is over."""
        seats = range(len(self.players))
        return tuple(sum(line.points for line in self.score_lines(seat)) for seat in seats)

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over, several for a shared win."""
        if not self.over:
            return ()
        ranks = [(score, self._tie_break(seat)) for seat, score in enumerate(self.scores)]
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    @property
    def log(self) -> tuple[Line, ...]:
        """The game so far in words. It holds no secret."""
        return tuple(line for step in range(len(self._states)) for line in self._told(step))

    def view(self, seat: int | None = None) -> ViewT:
        """What `seat` may know. With no seat, what a spectator may know."""
        if seat is not None and seat not in range(len(self.players)):
            raise ValueError(
                text(
                    "There is no seat {seat}: the seats are 0 to {last}.",
                    seat=repr(seat),
                    last=len(self.players) - 1,
                )
            )
        return self._view(self._states[-1], seat)

    def mover(self, at: int) -> str:
        """Who made `moves[at]`. At a shared table, a seat can change hands during the game."""
        at = range(len(self._moves))[at]
        return names_at(at, self.players, self.handovers)[self._states[at].to_move or 0]

    def play(self, move: MoveT | str) -> None:
        """Make a move, given as an object or in notation. A refused move changes nothing."""
        played, state = self._step(self._states[-1], self._read(move))
        self._moves.append(played)
        self._states.append(state)
        self._announce()

    def undo(self) -> MoveT:
        """Take back the last move, and return it."""
        if not self._moves:
            raise IndexError(text("There is no move to undo."))
        move = self._moves[-1]
        self._rewind(len(self._moves) - 1)
        return move

    def save(self, path: StrPath) -> None:
        """Write the game to a JSON file. If that fails, an older file is left as it was."""
        write_atomically(path, self._encoded())

    @abstractmethod
    def legal_moves(self) -> Iterable[MoveT]:
        """The moves open to the seat that must decide."""

    @abstractmethod
    def score_lines(self, seat: int) -> tuple[Line, ...]:
        """What a seat's score is made of."""

    @abstractmethod
    def _deal(self) -> StateT: ...

    @abstractmethod
    def _read(self, move: object) -> MoveT:
        """The typed move that an object or a piece of notation stands for."""

    @abstractmethod
    def _step(self, state: StateT, move: MoveT) -> tuple[MoveT, StateT]:
        """The move with its open choices settled, and the state that follows."""

    @abstractmethod
    def _view(self, state: StateT, seat: int | None) -> ViewT: ...

    @abstractmethod
    def _opening(self) -> Iterable[Line]:
        """The set-up in words."""

    @abstractmethod
    def _narrate(self, before: StateT, move: MoveT, after: StateT) -> Iterable[Line]: ...

    @abstractmethod
    def _tie_break(self, seat: int) -> tuple[int, ...]: ...

    @abstractmethod
    def _arguments(self) -> dict[str, Any]:
        """The keywords that would make another game like this one."""

    @abstractmethod
    def _setup(self) -> dict[str, Any]:
        """What a save needs besides players, seed and moves, as JSON data."""

    @classmethod
    @abstractmethod
    def _from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self: ...

    def _facts(self, move: MoveT) -> dict[str, Any]:
        """What it takes to replay a move besides its notation, as JSON data for `_learn`."""
        return {}

    def _learn(self, facts: Mapping[str, Any]) -> None:
        """Take in a stored move's facts, before it is replayed."""

    def _needs_consent(self, move: MoveT) -> bool:
        """Whether a move is the whole table's to make, rather than one seat's."""
        return False

    def _ask(self, bot: Bot, rng: Random) -> MoveT:
        """A bot's move for the seat that must decide, chosen from that seat's view alone."""
        return self._read(bot(self.view(self.to_move), rng))

    def _told(self, step: int) -> Iterable[Line]:
        """The log lines that lead to state number `step`."""
        game = self
        if self.handovers:
            game = copy(self)
            game.players = self._names_told(step - 1)
        if step == 0:
            return game._opening()
        return game._narrate(self._states[step - 1], self._moves[step - 1], self._states[step])

    def _names_told(self, at: int) -> tuple[str, ...]:
        """The name that each seat has in the log lines of move number `at`."""
        return names_at(at, self.players, self.handovers)

    def _after(self, moves: int) -> Self:
        """A copy of the game as it stood after so many moves."""
        earlier = copy(self)
        if self.handovers:
            earlier.players = names_at(moves, self.players, self.handovers)
            earlier.handovers = tuple(it for it in self.handovers if it.at <= moves)
        earlier._rewind(moves)
        return earlier

    def _rewind(self, moves: int) -> None:
        del self._moves[moves:], self._states[moves + 1 :]
        self.handovers = rewound(self.handovers, moves)
        self._announce()

    def _amend(self, keep: int, moves: Iterable[MoveT]) -> None:
        """Go back to move number `keep` and make these moves, as one change."""
        amended = self._after(keep)
        for move in moves:
            amended.play(move)
        self._moves[:], self._states[:] = amended._moves, amended._states
        self.handovers = rewound(self.handovers, keep)
        self._announce()

    def _announce(self) -> None:
        for watcher in tuple(self._watchers):
            watcher()

    def _encoded(self) -> bytes:
        # Version 2 only adds the handovers. A game with none stays open to an older kit.
        newer = {"handovers": self.handovers} if self.handovers else {"version": 1}
        return SAVE_FORMAT.encode(
            {
                "game": self.kind,
                "players": self.players,
                "bots": [self._bot_names.get(seat, "") for seat in range(len(self.players))],
                "seed": self.seed,
                "setup": self._setup(),
                "moves": [str(move) for move in self._moves],
                **newer,
            }
        )

    def __getstate__(self) -> dict[str, Any]:
        # A copy has a history of its own, and no open board follows it.
        own = {"_states": list(self._states), "_moves": list(self._moves), "_watchers": []}
        return vars(self) | own

    def __repr__(self) -> str:
        standings = ", ".join(map("{} {}".format, self.players, self.scores))
        return f"<{self.kind} game, {len(self._moves)} moves: {standings}>"


AnyGame = Game[Any, Any, Any]
Bot = Callable[[Any, Random], Any]


def check_round_limit(limit: object) -> None:
    if type(limit) is not int or not 1 <= limit <= MOST_ROUNDS:
        raise ValueError(
            text("The round limit must be a whole number from 1 to {most}.", most=MOST_ROUNDS)
        )
