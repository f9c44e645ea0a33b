"""PettingZoo environments for both games. They need the `pettingzoo` extra."""

from collections.abc import Iterable
from typing import Any

from tycoonkit import castles, letters
from tycoonkit.core.text import text
from tycoonkit.envs.castles_encoder import CastlesEncoder
from tycoonkit.envs.letters_encoder import LettersEncoder

try:
    from tycoonkit.envs.environment import Environment
except ModuleNotFoundError as error:
    _cause = text(
        "The environments need the pettingzoo extra. In tycoonkit’s folder, run: {command}"
    )
    raise ModuleNotFoundError(
        str(_cause.fill(command='pip install ".[pettingzoo]"')), name=error.name
    ) from error

__all__ = ["Environment", "castles_env", "letters_env"]


def letters_env(
    players: int | Iterable[str] = 2, *, render_mode: str | None = None, **game_arguments: Any
) -> Environment:
    """Letter Tycoon, a card at a time. Other keywords go to each `letters.Game`."""
    return Environment(letters.Game(players, **game_arguments), LettersEncoder, render_mode)


def castles_env(
    players: int | Iterable[str] = 2, *, render_mode: str | None = None, **game_arguments: Any
) -> Environment:
    """Castles: a tile, its turns, then its place. Other keywords go to each `castles.Game`."""
    return Environment(castles.Game(players, **game_arguments), CastlesEncoder, render_mode)
