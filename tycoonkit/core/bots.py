"""Finding a bot by name, and hearing its reasons."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from tycoonkit.core.files import is_unicode
from tycoonkit.core.game import Bot
from tycoonkit.core.text import Text, excerpt, text


@dataclass(frozen=True, repr=False)
class Reasoning:
    """A bot that can also say why: `bot.why(view, move)` is one sentence."""

    name: str
    choose: Bot
    why: Callable[[Any, Any], Text]

    def __call__(self, view: Any, rng: Random) -> Any:
        return self.choose(view, rng)

    def __repr__(self) -> str:
        return f"<bot {self.name}>"


def find_bot(bot: str | Bot, known: Mapping[str, Bot]) -> Bot:
    if callable(bot):
        if not is_unicode(name := bot_name(bot)):
            cause = text("The bot’s name “{name}” holds a broken character (a lone surrogate).")
            raise ValueError(cause.fill(name=excerpt(name)))
        return bot
    if not isinstance(bot, str) or bot not in known:
        cause = text("There is no bot called “{name}”. Choose from: {names}.")
        raise ValueError(cause.fill(name=excerpt(bot), names=", ".join(known)))
    return known[bot]


def bot_name(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return bot
    return str(getattr(bot, "name", None) or getattr(bot, "__name__", type(bot).__name__))


def distinct_name(name: str, taken: Collection[str]) -> str:
    """`name`, or if that is taken, the first of "name (2)", "name (3)", … that is not."""
    wanted, number = name, 1
    while wanted in taken:
        number += 1
        wanted = f"{name} ({number})"
    return wanted
