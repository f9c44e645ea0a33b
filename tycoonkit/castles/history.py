"""What a game has seen. All of it is public."""

from __future__ import annotations

from typing import NamedTuple

from tycoonkit.castles.ending import final_lines
from tycoonkit.castles.game import Game
from tycoonkit.castles.moves import Build
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.scoring import ScoreLine
from tycoonkit.core.rule import Line


class Played(NamedTuple):
    """A tile that was built, and what it scored. `at` counts the moves before it."""

    seat: int
    tile: Tile
    lines: list[ScoreLine]
    at: int


def latest_build(game: Game) -> Played | None:
    states, moves = game.timeline.states, game.moves
    for at in reversed(range(len(moves))):
        if isinstance(moves[at], Build):
            seat = states[at].seat
            before, after = states[at].players[seat].castle, states[at + 1].players[seat].castle
            tile = after.tiles[-1] if len(after.tiles) > len(before.tiles) else after.passages[-1]
            lines = [line for line in states[at + 1].told if isinstance(line, ScoreLine)]
            return Played(seat, tile, lines, at)
    return None


def final_scoring(game: Game) -> list[Line]:
    """What the end added to the scores. Until then nothing, as the bonus cards are secret."""
    return final_lines(game.state, game.rules) if game.over else []
