"""Placing a room in a castle, with no game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypedDict

import traitlets

from tycoonkit.castles.art import pictures
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.options import Rules, checked_rules
from tycoonkit.castles.rooms import Room
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.castles.held import HeldScene, HeldTile, Remark
from tycoonkit.widgets.castles.plan import Cells, PlanScene, plan_scene
from tycoonkit.widgets.castles.theme import COMPONENTS
from tycoonkit.widgets.framework.commands import Button, Words, as_words, button
from tycoonkit.widgets.framework.widget import InputWidget


class Placing(TypedDict):
    """A plan and the tile in hand. A board's scene has these too, and one script draws both."""

    plan: PlanScene
    held: HeldScene | None
    remark: Remark | None
    hint: Words | None
    actions: list[Button]


class PlacerScene(Placing):
    idle: Words  # the remark when there is no other


def checked_castle(given: object) -> Castle:
    if not isinstance(given, Castle):
        raise TypeError(text("Give a Castle, not {given}.", given=excerpt(repr(given))))
    return given


class Placer(InputWidget):
    """A castle to build a room on. It shows what each place would score, or the rule against it.

    castle, room: traits. Building gives a larger `castle`, and puts `room` back to None.
    value: the `Built` just placed, or None.
    grows: if False, `castle` and `room` stay as they are, so that places can be compared. Setting
        `value` to one of `castle.options(room)` then moves the room there.
    rules: the `castles.Rules` to score by.
    title, shaded: traits, as a `Plan` has.
    hint: a trait, a sentence to show under the plan.
    actions: a trait, for buttons of your own. It maps each label to a function to call, or to
        None while that button is off.

    Arrow keys step through the legal places, R turns the room, Enter builds and Esc cancels.
    """

    castle = traitlets.Any()
    room = traitlets.Any()
    value = traitlets.Instance(Built, allow_none=True)
    title = traitlets.Any("")
    shaded = Cells()
    hint = traitlets.Any()
    actions: traitlets.Dict[Words, Callable[[], None] | None] = traitlets.Dict(
        traitlets.Callable(allow_none=True)
    )

    def __init__(
        self,
        castle: Castle,
        room: Room | None = None,
        *,
        grows: bool = True,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        self._grows, self._rules = grows, checked_rules(rules)
        self._held: HeldTile | None = None
        super().__init__(COMPONENTS, "placer", castle=castle, room=room, **traits)
        self.observe(self._start_again, ["castle", "room"])

    @traitlets.validate("castle")
    def _a_castle(self, proposal: dict[str, object]) -> object:
        return checked_castle(proposal["value"])

    @traitlets.validate("room")
    def _a_room(self, proposal: dict[str, object]) -> object:
        given = proposal["value"]
        if not isinstance(given, Room | None):
            raise TypeError(text("Give a Room to build, not {given}.", given=excerpt(repr(given))))
        return given

    def _start_again(self, _: object) -> None:
        self._held = None
        self._host.new_position()
        if not (self._grows and self.value and self.value.castle == self.castle):
            self.value = None

    def _in_hand(self) -> HeldTile | None:
        if self.room and not self._held:
            self._held = HeldTile(self.castle, self.room, self._rules)
        return self._held

    def _do_confirm(self, spot: int) -> None:
        held = self._in_hand()
        if not held or spot not in range(len(held.spots)):
            return
        built = held.build(held.spots[spot])
        if self._grows:
            self.castle, self.room = built.castle, None
        self.value = built

    def _do_act(self, at: int) -> None:
        acts = list(self.actions.values())
        if at in range(len(acts)) and (act := acts[at]):
            act()

    def _do_clear(self) -> None:
        if self._grows:
            self.room = None

    def _picture(self) -> str:
        compared = self.value.tile if self.value and not self._grows else None
        title = self.title or None
        return pictures.plan(self.castle, ghost=compared, shaded=self.shaded, title=title)

    def _draw(self) -> PlacerScene:
        held, built = self._in_hand(), self.value
        newest = built.tile if built and self._grows else None
        if held and built and not self._grows:
            held.choose(built.tile.x, built.tile.y, built.tile.turns)
        elif held:
            held.chosen = None
        actions = [button(text("Cancel"), "clear")] if held and self._grows else []
        for at, (label, act) in enumerate(self.actions.items()):
            actions.append(button(label, "act", on=act is not None, at=at))
        return PlacerScene(
            plan=plan_scene(
                self.castle, as_words(self.title or ""), newest=newest, shaded=self.shaded
            ),
            held=held.scene() if held else None,
            remark=held.remark() if held else None,
            hint=as_words(self.hint) if self.hint else None,
            idle=text("Pick a tile, then tap where it goes."),
            actions=actions,
        )
