"""A table as it is stored: its seats, its moves and how the game stands."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, NamedTuple

from tycoonkit.core import handovers
from tycoonkit.core.files import damaged
from tycoonkit.core.game import AnyGame
from tycoonkit.core.handovers import Handover
from tycoonkit.core.interventions import NO_INTERVENTIONS, Interventions, Overruled
from tycoonkit.core.text import text
from tycoonkit.tables.controls import USUAL_CONTROLS, Controls

_PLAIN_TYPES: dict[str, set[type]] = {
    "str": {str},
    "bool": {bool},
    "int": {int},
    "int | None": {int, type(None)},
    "float": {int, float},
}
# A record holds these only where they are set, so that a browser's record is as it always was.
_SELDOM_SET = ("controls", "deadline", "interventions", "overrulings", "leavers")


class TableError(ValueError):
    """Something that cannot be done at a table. Nothing has changed, and the message says why."""


class Step(NamedTuple):
    """A move's notation, and what else it takes to replay it."""

    move: str
    facts: dict[str, Any]


@dataclass(frozen=True)
class Seat:
    """Played by a bot, by the person at a device, or as yet by nobody.

    It is `reserved` for the person whose name it bears, if they left it in mid-game. A bot that
    plays it meanwhile goes by `bot_name`.
    """

    name: str = ""
    bot: str = ""
    device: str = ""
    reserved: bool = False
    bot_name: str = ""

    @property
    def player(self) -> str:
        """The name under which its moves are made."""
        return self.bot_name or self.name

    @property
    def free(self) -> bool:
        return not (self.bot or self.device)

    @property
    def is_persons(self) -> bool:
        """Whether `name` is a person's, though they may be away."""
        return bool(self.device) or self.reserved

    @property
    def open(self) -> bool:
        """For anybody to take."""
        return self.free and not self.reserved


@dataclass(frozen=True)
class Standing:
    """Enough of a position for a list of games, which then need not replay any."""

    to_move: int | None
    scores: tuple[int, ...]
    round: int

    @classmethod
    def of(cls, game: AnyGame) -> Standing:
        number = getattr(game.state, "round", 0)
        return cls(game.to_move, game.scores, number if isinstance(number, int) else 0)


@dataclass(frozen=True)
class Change:
    """Keep so many moves, and add these. `overruling` has those that are the table's to make."""

    keep: int
    steps: tuple[Step, ...]
    standing: Standing
    overruling: tuple[str, ...] = ()

    @classmethod
    def to(cls, game: AnyGame, keep: int) -> Change:
        engine, moves = game.engine, game.moves[keep:]
        steps = tuple(Step(str(move), engine.facts(move)) for move in moves)
        overruling = tuple(str(move) for move in moves if engine.needs_consent(move))
        return cls(keep, steps, Standing.of(game), overruling)


@dataclass(frozen=True)
class Request:
    """A change that waits for the other people's consent. `number` tells it from the next one."""

    number: int
    device: str
    change: Change
    agreed: tuple[str, ...] = ()
    refused_by: str = ""


@dataclass(frozen=True)
class Table:
    """`page` is an address on this server, which opens the table once its code is added.

    The tables of one class have a `class_code` in common, and each has its `number`.
    `game_number` counts the games at that number. `edition` is that of the class's words
    and rules when this game was dealt.
    `stand_in` is the bot for a seat that nobody takes. `successor` is the next game's code.
    `deadline` is when the turn runs out, or 0. `leavers` has the seat and name of each pupil who
    has given one up, as `handovers` does not tell them from bots.
    """

    code: str
    kind: str
    host: str
    page: str
    seats: tuple[Seat, ...]
    standing: Standing
    stand_in: str
    shared: bool = False
    started: bool = True
    class_code: str = ""
    number: int = 0
    game_number: int = 1
    edition: int = 0
    successor: str = ""
    request: Request | None = None
    revision: int = 0
    changed_at: float = 0
    handovers: tuple[Handover, ...] = ()
    steps: tuple[Step, ...] = field(default=(), repr=False)
    controls: Controls = USUAL_CONTROLS
    deadline: float = 0
    interventions: Interventions = NO_INTERVENTIONS
    overrulings: tuple[Overruled, ...] = ()
    leavers: tuple[tuple[int, str], ...] = ()

    @property
    def over(self) -> bool:
        return self.standing.to_move is None

    @property
    def devices(self) -> set[str]:
        """Those that hold a seat."""
        return {seat.device for seat in self.seats} - {""}

    @property
    def members(self) -> set[str]:
        """Those that hold a seat, and the host."""
        return {self.host, *self.devices}

    @property
    def has_room(self) -> bool:
        return not self.over and any(seat.free for seat in self.seats)

    @property
    def pending(self) -> Request | None:
        return self.request if self.request and not self.request.refused_by else None

    @property
    def may_overrule(self) -> bool:
        if not self.class_code or self.controls.overruling == "always":
            return True
        return self.controls.overruling == "together" and len(self.devices) > 1

    @property
    def pupils(self) -> list[tuple[int, str]]:
        """The seat and name of every person who has sat here."""
        seated = [(at, seat.name) for at, seat in enumerate(self.seats) if seat.is_persons]
        return list(dict.fromkeys([*self.leavers, *seated]))

    def name_at(self, device: str) -> str:
        return next((seat.name for seat in self.seats if seat.device == device), "")

    def after(self, change: Change) -> Table:
        keep = change.keep
        return replace(
            self,
            steps=self.steps[:keep] + change.steps,
            handovers=handovers.rewound(self.handovers, keep),
            interventions=self.interventions.rewound(keep),
            overrulings=tuple(
                replace(it, undone=it.undone or it.at >= keep) for it in self.overrulings
            ),
            standing=change.standing,
            request=None,
        )

    def record(self) -> dict[str, Any]:
        """All but the moves, as JSON data."""
        record = asdict(replace(self, steps=()))
        del record["steps"]
        for name in _SELDOM_SET:
            if getattr(self, name) == getattr(Table, name):
                del record[name]
        return record

    @classmethod
    def from_record(cls, record: Any, steps: Iterable[Any]) -> Table:
        try:
            parts = {
                "seats": tuple(Seat(**seat) for seat in record["seats"]),
                "standing": _standing(**record["standing"]),
                "request": record["request"] and _request(**record["request"]),
                "steps": _steps(steps),
                "controls": Controls(**record.get("controls", {})),
                "interventions": Interventions.from_data(
                    record.get("interventions", NO_INTERVENTIONS)
                ),
                "overrulings": tuple(Overruled(**it) for it in record.get("overrulings", ())),
                "leavers": tuple((int(at), str(name)) for at, name in record.get("leavers", ())),
            }
            table = _checked(cls(**record | parts))
            if "handovers" not in record:
                return _from_version_1(table)
            return replace(table, handovers=handovers.from_data(table.handovers, len(table.seats)))
        except (KeyError, TypeError, ValueError) as error:
            raise damaged(text("a table’s record cannot be read.")) from error


def _from_version_1(table: Table) -> Table:
    """It tells that a bot has a person's seat, and not since when: either made the moves so far."""
    seats, unsure = list(table.seats), []
    for at, seat in enumerate(table.seats):
        if seat.bot and seat.reserved:
            seats[at] = replace(seat, bot_name=str(text("Bot {n}", n=at + 1)))
            either = str(text("{name} or a bot", name=seat.name))
            unsure.append(Handover(len(table.steps), at, either))
    return replace(table, seats=tuple(seats), handovers=tuple(unsure))


def _checked(table: Table) -> Table:
    standing, count = table.standing, len(table.seats)
    parts = table, standing, table.request, table.controls, *table.seats, *table.overrulings
    for part in filter(None, parts):
        for each in fields(part):
            allowed = _PLAIN_TYPES.get(str(each.type))
            if allowed and type(getattr(part, each.name)) not in allowed:
                raise TypeError(each.name)
    if not count or [type(score) for score in standing.scores] != [int] * count:
        raise ValueError("scores")
    if standing.to_move not in (None, *range(count)):
        raise ValueError("to_move")
    return table


def _steps(pairs: Iterable[Any]) -> tuple[Step, ...]:
    return tuple(Step(str(move), dict(facts)) for move, facts in pairs)


def _standing(scores: Iterable[int], **rest: Any) -> Standing:
    return Standing(scores=tuple(scores), **rest)


def _request(change: Mapping[str, Any], agreed: Iterable[str], **rest: Any) -> Request:
    steps, standing = _steps(change["steps"]), _standing(**change["standing"])
    asked = Change(change["keep"], steps, standing, tuple(map(str, change.get("overruling", ()))))
    return Request(change=asked, agreed=tuple(agreed), **rest)
