"""Puzzles, mined from games between bots."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from copy import copy
from datetime import date
from itertools import count
from random import Random
from types import ModuleType
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, listed, text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.lesson import Lesson

LEVEL_NAMES = {"easy": text("Easy"), "medium": text("Medium"), "hard": text("Hard")}
LEVELS = tuple(LEVEL_NAMES)
NAMES = ("Ada", "Bo")
MOST_GAMES_IN_VAIN = 40  # games in a row with no new puzzle, before a kind of puzzle is given up
_DEALS_A_SEED = 100_003
_WEEK = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


def puzzles(
    game: ModuleType | type[SimpleGame], level: str = "easy", seed: int = 0, **arguments: Any
) -> Iterator[Lesson]:
    """Puzzles for `game` (such as `tycoonkit.letters`), each with one clearly best answer.

    `arguments`, such as `lexicon=`, go to each `Game`. The same seed gives the same puzzles.
    They run out only if the arguments leave none to find.
    """
    return (puzzle for _, puzzle in by_deal(game, level, starting_deal(level, seed), arguments))


def starting_deal(level: str, seed: int) -> int:
    """Each seed and level has games of its own, or an easy puzzle could give a hard one away."""
    if level not in LEVELS:
        cause = text("There is no level “{level}”. Choose from: {levels}.", levels=listed(LEVELS))
        raise ValueError(cause.fill(level=excerpt(level)))
    if not hasattr(seed, "__index__"):
        raise TypeError(text("The seed must be a whole number."))
    return seed * _DEALS_A_SEED + LEVELS.index(level) * (_DEALS_A_SEED // len(LEVELS))


def by_deal(
    game: ModuleType | type[SimpleGame], level: str, first_deal: int, arguments: Mapping[str, Any]
) -> Iterator[tuple[int, Lesson]]:
    """Each puzzle with the seed of the game that it came from, which as `first_deal` finds it."""
    if not hasattr(game, "Game"):
        raise TypeError(text("Give the game’s module, as in puzzles(letters)."))
    arguments = {**coach_for(game.Game.kind).puzzle_arguments(level), **arguments}
    sample = game.Game(NAMES, **arguments)
    if not coach_for(sample.kind).finders(sample):
        raise ValueError(text("This game has no puzzles: its coach needs finders."))
    return _mine(game, level, first_deal, arguments, sample)


def daily_puzzle(game: ModuleType | type[SimpleGame], day: date | None = None) -> Lesson:
    """The puzzle that everyone gets on `day`, today by default. A week runs from easy to hard."""
    day = day or date.today()
    return next(puzzles(game, daily_level(day), seed=day.toordinal()))


def daily_level(day: date) -> str:
    return _WEEK[day.weekday()]


def _mine(
    module: ModuleType | type[SimpleGame],
    level: str,
    first_deal: int,
    arguments: Mapping[str, Any],
    sample: AnyGame,
) -> Iterator[tuple[int, Lesson]]:
    coach, seen = coach_for(sample.kind), set()
    seeds = count(first_deal)
    for find in coach.finders(sample):
        games_in_vain = 0
        while games_in_vain < MOST_GAMES_IN_VAIN:
            games_in_vain += 1
            game = module.Game(NAMES, seed=next(seeds), **arguments)
            for position in _positions(game, [module.BOTS[bot] for bot in coach.sparring]):
                if (puzzle := find(position, level)) and puzzle.id not in seen:
                    seen.add(puzzle.id)
                    games_in_vain = 0
                    yield game.seed, puzzle
                    break  # one from each game, so that they differ


def _positions(game: AnyGame, bots: list[Any], most: int = 80) -> Iterator[AnyGame]:
    """The game's positions from some way in, so that not every puzzle is an opening."""
    rng, skipped = Random(game.seed), game.seed * 7 % 23
    while game.to_move is not None and len(game.moves) < most:
        if len(game.moves) >= skipped:
            yield copy(game)
        game.play(game.engine.bot_move(bots[game.to_move], rng))
