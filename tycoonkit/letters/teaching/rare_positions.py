"""Positions that a few ordinary games may not reach, in which `check` tries a bot."""

from tycoonkit.letters.game import Game
from tycoonkit.letters.options import Rules
from tycoonkit.letters.position import Position

_CAT = Position(hands=["CATEINR"], pool="DOS")


def rare_positions() -> list[Game]:
    challenges = Rules(judge="challenge")
    return [
        _after(Position(hands=["BCDFGJK"], pool="QVX")),  # no word can be spelled
        _after(Position(hands=["CATFUGW"], pool="DOY", patents=["BJKQXZ"])),
        _after(Position(hands=["CATFUGW"], pool="DOY", patents=["V"])),
        _after(Position(hands=["CATEINR"], pool="DOS", money=[20]), "CAT"),
        _after(_CAT, "CAT"),
        _after(_CAT, "CAT", rules=challenges),
        _after(_CAT, "TCA", rules=challenges),
        _after(_CAT, "TCA", "challenge", rules=challenges),
    ]


def _after(position: Position, *moves: str, rules: Rules | None = None) -> Game:
    game = Game(2, seed=0, rules=rules, position=position)
    for move in moves:
        game.play(move)
    return game
