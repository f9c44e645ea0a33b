"""Many games between bots."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from random import Random
from types import ModuleType
from typing import Any

from tycoonkit.core.bots import bot_name, find_bot
from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.text import text


@dataclass(frozen=True)
class Results:
    """How each bot did, in the order given. A shared win is split, so the rates sum to 1."""

    bots: tuple[str, ...]
    games: int
    win_rates: tuple[float, ...]
    mean_scores: tuple[float, ...]


def simulate(
    game: ModuleType,
    bots: Sequence[str | Bot],
    games: int = 200,
    seed: int = 0,
    executor: Executor | None = None,
    **options: Any,
) -> Results:
    """Play `games` games of `game` (such as `tycoonkit.letters`), rotating the seats.

    Each bot is a name from `game.BOTS` or a function `(view, rng) -> move`. `options`, such as
    `rules=`, go to each `Game`. The same seed gives the same results with any executor.
    """
    if games < 1:
        raise ValueError(text("Simulate at least one game."))
    if isinstance(bots, str):
        raise TypeError(text("Give the bots as a list, one for each seat."))
    if not hasattr(game, "BOTS"):
        raise TypeError(text("Give the game’s module, as in simulate(letters, …)."))
    bots = list(bots)
    players = [find_bot(bot, game.BOTS) for bot in bots]
    play = partial(_play_one, partial(game.Game, len(players), **options), players, seed)
    wins, points = [0.0] * len(players), [0] * len(players)
    for outcome in (executor.map if executor else map)(play, range(games)):
        for bot, (share, score) in enumerate(outcome):
            wins[bot] += share
            points[bot] += score
    return Results(
        bots=tuple(map(bot_name, bots)),
        games=games,
        win_rates=tuple(total / games for total in wins),
        mean_scores=tuple(total / games for total in points),
    )


def _play_one(
    new_game: partial[AnyGame], bots: Sequence[Bot], seed: int, number: int
) -> list[tuple[float, int]]:
    """Each bot's share of the win, and its score, in game `number` of a run."""
    game = new_game(seed=Random(f"deal/{seed}/{number}").getrandbits(53))
    rng = Random(f"bots/{seed}/{number}")
    while (seat := game.to_move) is not None:
        bot = bots[(seat + number) % len(bots)]
        try:
            game.play(game._ask(bot, rng))
        except Exception as error:
            note = text(
                "It happened to {bot} in seat {seat} of the game with seed {seed}.",
                bot=bot_name(bot),
                seat=seat,
                seed=game.seed,
            )
            error.add_note(str(note))
            raise
    scores, winners = game.scores, game.winners
    seats = [(bot - number) % len(bots) for bot in range(len(bots))]
    return [((seat in winners) / len(winners), scores[seat]) for seat in seats]
