"""The control that lets phones join, for any screen that shows a link to other devices."""

from __future__ import annotations

from functools import partial
from typing import TypedDict

from tycoonkit.core.sharing import Problem, SharingState, SharingSwitch
from tycoonkit.core.text import Text, text
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine, is_local
from tycoonkit.widgets.multiplayer.polling import Poller
from tycoonkit.widgets.multiplayer.visit import Visit

POLL_SECONDS = 0.3

_PROBLEMS: dict[Problem, Text] = {
    "no network": text("This computer is on no network. Join the pupils’ Wi-Fi, then try again."),
    "port busy": text("Another program is using {address}. Close it, then try again."),
    "cannot listen": text(
        "This computer does not let the kit use {address}. Check its firewall, then try again."
    ),
    "address changed": text(
        "This computer’s address has changed, so phones have lost it. "
        "Let them join again, and have them scan the new code."
    ),
}


class SharingScene(TypedDict):
    isOn: bool
    text: Words
    actions: list[Button]
    picture: str


class SharingControl:
    """Its screen lists it among its receivers, and builds links from `Visit.origin` as it draws."""

    def __init__(self, host: Host, visit: Visit) -> None:
        self._visit = visit
        self._machine = OwnMachine(host)
        self._switch = SharingSwitch.of_server()
        self._poller = self._switch and Poller(host, self._switch.state, lambda: None, POLL_SECONDS)

    def close(self) -> None:
        if self._poller:
            self._poller.stop()

    def _do_share(self, name: str) -> None:
        if self._switch:
            self._machine.run_if_local(partial(self._switch.ask, name))

    def scene(self) -> SharingScene | None:
        """Nothing, if links already work elsewhere and this page cannot change that."""
        if self._switch and is_local(self._visit.address.geturl()):
            state = self._switch.state()
            return SharingScene(
                isOn=bool(state.origin),
                text=_sentence(state),
                actions=_actions(state),
                picture=self._machine.picture,
            )
        if is_local(self._visit.origin):  # under plain Voila
            advice = text("Only this computer can open this link. For phones, use: tycoonkit serve")
            return SharingScene(isOn=False, text=advice, actions=[], picture="")
        return None


def _sentence(state: SharingState) -> Text:
    if state.problem:
        return _PROBLEMS[state.problem].fill(address=state.problem_at)
    if state.origin:
        return text("Phones on this network can join.")
    return text("Only this computer can open this link. Share it on a network that you trust.")


def _actions(state: SharingState) -> list[Button]:
    actions = []
    if not state.origin:
        actions.append(button(text("Let phones join"), "share", name="start", style="primary"))
    if state.is_listening:
        actions.append(button(text("Stop sharing"), "share", name="stop"))
    if state.has_other_address:
        actions.append(button(text("Try another address"), "share", name="next"))
    return actions
