"""The expert's opinion of the moves open to a seat."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import fmean

from tycoonkit.castles.bots.forecast import TIE_BREAK, WEIGHTS, Forecast, Weights
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.bots.pricing import priced
from tycoonkit.castles.components import BANK_GIFT, MOST_ON_DECK
from tycoonkit.castles.ending import EMPTY_STACK_POINTS, swan_points
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Sell, Stack, Take
from tycoonkit.castles.rewards import downstairs_points
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View, Ware, open_claims, other_moves, swan_sales

Rated = tuple[float, Move]


def rated_moves(view: View, weights: Weights = WEIGHTS) -> list[Rated]:
    """The moves worth a thought, best first, with the points that each should gain by the end.

    Only a few places of each tile are listed. A seat that is not to move gets none.
    """
    if view.seat is None or view.seat != view.to_move:
        return []
    forecast = Forecast(view, view.seat, weights)
    rated: list[Rated]
    match view.phase:
        case Phase.PRICE:
            rated = [*priced(view, weights)]
        case Phase.KEEP:
            worth = {card: forecast.card_worth(card) for card in view.drawn}
            keeps = (move for move in other_moves(view) if isinstance(move, Keep))
            rated = [(sum(worth[card] for card in keep.cards), keep) for keep in keeps]
        case Phase.SEARCH:
            rated = list(_stackings(forecast))
        case Phase.TURN if claims := open_claims(view):
            rated = [(_claim(forecast, claim), claim) for claim in claims]
        case _:
            rated = _turn(forecast)
    return sorted(rated, key=lambda pair: -pair[0])


def purchases(view: View) -> Iterator[tuple[Ware, Sell | None]]:
    """Each tile within reach, and the least sale of swans that it needs first, if any."""
    wares = view.wares()
    yield from ((ware, None) for ware in wares)
    for sale in [] if view.turn.acted else _sales(view):
        richer = view.me._replace(money=view.me.money + sale_price(len(sale.swans)))
        players = tuple(richer if at == view.seat else it for at, it in enumerate(view.players))
        before, wares = wares, replace(view, players=players).wares()
        yield from ((ware, sale) for ware in wares if ware not in before)


def _sales(view: View) -> list[Sell]:
    """For each number of swans, fewest first, the sale that leaves the best sets."""
    sales = swan_sales(view) if view.phase == Phase.TURN else []
    sales.sort(key=lambda sale: (len(sale.swans), swan_points(_after(view, sale))))
    return list({len(sale.swans): sale for sale in sales}.values())


def _after(view: View, sale: Sell | None) -> tuple[str, ...]:
    return tuple((Counter(view.me.swans) - Counter(sale.swans if sale else ())).elements())


def _turn(forecast: Forecast) -> list[Rated]:
    """A passage or a sale leaves the action to come, so it is rated together with the best one."""
    view, rater = forecast.view, PlaceRater(forecast)
    paying = view.phase == Phase.TURN and not view.turn.acted
    actions: list[Rated] = [(forecast.income(BANK_GIFT), Take()) if paying else (0.0, Pass())]
    extras: list[Rated] = []
    for ware, sale in purchases(view):
        places, gain = rater.places(ware.room), purchase_gain(forecast, ware, sale)
        rated = extras if ware.room.kind == "passage" else actions
        rated += [(value + gain, sale or Build.of(built.tile)) for value, built in places]
    if view.turn.acted:
        extras += [(exchange(forecast, sale) - _patience(forecast), sale) for sale in _sales(view)]
    best = max(value for value, _ in actions)
    rated = actions + [(best + value - TIE_BREAK, move) for value, move in extras]
    # One sale can pay for several rooms, and keeps the value of the best.
    values = {move: value for value, move in sorted(rated, key=lambda pair: pair[0])}
    return [(value, move) for move, value in values.items()]


def _patience(forecast: Forecast) -> float:
    """Swans can still be sold on the turn that needs the money, so an early sale must be good."""
    return forecast.weights.turn if forecast.turns else 0


def exchange(
    forecast: Forecast, sale: Sell | None, marks: int = 0, swans: tuple[str, ...] = ()
) -> float:
    """The gain from a sale, if any, and from these marks and swans."""
    marks += sale_price(len(sale.swans)) if sale else 0
    swan_worth = forecast.swan_worth(_after(forecast.view, sale) + swans) - forecast.swan_worth(
        forecast.player.swans
    )
    return forecast.income(marks) + swan_worth


def purchase_gain(forecast: Forecast, ware: Ware, sale: Sell | None) -> float:
    """All that a purchase changes but the castle, the Master Builder's takings included."""
    view, worth = forecast.view, exchange(forecast, sale, ware.coins - ware.price, ware.swans)
    if view.builder == forecast.seat:
        return worth
    builder = Forecast(view, view.builder, forecast.weights)
    return worth - forecast.rivalry * builder.income(ware.price)


def _claim(forecast: Forecast, claim: Claim) -> float:
    view, reward = forecast.view, claim.reward
    if reward in ("activity", "living"):
        assert view.turn.cellar
        return downstairs_points(view.turn.cellar, reward).points
    if reward == "ring":
        return _ring(forecast, claim.size)
    if reward == "sleeping":
        most = min(MOST_ON_DECK, view.stacks[claim.size])
        return forecast.rewards[reward] + max(0, _thinning(forecast, claim.size, most))
    if reward == "food" and reward in view.turn.rewards and set(view.turn.rewards) != {reward}:
        return 0  # the other rewards first: they may change what the extra turn should buy
    return forecast.rewards[reward]


def _ring(forecast: Forecast, size: int) -> float:
    """A guess at a stack's best room, from the rooms of its size that have not been seen."""
    view = forecast.view
    seen = {tile.name for player in view.players for tile in player.castle.tiles}
    seen |= {offer.room.name for offer in view.market if offer}
    rooms = [it for it in view.rules.tile_set if it.size == size and it.name not in seen]
    upstairs = [room for room in rooms if room.kind != "downstairs"] or rooms
    rater, sample = PlaceRater(forecast), upstairs[:: max(1, len(upstairs) // 2)][:2]
    values = [max((value for value, _ in rater.places(it)), default=0) for it in sample] or [0]
    return fmean(values) + 0.5 * min(view.stacks[size], 4)


def _thinning(forecast: Forecast, size: int, count: int) -> float:
    """The gain from making a stack likelier to end up empty."""
    view = forecast.view
    thinner = replace(view, stacks={**view.stacks, size: view.stacks[size] - count})
    likelier = Forecast(thinner, forecast.seat, forecast.weights).emptying(size)
    return EMPTY_STACK_POINTS * (likelier - forecast.emptying(size)) * forecast.lead_in(size)


def _stackings(forecast: Forecast) -> Iterator[Rated]:
    """Rooms go on the deck to empty their stack, or if they suit this castle above the others."""
    view = forecast.view
    seats = range(len(view.players))
    raters = [PlaceRater(Forecast(view, seat, forecast.weights)) for seat in seats]

    def edge(room: Room) -> float:
        gains = [max((value for value, _ in it.places(room)), default=0) for it in raters]
        mine = gains.pop(forecast.seat)
        return (mine - fmean(gains or [0])) / len(seats)

    edges = {room.name: edge(room) if view.rounds_left else 0 for room in view.looking_at}
    yield 0.0, Pass()
    for move in other_moves(view):
        if isinstance(move, Stack):
            suits = sum(edges[name] * 0.9**depth for depth, name in enumerate(move.rooms))
            yield suits + _thinning(forecast, view.turn.stack, len(move.rooms)), move
