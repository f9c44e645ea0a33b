"""A game of Castles of Mad King Ludwig."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from typing import Any, Self

from tycoonkit.castles import narration, rulebook
from tycoonkit.castles.art import pictures
from tycoonkit.castles.building import room_named
from tycoonkit.castles.castle import Built
from tycoonkit.castles.ending import CATEGORIES, category, final_lines
from tycoonkit.castles.engine import step
from tycoonkit.castles.moves import Build, Move, parse, unreadable
from tycoonkit.castles.options import Rules, checked_rules
from tycoonkit.castles.position import Position, set_out
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.state import State
from tycoonkit.castles.supply import deal
from tycoonkit.castles.tileset import tiles_from_data, tiles_to_data
from tycoonkit.castles.view import View, view_of
from tycoonkit.core import game as core
from tycoonkit.core.files import field, record
from tycoonkit.core.players import Names
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text


class Game(core.Game[State, Move, View]):
    """Castles for 1 to 4 players, given as names or as a number.

    The same seed and tile set deal the same game, on any machine and in any version.
    position: a table to start from, in place of a deal.
    """

    kind = "castles"
    seats = range(1, 5)

    def __init__(
        self,
        players: int | Iterable[str] = 2,
        seed: int | None = None,
        *,
        rules: Rules | None = None,
        position: Position | None = None,
    ) -> None:
        if not isinstance(position, Position | None):
            raise TypeError(text("Give the position as castles.Position(...)."))
        self.rules, self._position = checked_rules(rules), position
        super().__init__(players, seed)

    @property
    def engine(self) -> CastlesEngine:
        return CastlesEngine(self, self._position)

    def legal_moves(self) -> Iterator[Move]:
        return self.view(self.to_move).legal_moves()

    def score_lines(self, seat: int) -> tuple[Line, ...]:
        """The running score, and once the game is over each category of the final scoring."""
        running = Line(
            rulebook.ROOM_POINTS.id, text("Rooms"), self.state.players[seat].points, seat
        )
        if not self.over:
            return (running,)
        points = {
            rule: 0 for rule in CATEGORIES if self.rules.swans or rule != rulebook.SWAN_SETS.id
        }
        for line in final_lines(self.state, self.rules):
            if line.seat == seat:
                points[category(line)] += line.points
        return running, *(Line(rule, CATEGORIES[rule], sum_, seat) for rule, sum_ in points.items())

    def _repr_svg_(self) -> str:
        return pictures.table(self.view(), self.players, self.scores, self.winners)

    def _deal(self) -> State:
        if self._position:
            return set_out(self._position, len(self.players), self.seed, self.rules)
        return deal(len(self.players), self.seed, self.rules)

    @classmethod
    def from_setup(cls, players: list[str], seed: int, setup: Mapping[str, Any]) -> Self:
        tiles = tiles_from_data(field(setup, "tiles", dict))
        options = field(setup, "rules", dict) | {"tiles": None}  # never a path from the file
        rules = replace(record({"rules": options}, "rules", Rules), tiles=tiles)
        position = record(setup, "position", Position) if "position" in setup else None
        return cls(players, seed, rules=rules, position=position)


class CastlesEngine(core.Engine[State, Move, View]):
    game: Game
    position: Position | None

    def __init__(self, game: Game, position: Position | None) -> None:
        self.game, self.position = game, position

    def read(self, move: object) -> Move:
        if isinstance(move, Built | Tile):
            tile = move.tile if isinstance(move, Built) else move
            if tile.room != room_named(tile.name, self.game.rules):
                sentence = text("That is not this game’s {room}.", room=tile.room.title)
                raise IllegalMove(rulebook.ACTION, sentence)
            return Build.of(tile)
        if isinstance(move, Move):
            return move
        if isinstance(move, str):
            return parse(move)
        raise unreadable(move)

    @staticmethod
    def notation(move: object) -> str:
        if isinstance(move, Built | Tile):
            move = Build.of(move.tile if isinstance(move, Built) else move)
        if not isinstance(move, Move | str):
            raise unreadable(move)
        return str(move)

    def step(self, state: State, move: Move) -> tuple[Move, State]:
        return step(state, move, self.game.rules)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat, self.game.rules)

    def opening(self, names: Names) -> Iterable[Line]:
        return narration.opening(self.game.timeline.states[0], names)

    def narrate(self, before: State, move: Move, after: State, names: Names) -> Iterable[Line]:
        return narration.told(before, after, names, self.game.rules)

    def tie_break(self, seat: int) -> tuple[int, ...]:
        player = self.game.state.players[seat]
        return player.castle.area, player.money

    def arguments(self) -> dict[str, Any]:
        return {"rules": self.game.rules}

    def setup(self) -> dict[str, Any]:
        # The tiles are stored even if they are ours, so that a new set cannot change an old game.
        options = {name: value for name, value in vars(self.game.rules).items() if name != "tiles"}
        setup = {"rules": options, "tiles": tiles_to_data(self.game.rules.tile_set)}
        return setup | {"position": asdict(self.position)} if self.position else setup
