"""The game in words. Everything said here is public."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tycoonkit.castles import rulebook
from tycoonkit.castles.ending import final_lines
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.options import Rules
from tycoonkit.castles.state import State, is_stalled
from tycoonkit.castles.view import View
from tycoonkit.core.rule import Line
from tycoonkit.core.text import listed, text


def opening(state: State, names: Sequence[str]) -> Iterator[Line]:
    for seat, player in enumerate(state.players):
        if player.points:
            sentence = text("{name} starts on {points}.", name=names[seat], points=player.points)
            yield Line(rulebook.PLAYERS.id, sentence, player.points, seat)
    if state.favors:
        favors = listed(text("“{title}”", title=FAVORS[each].title) for each in state.favors)
        yield Line(rulebook.FAVORS.id, text("The King’s favors: {favors}.", favors=favors))


def told(before: State, after: State, names: Sequence[str], rules: Rules) -> Iterator[Line]:
    """Each point of the game is in exactly one line, so the log adds up to the scores."""
    for line in _lines(before, after):
        name = None if line.seat is None else names[line.seat]
        line = replace(line, sentence=line.sentence.fill(name=name, builder=names[before.builder]))
        yield _with_points(line) if line.points else line
    if after.to_move is None:
        yield ending(after)
        yield from (_with_points(line) for line in final_lines(after, rules) if line.points)


def _lines(before: State, after: State) -> Iterator[Line]:
    """A state's own lines stay as they are, so that it equals one that an older kit pickled."""
    held, holds = (len(state.players[before.seat].swans) for state in (before, after))
    for line in after.told:
        if line.rule in _OF_ONE_SWAN and abs(holds - held) == 1:
            yield replace(line, sentence=_OF_ONE_SWAN[line.rule].fill(**dict(line.sentence.values)))
        else:
            yield line
    if after.round > before.round and all(it.rule != rulebook.REFILL.id for it in after.told):
        sentence = text("Round {round}. Nothing new is for sale.", round=after.round)
        yield Line(rulebook.REFILL.id, sentence)


_OF_ONE_SWAN = {
    rulebook.SWAN_DRAW.id: text("{name} gets a {colours} swan."),
    rulebook.SWAN_TRADE.id: text("{name} sells a {colours} swan for {money:,}."),
}


def ending(table: State | View) -> Line:
    """Why the game is over."""
    if table.last_round:
        return Line(rulebook.TRIGGER.id, text("The last round is over."))
    if is_stalled(table.market):
        return Line(
            rulebook.TRIGGER.id, text("No room has been sold for ten rounds, so the game ends.")
        )
    sentence = text("The game stops at its round limit of {limit}.", limit=table.round)
    return Line(rulebook.TRIGGER.id, sentence)


def _with_points(line: Line) -> Line:
    return replace(
        line, sentence=text("{reason} ({points:+})", points=line.points, reason=line.sentence)
    )
