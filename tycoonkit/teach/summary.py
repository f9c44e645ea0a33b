"""An analysis in words: the result, and how much of it the decisions explain."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach.decision import Decision
from tycoonkit.teach.playout_judge import lead

_MANY_POINTS = 30


def result(game: AnyGame, seat: int, player: str) -> Text:
    margin = lead(game, seat)
    name = player if player == game.players[seat] else text("{name}’s seat", name=player)
    if len(game.players) == 1:
        sentence = (
            counted("{name} scored {n} point.", "{name} scored {n} points.", margin)
            if game.over
            else counted("{name} has {n} point so far.", "{name} has {n} points so far.", margin)
        )
    elif not game.over:
        sentence = _standing(margin)
    elif margin > 0:
        sentence = counted("{name} won by {n} point.", "{name} won by {n} points.", margin)
    elif margin < 0:
        sentence = counted("{name} lost by {n} point.", "{name} lost by {n} points.", -margin)
    elif seat not in game.winners:
        sentence = text("{name} lost on the tie-break.")
    elif len(game.winners) == 1:
        sentence = text("{name} won on the tie-break.")
    else:
        sentence = text("{name} shared the win.")
    return sentence.fill(name=name)


def _standing(margin: int) -> Text:
    if margin > 0:
        return counted("{name} leads by {n} point.", "{name} leads by {n} points.", margin)
    if margin < 0:
        return counted("{name} is {n} point behind.", "{name} is {n} points behind.", -margin)
    return text("{name} is level with the best rival.")


def explanation(
    game: AnyGame, seat: int, decisions: Sequence[Decision], costs: Mapping[str, float]
) -> Text:
    """Mistakes are called the cause of a defeat only if they make up half of its margin."""
    if not decisions:
        return text("There is no decision to judge.")
    has_lost = game.over and seat not in game.winners
    total, deficit = sum(costs.values()), -lead(game, seat)
    if not total and has_lost:
        return text(
            "No decision was a clear mistake: it came down to luck, close calls or others’ play."
        )
    if not total:
        return text("No decision was a clear mistake.")
    points = _points(total)
    if not has_lost:
        sentence = counted(
            "{sound} of {n} decision was sound, and mistakes cost {points}.",
            "{sound} of {n} decisions were sound, and mistakes cost {points}.",
            len(decisions),
            sound=sum(not it.loss for it in decisions),
        )
    elif total > deficit:
        sentence = text("Mistakes cost {points}, enough to change the result.")
    elif 2 * total >= deficit:
        sentence = text("Mistakes cost {points}, which is much of that margin.")
    else:
        sentence = text(
            "Mistakes explain only {points} of that: the rest is luck, close calls or others’ play."
        )
    cause = sentence.fill(points=points)
    # A total can be far above the margin, as when nobody takes a prize and all miss it each turn.
    if len(game.players) > 1 and total > max(2 * deficit, _MANY_POINTS):
        cause = joined(cause, text("Luck and rivals’ mistakes made up for most of that."))
    if len(costs) == 1:
        return cause
    kind, cost = next(iter(costs.items()))
    title = next(it.title for it in decisions if it.kind == kind)
    return joined(cause, text("{title} cost most: {points}.", title=title, points=_points(cost)))


def joined(first: Text, second: Text) -> Text:
    return text("{result} {explanation}", result=first, explanation=second)


def _points(cost: float) -> Text:
    if round(cost) < 1:
        return text("less than a point")
    return counted("about {n} point", "about {n} points", round(cost))
