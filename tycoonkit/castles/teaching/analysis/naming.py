"""A move in words, and hints that lead to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from tycoonkit.castles.castle import Built, floor_plan
from tycoonkit.castles.components import swans_named
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Price, Sell, Stack, Take
from tycoonkit.castles.rewards import downstairs_points
from tycoonkit.castles.rooms import KINDS, MOATS
from tycoonkit.castles.state import Phase
from tycoonkit.castles.teaching.hints import build_hints
from tycoonkit.castles.view import View, preview
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.teach.lesson import Words

SIDES = {"N": text("north"), "E": text("east"), "S": text("south"), "W": text("west")}
REWARDS = {
    "food": text("another turn"),
    "outdoor": text("10,000 marks"),
    "utility": text("a bonus card"),
    "corridor": text("a free hallway or stairs"),
    "sleeping": text("a choice of rooms for the deck"),
}


def name(view: View, move: Move) -> Text:
    match move:
        case Build():
            return _build_name(preview(view, move))
        case Take():
            return text("Take 5,000")
        case Price(rooms):
            tags = (price_tag(view, move, room) for room in rooms)
            return listed(tags)
        case Keep(cards):
            return text("Keep {cards}", cards=listed(map(card_name, cards)))
        case Claim():
            return text("Claim {reward}", reward=reward_name(view, move))
        case Stack(rooms):
            titles = [view.rules.tile_set[room].title for room in rooms]
            if len(titles) == 1:
                return text("{room} on the deck", room=titles[0])
            return text("{top} on the deck, over {under}", top=titles[0], under=titles[1])
        case Sell(swans):
            sentence = counted(
                "Sell {n} swan for {money:,}: {colours}",
                "Sell {n} swans for {money:,}: {colours}",
                len(swans),
            )
            return sentence.fill(money=sale_price(len(swans)), colours=swans_named(swans))
    return text("End turn") if view.phase == Phase.TURN else text("Decline the reward")


def _build_name(built: Built) -> Text:
    sentence = counted("{place}, for {n} point", "{place}, for {n} points", built.points)
    return sentence.fill(place=turned_place(built))


def turned_place(built: Built) -> Text:
    """With the doors left free, which tell apart the ways in which it could be turned."""
    if sides := _free_sides(built):
        return text("{place} (opening {sides})", place=place(built), sides=sides)
    return place(built)


def _free_sides(built: Built) -> Text | None:
    tile, joins = built.tile, floor_plan(built.castle).joins
    free = {side for x, y, side in tile.doors if (x, y, side) not in joins}
    if not free or tile.room.piece:
        return None
    return listed(word for side, word in SIDES.items() if side in free)


def place(built: Built) -> Text:
    """The tile and where it goes, as in "Kitchen north of the Foyer"."""
    tile = built.tile
    if tile.kind == "moat":
        side = next(side for side, moat in MOATS.items() if moat[1:4] == tile[1:4])
        return text("Moat on the {side} side", side=SIDES[side[0].upper()])
    first, *others = floor_plan(built.castle).met_by(tile)
    if tile.kind == "passage":
        sentence = text("{room} from the {one} to the {other}", room=tile.room.title)
        return sentence.fill(one=first.tile.room.title, other=others[0].tile.room.title)
    sentence = text("{room} {side} of the {other}", room=tile.room.title)
    return sentence.fill(side=SIDES[first.door[2]], other=first.tile.room.title)


def card_name(card: str) -> Text:
    return text("“{title}”", title=BONUS_CARDS[card].title)


def price_of(view: View, move: Price, room: str) -> int:
    return view.prices[view.priced + move.rooms.index(room)]


def price_tag(view: View, move: Price, room: str) -> Text:
    title = view.rules.tile_set[room].title
    return text("{room} {price:,}", room=title, price=price_of(view, move, room))


def reward_name(view: View, claim: Claim) -> Text:
    if claim.reward == "sleeping":
        return text("rooms of {size} sq ft for the deck", size=claim.size)
    if claim.reward == "ring":
        return text("a free room of {size} sq ft", size=claim.size)
    if claim.reward in REWARDS:
        return REWARDS[claim.reward]
    assert view.turn.cellar
    points = downstairs_points(view.turn.cellar, claim.reward).points
    sentence = counted("the {kind} reward of {n} point", "the {kind} reward of {n} points", points)
    return sentence.fill(kind=KINDS[claim.reward])


def hints(view: View, best: Move) -> Iterator[Words]:
    """Each leaves a choice to make, since a hint does not count as being shown the answer."""
    match best:
        case Build():
            yield from (it.sentence for it in build_hints(preview(view, best)) if it.move is None)
        case Take():
            yield text("Think of what you will want to buy next, and of what you can pay.")
        case Price(rooms):
            yield text("See what each rival can afford, and which room would score most for them.")
            if len(rooms) > 2:
                title, price = view.rules.tile_set[rooms[-1]].title, price_of(view, best, rooms[-1])
                yield text("Try the {room} at {price:,}.", room=title, price=price)
        case Keep():
            yield text("Count what each card pays now, and how many rooms for it may yet come.")
        case Claim():
            yield text("Think of what each reward would let you do before the turn ends.")
        case Stack(rooms):
            yield text("Which rooms suit your castle best? And who gains if this stack runs out?")
            yield counted("Put {n} room on the deck.", "Put {n} rooms on the deck.", len(rooms))
        case Sell():
            yield text("A little more money would be worth more than some of your swans.")
        case _:
            yield text("You need not use all that is on offer.")


def any_of(kinds: Sequence[str]) -> Text:
    names = (KINDS[kind] for kind in kinds)
    return reduce(lambda a, b: text("{first} or {second}", first=a, second=b), names)
