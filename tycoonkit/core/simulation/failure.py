"""What a simulation raises when a bot goes wrong."""

import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from tycoonkit.core import saves
from tycoonkit.core.files import write_atomically
from tycoonkit.core.game import AnyGame
from tycoonkit.core.simulation.match import Failure
from tycoonkit.core.simulation.results import Results
from tycoonkit.core.text import text


class BotFailed(RuntimeError):
    """A bot raised, called `sys.exit`, or played illegally.

    game: the position in which it did, to replay. `path` is a save of it, if one could be written.
    results: those of the games before.
    """

    game: AnyGame
    path: Path | None
    results: Results


def explained(failure: Failure, results: Results) -> BotFailed:
    game, path = saves.decode(failure.save), None
    sentence = text(
        "{bot} failed in seat {seat} of the game with seed {seed}, at move {move}. {cause}",
        bot=failure.bot,
        seat=game.to_move,
        seed=game.seed,
        move=len(game.moves) + 1,
        cause=failure.cause,
    )
    error = BotFailed(sentence)
    error.add_note(failure.trace)
    with suppress(OSError):
        wanted = Path(tempfile.gettempdir(), f"tycoonkit-{secrets.token_hex(6)}.json")
        write_atomically(wanted, failure.save)
        path = wanted
        error.add_note(str(text("The game is saved as {path}.", path=path)))
    error.game, error.path, error.results = game, path, results
    return error
