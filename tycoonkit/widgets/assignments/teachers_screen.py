"""What the teacher's screens for a quiz and for homework share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from tycoonkit.core.text import Text, text
from tycoonkit.teach.assignment import Pupil
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.multiplayer.lobby_scene import Invitation, invitation
from tycoonkit.widgets.multiplayer.sharing import SharingControl

ABOUT_NAMES = text("Names appear here as pupils join. Tap one to remove it.")


class TeachersScreen(Screen):
    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._sync = stack.opened
        self._results = self._sync.results
        self._sharing = SharingControl(stack.host, self._sync.visit)

    def close(self) -> None:
        self._sharing.close()

    def receivers(self) -> Iterable[object]:
        return (self, self._sharing)

    def _add(self, record: dict[str, Any]) -> None:
        self._sync.add_new(record)
        self.stack.show_due()

    def _do_end(self) -> None:
        self._add({"do": "end"})

    def _do_remove_pupil(self, name: str) -> None:
        self._add({"do": "remove", "name": name})

    def _do_set_up(self) -> None:
        self.stack.start_over()

    def _place(self) -> Text:
        return text("{label}: {title}", label=self._sync.label, title=self._sync.heading.title)

    def _invitation(self) -> Invitation:
        sync = self._sync
        link = sync.visit.link_to(sync.journal.page, sync.code)
        return invitation(link, sync.code, self._sharing.scene())


def removal(pupil: Pupil) -> Button:
    label = text("Remove {name} and their answers", name=pupil.name)
    return button(label, "remove_pupil", name=pupil.name)
