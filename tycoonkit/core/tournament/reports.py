"""A folder for each pupil whose bot forfeited, with no word of anyone else's code."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from tycoonkit.core.bots import distinct_name
from tycoonkit.core.files import write_atomically
from tycoonkit.core.game import AnyGame
from tycoonkit.core.output.paper import Markup, Paper, sheet, tag
from tycoonkit.core.text import Text, counted, text
from tycoonkit.core.tournament.faults import places_in
from tycoonkit.core.tournament.games import Forfeit
from tycoonkit.core.tournament.result import Tournament

_MOST_EXAMPLES = 10
_OWN_FILES = re.compile(r"report\.html|position-[0-9]+\.json")
_NOT_IN_A_NAME = re.compile(
    r'[<>:"/\\|?*]|^\.|[. ]$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))', re.I
)
_STYLE = """
.tk-paper pre { padding: 2mm; border: 1px solid #c9c2ae; font-size: 9pt; white-space: pre-wrap }
.tk-paper figure { margin: 0 0 2mm; break-inside: avoid }
"""


def write_reports(result: Tournament, folder: Path) -> None:
    _remove_reports(folder)
    by_bot: dict[str, list[Forfeit]] = defaultdict(list)
    for forfeit in result.forfeits:
        by_bot[forfeit.bot].append(forfeit)
    taken: set[str] = set()
    for bot, forfeits in sorted(by_bot.items()):
        # Windows and macOS take "Ada" and "ada" for one name.
        name = _NOT_IN_A_NAME.sub("_", bot)
        number = distinct_name(name.casefold(), taken).removeprefix(name.casefold())
        taken.add(name.casefold() + number)
        _write_report(bot, forfeits, folder / (name + number))


def _remove_reports(folder: Path) -> None:
    """Those of an earlier run, and nothing that the teacher has put there."""
    for path in list(folder.glob("*/*")):
        if _OWN_FILES.fullmatch(path.name):
            path.unlink()
            with suppress(OSError):
                path.parent.rmdir()


def by_cause(forfeits: Sequence[Forfeit]) -> list[list[Forfeit]]:
    """One bot's forfeits in groups that have one cause, the commonest first."""
    alike: dict[object, list[Forfeit]] = defaultdict(list)
    for forfeit in forfeits:
        places = places_in(forfeit.traceback) if forfeit.kind == "error" else ()
        alike[forfeit.kind, places].append(forfeit)
    return sorted(alike.values(), key=len, reverse=True)[:_MOST_EXAMPLES]


def _write_report(bot: str, forfeits: Sequence[Forfeit], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    groups = by_cause(forfeits)
    parts = [_example(group, folder / f"position-{n}.json") for n, group in enumerate(groups, 1)]
    title = forfeit_count(bot, len(forfeits))
    paper = Paper(title, [sheet(Markup(), title, parts)], _STYLE)
    write_atomically(folder / "report.html", paper.page().encode(errors="replace"))


def _example(alike: Sequence[Forfeit], save: Path) -> list[object]:
    """The first of some forfeits that have one cause, and a list of them all."""
    first = alike[0]
    parts: list[object] = [tag("h2", first.cause)]
    if first.traceback:
        parts.append(tag("pre", first.traceback))
    if first.kind == "load":
        return [*parts, tag("p", text("The bot could not be loaded, so it made no move."))]
    game = first.game()
    game.save(save)
    again = (
        f'game = tycoonkit.load("{save.name}")\n'
        "game.play(bot(game.view(game.to_move), random.Random()))"
    )
    summary = counted(
        "{n:,} game was lost like this", "{n:,} games were lost like this", len(alike)
    )
    return [
        *parts,
        tag("p", where(first)),
        _picture(game),
        tag("p", text("To try your bot in this position:")),
        tag("pre", f"import random, tycoonkit\n\n{again}"),
        tag(
            "details",
            tag("summary", summary),
            [tag("p", where(it), " ", it.cause) for it in alike],
        ),
    ]


def forfeit_count(bot: str, forfeits: int) -> Text:
    return counted("{bot}: {n:,} forfeit", "{bot}: {n:,} forfeits", forfeits, bot=bot)


def where(forfeit: Forfeit) -> Text:
    played = forfeit.played
    rival = played.bots[1 - played.bots.index(forfeit.bot)]
    sentence = text("Game {number} against {rival}, at move {move}.")
    return sentence.fill(number=played.number + 1, rival=rival, move=len(played.moves) + 1)


def _picture(game: AnyGame) -> Markup:
    """What the bot saw. A view that cannot draw itself is printed."""
    view = game.view(game.to_move)
    draw = getattr(view, "_repr_svg_", None)
    return tag("figure", Markup(draw()) if draw else None, tag("pre", repr(view)))
