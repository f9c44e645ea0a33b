"""What any move should gain by the end, without playing ahead. The scale is `rated_moves`'s."""

from __future__ import annotations

from dataclasses import replace

from tycoonkit.castles.bots.evaluation import exchange, purchase_gain, rated_moves
from tycoonkit.castles.bots.forecast import WEIGHTS, Forecast, room_pay
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.bots.pricing import priced
from tycoonkit.castles.components import BANK_GIFT
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.moves import Build, Keep, Move, Price, Sell, Stack, Take
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.view import View, Ware, preview

# Measured in the expert's games, halfway between what a card pays when it is held and when it is
# not: building for a card costs something elsewhere.
_A_TURN = {"stairs": 0.35, "hallways": 0.1, "completed": 0.33, "entrances": 0.3, "corridor": 0.25}
_STEERING, _DOWNSTAIRS_STEERING = 1.1, 0.6  # rooms bought for a card, over a share by chance
_MARKET_SHARE = 0.25  # of the rooms now for sale that a card counts
_USUAL_MONEY_CARD = 3.0


def forecast_of(view: View, seat: int | None = None) -> Forecast:
    seat = view.seat if seat is None else seat
    assert seat is not None
    return Forecast(view, seat, WEIGHTS)


def estimate(view: View, move: Move) -> float:
    """A claim gets 0, since the other rewards are still to come and only playing on can tell."""
    forecast = forecast_of(view)
    match move:
        case Keep(cards):
            return sum(card_worth(view, card) for card in cards)
        case Price():
            return max(value for value, _ in priced(after_prices(view, move), WEIGHTS))
        case Stack():
            return next(value for value, other in rated_moves(view) if other == move)
        case Take():
            return forecast.income(BANK_GIFT)
        case Sell():
            return exchange(forecast, move) + best_action(after_sale(view, move))[0]
        case Build():
            built = preview(view, move)
            gain = sum(PlaceRater(forecast).merits_of(built))
            gain += purchase_gain(forecast, ware_of(view, move), None)
            return gain + best_action(view)[0] if built.tile.kind == "passage" else gain
    return 0.0


def best_action(view: View) -> tuple[float, Move | None]:
    """The best tile or money still to be had in this turn, passages and sales apart."""
    plain = replace(view, turn=view.turn._replace(rewards=()))
    actions = (it for it in rated_moves(plain) if not is_extra(view, it[1]))
    return next(actions, (0.0, None))


def is_extra(view: View, move: Move) -> bool:
    """Whether a move is made beside the turn's action: a sale, or a passage."""
    if isinstance(move, Build):
        return view.rules.tile_set[move.room].kind == "passage"
    return isinstance(move, Sell)


def ware_of(view: View, move: Build) -> Ware:
    return next(ware for ware in view.wares() if ware.room.name == move.room)


def after_prices(view: View, move: Price) -> View:
    waiting = {offer.room.name: offer for offer in view.market[view.priced :] if offer}
    chosen = [waiting.pop(name) for name in move.rooms]
    market = (*view.market[: view.priced], *chosen, *waiting.values())
    return replace(view, market=market, priced=view.priced + len(chosen))


def after_sale(view: View, sale: Sell) -> View:
    swans = list(view.me.swans)
    for colour in sale.swans:
        swans.remove(colour)
    me = view.me._replace(money=view.me.money + sale_price(len(sale.swans)), swans=tuple(swans))
    players = tuple(me if seat == view.seat else it for seat, it in enumerate(view.players))
    turn = view.turn._replace(swans_sold=view.turn.swans_sold + len(sale.swans))
    return replace(view, players=players, turn=turn)


def card_worth(view: View, name: str) -> float:
    """What a bonus card should add by the end, given the rooms that can still come up."""
    forecast = forecast_of(view)
    so_far, turns = forecast.card_so_far(name, view.me), forecast.turns
    if not turns or name in ("all-kinds", "all-sizes"):
        return so_far
    if name == "money":
        lasting = 1 / (1 + turns / 2)  # the share of today's purse that tells of the last one
        return (
            lasting * BONUS_CARDS[name].worth(view.me, view.rules)
            + (1 - lasting) * _USUAL_MONEY_CARD
        )
    worth = so_far + _A_TURN.get(name, 0) * turns
    if name in ("completed", "entrances"):
        return worth
    for_sale = sum(room_pay(name, offer.room, view.rules) for offer in view.market if offer)
    steering = _DOWNSTAIRS_STEERING if name == "downstairs" else _STEERING
    buyers = len(view.players) if len(view.players) > 1 else len(view.market)
    return worth + steering * (_MARKET_SHARE * for_sale + _pay_to_come(view, name) / buyers)


def _pay_to_come(view: View, name: str) -> float:
    """What the card would pay for all the rooms that the deck should yet bring."""
    seen = {tile.name for player in view.players for tile in player.castle.tiles}
    seen |= {offer.room.name for offer in view.market + view.gone if offer}
    unseen: list[Room] = [
        room
        for room in view.rules.tile_set
        if room.name not in seen and (view.rules.new_rooms or not room.swans)
    ]
    drawn_a_round = len(view.players) if len(view.players) > 1 else len(view.market)
    draws = min(view.deck_size, view.rounds_left * drawn_a_round) / len(SIZES)
    total = 0.0
    for size in SIZES:
        if pays := [room_pay(name, room, view.rules) for room in unseen if room.size == size]:
            total += min(view.stacks[size], draws) * sum(pays) / len(pays)
    return total
