"""`tycoonkit.check`, and its arguments."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from tycoonkit.core.bots import bot_name
from tycoonkit.core.checking.report import Report
from tycoonkit.core.files import StrPath
from tycoonkit.core.game import Bot
from tycoonkit.core.text import excerpt, text
from tycoonkit.core.tournament.entries import Entry, entry_of, read_folder, require_processes
from tycoonkit.core.tournament.faults import Limits

_GAMES = 4


def check(game: Any, bot: str | Bot | StrPath, seconds: float = 1, **options: Any) -> Report:
    """Say what is wrong with a bot for `game` (such as `tycoonkit.letters`), in a few seconds.

    It finds a bot that plays illegally, raises, exits, hangs, is slow, keeps state, or takes its
    luck from anywhere but `rng`. The bot runs in another process, as in a `tournament`.

    bot: a function, the path of a NAME.py that defines `bot`, or a name from `game.BOTS`.
    seconds: its time for each move.
    Other keywords, such as `rules=`, go to each `Game`. With none, it tries every phase, even those
    that only a house rule brings.
    """
    if not hasattr(game, "BOTS"):
        raise TypeError(text("Give the game’s module, as in check(letters, …)."))
    require_processes()
    from tycoonkit.core.checking.examining import examine  # it needs psutil, which a browser lacks

    entry, limits = _entry(bot, game.BOTS), Limits(seconds)
    deals = [game.Game(_head_count(game), seed=seed, **options) for seed in range(_GAMES)]
    return examine(entry, limits, deals, options)


def _entry(bot: str | Bot | StrPath, known: Mapping[str, Bot]) -> Entry:
    if isinstance(bot, PathLike) or (isinstance(bot, str) and bot.lower().endswith(".py")):
        path = Path(bot)
        for entry in read_folder(path.parent) if path.is_file() else []:
            if entry.source and path.samefile(entry.source.path):
                return entry
        cause = text("There is no bot’s file at {path}. It is NAME.py, with no _ at the start.")
        raise ValueError(cause.fill(path=path))
    return entry_of(excerpt(bot_name(bot)).strip() or "bot", bot, known)


def _head_count(game: Any) -> int:
    return 2 if 2 in game.Game.seats else int(game.Game.seats[0])
