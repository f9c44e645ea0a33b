"""A turn: picking a tile and its place, taking money, and claiming rewards."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tycoonkit.castles import rewards
from tycoonkit.castles.components import BANK_GIFT, CORRIDOR_PRICE, MOAT_PRICE
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.moves import Build, Claim, Move, Pass, Take
from tycoonkit.castles.rooms import HALLWAY, MOAT, STAIRS, Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View, open_claims, swan_sales
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.castles.choices import ChoiceScene, room_choice
from tycoonkit.widgets.castles.held import HeldScene, HeldTile, Remark, refusal_remark
from tycoonkit.widgets.castles.plan import unbuilt_moats
from tycoonkit.widgets.castles.tasks import Task
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.scores.receipt import ReceiptNote, ReceiptScene, note, points_receipt

_CLAIMS = {
    "activity": text("Score 5 points"),
    "corridor": text("Build a free hallway or stairs"),
    "food": text("Take another turn"),
    "living": text("Score the room again"),
    "outdoor": text("Take 10,000 marks"),
    "sleeping": text("Choose tiles for the deck"),
    "utility": text("Draw a bonus card"),
    "ring": text("Build any room for free"),
}


class Building(Task):
    def __init__(
        self,
        view: View,
        names: Sequence[str],
        check: Callable[[Move], object],
        sealed: bool = False,
    ) -> None:
        """`check` tries a move on the real game, and raises what playing it would raise."""
        super().__init__(view, names)
        self._check, self._sealed = check, sealed
        self._available = {each.room.name: each for each in view.wares()}
        self._fitting = {
            name for name, it in self._available.items() if view.castle.placements(it.room)
        }
        self._claims = open_claims(view) if view.phase == Phase.TURN else []
        self._held: HeldTile | None = None
        self._refusal: Remark | None = None
        self._suggested: Move | None = None

    def tap(self, card: str) -> None:
        again = card in self.marked
        self.clear()
        if again:
            return
        self.marked = [card]
        if card in self._available:
            room = self._available[card].room
            self._held = HeldTile(
                self.view.castle, room, self.view.rules, self._cost(room), sealed=self._sealed
            )
        elif not self._claims_for(card):
            self._refusal = self._why_not(card)

    def clear(self) -> None:
        self.marked, self._held, self._refusal, self._suggested = [], None, None, None

    def suggest(self, move: Move) -> None:
        self.clear()
        if isinstance(move, Build):
            self.tap(move.room)
            if self._held:
                self._held.choose(move.x, move.y, move.turns)
        elif isinstance(move, Claim):
            self.marked = [move.reward, str(move)]
        else:
            self._suggested = move

    def choose(self, spot: int) -> None:
        if self._held:
            self._held.chosen = spot if spot < len(self._held.spots) else None

    def move(self) -> Move | None:
        if held := self._held:
            return None if held.chosen is None else Build.of(held.spots[held.chosen])
        if claims := self._chosen_claims():
            return claims[0] if len(claims) == 1 else None
        return self._suggested or (Pass() if self._can_end else None)

    def held(self) -> HeldScene | None:
        return self._held.scene() if self._held else None

    def receipt(self) -> ReceiptScene | None:
        if not self._held:
            return None
        return points_receipt(text("Pick a place"), [], self._cost(self._held.room))

    def remark(self) -> Remark | None:
        if self._held:
            return self._held.remark()
        if claims := self._chosen_claims() or self._looking_for_stack():
            rule = rewards.RULES[claims[0].reward]
            return Remark(text=rule.statement, rule=rule.id)
        return self._refusal

    @property
    def _can_end(self) -> bool:
        return self.view.phase == Phase.TURN and self.view.turn.acted and not self._claims

    def _claims_for(self, card: str) -> list[Claim]:
        return [claim for claim in self._claims if card in (claim.reward, str(claim))]

    def _chosen_claims(self) -> list[Claim]:
        return self._claims_for(self.marked[-1]) if self.marked else []

    def _why_not(self, card: str) -> Remark | None:
        try:
            self._check(Build(card, 0, 0))
        except IllegalMove as refusal:
            return refusal_remark(refusal)
        return None

    def prompt(self) -> Text:
        if self._held:
            return text("{name}, choose a place for the {room}.", room=self._held.room.title)
        if self._looking_for_stack():
            return text("{name}, which stack will you look through?")
        if self._claims:
            if "downstairs" in self.view.turn.rewards:
                return text("{name}, two downstairs rooms are complete. Choose a reward.")
            return text("{name}, choose which reward to take now.")
        if self._can_end:
            return text("{name}, is there anything else before you end your turn?")
        return {
            Phase.CORRIDOR: text("{name}, your reward is a free hallway or stairs."),
            Phase.RING: text("{name}, your ring is closed. Build one of these for free."),
            Phase.TURN: text("{name}, pick something to build, or take 5,000."),
        }[self.view.phase]

    def _looking_for_stack(self) -> list[Claim]:
        """The stacks to choose from, if the reward in hand, or the only one, needs a stack."""
        open_rewards = {claim.reward for claim in self._chosen_claims() or self._claims}
        if len(open_rewards) != 1:
            return []
        return [claim for claim in self._claims_for(open_rewards.pop()) if claim.size]

    def choices(self) -> list[ChoiceScene]:
        view = self.view
        if view.phase != Phase.TURN:
            free = [each.room for each in self._available.values()]
            return [room_choice(room) for room in free if room.kind != "passage"]
        if stacks := self._looking_for_stack():
            return [self._stack(claim) for claim in stacks]
        owed = dict.fromkeys(claim.reward for claim in self._claims)
        cards = [ChoiceScene(id=reward, name=_CLAIMS[reward]) for reward in owed]
        if cards and view.turn.acted:
            return cards
        return cards + [self._with_obstacle(choice) for choice in self._market(view.market)]

    def _with_obstacle(self, choice: ChoiceScene) -> ChoiceScene:
        if choice["id"] in self._fitting:
            return choice
        obstacle: Text | None = text("No place for it")
        if choice["id"] not in self._available:
            obstacle = None if self.view.turn.acted else text("Too dear")
        return {**choice, "faded": True, "note": obstacle}

    def _stack(self, claim: Claim) -> ChoiceScene:
        return ChoiceScene(
            id=str(claim),
            name=text("{size} sq ft", size=claim.size),
            note=counted("{n} tile", "{n} tiles", self.view.stacks[claim.size]),
        )

    def pieces(self) -> list[Button]:
        view = self.view
        buttons = []
        if view.phase == Phase.TURN and not view.turn.acted:
            buttons += [self._piece(HALLWAY, CORRIDOR_PRICE), self._piece(STAIRS, CORRIDOR_PRICE)]
            if unbuilt_moats(view.castle):
                buttons.append(self._piece(MOAT, MOAT_PRICE))
        buttons += [self._piece(passage) for passage in unused_passages(view.castle, view.rules)]
        if view.phase == Phase.TURN and swan_sales(view):
            buttons.append(button(text("Sell swans"), "switch", task="sell", style="offer"))
        return buttons

    def _piece(self, piece: Room, price: int = 0) -> Button:
        label = text("{room} {price:,}", room=piece.title, price=price) if price else piece.title
        style = "offer" if piece.name in self._fitting else ""
        if piece.name in self.marked:
            style = "pressed"
        return button(label, "tap", card=piece.name, style=style)

    def _cost(self, room: Room) -> list[ReceiptNote]:
        offer, view = self._available[room.name], self.view
        if not offer.price:
            return []
        sentence = (
            text("You pay the bank {price:,}, and keep {left:,}.")
            if view.seat == view.builder
            else text("You pay {builder} {price:,}, and keep {left:,}.")
        )
        left = view.me.money + offer.coins - offer.price
        return [note(sentence.fill(builder=self.names[view.builder], price=offer.price, left=left))]

    def actions(self) -> list[Button]:
        cancel = button(text("Cancel"), "clear")
        if self._held:
            return [cancel]
        actions: list[Button] = []
        if self._claims:
            ready = isinstance(self.move(), Claim)
            label = text("Take this reward") if ready else text("Pick a reward")
            if self._looking_for_stack():
                label = text("Look through it") if ready else text("Pick a stack")
            actions += [button(label, "confirm", style="primary", on=ready)]
            if self._chosen_claims():
                actions.append(cancel)
        style = "primary" if self._suggested else ""
        if self.view.phase != Phase.TURN:
            actions.append(button(text("Build nothing"), "play", move=str(Pass()), style=style))
        elif not self.view.turn.acted:
            label = text("Take {money:,}", money=BANK_GIFT)
            actions.append(button(label, "play", move=str(Take()), style=style))
        elif self._can_end:
            actions.append(button(text("End turn"), "confirm", style="primary"))
        return actions
