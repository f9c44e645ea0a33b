"""Why the expert makes a move: the term of its rating that most sets the move apart."""

from __future__ import annotations

from tycoonkit.castles.bots.evaluation import purchase_gain, rated_moves
from tycoonkit.castles.bots.forecast import WEIGHTS, Forecast
from tycoonkit.castles.bots.placement import Merits, PlaceRater
from tycoonkit.castles.castle import Built
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.rooms import grammatical_number
from tycoonkit.castles.view import View, preview
from tycoonkit.core.text import Text, counted, listed, text

_SIMPLE = {
    Take: text("Nothing within reach is worth more than 5,000 from the bank."),
    Price: text("These prices should leave the Master Builder furthest ahead after this round."),
    Keep: text("This choice of bonus cards should pay most by the end."),
    Claim: text("This is the best reward to take next."),
    Stack: text("This choice for the deck is the best, for this castle and for the stack."),
    Sell: text("The money is now worth more than what is sold."),
    Pass: text("Nothing more would gain anything now."),
}
_BY_MERIT = {
    "prospects": counted(
        "The {room} leaves the castle well placed for later turns.",
        "The {room} leave the castle well placed for later turns.",
        1,
    ),
    "goal_points": counted(
        "The {room} helps with the favors or the bonus cards.",
        "The {room} help with the favors or the bonus cards.",
        1,
    ),
    "later_points": counted(
        "The {room} should go on earning, by its stack or by what it counts.",
        "The {room} should go on earning, by their stack or by what they count.",
        1,
    ),
    "passage": text("A secret passage to the {room} can follow at once."),
    "deal": counted(
        "The {room} is a better bargain than the next best choice.",
        "The {room} are a better bargain than the next best choice.",
        1,
    ),
}


def why(view: View, move: Move) -> Text:
    if isinstance(move, Sell) and not view.turn.acted:
        return text("This sale pays for the best tile.")
    if not isinstance(move, Build):
        return _SIMPLE[type(move)]
    assert view.seat is not None
    forecast, built = Forecast(view, view.seat, WEIGHTS), preview(view, move)
    others = (it for _, it in rated_moves(view) if not isinstance(it, Sell))
    rival = next((it for it in others if not isinstance(it, Build) or it.room != move.room), None)
    ours, theirs = _terms(forecast, move), _terms(forecast, rival)
    edges = {term: worth - theirs[term] for term, worth in ours.items() if worth > 0}
    if isinstance(rival, Build):
        edges["deal"] = ours["deal"] - theirs["deal"]
    edges = {term: edge for term, edge in edges.items() if edge > 0}
    match max(edges, key=edges.__getitem__, default="points"):
        case "points":
            return scoring(built)
        case "rewards":
            rooms = listed(tile.room.title for tile in built.completed)
            return counted(
                "It completes the {rooms}, for a reward.",
                "It completes the {rooms}, for their rewards.",
                len(built.completed),
                rooms=rooms,
            )
        case term:
            room = built.tile.room
            return _BY_MERIT[term].fill(room=room.title, n=grammatical_number(room))


def scoring(built: Built) -> Text:
    if grammatical_number(built.tile.room) > 1:
        return counted(
            "The {room} score {n} point here.",
            "The {room} score {n} points here.",
            built.points,
            room=built.tile.room.title,
        )
    return counted(
        "The {room} scores {n} point here.",
        "The {room} scores {n} points here.",
        built.points,
        room=built.tile.room.title,
    )


def _terms(forecast: Forecast, move: Move | None) -> dict[str, float]:
    if not isinstance(move, Build):
        return Merits()._asdict() | {"deal": 0.0}
    ware = next(it for it in forecast.view.wares() if it.room.name == move.room)
    places = PlaceRater(forecast).merits(ware.room)
    merits = next((it for it, built in places if Build.of(built.tile) == move), Merits())
    return merits._asdict() | {"deal": purchase_gain(forecast, ware, None)}
