"""The things that a player can be in the middle of, other than building."""

from __future__ import annotations

from collections.abc import Sequence

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import MOST_ON_DECK, MOST_SWANS_SOLD
from tycoonkit.castles.ending import swan_points
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.moves import Keep, Move, Pass, Price, Sell, Stack
from tycoonkit.castles.state import Offer, Phase
from tycoonkit.castles.view import View
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.board.task import BoardTask
from tycoonkit.widgets.castles.choices import (
    ChoiceScene,
    describe,
    market_choice,
    room_choice,
    swan_name,
)
from tycoonkit.widgets.castles.held import HeldScene, Remark
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.scores.receipt import ReceiptScene


class Task(BoardTask[View, Move]):
    """Waiting for somebody else. A subclass supplies its own parts of the scene."""

    sorting = False  # whether the choices can be dragged into another order

    def tap(self, card: str) -> None:
        self.toggle(card)

    def drop(self, card: str, at: int) -> None: ...

    def choose(self, spot: int) -> None: ...

    def prompt(self) -> Text:
        """`{name}` stands for the player to move."""
        return _WAITING[self.view.phase]

    def choices(self) -> list[ChoiceScene]:
        return self._market(self.view.market, priced=self.view.phase != Phase.PRICE)

    def pieces(self) -> list[Button]:
        return []

    def held(self) -> HeldScene | None:
        return None

    def receipt(self) -> ReceiptScene | None:
        return None

    def remark(self) -> Remark | None:
        for offer in self.view.market:
            if offer and offer.room.name in self.marked:
                return Remark(text=describe(offer.room))
        return None

    def actions(self) -> list[Button]:
        return []

    def _market(self, offers: Sequence[Offer | None], priced: bool = True) -> list[ChoiceScene]:
        return [
            market_choice(offer, price if priced else None)
            for price, offer in zip(self.view.prices, offers, strict=True)
            if offer
        ]


_WAITING = {
    Phase.KEEP: text("{name} is choosing bonus cards…"),
    Phase.PRICE: text("{name} is setting the prices…"),
    Phase.TURN: text("{name} is choosing what to build…"),
    Phase.CORRIDOR: text("{name} is placing a free corridor…"),
    Phase.SEARCH: text("{name} is looking through a stack…"),
    Phase.RING: text("{name} is choosing a free room…"),
    Phase.OVER: text("The game is over."),
}


class Keeping(Task):
    @property
    def _count(self) -> int:
        return max(1, len(self.view.drawn) - 1)

    def tap(self, card: str) -> None:
        if card in self.view.drawn:
            self.toggle(card, self._count)

    def suggest(self, move: Move) -> None:
        self.marked = list(move.cards) if isinstance(move, Keep) else []

    def move(self) -> Move | None:
        return Keep(self.marked) if len(self.marked) == self._count else None

    def prompt(self) -> Text:
        return counted(
            "{name}, keep {n} secret bonus card.",
            "{name}, keep {n} secret bonus cards.",
            self._count,
        )

    def choices(self) -> list[ChoiceScene]:
        choices = []
        for name in self.view.drawn:
            card = BONUS_CARDS[name]
            note = text("Worth {points} now", points=card.worth(self.view.me, self.view.rules))
            choices.append(ChoiceScene(id=name, name=card.title, note=note))
        return choices

    def remark(self) -> Remark:
        return Remark(text=text("They score when the game ends."), rule=rulebook.BONUS.id)

    def actions(self) -> list[Button]:
        label = counted("Keep {n} card", "Keep {n} cards", self._count)
        return [button(label, "confirm", style="primary", on=bool(self.move()))]


class Pricing(Task):
    """Tap two rooms to swap them, or drag one along the track."""

    sorting = True

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(view, names)
        self._order = [offer for offer in view.market[view.priced :] if offer]

    def _place(self, card: str) -> int | None:
        return next((at for at, it in enumerate(self._order) if it.room.name == card), None)

    def _marked_place(self) -> int | None:
        return self._place(self.marked[0]) if self.marked else None

    def tap(self, card: str) -> None:
        this, that = self._place(card), self._marked_place()
        if this is None or that is None:
            self.marked = [] if this is None else [card]
        else:
            self._order[this], self._order[that] = self._order[that], self._order[this]
            self.marked = []

    def drop(self, card: str, at: int) -> None:
        settled = sum(map(bool, self.view.market[: self.view.priced]))
        if (place := self._place(card)) is not None:
            self._order.insert(max(0, at - settled), self._order.pop(place))
            self.marked = []

    def suggest(self, move: Move) -> None:
        for at, name in enumerate(move.rooms if isinstance(move, Price) else ()):
            if (place := self._place(name)) is not None:
                self._order.insert(at, self._order.pop(place))

    def move(self) -> Move | None:
        return Price([offer.room for offer in self._order])

    def prompt(self) -> Text:
        return text("{name}, you are Master Builder. Drag the rooms, or tap two, to price them.")

    def choices(self) -> list[ChoiceScene]:
        return self._market([*self.view.market[: self.view.priced], *self._order])

    def remark(self) -> Remark:
        place = self._marked_place()
        advice = text("Rivals pay you. You choose last, and pay the bank.")
        if place is not None:
            advice = text("{room} Tap another room to swap their prices.")
            advice = advice.fill(room=describe(self._order[place].room))
        return Remark(text=advice, rule=rulebook.PRICE.id)

    def actions(self) -> list[Button]:
        return [button(text("Set these prices"), "confirm", style="primary")]


class Searching(Task):
    """The sleeping reward."""

    def tap(self, card: str) -> None:
        if any(room.name == card for room in self.view.looking_at):
            self.toggle(card, MOST_ON_DECK)

    def suggest(self, move: Move) -> None:
        self.marked = list(move.rooms) if isinstance(move, Stack) else []

    def move(self) -> Move | None:
        return Stack(self.marked) if self.marked else Pass()

    def prompt(self) -> Text:
        return text("{name}, pick up to two tiles to put on the deck.")

    def choices(self) -> list[ChoiceScene]:
        return [room_choice(room) for room in self.view.looking_at]

    def remark(self) -> Remark:
        advice = text("They come up for sale next round, the first that you pick first.")
        for room in self.view.looking_at:
            if self.marked and room.name == self.marked[-1]:
                advice = describe(room)
        return Remark(text=advice, rule=rulebook.REWARDS["sleeping"].id)

    def actions(self) -> list[Button]:
        count = len(self.marked)
        label = counted("Put {n} tile on the deck", "Put {n} tiles on the deck", count)
        return [button(label if count else text("Put none"), "confirm", style="primary")]


class Selling(Task):
    """A swan's id is its place among the player's swans."""

    def tap(self, card: str) -> None:
        if card in map(str, range(len(self.view.me.swans))):
            self.toggle(card, MOST_SWANS_SOLD - self.view.turn.swans_sold)

    def suggest(self, move: Move) -> None:
        self.clear()
        for colour in move.swans if isinstance(move, Sell) else ():
            places = (str(at) for at, its in enumerate(self.view.me.swans) if its == colour)
            self.marked.append(next(place for place in places if place not in self.marked))

    def move(self) -> Move | None:
        return Sell(self.view.me.swans[int(at)] for at in self.marked) if self.marked else None

    def prompt(self) -> Text:
        return text("{name}, pick the swans to sell.")

    def choices(self) -> list[ChoiceScene]:
        return [
            ChoiceScene(id=str(at), name=swan_name(colour), swan=colour)
            for at, colour in enumerate(self.view.me.swans)
        ]

    def remark(self) -> Remark:
        swans = self.view.me.swans
        kept = [colour for at, colour in enumerate(swans) if str(at) not in self.marked]
        worth = counted(
            "Your swans are worth {n} point. After this sale they would be worth {after}.",
            "Your swans are worth {n} points. After this sale they would be worth {after}.",
            swan_points(swans),
            after=swan_points(kept),
        )
        return Remark(text=worth, rule=rulebook.SWAN_TRADE.id)

    def actions(self) -> list[Button]:
        count = len(self.marked)
        label = text("Sell for {money:,}", money=sale_price(count))
        return [
            button(
                label if count else text("Pick a swan"), "confirm", style="primary", on=count > 0
            ),
            button(text("Cancel"), "switch", task="build"),
        ]
