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
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.state import Phase, Player
from tycoonkit.castles.teaching.analysis.doors import door_differences
from tycoonkit.castles.teaching.analysis.estimates import forecast_of, ware_of
from tycoonkit.castles.teaching.analysis.naming import REWARDS, any_of, card_name
from tycoonkit.castles.view import View, Ware, preview
from tycoonkit.core.text import Text, counted, signed, text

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
    finders = [_points, _rewards, _favors, _cards, _doors, _money, _swans, _later, _passages]
    finders += [_waiting, _denial]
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
        "{better} would score {n} point{gained}, against {fewer}{lost}.",
        "{better} would score {n} points{gained}, against {fewer}{lost}.",
        more,
    )
    details: dict[str, Text | str] = {"gained": "", "lost": ""}
    if line := max([*lost, *missed], key=lambda it: abs(it.points), default=None):
        detail = text(" ({reason}: {points})", reason=line.sentence, points=signed(line.points))
        details["lost" if line in lost else "gained"] = detail
    if lost:
        fault = text(
            "You lost {points}: {reason}.", points=-lost[0].points, reason=lost[0].sentence
        )
    elif not fewer:
        fault = text("It scores nothing.")
    yield Edge(more - fewer, fault, merit.fill(fewer=fewer, **details))


def _rewards(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    worths = forecast_of(view).rewards
    done = [tile.kind for tile in worse.built.completed] if worse.built else []
    had_corridor = view.turn.had_corridor  # that reward is given once in a turn
    for tile in better.built.completed if better.built else ():
        if tile.kind in done or (tile.kind == "corridor" and had_corridor):
            continue
        had_corridor |= tile.kind == "corridor"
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
                "{better} would put your count for the favor “{favor}” at {more:,}, rather than"
                " {fewer:,}; the best rival has {rival:,}."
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
    differences = door_differences(view, worse.player.castle, better.player.castle)
    for share, (fault, merit) in zip((1, 1 / 3), differences, strict=False):
        yield Edge(share * gain, fault, merit)


def _money(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    more, fewer = better.player.money, worse.player.money
    dear, cheap = (it.ware.price if it.ware else 0 for it in (worse, better))
    gain = forecast_of(view).cash(more) - forecast_of(view).cash(fewer)
    completed = [tile.kind for tile in better.built.completed] if better.built else []
    if more > fewer and "outdoor" not in completed:  # which is told as a reward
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
    """What a tile earns after this move: by what it counts, or by its stack."""
    if not better.built:
        return
    room, fault = better.built.tile.room, text("Another tile would earn more by the end.")
    gain = better.merits.later_points - worse.merits.later_points
    left = view.stacks.get(stack_of(room))
    if forecast_of(view).counting(room) >= gain / 2 > 0:
        merit = text("{better} would go on to score {bonus} for each {kinds} room that you build.")
        yield Edge(gain, fault, merit.fill(bonus=room.bonus, kinds=any_of(room.icons)))
        return
    if left is None:
        return
    if room.piece or view.phase == Phase.RING:
        left -= 1  # this tile is still in its stack
    merit = counted(
        "{better} would score 2 more if its stack runs out, and {n} tile is left in it.",
        "{better} would score 2 more if its stack runs out, and {n} tiles are left in it.",
        left,
    )
    if not left:
        merit = text("{better} would score 2 more at the end, as its stack is empty.")
    yield Edge(gain, fault, merit)


def _passages(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    if worse.built and worse.built.tile.kind == "passage" and not better.built:
        fault = text("It uses up a passage that could earn more later.")
        merit = text("{better} would keep the passage for later.")
        yield Edge(forecast_of(view).passage, fault, merit)
    if better.merits.passage > 0:
        fault = text("It misses a good secret passage.")
        merit = text("{better} would let a secret passage follow at once.")
        yield Edge(better.merits.passage - max(0, worse.merits.passage), fault, merit)


def _waiting(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    """At a table of two, the Master Builder buys last in this round and first in the next."""
    buys_again = len(view.players) == 2 and view.seat == view.builder and not view.last_round
    room = _market_room(view, worse)
    if buys_again and room and room != _market_room(view, better):
        merit = text(
            "{better} would leave the {room} for the next round, when you choose first and it"
            " has 1,000 more on it."
        )
        yield Edge(_SLIGHT, text("That room could have waited."), merit.fill(room=room.title))


def _denial(view: View, worse: Action, better: Action) -> Iterator[Edge]:
    """The better move's room is the one that the next player would most like to buy."""
    bought, wanted = _market_room(view, worse), _market_room(view, better)
    if view.seat is None or view.seat == view.builder or wanted in (None, bought):
        return
    rival = forecast_of(view, (view.seat + 1) % len(view.players))
    takings = worse.ware.price if worse.ware and rival.seat == view.builder else 0
    gains, merits = {}, {}
    for offer, price in zip(view.market, view.prices, strict=True):
        if not offer or offer.room == bought or price > rival.player.money + takings + offer.coins:
            continue
        for value, built in PlaceRater(rival).places(offer.room)[:1]:
            gains[offer.room] = value + rival.income(takings + offer.coins - price)
            merits[offer.room] = counted(
                "{better} would keep that room from the next player, who could buy it for {price:,}"
                " and score {n} point.",
                "{better} would keep that room from the next player, who could buy it for {price:,}"
                " and score {n} points.",
                built.points,
                price=price,
            )
    if wanted in gains:
        gain = gains.pop(wanted) - max([rival.income(takings + BANK_GIFT), *gains.values()])
        fault = text("It leaves the next player a room that suits them well.")
        yield Edge(forecast_of(view).rivalry * gain, fault, merits[wanted])


def _market_room(view: View, action: Action) -> Room | None:
    if action.ware and not action.ware.room.piece and view.phase == Phase.TURN:
        return action.ware.room
    return None
