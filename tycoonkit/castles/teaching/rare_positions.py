"""Positions that a few ordinary games may not reach, in which `check` tries a bot."""

from tycoonkit.castles.game import Game
from tycoonkit.castles.options import Rules
from tycoonkit.castles.position import Position

# A hallway can complete the garret, which is a sleeping room, or else the foyer.
_TWO_ROOMS = Position(castles=[["build Amber Snug @-2,0", "build Poet’s Garret @-1,-2"]])
_COMPLETE_GARRET = "build Hallway @-7,-2"
_TWO_MOATS = Position(castles=[["moat east", "moat west"]])


def rare_positions() -> list[Game]:
    secrets = Rules(moats=True, passages=True, new_rooms=True, swans=True)
    return [
        _after(Position(money=[0])),
        _after(Position(market=["Boot Room", "Honey Store", "Zither Room"], pricing=True)),
        _after(Position(market=["Boot Room"]), "build Boot Room @0,-2"),
        _after(_TWO_ROOMS, _COMPLETE_GARRET),
        _after(_TWO_ROOMS, _COMPLETE_GARRET, "claim sleeping 200"),
        _after(_TWO_ROOMS, "build Hallway @3,1"),
        _after(Position(swans=[["red", "blue"]]), rules=secrets),
        _after(_TWO_MOATS, "moat north", "claim ring 400", rules=Rules(moats=True)),
    ]


def _after(position: Position, *moves: str, rules: Rules | None = None) -> Game:
    game = Game(2, seed=0, rules=rules, position=position)
    for move in moves:
        game.play(move)
    return game
