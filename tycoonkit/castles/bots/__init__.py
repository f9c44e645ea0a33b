"""Opponents. A bot is a function of a seat's view and a random generator, and returns a move."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from types import MappingProxyType
from typing import TypeVar

from tycoonkit.castles.bots import reasons
from tycoonkit.castles.bots.evaluation import purchases, rated_moves
from tycoonkit.castles.bots.master import SEARCH
from tycoonkit.castles.components import MOST_ON_DECK
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.rewards import downstairs_points
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View, open_claims, other_moves, preview
from tycoonkit.core.bots import Reasoning
from tycoonkit.core.game import Bot
from tycoonkit.core.text import Text, text

Merit = TypeVar("Merit", float, tuple[int, ...])

# Between rewards that score the same at once, `greedy` takes the one that comes later here.
_REWARDS = ("activity", "living", "sleeping", "corridor", "utility", "outdoor", "food", "ring")

_GREEDY_REASONS = {
    Take: text("Nothing that it can afford would score, so it takes the money."),
    Price: text("The more points a room prints, the more it costs."),
    Keep: text("This choice of bonus cards would pay most if the game ended now."),
    Claim: text("No other reward scores more at once."),
    Stack: text("No other choice prints more points."),
    Sell: text("It sells swans to afford the tile that scores most."),
    Pass: text("Nothing more would score now."),
}


def random(view: View, rng: Random) -> Move:
    """Any kind of move, each tile on offer being one kind, and then any move of that kind."""
    if view.phase == Phase.PRICE:
        rooms = [offer.room for offer in view.market[view.priced :] if offer]
        return Price(rng.sample(rooms, len(rooms)))
    others = list(other_moves(view))
    kinds: list[Room | type] = [ware.room for ware in view.wares()]
    kinds += dict.fromkeys(map(type, others))
    for kind in rng.sample(kinds, len(kinds)):
        if isinstance(kind, type):
            return rng.choice([move for move in others if type(move) is kind])
        if places := view.castle.placements(kind):
            return Build.of(rng.choice(places))
    raise AssertionError("The seat to move always has a move.")


def gentle(view: View, rng: Random) -> Move:
    """The cheapest room, in any place that loses no points. It often rests, and sells cheap."""
    if view.phase == Phase.PRICE:
        rooms = [offer.room for offer in view.market[view.priced :] if offer]
        return Price(sorted(rooms, key=lambda room: room.points))
    if view.phase != Phase.TURN or open_claims(view):
        return greedy(view, rng)
    if _resting(view):
        return Take()
    for ware in sorted(view.wares(), key=lambda ware: ware.price):
        options = [] if ware.room.piece else view.options(ware.room)
        if harmless := [built for built in options if built.points >= 0]:
            return Build.of(rng.choice(harmless).tile)
    return greedy(view, rng)


def greedy(view: View, rng: Random) -> Move:
    """The most points now that it can afford, or else money. It prices by printed points."""
    match view.phase:
        case Phase.PRICE:
            rooms = [offer.room for offer in view.market[view.priced :] if offer]
            return Price(sorted(rooms, key=lambda room: -room.points))
        case Phase.SEARCH:
            return Stack(sorted(view.looking_at, key=lambda room: -room.points)[:MOST_ON_DECK])
        case Phase.KEEP:
            keeps = (move for move in other_moves(view) if isinstance(move, Keep))
            return _best(((_kept(view, keep), keep) for keep in keeps), rng)
    if view.phase == Phase.TURN and (claims := open_claims(view)):
        return _best(((_claimed(view, claim), claim) for claim in claims), rng)
    return _best(_scoring_moves(view), rng)


def expert(view: View, rng: Random) -> Move:
    """Looks to the end of the game: rewards, open doors, money, favors, cards, swans and moats."""
    return _best(rated_moves(view), rng)


def _resting(view: View) -> bool:
    return view.round % 3 == 0 and not view.turn.acted


def _gentle_reason(view: View, move: Move) -> Text:
    if isinstance(move, Take) and _resting(view):
        return text("Every third round it rests, and takes the money.")
    if isinstance(move, Price):
        return text("The more points a room prints, the less it costs.")
    if isinstance(move, Build) and view.phase == Phase.TURN and not open_claims(view):
        built = preview(view, move)
        if not built.tile.room.piece:
            sentence = text("The {room} is the cheapest room that fits and loses no points.")
            return sentence.fill(room=built.tile.room.title)
    return _greedy_reason(view, move)


def _greedy_reason(view: View, move: Move) -> Text:
    if isinstance(move, Build):
        return reasons.scoring(preview(view, move))
    return _GREEDY_REASONS[type(move)]


def _master_reason(view: View, move: Move) -> Text:
    rated = rated_moves(view)
    if (rated[0][0], move) in rated:
        return reasons.why(view, move)
    if isinstance(move, Build):
        sentence = text("Played ahead, the {room} here did better than the obvious move.")
        return sentence.fill(room=preview(view, move).tile.room.title)
    return text("Played ahead, this did better than the obvious move.")


def _best(rated: Iterable[tuple[Merit, Move]], rng: Random) -> Move:
    moves = list(rated)
    top = max(merit for merit, _ in moves)
    tied = list(dict.fromkeys(move for merit, move in moves if merit == top))
    return tied[0] if len(tied) == 1 else rng.choice(tied)


def _kept(view: View, keep: Keep) -> tuple[int, ...]:
    cards = [BONUS_CARDS[card] for card in keep.cards]
    worth = sum(card.worth(view.me, view.rules) for card in cards)
    return worth, sum(card.points for card in cards)


def _claimed(view: View, claim: Claim) -> tuple[int, ...]:
    points = 0
    if view.turn.cellar and claim.reward in ("activity", "living"):
        points = downstairs_points(view.turn.cellar, claim.reward).points
    return points, _REWARDS.index(claim.reward), claim.size


def _scoring_moves(view: View) -> Iterator[tuple[tuple[int, ...], Move]]:
    """By points, then rooms completed, then cheapness. A useful passage is free, so it is first."""
    paying = view.phase == Phase.TURN and not view.turn.acted
    # Once money buys nothing more, a tile that scores nothing is better: it may open new doors.
    thrift = 1 if view.me.money < max(view.prices) else -1
    yield ((0, 0, thrift * 99, 0), Take()) if paying else ((0, 0, 0, -1), Pass())
    for ware, sale in purchases(view):
        options = view.options(ware.room)
        top = max(((it.points, len(it.completed)) for it in options), default=(0, 0))
        free = ware.room.kind == "passage"
        if not free or top > (0, 0):
            for built in options:
                if (built.points, len(built.completed)) == top:
                    yield (free, *top, ware.coins - ware.price), sale or Build.of(built.tile)


BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "random": random,
        "gentle": Reasoning("gentle", gentle, _gentle_reason),
        "greedy": Reasoning("greedy", greedy, _greedy_reason),
        "expert": Reasoning("expert", expert, reasons.why),
        "master": Reasoning("master", SEARCH, _master_reason),
    }
)
