"""The teacher's form for a new assignment, and the list of earlier ones."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property, partial
from typing import TypedDict

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.tables.journals import Journal
from tycoonkit.teach import recipes
from tycoonkit.teach.assignment import PUPIL, TEACHER, Heading
from tycoonkit.teach.own_recipes import is_own, recipe_of_chapter
from tycoonkit.widgets.assignments.stack import CLASS_SIZES, PUPILS, AssignmentStack
from tycoonkit.widgets.assignments.sync import label_of
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Button, LabelledMenu, Refused, Words, button

TIMES, USUAL_SECONDS = (0, 20, 30, 45, 60, 90, 120), 45
MOST_LISTED = 5  # earlier assignments, until the teacher asks for all
_NEEDS_SERVER = text("An assignment needs the web app. Run: tycoonkit serve")
_HELP = text(
    "In a quiz, everyone answers the same question at once. "
    "In homework, each pupil goes on until every answer is right."
)
_STATIC_HELP = text(
    "Each pupil goes on until every answer is right, and sends you the result. "
    "A quiz needs the web app."
)


class SettingScene(TypedDict):
    unavailable: Words | None  # what stands in for the form
    title: Words
    menus: dict[str, LabelledMenu]
    remarks: list[Text]
    actions: list[Button]
    help: Words
    earlierTitle: Words
    earlier: list[GameEntry]
    more: Button | None


class Setting(Screen):
    name = "setting"
    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._chosen, self._seconds, self._lists_all = 0, USUAL_SECONDS, False

    @cached_property
    def _offers(self) -> list[recipes.Offer]:
        stack = self.stack
        own = [recipes.Offer(it.title, partial(recipe_of_chapter, it)) for it in stack.chapters]
        return own + recipes.offers(stack.module, stack.arguments, stack.host.widget.words)

    def _do_choose(self, name: str, choice: str) -> None:
        menu = self._menus().get(name)
        if not menu or choice not in menu["choices"]:
            raise Refused(text("Choose from the lists."))
        if name == "lessons":
            self._chosen = int(choice)
        elif name == "seconds":
            self._seconds = int(choice)
        else:
            self.stack.settings[PUPILS] = choice

    def _do_assign(self, pace: str) -> None:
        stack, visit = self.stack, self.stack.visit
        if not visit or (pace == TEACHER and not visit.store.shares):
            raise Refused(_NEEDS_SERVER)
        heading = self._heading(TEACHER if pace == TEACHER else PUPIL)
        elsewhere = None if is_own(heading.recipe) else stack.pupils_page
        page = visit.page("assignment", elsewhere) if elsewhere else visit.page(stack.word)
        stack.assign(heading, page)
        if heading.pace == PUPIL:  # a quiz asks whenever it is opened, since it may be carried on
            stack.expect_pupils()

    def _heading(self, pace: str) -> Heading:
        title, recipe = str(self._offers[self._chosen].title), self._recipe()
        items = recipes.item_names(self.stack.lessons_of(recipe))
        seconds = self._seconds if pace == TEACHER else 0
        return Heading(self.stack.kind, title, pace, seconds, items, recipe)

    def _recipe(self) -> recipes.Recipe:
        try:
            return self._offers[self._chosen].recipe
        except ValueError as error:  # such as a list that is too long
            raise Refused(*error.args) from error

    def _do_reopen(self, name: str) -> None:
        self.stack.open(name)

    def _do_delete(self, name: str) -> None:
        if visit := self.stack.visit:
            visit.store.journals.remove(name, visit.device)

    def _do_list_all(self) -> None:
        self._lists_all = True

    def scene(self) -> SettingScene:
        journals = self._journals()
        listed = journals if self._lists_all else journals[:MOST_LISTED]
        obstacle = self._obstacle()
        is_ready = not (obstacle or self.stack.is_awaiting_page)
        return SettingScene(
            unavailable=obstacle,
            title=text("Set an assignment"),
            menus=self._menus() if is_ready else {},
            remarks=self._remarks() if is_ready else [],
            actions=self._actions(),
            help=_HELP if self._can_quiz else _STATIC_HELP,
            earlierTitle=text("Earlier assignments"),
            earlier=[self._entry(journal) for journal in listed],
            more=button(text("Show all"), "list_all") if listed != journals else None,
        )

    @property
    def _can_quiz(self) -> bool:
        """On a static site, the pupils' pages cannot hear the teacher's."""
        return not self.stack.visit or self.stack.visit.store.shares

    def _actions(self) -> list[Button]:
        quiz = button(text("Quiz the class now"), "assign", pace=TEACHER, style="primary")
        homework = button(text("Set as homework"), "assign", pace=PUPIL)
        return [quiz, homework] if self._can_quiz else [{**homework, "style": "primary"}]

    def _obstacle(self) -> Text | None:
        stack = self.stack
        if stack.is_awaiting_page:
            return None
        if not stack.visit:
            return _NEEDS_SERVER
        return None if self._offers else text("This game has no lessons. Give it a chapter.")

    def _menus(self) -> dict[str, LabelledMenu]:
        titles = {str(at): offer.title for at, offer in enumerate(self._offers)}
        times: dict[str, Words] = {
            str(it): counted("{n} second", "{n} seconds", it) if it else text("No timer")
            for it in TIMES
        }
        lessons = LabelledMenu(
            label=text("What to practise"), choices=titles, value=str(self._chosen)
        )
        seconds = LabelledMenu(
            label=text("Time for a quiz question"), choices=times, value=str(self._seconds)
        )
        sizes: dict[str, Words] = {size: size for size in CLASS_SIZES}
        pupils = LabelledMenu(label=text("Class size"), choices=sizes, value=self.stack.class_size)
        if not self._can_quiz:
            return {"lessons": lessons}
        return {"lessons": lessons, "seconds": seconds, "pupils": pupils}

    def _remarks(self) -> list[Text]:
        try:
            return recipes.remarks(self.stack.module, self._recipe())
        except Refused as refusal:  # the form stays, since something else can be set
            return [Text("{cause}").fill(cause=refusal)]

    def _journals(self) -> list[Journal]:
        stack, visit = self.stack, self.stack.visit
        if visit:
            with stack.outage.tolerated():
                hosted = visit.store.journals.of_host(visit.device)
                return [it for it in hosted if it.kind == stack.kind and it.page]
        return []

    def _entry(self, journal: Journal) -> GameEntry:
        assert self.stack.visit
        who: Words = journal.code
        state = None
        with suppress(BadFile):  # a damaged one can still be deleted, and says why if opened
            heading = Heading.decode(self.stack.visit.store.journals.heading(journal.code))
            who, state = heading.title, label_of(heading, journal.code)
            if words := ", ".join(recipes.meanings(heading.recipe)):
                who = text("{label}: {title}", label=heading.title, title=excerpt(words))
        return GameEntry(
            code=journal.code,
            who=who,
            state=state,
            turn=None,
            when=journal.opened_at,
            open={"do": "reopen", "name": journal.code},
            delete=button(text("Delete it and its marks"), "delete", name=journal.code),
        )
