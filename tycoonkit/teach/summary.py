"""An analysis in words: the result, and how much of it the decisions explain."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text, counted, joined, listed, text
from tycoonkit.teach.decision import Decision
from tycoonkit.teach.lesson import Words
from tycoonkit.teach.playout_judge import lead

_MANY_POINTS = 30
OVERSTATED = text(
    "These add up to more than was really lost. Luck and rivals’ mistakes give points back,"
    " and a chance that is missed in several turns is charged in each."
)


class Tally(NamedTuple):
    """One kind of decision: how many there were, how many were mistakes, and their cost."""

    kind: str
    title: Words
    decisions: int
    mistakes: int
    cost: float

    @property
    def wrong(self) -> Text:
        return text("{mistakes} of {n} wrong", mistakes=self.mistakes, n=self.decisions)


def tallies_of(decisions: Sequence[Decision]) -> list[Tally]:
    """The dearest first."""
    found = []
    for kind, title in {it.kind: it.title for it in decisions}.items():
        losses = [it.loss for it in decisions if it.kind == kind]
        cost = round(sum(losses), 2)
        found.append(Tally(kind, title, len(losses), sum(map(bool, losses)), cost))
    return sorted(found, key=lambda it: -it.cost)


def repeats(decision: Decision, decisions: Sequence[Decision]) -> Text | None:
    """The other rounds in which the same mistake was made, if any."""
    alike = [it.name for it in decisions if it.theme and it.theme == decision.theme]
    if rounds := [name for name in dict.fromkeys(alike) if name != decision.name]:
        return text("The same mistake came up in {rounds}.", rounds=listed(rounds))
    return None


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


def explanation(game: AnyGame, seat: int, tallies: Sequence[Tally]) -> Text:
    if not tallies:
        return text("There is no decision to judge.")
    sentences = [_cause(game, seat, tallies)]
    dearest = tallies[0]
    if len(tallies) > 1 and dearest.cost:
        sentence = text("{title} cost most: {points}.")
        if overstates(game, seat, tallies):
            sentence = text("{title} cost most.")
        sentences.append(sentence.fill(title=dearest.title, points=_points(dearest.cost)))
    if habit := _cheaper_habit(tallies):
        sentence = text("{title} went wrong most often: {mistakes} times in {decisions}.")
        sentences.append(sentence.fill(**habit._asdict()))
    return joined(*sentences)


def overstates(game: AnyGame, seat: int, tallies: Sequence[Tally]) -> bool:
    """Whether the total cost is so far above the margin that it would mislead as a headline."""
    total = sum(it.cost for it in tallies)
    return len(game.players) > 1 and total > max(-2 * lead(game, seat), _MANY_POINTS)


def _cause(game: AnyGame, seat: int, tallies: Sequence[Tally]) -> Text:
    """Mistakes are called the cause of a defeat only if they make up half of its margin."""
    has_lost = game.over and seat not in game.winners
    total, deficit = sum(it.cost for it in tallies), -lead(game, seat)
    if not total and has_lost:
        return text(
            "No decision was a clear mistake: it came down to luck, close calls or others’ play."
        )
    if not total:
        return text("No decision was a clear mistake.")
    is_overstated = overstates(game, seat, tallies)
    if not has_lost:
        decisions = sum(it.decisions for it in tallies)
        sound = decisions - sum(it.mistakes for it in tallies)
        share = counted("{sound} of {n} decision", "{sound} of {n} decisions", decisions)
        sentence = text("Play was sound in {share}, and mistakes cost {points}.")
        if is_overstated:
            sentence = text("Play was sound in {share}.")
        sentence = sentence.fill(share=share.fill(sound=sound))
    elif is_overstated:
        sentence = text("Mistakes cost more than enough to change the result.")
    elif total > deficit:
        sentence = text("Mistakes cost {points}, enough to change the result.")
    elif 2 * total >= deficit:
        sentence = text("Mistakes cost {points}, which is much of that margin.")
    else:
        sentence = text(
            "Mistakes explain only {points} of that: the rest is luck, close calls or others’ play."
        )
    return sentence.fill(points=_points(total))


def _cheaper_habit(tallies: Sequence[Tally]) -> Tally | None:
    """The kind with the largest share of mistakes, unless it is also the dearest.

    One mistake is no habit, and nor is going wrong less than half of the time.
    """
    repeated = [it for it in tallies if it.mistakes > 1 or it is tallies[0]]
    worst = max(repeated, key=lambda it: it.mistakes / it.decisions)
    return worst if worst is not tallies[0] and 2 * worst.mistakes >= worst.decisions else None


def _points(cost: float) -> Text:
    if round(cost) < 1:
        return text("less than a point")
    return counted("about {n} point", "about {n} points", round(cost))
