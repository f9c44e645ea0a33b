"""A pupil gives their name."""

from __future__ import annotations

from typing import TypedDict

from tycoonkit.core.text import Text, text
from tycoonkit.tables.seats import LONGEST_NAME, checked
from tycoonkit.teach.assignment import PUPIL
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Button, Refused, Words, button
from tycoonkit.widgets.multiplayer.lobby_scene import PUPIL_NAME, NameForm
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine, is_local


class JoiningScene(TypedDict):
    place: Words
    tools: list[Button]
    joining: NameForm | None
    status: Words | None
    returning: Button | None
    takeBack: Button | None
    picture: str


class Joining(Screen):
    name = "joining"
    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._sync = stack.opened
        self._taken = ""  # the name that was typed, if another device has it
        self._machine = OwnMachine(stack.host, lambda: self.on_top)

    def _do_take_back(self) -> None:
        """For a teacher whose browser has lost its key, at the computer that runs the server."""
        visit, code = self._sync.visit, self._sync.code

        def take_back() -> None:
            visit.store.journals.change_host(code, visit.device)
            self.stack.open(code)

        self._machine.run_if_local(take_back)

    def _do_join(self, name: str, returning: bool = False) -> None:
        sync, name = self._sync, checked(name)
        sync.catch_up()
        if sync.results.was_removed(name):
            raise Refused(text("Your teacher has removed that name. Type your own."))
        if returning or not sync.results.named(name):
            sync.add_new({"do": "join", "name": name, "returning": returning})
        holder = sync.results.named(name)
        self._taken = holder.name if holder and not returning else ""
        self.stack.settings[PUPIL_NAME] = name
        self.stack.show_due()

    def scene(self) -> JoiningScene:
        sync = self._sync
        known = self.stack.settings[PUPIL_NAME]
        form = NameForm(
            label=text("Your name"),
            name="" if sync.results.was_removed(known) else known,
            longest=LONGEST_NAME,
            join=text("Join"),
        )
        again = text("I am {name}, on another device", name=self._taken)
        returning = button(again, "join", name=self._taken, returning=True)
        may_take_back = sync.visit.store.shares and is_local(sync.visit.address.geturl())
        return JoiningScene(
            place=sync.label,
            tools=[],
            joining=None if sync.results.ended else form,
            status=self._status(),
            returning=returning if self._taken and not sync.results.ended else None,
            takeBack=button(text("I am the teacher"), "take_back") if may_take_back else None,
            picture=self._machine.picture,
        )

    def _status(self) -> Text | None:
        results, device = self._sync.results, self._sync.visit.device
        if results.ended:
            is_homework = results.heading.pace == PUPIL
            return text("This homework is closed.") if is_homework else text("This quiz is over.")
        if self._taken:
            sentence = text("Somebody here is called {name} already. Add an initial or a number.")
            return sentence.fill(name=self._taken)
        if pupil := results.waiting.get(device):
            return text("Ask your teacher to let you carry on as {name}.", name=pupil.name)
        if device in results.removed:
            return text("Your teacher has removed that name. Type your own.")
        return None
