"""The teacher's screen for homework: its links, each pupil's progress, and results handed in."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach.assignment import Pupil
from tycoonkit.teach.handing_in import MOST_BYTES
from tycoonkit.teach.homework import missed_items, right_first_time
from tycoonkit.widgets.assignments import site_links
from tycoonkit.widgets.assignments.collecting import Receipt, collect
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.assignments.teachers_screen import ABOUT_NAMES, TeachersScreen, removal
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.multiplayer.lobby_scene import Invitation

SITE = "site"  # the setting that remembers the static site's address
LONGEST_IN_CHAT = 10_000  # characters


class ProgressLine(TypedDict):
    name: str
    done: Words
    share: float
    first: int
    missed: str
    remove: Button


class ProgressScene(TypedDict):
    title: Words
    columns: list[Words]
    lines: list[ProgressLine]
    help: Words
    showNames: Words
    hideNames: Words


class SiteForm(TypedDict):
    label: Words
    address: str
    use: Words


class HomeLinkScene(TypedDict):
    title: Words
    form: SiteForm | None
    link: str
    linkLabel: Words
    copy: Words
    copied: Words
    notes: list[Text]


class CollectingScene(TypedDict):
    title: Words
    label: Words
    read: Words
    files: Words
    mostBytes: int
    receipts: list[Receipt]
    warning: Words


class FollowingScene(TypedDict):
    place: Words
    tools: list[Button]
    invitation: Invitation | None
    reach: Words
    progress: ProgressScene
    atHome: HomeLinkScene
    collecting: CollectingScene


class Following(TeachersScreen):
    name = "following"

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._is_served = self._sync.visit.store.shares
        self._receipts: list[Receipt] = []

    def _do_open_again(self) -> None:
        self._add({"do": "reopen"})

    def _do_use_site(self, address: str) -> None:
        self.stack.settings[SITE] = site_links.site_root(address) if address.strip() else ""

    def _do_collect(self, pasted: str) -> None:
        self._receipts = []
        self._receipts = collect(self._sync, pasted)
        self.stack.show_due()

    def scene(self) -> FollowingScene:
        closing = button(text("Close the homework"), "end")
        if self._results.ended:
            closing = button(text("Open it again"), "open_again", style="primary")
        return FollowingScene(
            place=self._place(),
            tools=[closing, button(text("All assignments"), "set_up")],
            invitation=self._invitation() if self._is_served else None,
            reach=text(
                "This link works only while tycoonkit is running here, and a laptop’s only on "
                "its own network. For pupils at home, use a static site."
            ),
            progress=self._progress(),
            atHome=self._at_home(),
            collecting=CollectingScene(
                title=text("Results handed in"),
                label=text("Paste pupils’ messages here, as many as you like."),
                read=text("Read the results"),
                files=text("Open files"),
                mostBytes=MOST_BYTES,
                receipts=self._receipts,
                warning=text(
                    "A result is not proof: the link holds the answers, and a pupil could forge "
                    "one. Use it for practice, and not for a test."
                ),
            ),
        )

    def _progress(self) -> ProgressScene:
        """Those with most still to do come first."""
        pupils = sorted(self._results.pupils.values(), key=lambda it: (len(it.solved), it.name))
        count = len(self._sync.heading.items)
        title = counted("{n} pupil, {done} finished", "{n} pupils, {done} finished", len(pupils))
        return ProgressScene(
            title=title.fill(done=sum(len(pupil.solved) == count for pupil in pupils)),
            columns=[text("Pupil"), text("Finished"), text("Right first time"), text("Missed")],
            lines=list(map(self._line, pupils)),
            help=ABOUT_NAMES,
            showNames=text("Show names"),
            hideNames=text("Hide names"),
        )

    def _line(self, pupil: Pupil) -> ProgressLine:
        items = self._sync.heading.items
        return ProgressLine(
            name=pupil.name,
            done=text("{done} of {count}", done=len(pupil.solved), count=len(items)),
            share=len(pupil.solved) / len(items),
            first=right_first_time(pupil.tries),
            missed=", ".join(items[item] for item in missed_items(pupil.tries)),
            remove=removal(pupil),
        )

    def _at_home(self) -> HomeLinkScene:
        sync, page = self._sync, self._page_on_site()
        link = site_links.homework_link(page, sync.code, sync.heading) if page else ""
        form = SiteForm(
            label=text("Your static site’s address"),
            address=self.stack.settings[SITE],
            use=text("Make the link"),
        )
        return HomeLinkScene(
            title=text("A link that works at home"),
            form=form if self._is_served else None,
            link=link,
            linkLabel=text("The link for pupils"),
            copy=text("Copy the link"),
            copied=text("Copied"),
            notes=list(self._notes(link)),
        )

    def _page_on_site(self) -> str:
        sync, root = self._sync, self.stack.settings[SITE]
        if not self._is_served:
            return sync.visit.origin + site_links.exported(sync.journal.page)
        return site_links.on_site(root, sync.journal.page) if root else ""

    def _notes(self, link: str) -> Iterable[Text]:
        if not link:
            yield text(
                "A static site is a copy of these pages that needs no server. Make one with "
                "“tycoonkit export”, and put it on any web host."
            )
            return
        yield text(
            "The homework runs in each pupil’s browser, and ends with a result to send you. "
            "Try the link once yourself, in a private window."
        )
        if len(link) > LONGEST_IN_CHAT:
            yield text("This link is so long that a chat app may cut it. Send it by mail.")
        if not self._is_served:
            yield text("Only this browser keeps the marks, so read the results here.")
