"""Help for the seat to move, a little more with each asking."""

from collections.abc import Iterator

from tycoonkit.castles.bots.evaluation import rated_moves
from tycoonkit.castles.bots.reasons import why
from tycoonkit.castles.castle import Built, floor_plan
from tycoonkit.castles.moves import Build, Claim, Keep, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.view import View, preview
from tycoonkit.core.text import counted, joined, text
from tycoonkit.teach import Hint

_ADVICE = {
    Take: text("The expert bot would take 5,000."),
    Price: text("The expert bot would set these prices."),
    Keep: text("The expert bot would keep what is ticked."),
    Claim: text("The expert bot would take this reward."),
    Stack: text("The expert bot would put what is ticked on the deck."),
    Sell: text("The expert bot would sell what is ticked."),
    Pass: text("The expert bot would pass."),
}


def hints(view: View) -> list[Hint]:
    [(_, move), *_] = rated_moves(view)
    if isinstance(move, Build):
        *leads, last = build_hints(preview(view, move))
    else:
        leads, last = [], Hint(_ADVICE[type(move)], move)
    sentence = joined(last.sentence, why(view, move))
    return [*leads, Hint(sentence, move)]


def build_hints(built: Built) -> Iterator[Hint]:
    """What it scores, which tile it is, what it goes next to, and the place."""
    room, points = built.tile.room.title, built.points
    yield Hint(
        counted("A good move scores {n} point now.", "A good move scores {n} points now.", points)
    )
    yield Hint(text("Look at the {room}.", room=room))
    yield from neighbour_hints(built)
    yield Hint(text("Here is a place for the {room}.", room=room), Build.of(built.tile))


def neighbour_hints(built: Built) -> Iterator[Hint]:
    for join in floor_plan(built.castle).met_by(built.tile)[:1]:
        yield Hint(text("Try a door of the {room}.", room=join.tile.room.title))
