"""The progress bar of a long run of games."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from tycoonkit.core.environment import serves_a_page
from tycoonkit.core.text import text

T = TypeVar("T")


def with_bar(games: Iterable[T], total: int, wanted: bool | None, done: int = 0) -> Iterable[T]:
    """If `wanted` is None, a slow run has a bar in a notebook or a terminal."""
    delay, in_notebook = 0 if wanted else 1, "ipykernel" in sys.modules
    if wanted is None:
        # Voila shows a cell only once it has run, when a bar has nothing left to tell.
        watched = in_notebook and not serves_a_page()
        wanted = watched or bool(sys.stderr and sys.stderr.isatty())
    if not wanted:
        return games
    from tqdm.auto import tqdm

    tqdm.monitor_interval = 0  # its watchdog is a thread, which a browser's Python lacks
    # A notebook's bar stays when it is done, as Voila would show an error for a closed one.
    bar: Iterable[T] = tqdm(
        games, total=total, initial=done, unit=str(text("game")), delay=delay, leave=in_notebook
    )
    return bar
