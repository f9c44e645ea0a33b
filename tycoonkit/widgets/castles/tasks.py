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
from tycoonkit.core.text import counted, text
from tycoonkit.widgets.board.task import BoardTask
from tycoonkit.widgets.castles import site
from tycoonkit.widgets.framework.commands import Scene, button


class Task(BoardTask[View, Move]):
    """Waiting for somebody else."""

    def tap(self, card: str) -> None:
        self.toggle(card)

    def drop(self, card: str, at: int) -> None: ...

    def choose(self, spot: int) -> None: ...

    def scene(self) -> Scene:
        """The parts of the controller's scene that this task decides."""
        view = self.view
        rooms = [offer.room for offer in view.market if offer and offer.room.name in self.marked]
        return {
            "prompt": _WAITING[view.phase].fill(name=self.name),
            "shelf": self._market(view.market, priced=view.phase != Phase.PRICE),
            "verdict": {"text": site.describe(rooms[0])} if rooms else None,
        }

    def _market(self, offers: Sequence[Offer | None], priced: bool = True) -> list[Scene]:
        return [
            site.ware(offer.room, price * priced, offer.coins, offer.swans)
            | {"marked": offer.room.name in self.marked}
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

    def scene(self) -> Scene:
        view, count = self.view, self._count
        prompt = counted(
            "{name}, keep {n} secret bonus card.", "{name}, keep {n} secret bonus cards.", count
        )
        label = counted("Keep {n} card", "Keep {n} cards", count)
        return {
            "prompt": prompt.fill(name=self.name),
            "shelf": [
                {
                    "id": card,
                    "name": BONUS_CARDS[card].title,
                    "note": text(
                        "Worth {points} now", points=BONUS_CARDS[card].worth(view.me, view.rules)
                    ),
                    "marked": card in self.marked,
                }
                for card in view.drawn
            ],
            "verdict": {"text": text("They score when the game ends."), "rule": rulebook.BONUS.id},
            "actions": [button(label, "confirm", style="primary", on=bool(self.move()))],
        }


class Pricing(Task):
    """Tap two rooms to swap them, or drag one along the track."""

    def __init__(self, view: View, names: Sequence[str]) -> None:
        super().__init__(view, names)
        self._order = [offer for offer in view.market[view.priced :] if offer]

    def _place(self, card: str) -> int | None:
        return next((at for at, it in enumerate(self._order) if it.room.name == card), None)

    def tap(self, card: str) -> None:
        this, that = self._place(card), self._place("".join(self.marked))
        if this is None or that is None:
            self.marked = [card] * (this is not None)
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

    def scene(self) -> Scene:
        view, place = self.view, self._place("".join(self.marked))
        advice = text("Rivals pay you. You choose last, and pay the bank.")
        if place is not None:
            advice = text("{room} Tap another room to swap their prices.")
            advice = advice.fill(room=site.describe(self._order[place].room))
        prompt = text("{name}, you are Master Builder. Drag the rooms, or tap two, to price them.")
        return {
            "prompt": prompt.fill(name=self.name),
            "shelf": self._market([*view.market[: view.priced], *self._order]),
            "sorting": True,
            "verdict": {"text": advice, "rule": rulebook.PRICE.id},
            "actions": [button(text("Set these prices"), "confirm", style="primary")],
        }


class Searching(Task):
    """The sleeping reward."""

    def tap(self, card: str) -> None:
        if any(room.name == card for room in self.view.looking_at):
            self.toggle(card, MOST_ON_DECK)

    def suggest(self, move: Move) -> None:
        self.marked = list(move.rooms) if isinstance(move, Stack) else []

    def move(self) -> Move | None:
        return Stack(self.marked) if self.marked else Pass()

    def scene(self) -> Scene:
        count = len(self.marked)
        label = counted("Put {n} tile on the deck", "Put {n} tiles on the deck", count)
        rooms = self.view.looking_at
        latest = [site.describe(room) for room in rooms if [room.name] == self.marked[-1:]]
        advice = text("They come up for sale next round, the first that you pick first.")
        return {
            "prompt": text("{name}, pick up to two tiles to put on the deck.", name=self.name),
            "shelf": [site.ware(room) | {"marked": room.name in self.marked} for room in rooms],
            "verdict": {
                "text": next(iter(latest), advice),
                "rule": rulebook.REWARDS["sleeping"].id,
            },
            "actions": [button(label if count else text("Put none"), "confirm", style="primary")],
        }


class Selling(Task):
    """A swan's id is its place in the flock."""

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

    def scene(self) -> Scene:
        swans, count = self.view.me.swans, len(self.marked)
        kept = [colour for at, colour in enumerate(swans) if str(at) not in self.marked]
        worth = counted(
            "Your swans are worth {n} point. After this sale they would be worth {after}.",
            "Your swans are worth {n} points. After this sale they would be worth {after}.",
            swan_points(swans),
            after=swan_points(kept),
        )
        label = text("Sell for {money:,}", money=sale_price(count))
        return {
            "prompt": text("{name}, pick the swans to sell.", name=self.name),
            "shelf": [
                {"id": str(at), "name": site.swan_name(colour), "swan": colour}
                | {"marked": str(at) in self.marked}
                for at, colour in enumerate(swans)
            ],
            "verdict": {"text": worth, "rule": rulebook.SWAN_TRADE.id},
            "actions": [
                button(
                    label if count else text("Pick a swan"),
                    "confirm",
                    style="primary",
                    on=count > 0,
                ),
                button(text("Cancel"), "switch", task="build"),
            ],
        }
