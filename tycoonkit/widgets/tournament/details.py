"""What a leaderboard says of one bot, of one pair, of one game, and of all the forfeits."""

from typing import TypedDict

from tycoonkit.core.text import Text, counted, text
from tycoonkit.core.tournament.games import Forfeit, Played, commonest_causes
from tycoonkit.core.tournament.reports import by_cause, forfeit_count, where
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.tournament.tables import record


class ForfeitCard(TypedDict):
    cause: str
    note: Text
    traceback: str
    position: Button | None


class DetailLink(Button):
    note: Words
    warns: bool


class TournamentDetail(TypedDict):
    heading: Words
    lead: Text | None
    forfeits: list[ForfeitCard]
    links: list[DetailLink]


def of_forfeits(results: Tournament) -> TournamentDetail:
    causes = commonest_causes(results.forfeits)
    links = [
        _link(
            button(forfeit_count(row.bot, row.forfeits), "open_bot", at=at),
            causes[row.bot],
            warns=True,
        )
        for at, row in enumerate(results.standings)
        if row.forfeits
    ]
    lead = text("Choose a bot to see where it failed.") if links else text("No game was forfeited.")
    return TournamentDetail(heading=text("Forfeits"), lead=lead, forfeits=[], links=links)


def of_bot(results: Tournament, bot: str) -> TournamentDetail:
    points = results.cross_table
    at = list(points).index(bot)
    forfeits = [forfeit for forfeit in results.forfeits if forfeit.bot == bot]
    forfeited_to = {name for forfeit in forfeits for name in forfeit.played.bots}
    links = [
        _link(
            button(text("Against {rival}", rival=rival), "open_pair", at=at, rival=place),
            f"{points[bot][rival]:g} : {points[rival][bot]:g}",
            warns=rival in forfeited_to,
        )
        for place, rival in enumerate(points)
        if rival != bot
    ]
    cards = [_group_card(results, group) for group in by_cause(forfeits)]
    lead = record(results.standings[at])
    return TournamentDetail(heading=bot, lead=lead, forfeits=cards, links=links)


def of_pair(results: Tournament, bot: str, rival: str) -> TournamentDetail:
    points = results.cross_table
    links = [
        _link(button(_title(played), "open_game", at=at), _outcome(played), any(played.faults))
        for at, played in enumerate(results.games)
        if set(played.bots) == {bot, rival}
    ]
    lead = text("Choose a game to watch it. Each deal is played from both seats.")
    return TournamentDetail(
        heading=f"{bot} {points[bot][rival]:g} : {points[rival][bot]:g} {rival}",
        lead=lead if links else text("These two have not played."),
        forfeits=[],
        links=links,
    )


def of_game(played: Played) -> TournamentDetail:
    cards = [
        ForfeitCard(cause=it.cause, note=_outcome(played), traceback=it.traceback, position=None)
        for it in played.forfeits
    ]
    return TournamentDetail(heading=_title(played), lead=None, forfeits=cards, links=[])


def _group_card(results: Tournament, group: list[Forfeit]) -> ForfeitCard:
    """The first of some forfeits that have one cause."""
    first = group[0]
    note, position = text("The bot could not be loaded, so it made no move."), None
    if first.kind != "load":
        note = counted(
            "{n:,} game was lost like this. {where}",
            "{n:,} games were lost like this. The first: {where}",
            len(group),
            where=where(first),
        )
        at = results.games.index(first.played)
        position = button(text("Show the position"), "open_game", at=at)
    return ForfeitCard(cause=first.cause, note=note, traceback=first.traceback, position=position)


def _title(played: Played) -> Text:
    sides = "{0} {2} : {3} {1}".format(*played.bots, *played.scores)
    return text("Game {number}: {sides}", number=played.number + 1, sides=sides)


def _outcome(played: Played) -> Text:
    if len(played.forfeits) > 1:
        return text("Both forfeited.")
    if played.forfeits:
        return text("{bot} forfeited.", bot=played.forfeits[0].bot)
    if 1 in played.points:
        return text("{bot} won.", bot=played.bots[played.points.index(1)])
    return text("A draw.")


def _link(opens: Button, note: Words, warns: bool) -> DetailLink:
    return {**opens, "note": note, "warns": warns}
