"""The ways in which one tile, place or payment is better than another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tycoonkit.castles import rulebook
from tycoonkit.castles.bots.placement import Merits, PlaceRater
from tycoonkit.castles.castle import Built
from tycoonkit.castles.components import BANK_GIFT, OUTDOOR_REWARD
from tycoonkit.castles.ending import stack_of, swan_points
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.moves import Build, Move, Take
from tycoonkit.castles.rooms import KINDS
from tycoonkit.castles.state import Phase, Player
from tycoonkit.castles.teaching.analysis.doors import door_differences
from tycoonkit.castles.teaching.analysis.estimates import forecast_of, ware_of
from tycoonkit.castles.teaching.analysis.naming import REWARDS, card_name
from tycoonkit.castles.view import View, Ware, preview
from tycoonkit.core.text import Text, counted, listed, text

_SLIGHT = 0.5  # points, for a fact whose worth only playing ahead can tell


class Edge(NamedTuple):
    """One way in which a move is better, and a guess at the points that is worth.

    fault: what is wrong with the other move. It does not give the better one away.
    merit: a sentence about `{better}`.
    """

    points: float
    fault: Text
    merit: Text


class Action(NamedTuple):
    """What a move builds and buys, if anything, and the `player` as it leaves them."""

    built: Built | None
    ware: Ware | None
    merits: Merits
    player: Player


def action_of(view: View, move: Move | None) -> Action:
    me = view.me
    if not isinstance(move, Build):
        gift = BANK_GIFT if isinstance(move, Take) else 0
        return Action(None, None, Merits(), me._replace(money=me.money + gift))
    built, ware = preview(view, move), ware_of(view, move)
    reward = OUTDOOR_REWARD * sum(tile.kind == "outdoor" for tile in built.completed)
    money = me.money + ware.coins - ware.price + reward
    player = Player(built.castle, money, me.points + built.points, me.swans + ware.swans)
    return Action(built, ware, PlaceRater(forecast_of(view)).merits_of(built), player)


def edges(view: View, worse: Action, better: Action) -> list[Edge]:
    """The largest first."""
    finders = _points, _rewards, _favors, _cards, _doors, _money, _swans, _later, _market
    found = (edge for find in finders for edge in find(view, worse, better))
    return sorted((edge for edge in found if edge.points > 0), key=lambda edge: -edge.points)


def _points(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    more, fewer = int(better.merits.points), int(worse.merits.points)
    ours, theirs = (it.built.lines if it.built else () for it in (worse, better))
    lost = [it for it in ours if it.points < 0 and it.sentence not in [o.sentence for o in theirs]]
    extras = [it for it in theirs if it.points > 0 and it.rule != rulebook.ROOM_POINTS.id]
    missed = [it for it in extras if it.sentence not in [other.sentence for other in ours]]
    fault = counted("It scores only {n} point.", "It scores only {n} points.", fewer)
    merit = counted(
        "{better} would score {n} point, against {fewer}{detail}.",
        "{better} would score {n} points, against {fewer}{detail}.",
        more,
    )
    detail: Text | str = ""
    if line := max([*lost, *missed], key=lambda it: abs(it.points), default=None):
        detail = text(" ({reason}: {points:+})", reason=line.sentence, points=line.points)
    if lost:
        fault = text(
            "You lost {points}: {reason}.", points=-lost[0].points, reason=lost[0].sentence
        )
    elif not fewer:
        fault = text("It scores nothing.")
    yield Edge(more - fewer, fault, merit.fill(fewer=fewer, detail=detail))


def _rewards(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    worths = forecast_of(view).rewards
    done = [tile.kind for tile in worse.built.completed] if worse.built else []
    for tile in better.built.completed if better.built else ():
        if tile.kind in done or (tile.kind == "corridor" and view.turn.had_corridor):
            continue
        merit = text("{better} would complete the {room}.")
        if tile.kind in REWARDS:
            merit = text("{better} would complete the {room}, for {reward}.")
            merit = merit.fill(reward=REWARDS[tile.kind])
        fault = text("It misses a reward for completing a room.")
        yield Edge(worths.get(tile.kind, 0), fault, merit.fill(room=tile.room.title))


def _favors(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    forecast = forecast_of(view)
    for name in view.favors:
        favor = FAVORS[name]
        fewer, more = (favor.measure(it.player, view.rules) for it in (worse, better))
        if more > fewer and forecast.rivals:
            rival = max(favor.measure(it, view.rules) for it in forecast.rivals)
            fault = text("It does too little for the favor “{favor}”.", favor=favor.title)
            merit = text(
                "{better} would give you {more:,} for the favor “{favor}”, rather than {fewer:,};"
                " the best rival has {rival:,}."
            )
            gain = forecast.favor_worth(name, more) - forecast.favor_worth(name, fewer)
            yield Edge(
                gain, fault, merit.fill(favor=favor.title, more=more, fewer=fewer, rival=rival)
            )


def _cards(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    for card in view.bonus:
        fewer, more = (BONUS_CARDS[card].worth(it.player, view.rules) for it in (worse, better))
        fault = text("It does too little for your bonus cards.")
        merit = text("{better} would make your card {card} pay {more}, rather than {fewer}.")
        yield Edge(more - fewer, fault, merit.fill(card=card_name(card), more=more, fewer=fewer))


def _doors(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    gain = better.merits.prospects - worse.merits.prospects
    for fault, merit in door_differences(view, worse.player.castle, better.player.castle):
        yield Edge(gain, fault, merit)
        return


def _money(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    more, fewer = better.player.money, worse.player.money
    dear, cheap = (it.ware.price if it.ware else 0 for it in (worse, better))
    gain = forecast_of(view).cash(more) - forecast_of(view).cash(fewer)
    if more > fewer and not (
        better.built and "outdoor" in [it.kind for it in better.built.completed]
    ):
        fault = text("It leaves you {money:,} marks, and you could have more.", money=fewer)
        merit = text("{better} would leave you {more:,} marks, against {fewer:,}.")
        yield Edge(gain, fault, merit.fill(more=more, fewer=fewer))
    if dear > cheap and view.seat != view.builder:
        builder = forecast_of(view, view.builder)
        gain = forecast_of(view).rivalry * (builder.income(dear) - builder.income(cheap))
        fault = text("It hands the Master Builder {price:,}.", price=dear)
        merit = text("{better} would hand the Master Builder {fewer:,} less to spend.")
        yield Edge(gain, fault, merit.fill(fewer=dear - cheap))


def _swans(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    fewer, more = (swan_points(it.player.swans) for it in (worse, better))
    merit = text("{better} would bring your swans to {more} points, against {fewer}.")
    yield Edge(more - fewer, text("It misses some swans."), merit.fill(more=more, fewer=fewer))


def _later(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    """What a tile earns after this move: by its stack, by what it counts, or by a passage."""
    ours, theirs = worse.merits, better.merits
    if worse.built and worse.built.tile.kind == "passage" and not better.built:
        fault = text("It uses up a passage that could earn more later.")
        yield Edge(
            forecast_of(view).passage, fault, text("{better} would keep the passage for later.")
        )
    if not better.built:
        return
    room, fault = better.built.tile.room, text("Another tile would earn more by the end.")
    gain, left = theirs.later_points - ours.later_points, view.stacks.get(stack_of(room))
    if forecast_of(view).counting(room) >= gain / 2 > 0:
        merit = text("{better} would go on to score {bonus} for each {kinds} room that you build.")
        yield Edge(
            gain, fault, merit.fill(bonus=room.bonus, kinds=listed(KINDS[it] for it in room.icons))
        )
    elif left == 0:
        yield Edge(
            gain, fault, text("{better} would score 2 more at the end, as its stack is empty.")
        )
    elif left:
        merit = counted(
            "{better} would score 2 more if its stack runs out, and {n} tile is left in it.",
            "{better} would score 2 more if its stack runs out, and {n} tiles are left in it.",
            left,
        )
        yield Edge(gain, fault, merit)
    if theirs.passage > 0:
        merit = text("{better} would let a secret passage follow at once.")
        fault = text("It misses a good secret passage.")
        yield Edge(theirs.passage - max(0, ours.passage), fault, merit)


def _market(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    """What is left for sale: to the next rival, or to this seat in the next round."""
    for_sale = {
        it.room: (it, price) for it, price in zip(view.market, view.prices, strict=True) if it
    }
    bought, wanted = (it.ware.room if it.ware else None for it in (worse, better))
    if view.phase != Phase.TURN or bought == wanted or view.seat is None:
        return
    if view.seat == view.builder:
        if bought in for_sale and len(view.players) == 2 and not view.last_round:
            merit = text(
                "{better} would leave the {room} for the next round, when you choose first and it"
                " has 1,000 more on it."
            )
            yield Edge(
                _SLIGHT,
                text("That room could have waited."),
                merit.fill(room=for_sale[bought][0].room.title),
            )
        return
    rival = forecast_of(view, (view.seat + 1) % len(view.players))
    purse = rival.player.money
    if rival.seat == view.builder and worse.ware:
        purse += worse.ware.price
    offers = {}
    for room, (offer, price) in for_sale.items():
        places = PlaceRater(rival).places(room)
        if room != bought and places and price <= purse + offer.coins:
            value, built = places[0]
            offers[room] = (
                value + rival.income(max(offer.coins - price, -rival.player.money)),
                built.points,
                price,
            )
    if wanted in offers:
        value, points, price = offers.pop(wanted)
        others = max([rival.income(BANK_GIFT), *(it[0] for it in offers.values())])
        merit = counted(
            "{better} would keep that room from the next player, who could buy it for {price:,}"
            " and score {n} point.",
            "{better} would keep that room from the next player, who could buy it for {price:,}"
            " and score {n} points.",
            points,
        )
        fault = text("It leaves the next player a room that suits them well.")
        yield Edge(value - others, fault, merit.fill(price=price))
