"""Many games between bots, on any executor."""

from __future__ import annotations

import pickle
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import closing
from typing import Any

from tycoonkit.core.bots import bot_name, distinct_name, find_bot
from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.players import checked_name
from tycoonkit.core.simulation.failure import explained
from tycoonkit.core.simulation.match import Failure, Match, Outcome
from tycoonkit.core.simulation.progress import with_bar
from tycoonkit.core.simulation.results import Results
from tycoonkit.core.text import excerpt, text

_LARGEST_BATCH = 20  # games; enough to hide the cost of sending the bots to a worker
_IN_FLIGHT = 256  # batches; enough for a cluster, and a bound on memory


def simulate(
    game: Any,
    bots: Sequence[str | Bot] | Mapping[str, str | Bot],
    games: int = 200,
    seed: int = 0,
    executor: Executor | None = None,
    *,
    record: Callable[[AnyGame, int], Mapping[str, object]] | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Results:
    """Play `games` games of `game` (such as `tycoonkit.letters`), rotating the seats.

    bots: each a name from `game.BOTS`, or a function `(view, rng) -> move` that keeps no state.
        Give `{name: bot}` to name them. In a list, a second bot with the same name gets a number.
    executor: any `concurrent.futures.Executor`. It does not change the results.
    record: given a finished game and a seat, more columns for `results.rows()`.
    progress: whether to show a bar. By default, a slow run has one in a notebook or a terminal.
    Other keywords, such as `rules=`, go to each `Game`.

    An interrupt returns the games so far. A bot's error, exit or illegal move raises `BotFailed`.
    """
    check_run(game, games, executor)
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise TypeError(text("Give the bots as a list, one for each seat."))
    if record and not callable(record):
        raise TypeError(text("Give record as a function of a game and a seat."))
    given = list(bots.values() if isinstance(bots, Mapping) else bots)
    players = tuple(find_bot(bot, game.BOTS) for bot in given)
    names = map(checked_name, bots) if isinstance(bots, Mapping) else _names(given, players)
    match = Match(getattr(game, "Game", game), players, tuple(names), seed, options, record)
    match.deal(0)  # so that a wrong option fails here, and not in a worker
    results = Results(match)
    outcomes = (
        _spread(match, games, executor) if executor else (match.play(n) for n in range(games))
    )
    try:
        with closing(outcomes):
            for outcome in with_bar(outcomes, games, progress):
                if isinstance(outcome, Failure):
                    raise explained(outcome, results)
                results.add(outcome)
    except KeyboardInterrupt:
        if not results.games:
            raise
        results.interrupted = True
    return results


def check_run(game: Any, games: int, executor: Executor | None) -> None:
    """Refuse wrong arguments that a simulation and a tournament share."""
    if type(games) is not int or games < 1:
        cause = text("Simulate at least one game: give a whole number, not {given}.")
        raise ValueError(cause.fill(given=excerpt(repr(games))))
    if not hasattr(game, "BOTS"):
        raise TypeError(text("Give the game’s module, as in simulate(letters, …)."))
    if executor and (isinstance(executor, type) or not hasattr(executor, "submit")):
        cause = text("Give an executor such as ProcessPoolExecutor(4), not {given}.")
        raise TypeError(cause.fill(given=excerpt(repr(executor))))


def _names(given: Sequence[str | Bot], players: Sequence[Bot]) -> list[str]:
    """One bot in several seats keeps its name. Different bots never share one."""
    names: list[str] = []
    for bot, player in zip(given, players, strict=True):
        rivals = [name for name, other in zip(names, players, strict=False) if other != player]
        names.append(distinct_name(bot_name(bot), rivals))
    return names


def _spread(match: Match, games: int, executor: Executor) -> Generator[Outcome | Failure]:
    """The outcomes in order, so that neither the executor nor its size can change a result."""
    import cloudpickle  # unlike pickle, it can send a function that was defined in a notebook

    try:
        packed = cloudpickle.dumps(match)
    except (pickle.PicklingError, TypeError) as error:
        cause = text("The bots cannot be sent to the executor’s workers: {cause}", cause=error)
        raise TypeError(cause) from error
    size = max(1, min(_LARGEST_BATCH, games // 64))
    waiting: deque[Future[list[Outcome | Failure]]] = deque()
    try:
        for start in range(0, games, size):
            waiting.append(executor.submit(_play_batch, packed, start, min(start + size, games)))
            if len(waiting) >= _IN_FLIGHT:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def _play_batch(packed: bytes, start: int, stop: int) -> list[Outcome | Failure]:
    match, outcomes = pickle.loads(packed), []
    for number in range(start, stop):
        outcomes.append(match.play(number))
        if isinstance(outcomes[-1], Failure):
            break
    return outcomes
