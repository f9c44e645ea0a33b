"""The lists that a teacher has used, which the browser keeps from week to week."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from tycoonkit.core import files
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.framework.commands import Refused, Words, button
from tycoonkit.widgets.framework.storage import Stored

# A browser has about 5 MB for the whole site, which the list in use and saved games share.
MOST_LISTS, MOST_BYTES = 100, files.MEGABYTE
LONGEST_NAME = 40
KEPT_FORMAT = files.Format("tycoonkit-kept-list", 1, text("a class list"), 2 * files.MEGABYTE)
_PREFIX = "earlier/"


@dataclass(frozen=True)
class KeptList:
    """`when` it was first kept is in seconds since 1970."""

    chosen: ClassList
    when: int
    name: str = ""

    @property
    def title(self) -> str:
        return self.name or excerpt(", ".join(islice(self.chosen.words, 12)), LONGEST_NAME)

    @property
    def size(self) -> Text:
        return counted("{n:,} word", "{n:,} words", len(self.chosen.words))

    @cached_property
    def encoded(self) -> str:
        body = {"name": self.name, "when": self.when, "list": self.chosen.encode().decode()}
        return KEPT_FORMAT.encode(body).decode()

    @classmethod
    def decode(cls, stored: str) -> KeptList:
        document = KEPT_FORMAT.decode(stored.encode(errors="replace"))
        chosen = ClassList.decode(files.field(document, "list", str).encode())
        return cls(chosen, files.field(document, "when", int), files.field(document, "name", str))


class KeptLists:
    """Only the teacher deletes one: when there is no room, it is the new list that is not kept.

    `remember` has the browser keep a value under a key, or forget the key.
    """

    def __init__(self, remember: Callable[[str, str | None], None]) -> None:
        self._remember = remember
        self._lists: dict[str, KeptList] = {}
        self._damaged: dict[str, object] = {}  # why each cannot be opened

    def recall(self, stored: Stored) -> None:
        self._lists, self._damaged = {}, {}
        keys = (key for key in stored if key.startswith(_PREFIX))
        for key in sorted(keys, key=lambda key: (len(key), key)):
            try:
                self._lists[key] = KeptList.decode(str(stored[key]))
            except files.BadFile as error:
                self._damaged[key] = error.args[0]

    def open(self, key: str) -> ClassList:
        if key in self._damaged:
            raise Refused(self._damaged[key])
        if key not in self._lists:
            raise Refused(text("That list has been deleted."))
        return self._lists[key].chosen

    def can_keep(self, chosen: ClassList) -> bool:
        return bool(self._key_of(chosen)) or self._has_room_for(KeptList(chosen, int(time.time())))

    def name_of(self, chosen: ClassList) -> str:
        key = self._key_of(chosen)
        return self._lists[key].name if key else ""

    def keep(self, chosen: ClassList) -> None:
        """Add a list if there is room, or store the new choices of one that is there."""
        if key := self._key_of(chosen):
            self._store(key, replace(self._lists[key], chosen=chosen))
        elif chosen.words and self.can_keep(chosen):
            self._store(self._next_key(), KeptList(chosen, int(time.time())))

    def rename(self, chosen: ClassList, name: str) -> None:
        if key := self._key_of(chosen):
            printable = "".join(filter(str.isprintable, " ".join(name.split())))
            self._store(key, replace(self._lists[key], name=printable[:LONGEST_NAME]))

    def delete(self, key: str) -> None:
        if self._lists.pop(key, None) or self._damaged.pop(key, None):
            self._remember(key, None)

    def entries(self, in_use: ClassList) -> list[GameEntry]:
        """All but the one in use, the latest first."""
        own_key = self._key_of(in_use)
        sound = [
            _entry(key, kept.title, kept.size, kept.when)
            for key, kept in self._lists.items()
            if key != own_key
        ]
        damaged = [
            _entry(it, text("A list that cannot be opened"), None, 0) for it in self._damaged
        ]
        return [*reversed(sound), *damaged]

    def _key_of(self, chosen: ClassList) -> str | None:
        """A list is the same if its words and meanings are, however they are to be used."""
        for key, kept in self._lists.items():
            if _content(kept.chosen) == _content(chosen):
                return key
        return None

    def _has_room_for(self, new: KeptList) -> bool:
        try:
            size = sum(len(it.encoded.encode()) for it in (*self._lists.values(), new))
        except files.BadFile:  # it is too large by itself
            return False
        return len(self._lists) < MOST_LISTS and size <= MOST_BYTES

    def _next_key(self) -> str:
        numbers = (key.removeprefix(_PREFIX) for key in (*self._lists, *self._damaged))
        return f"{_PREFIX}{max(map(int, filter(str.isdecimal, numbers)), default=0) + 1}"

    def _store(self, key: str, kept: KeptList) -> None:
        self._lists[key] = kept
        self._remember(key, kept.encoded)


def _content(chosen: ClassList) -> object:
    return chosen.words, chosen.glosses, chosen.unplayable


def _entry(key: str, title: Words, about: Words | None, when: float) -> GameEntry:
    return GameEntry(
        code=key,
        who=title,
        state=about,
        turn=None,
        when=when,
        open={"do": "reopen", "name": key},
        delete=button(text("Delete it for good"), "delete_list", name=key),
    )
