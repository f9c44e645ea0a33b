"""A game in progress: a line of immutable states, and the moves between them."""

from __future__ import annotations

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, cast, runtime_checkable

from tycoonkit.core import records
from tycoonkit.core.files import MEGABYTE, Format, StrPath, write_atomically
from tycoonkit.core.handovers import names_at
from tycoonkit.core.interventions import NO_INTERVENTIONS
from tycoonkit.core.players import Names, seat_names
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.core.timeline import Timeline

SAVE_FORMAT = Format("tycoonkit-game", 3, text("a saved game"), 16 * MEGABYTE)
MOST_ROUNDS = 1000


class AnyState(Protocol):
    @property
    def to_move(self) -> int | None: ...


@runtime_checkable
class Bot(Protocol):
    """Any function of a seat's view and a `random.Random` that gives a move, or its notation.

    It sees no more than that seat may. If all its luck comes from `rng`, a seed repeats its games.
    """

    def __call__(self, view: Any, rng: Random, /) -> Any: ...


StateT = TypeVar("StateT", bound=AnyState)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT")


class Game(ABC, Generic[StateT, MoveT, ViewT]):
    """History, undo and saving for any game. A subclass supplies the rules, as its `engine`.

    `timeline`, `engine` and `from_setup` serve the kit's own boards and saves, and may change.
    """

    kind: ClassVar[str]
    seats: ClassVar[range]  # how many may play
    is_imagined: ClassVar[bool] = False  # whether it began from a guess at the hidden cards

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "kind" in vars(cls):
            records.enter(cls.kind, game=cls)

    def __init__(self, players: int | Iterable[str], seed: int | None) -> None:
        if seed is not None and (isinstance(seed, bool) or not hasattr(seed, "__index__")):
            raise TypeError(text("The seed must be a whole number."))
        self.players = seat_names(players, self.seats)
        # Too many to try them all, which would reveal the hidden cards; yet exact in JavaScript.
        self.seed = secrets.randbits(53) if seed is None else int(seed)
        self.timeline: Timeline[StateT, MoveT] = Timeline([self._deal()])

    @property
    def state(self) -> StateT:
        """Everything about the present position, secrets included."""
        if self.timeline.interventions.last_round_at is None:
            return self.timeline.states[-1]
        return self.engine.state_after(len(self.timeline.moves))

    @property
    def to_move(self) -> int | None:
        """The seat that must decide now, or None once the game is over."""
        return self.timeline.states[-1].to_move

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.timeline.states[-1].to_move is None

    @property
    def moves(self) -> tuple[MoveT, ...]:
        """The moves so far."""
        return tuple(self.timeline.moves)

    @property
    def scores(self) -> tuple[int, ...]:
        """One score for each seat; final once the game is over."""
        seats = range(len(self.players))
        return tuple(sum(line.points for line in self.score_lines(seat)) for seat in seats)

    def score_history(self, seat: int) -> list[int]:
        """A seat's score at the start, and after each move."""
        earlier, history = self.engine.game_after(len(self.moves)), []
        for moves in reversed(range(len(self.moves) + 1)):
            earlier.timeline.rewind(moves)
            history.append(sum(line.points for line in earlier.score_lines(seat)))
        return history[::-1]

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats: none until the game is over, several for a shared win."""
        if not self.over:
            return ()
        ranks = self.engine.ranks()
        return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))

    @property
    def log(self) -> tuple[Line, ...]:
        """The game so far in words. It holds no secret."""
        steps = range(len(self.timeline.states))
        return tuple(line for step in steps for line in self.engine.log_of(step))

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
        return self.engine.view(self.state, seat)

    def mover(self, at: int) -> str:
        """Who made `moves[at]`. At a shared table, a seat can change hands during the game."""
        at = range(len(self.timeline.moves))[at]
        names = names_at(at, self.players, self.timeline.handovers)
        return names[self.timeline.states[at].to_move or 0]

    def play(self, move: MoveT | str) -> None:
        """Make a move, given as an object or in notation. A refused move changes nothing."""
        engine = self.engine
        played, state = engine.step(self.state, engine.read(move))
        self.timeline.add(played, state)

    def undo(self) -> MoveT:
        """Take back the last move, and return it."""
        if not self.timeline.moves:
            raise IndexError(text("There is no move to undo."))
        move = self.timeline.moves[-1]
        self.timeline.rewind(len(self.timeline.moves) - 1)
        return move

    def save(self, path: StrPath) -> None:
        """Write the game to a JSON file. If that fails, an older file is left as it was."""
        write_atomically(path, self.engine.encode())

    @abstractmethod
    def legal_moves(self) -> Iterable[MoveT]:
        """The moves open to the seat that must decide."""

    @abstractmethod
    def score_lines(self, seat: int) -> tuple[Line, ...]:
        """What a seat's score is made of."""

    @property
    @abstractmethod
    def engine(self) -> Engine[StateT, MoveT, ViewT]:
        """The rules behind this game."""

    @abstractmethod
    def _deal(self) -> StateT:
        """The first state."""

    @classmethod
    @abstractmethod
    def from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        """A new game, from what `Engine.setup` put in a save."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"timeline": self.timeline.copy()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "timeline" not in state:  # the first release pickled its parts
            states, moves, bot_names = map(state.pop, ("_states", "_moves", "_bot_names"))
            state["timeline"] = Timeline(states, moves, bot_names=bot_names)
            del state["_watchers"]
        vars(self).update(state)

    def __repr__(self) -> str:
        standings = ", ".join(map("{} {}".format, self.players, self.scores))
        return f"<{self.kind} game, {len(self.timeline.moves)} moves: {standings}>"


class Engine(ABC, Generic[StateT, MoveT, ViewT]):
    """What the kit needs of a game, and its players do not. Each kind of game has a subclass.

    It keeps nothing of its own, so a game makes one whenever it is asked.
    """

    position: Any = None  # the table that the game began from, if it was not dealt

    def __init__(self, game: Game[StateT, MoveT, ViewT]) -> None:
        self.game = game

    @abstractmethod
    def read(self, move: object) -> MoveT:
        """The typed move that an object or a piece of notation stands for."""

    @abstractmethod
    def step(self, state: StateT, move: MoveT) -> tuple[MoveT, StateT]:
        """The move with its open choices settled, and the state that follows. Nothing is played."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> ViewT:
        """What a seat, or a spectator, may know of a state."""

    @abstractmethod
    def narrate(self, before: StateT, move: MoveT, after: StateT, names: Names) -> Iterable[Line]:
        """One move in words."""

    @abstractmethod
    def arguments(self) -> dict[str, Any]:
        """The keywords that would deal another game like this one."""

    @abstractmethod
    def setup(self) -> dict[str, Any]:
        """What a save needs besides players, seed and moves, as JSON data."""

    @staticmethod
    def notation(move: object) -> str:
        """What a bot returned, as text for `read`. It needs no game, which has secrets."""
        return str(move)

    def opening(self, names: Names) -> Iterable[Line]:
        """The set-up in words."""
        return ()

    def tie_break(self, seat: int) -> tuple[int, ...]:
        """Among equal scores, the highest of these wins."""
        return ()

    def facts(self, move: MoveT) -> dict[str, Any]:
        """What it takes to replay a move besides its notation, as JSON data for `learn`."""
        return {}

    def learn(self, facts: Mapping[str, Any]) -> None:
        """Take in a stored move's facts, before it is replayed."""

    def needs_consent(self, move: MoveT) -> bool:
        """Whether a move is the whole table's to make, rather than one seat's."""
        return False

    def state_after(self, moves: int) -> StateT:
        """A state with a field `last_round` has it set, once a teacher has called that round."""
        state: Any = self.game.timeline.states[moves]
        if self.game.timeline.interventions.is_last_round(moves) and hasattr(state, "last_round"):
            state = state._replace(last_round=True)
        return cast(StateT, state)

    def ranks(self) -> list[tuple[int, ...]]:
        """Each seat's score and then its tie-breaks. The highest wins."""
        return [(score, *self.tie_break(seat)) for seat, score in enumerate(self.game.scores)]

    def bot_move(self, bot: Bot, rng: Random) -> MoveT:
        """A bot's move for the seat that must decide, chosen from that seat's view alone."""
        return self.read_from_bot(bot(self.game.view(self.game.to_move), rng))

    def read_from_bot(self, move: object) -> MoveT:
        """Like `read`. A game may refuse a bot some move that people can make."""
        return self.read(move)

    def log_of(self, step: int) -> Iterable[Line]:
        """The log lines that lead to state number `step`."""
        states, moves = self.game.timeline.states, self.game.timeline.moves
        names = self.names_in_log(step - 1)
        if step == 0:
            return () if self.position or self.game.is_imagined else self.opening(names)
        return self.narrate(self.state_after(step - 1), moves[step - 1], states[step], names)

    def names_in_log(self, at: int) -> Names:
        """The name that each seat has in the log lines of move number `at`."""
        return names_at(at, self.game.players, self.game.timeline.handovers)

    def game_after(self, moves: int) -> Any:
        """A copy of the game as it stood after so many moves."""
        earlier, handovers = copy(self.game), self.game.timeline.handovers
        earlier.players = names_at(moves, earlier.players, handovers)
        earlier.timeline.handovers = tuple(it for it in handovers if it.at <= moves)
        earlier.timeline.interventions = self.game.timeline.interventions.until(moves)
        earlier.timeline.rewind(moves)
        return earlier

    def amend(self, keep: int, moves: Iterable[MoveT]) -> None:
        """Go back to move number `keep` and make these moves, as one change or not at all."""
        amended = copy(self.game)
        amended.timeline.rewind(keep)
        for move in moves:
            amended.play(move)
        self.game.timeline.follow(amended.timeline, keep)

    def save_version(self) -> int:
        """The oldest format that can hold this game, so that an older kit opens it if it can."""
        if self.game.timeline.interventions != NO_INTERVENTIONS:
            return 3
        return 2 if self.game.timeline.handovers else 1

    def encode(self) -> bytes:
        """The game as a save."""
        game, timeline = self.game, self.game.timeline
        if game.is_imagined:
            raise ValueError(text("An imagined game has no history, so it cannot be saved."))
        added: dict[str, object] = {"handovers": timeline.handovers} if timeline.handovers else {}
        if timeline.interventions != NO_INTERVENTIONS:
            added["interventions"] = timeline.interventions
        return SAVE_FORMAT.encode(
            {
                "version": self.save_version(),
                "game": game.kind,
                "players": game.players,
                "bots": [timeline.bot_names.get(seat, "") for seat in range(len(game.players))],
                "seed": game.seed,
                "setup": self.setup(),
                "moves": [str(move) for move in timeline.moves],
                **added,
            }
        )


AnyGame = Game[Any, Any, Any]


def check_round_limit(limit: object) -> None:
    if type(limit) is not int or not 1 <= limit <= MOST_ROUNDS:
        raise ValueError(
            text("The round limit must be a whole number from 1 to {most}.", most=MOST_ROUNDS)
        )
