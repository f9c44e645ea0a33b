"""Things to choose from, as a scene describes them: rooms, bonus cards, rewards and swans."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from tycoonkit.castles.art import tiles
from tycoonkit.castles.art.pictures import effect
from tycoonkit.castles.components import SWAN_COLOURS
from tycoonkit.castles.rooms import KINDS, Room
from tycoonkit.castles.state import Offer
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.framework.commands import Words


class SwanIcon(TypedDict):
    colour: str
    label: Words


class MarketTerms(TypedDict):
    """What a room in the market costs, and what comes with it."""

    price: str | None
    coins: str | None
    swans: list[SwanIcon]


class ChoiceScene(TypedDict):
    id: str
    name: Words
    about: NotRequired[Words]
    svg: NotRequired[str]
    swan: NotRequired[str]  # a colour, for a swan
    terms: NotRequired[MarketTerms]
    note: NotRequired[Words | None]
    faded: NotRequired[bool]


def room_choice(room: Room) -> ChoiceScene:
    return ChoiceScene(id=room.name, name=room.title, about=describe(room), svg=tiles.card(room))


def market_choice(offer: Offer, price: int | None) -> ChoiceScene:
    terms = MarketTerms(
        price=f"{price:,}" if price else None,
        coins=f"{offer.coins:,}" if offer.coins else None,
        swans=[SwanIcon(colour=colour, label=swan_name(colour)) for colour in offer.swans],
    )
    return {**room_choice(offer.room), "terms": terms}


def describe(room: Room) -> Text:
    if room.piece:
        return room.title
    return counted(
        "{room}: {kind}, {size} sq ft, {n} point. {effect}",
        "{room}: {kind}, {size} sq ft, {n} points. {effect}",
        room.points,
        room=room.title,
        kind=KINDS[room.kind],
        size=room.size,
        effect=effect(room),
    )


def swan_name(colour: str) -> Text:
    return text("{colour} swan", colour=SWAN_COLOURS[colour])
