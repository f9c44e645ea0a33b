"""A turn: picking a tile and its place, taking money, and claiming rewards."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from tycoonkit.castles import rewards
from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.components import BANK_GIFT, CORRIDOR_PRICE, MOAT_PRICE
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.moves import Build, Claim, Move, Pass, Take
from tycoonkit.castles.rooms import HALLWAY, MOAT, MOATS, STAIRS, Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View, open_claims, swan_sales
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.castles import site
from tycoonkit.widgets.castles.ghost import Ghost
from tycoonkit.widgets.castles.tasks import Task
from tycoonkit.widgets.framework.commands import Scene, button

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
    def __init__(self, view: View, names: Sequence[str], check: Callable[[Move], object]) -> None:
        """`check` tries a move on the real game, and raises what playing it would raise."""
        super().__init__(view, names)
        self._check = check
        self._wares = {ware.room.name: ware for ware in view.wares()}
        self._fitting = {
            name for name, it in self._wares.items() if view.castle.placements(it.room)
        }
        self._claims = open_claims(view) if view.phase == Phase.TURN else []
        self._ghost: Ghost | None = None
        self._refusal: Scene | None = None
        self._suggested: Move | None = None

    def tap(self, card: str) -> None:
        again = card in self.marked
        self.clear()
        if again:
            return
        self.marked = [card]
        if card in self._wares:
            self._ghost = Ghost(self.view.castle, self._wares[card].room, self.view.rules)
        elif not self._claims_for(card):
            self._refusal = self._why_not(card)

    def clear(self) -> None:
        self.marked, self._ghost, self._refusal, self._suggested = [], None, None, None

    def suggest(self, move: Move) -> None:
        self.clear()
        if isinstance(move, Build):
            self.tap(move.room)
            if self._ghost:
                self._ghost.choose(move.x, move.y, move.turns)
        elif isinstance(move, Claim):
            self.marked = [move.reward, str(move)]
        else:
            self._suggested = move

    def choose(self, spot: int) -> None:
        if self._ghost:
            self._ghost.chosen = spot if spot < len(self._ghost.spots) else None

    def move(self) -> Move | None:
        if ghost := self._ghost:
            return None if ghost.chosen is None else Build.of(ghost.spots[ghost.chosen][0])
        if claims := self._chosen_claims():
            return claims[0] if len(claims) == 1 else None
        return self._suggested or (Pass() if self._can_end else None)

    def scene(self) -> Scene:
        ghost = self._ghost
        verdict = self._refusal
        if ghost and ghost.fits:
            verdict = {"text": site.describe(ghost.room)}
        elif ghost:
            verdict = {"text": site.fits_nowhere(ghost.room)}
        elif claims := self._chosen_claims() or self._looking_for_stack():
            rule = rewards.RULES[claims[0].reward]
            verdict = {"text": rule.statement, "rule": rule.id}
        return {
            "prompt": self._prompt().fill(name=self.name),
            "shelf": self._shelf(),
            "chips": list(self._chips()),
            "ghost": ghost and ghost.scene() | {"cost": self._cost(ghost.room)},
            "verdict": verdict,
            "actions": self._actions(),
        }

    @property
    def _can_end(self) -> bool:
        return self.view.phase == Phase.TURN and self.view.turn.acted and not self._claims

    def _claims_for(self, card: str) -> list[Claim]:
        return [claim for claim in self._claims if card in (claim.reward, str(claim))]

    def _chosen_claims(self) -> list[Claim]:
        return self._claims_for(self.marked[-1]) if self.marked else []

    def _why_not(self, card: str) -> Scene | None:
        try:
            self._check(Build(card, 0, 0))
        except IllegalMove as refusal:
            return {"text": refusal.sentence, "rule": refusal.rule, "tone": "bad"}
        return None

    def _prompt(self) -> Text:
        if self._ghost:
            return text("{name}, choose a place for the {room}.", room=self._ghost.room.title)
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
        owed = {claim.reward for claim in self._claims}
        chosen = self._chosen_claims()
        reward = chosen[0].reward if chosen else owed.pop() if len(owed) == 1 else ""
        return [claim for claim in self._claims_for(reward) if claim.size]

    def _shelf(self) -> list[Scene]:
        view = self.view
        if view.phase != Phase.TURN:
            free = [ware.room for ware in self._wares.values() if ware.room.kind != "passage"]
            return [site.ware(room) | {"marked": room.name in self.marked} for room in free]
        if stacks := self._looking_for_stack():
            return [self._stack(claim) for claim in stacks]
        offered = dict.fromkeys(claim.reward for claim in self._claims)
        cards = [{"id": it, "name": _CLAIMS[it], "marked": it in self.marked} for it in offered]
        if cards and view.turn.acted:
            return cards
        market = self._market(view.market)
        return cards + [ware | self._obstacle(ware["id"]) for ware in market]

    def _obstacle(self, name: str) -> Scene:
        if name not in self._wares:
            return {"faded": True, "note": None if self.view.turn.acted else text("Too dear")}
        return {} if name in self._fitting else {"faded": True, "note": text("No place for it")}

    def _stack(self, claim: Claim) -> Scene:
        return {
            "id": str(claim),
            "name": text("{size} sq ft", size=claim.size),
            "note": counted("{n} tile", "{n} tiles", self.view.stacks[claim.size]),
            "marked": str(claim) in self.marked,
        }

    def _chips(self) -> Iterator[Scene]:
        view = self.view
        pieces: list[tuple[Room, int]] = []
        if view.phase == Phase.TURN and not view.turn.acted:
            pieces += [(HALLWAY, CORRIDOR_PRICE), (STAIRS, CORRIDOR_PRICE)]
            pieces += [(MOAT, MOAT_PRICE)] * (
                view.rules.moats and floor_plan(view.castle).kinds["moat"] < len(MOATS)
            )
        pieces += [(passage, 0) for passage in unused_passages(view.castle, view.rules)]
        for piece, price in pieces:
            label = (
                text("{room} {price:,}", room=piece.title, price=price) if price else piece.title
            )
            possible = piece.name in self._fitting
            style = "pressed" if piece.name in self.marked else "offer" if possible else ""
            yield button(label, "tap", card=piece.name, style=style)
        if view.phase == Phase.TURN and swan_sales(view):
            yield button(text("Sell swans"), "switch", task="sell", style="offer")

    def _cost(self, room: Room) -> Text | None:
        ware, view = self._wares[room.name], self.view
        if not ware.price:
            return None
        sentence = (
            text("You pay the bank {price:,}, and keep {left:,}.")
            if view.seat == view.builder
            else text("You pay {builder} {price:,}, and keep {left:,}.")
        )
        left = view.me.money + ware.coins - ware.price
        return sentence.fill(builder=self.names[view.builder], price=ware.price, left=left)

    def _actions(self) -> list[Scene | None]:
        cancel = button(text("Cancel"), "clear")
        if self._ghost:
            return [cancel]
        actions: list[Scene | None] = []
        if self._claims:
            ready = isinstance(self.move(), Claim)
            label = text("Take this reward") if ready else text("Pick a reward")
            if self._looking_for_stack():
                label = text("Look through it") if ready else text("Pick a stack")
            actions += [button(label, "confirm", style="primary", on=ready)]
            actions += [cancel] * bool(self._chosen_claims())
        style = "primary" * bool(self._suggested)
        if self.view.phase != Phase.TURN:
            actions.append(button(text("Build nothing"), "play", move=str(Pass()), style=style))
        elif not self.view.turn.acted:
            label = text("Take {money:,}", money=BANK_GIFT)
            actions.append(button(label, "play", move=str(Take()), style=style))
        elif self._can_end:
            actions.append(button(text("End turn"), "confirm", style="primary"))
        return actions
