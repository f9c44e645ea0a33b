"""The public way to add a game: four methods, and the rest is supplied."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import asdict, dataclass
from inspect import cleandoc
from random import Random
from typing import Any, ClassVar, Self

from tycoonkit.core import game as core
from tycoonkit.core import records
from tycoonkit.core.chance import Chance
from tycoonkit.core.files import record
from tycoonkit.core.players import Names
from tycoonkit.core.rule import IllegalMove, Line, Rule
from tycoonkit.core.text import excerpt, listed, text

RULE_ID = "rules"  # a simple game has one rule: its docstring


@dataclass(frozen=True)
class _NoOptions:
    pass


def _any_move(view: Any, rng: Random) -> Any:
    return rng.choice(list(view.legal_moves()))


class SimpleGame(core.Game[Any, Any, Any]):
    """Subclass it with `start`, `step`, `seen` and `points`, and the rules as the docstring.

    The class then goes wherever a game's module does. It may also set:
    kind: its name in a save. By default, the name of the class.
    seats: how many may play.
    hidden_hands: whether people who share a screen must hide it from each other.
    Rules: a frozen dataclass of options, each with a default that JSON can hold.
    BOTS: bots by name. "random" is always there.
    """

    seats: ClassVar[range] = range(2, 5)
    hidden_hands: ClassVar[bool] = True
    Rules: ClassVar[type[Any]] = _NoOptions
    BOTS: ClassVar[dict[str, core.Bot]] = {}
    Game: ClassVar[type[SimpleGame]]

    def __init_subclass__(cls) -> None:
        cls.kind = vars(cls).get("kind", cls.__name__)
        known = records.find_record(cls.kind)
        if known and known.package and not f"{cls.__module__}.".startswith(f"{known.package}."):
            raise ValueError(text("The kit already has a game called “{kind}”.", kind=cls.kind))
        super().__init_subclass__()
        records.enter(cls.kind, rules={RULE_ID: rule_of(cls)})
        cls.Game = cls
        cls.BOTS = {"random": _any_move, **cls.BOTS}

    def __init__(
        self, players: int | Iterable[str] = 2, seed: int | None = None, *, rules: Any = None
    ) -> None:
        self.rules = self.Rules() if rules is None else rules
        if not isinstance(self.rules, self.Rules):
            raise TypeError(text("Give the rules as {game}.Rules(...).", game=type(self).__name__))
        super().__init__(players, seed)

    @abstractmethod
    def start(self, chance: Chance) -> Any:
        """The first state: immutable, with `to_move`, which is None once the game is over."""

    @abstractmethod
    def step(self, state: Any, move: Any) -> Any:
        """The state after a move that is known to be legal."""

    @abstractmethod
    def seen(self, state: Any, seat: int | None) -> Any:
        """What a seat, or a spectator, may know: an object with `legal_moves()`."""

    @abstractmethod
    def points(self, state: Any, seat: int) -> int:
        """A seat's score. The highest wins."""

    def tell(self, before: Any, move: Any, after: Any) -> object:
        """A move's line in the log, which everyone reads. Override it if moves are secret."""
        return text("{name}: {move}", name=self.players[before.to_move], move=move)

    def legal_moves(self) -> Iterable[Any]:
        return () if self.over else tuple(self.view(self.to_move).legal_moves())

    def score_lines(self, seat: int) -> tuple[Line, ...]:
        return (Line(RULE_ID, text("Points"), self.points(self.state, seat), seat),)

    @property
    def engine(self) -> SimpleEngine:
        return SimpleEngine(self)

    def _deal(self) -> Any:
        return self.start(Chance(self.seed))

    @classmethod
    def from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        return cls(players, seed, rules=record(setup, "rules", cls.Rules))


class SimpleEngine(core.Engine[Any, Any, Any]):
    game: SimpleGame

    def read(self, move: object) -> Any:
        legal = {str(each): each for each in self.game.legal_moves()}
        if str(move) in legal:
            return legal[str(move)]
        rule = rule_of(type(self.game))
        if self.game.over:
            raise IllegalMove(rule, text("The game is over."))
        cause = text("“{move}” is not a legal move now. Choose from: {moves}.", move=excerpt(move))
        raise IllegalMove(rule, cause.fill(moves=excerpt(", ".join(legal), 200)))

    def step(self, state: Any, move: Any) -> tuple[Any, Any]:
        after = self.game.step(state, move)
        if not hasattr(after, "to_move"):
            raise TypeError(text("The method step must return a state that has to_move."))
        return move, after

    def view(self, state: Any, seat: int | None) -> Any:
        return self.game.seen(state, seat)

    def narrate(self, before: Any, move: Any, after: Any, names: Names) -> Iterable[Line]:
        game = self.game
        if names != game.players:  # a seat has changed hands since, and `tell` reads `players`
            game = copy(game)
            game.players = names
        return (Line(RULE_ID, listed([game.tell(before, move, after)]), seat=before.to_move),)

    def arguments(self) -> dict[str, Any]:
        return {"rules": self.game.rules}

    def setup(self) -> dict[str, Any]:
        return {"rules": asdict(self.game.rules)}


def rule_of(game: type[SimpleGame]) -> Rule:
    return Rule(RULE_ID, listed([game.__name__]), listed([cleandoc(game.__doc__ or "")]))
