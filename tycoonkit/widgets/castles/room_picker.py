"""Choosing a room."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, TypedDict

import traitlets

from tycoonkit.castles.art import pictures
from tycoonkit.castles.rooms import KINDS, Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import counted, excerpt, listed, text
from tycoonkit.widgets.castles.choices import ChoiceScene, describe, room_choice
from tycoonkit.widgets.castles.theme import COMPONENTS
from tycoonkit.widgets.framework.commands import Button, Words, as_words, switch
from tycoonkit.widgets.framework.widget import InputWidget

SIZE_NAMES = {str(size): text("{size} sq ft", size=size) for size in SIZES}
_MOST_WITHOUT_SEARCH = 12


class RoomEntry(TypedDict):
    choice: ChoiceScene
    name: str  # in English, which the search finds in any language
    kind: str
    size: str


class RoomFilter(TypedDict):
    field: str  # of a RoomEntry
    label: Words
    choices: list[tuple[str, Words]]  # each value, and its words


class RoomPickerScene(TypedDict):
    title: Words
    rooms: list[RoomEntry]
    filters: list[RoomFilter]
    pieces: list[Button]
    chosen: str | None
    about: Words | None


_FILTERS = [
    RoomFilter(field="kind", label=text("Kind"), choices=[("", text("Any kind")), *KINDS.items()]),
    RoomFilter(
        field="size", label=text("Size"), choices=[("", text("Any size")), *SIZE_NAMES.items()]
    ),
]


class RoomPicker(InputWidget):
    """Rooms to choose from. More than twelve can be searched, and filtered by kind and size.

    rooms: a trait. Any collection of rooms, such as a `TileSet`, with or without pieces such as
        `castles.HALLWAY`.
    value: the `Room` chosen. It starts as the first. Given `value=None` it starts with none, and a
        second tap puts a room back.
    title: a trait, the heading.
    """

    rooms = traitlets.Any()
    value = traitlets.Any()
    title = traitlets.Any("")

    def __init__(self, rooms: Iterable[Room], **traits: Any) -> None:
        rooms = _checked(rooms)
        traits.setdefault("value", rooms[0] if rooms else None)
        self._optional = traits["value"] is None
        super().__init__(COMPONENTS, "roomPicker", rooms=rooms, **traits)
        self.observe(self._keep_choice, "rooms")

    @traitlets.validate("rooms")
    def _all_rooms(self, proposal: dict[str, Iterable[Room]]) -> tuple[Room, ...]:
        return _checked(proposal["value"])

    @traitlets.validate("value")
    def _on_offer(self, proposal: dict[str, object]) -> object:
        given = proposal["value"]
        if given is not None and given not in self.rooms:
            named = given.name if isinstance(given, Room) else repr(given)
            raise ValueError(text("{given} is not one of these rooms.", given=excerpt(named)))
        return given

    def _keep_choice(self, _: object) -> None:
        if self.value is not None and self.value not in self.rooms:
            self.value = self.rooms[0] if self.rooms else None

    def _by_id(self) -> dict[str, Room]:
        """A room's id is its name. A design may share a name with another room, and adds a mark."""
        rooms: dict[str, Room] = {}
        for room in self.rooms:
            key = room.name
            while key in rooms:
                key += "@"  # which no name has
            rooms[key] = room
        return rooms

    def _do_tap(self, card: str) -> None:
        room = self._by_id().get(card)
        if room and room == self.value and self._optional:
            self.value = None
        elif room and room == self.value:
            # Say so again, as a Placer that this is linked to may have built it since.
            change = {"name": "value", "old": room, "new": room, "owner": self, "type": "change"}
            self.notify_change(traitlets.Bunch(change))
        elif room:
            self.value = room

    def _picture(self) -> str:
        """The room that is chosen, or else the names of the first few."""
        if self.value:
            return pictures.room(self.value)
        names = [room.title for room in self.rooms[:_MOST_WITHOUT_SEARCH]]
        title = self.title or counted("{n} room", "{n} rooms", len(self.rooms))
        return text_picture(title, [("", listed(names))] if names else [])

    def _draw(self) -> RoomPickerScene:
        searched = len(self.rooms) > _MOST_WITHOUT_SEARCH
        rooms, pieces, chosen = [], [], None
        for key, room in self._by_id().items():
            if room == self.value:
                chosen = key
            if searched and room.piece:  # always in reach, whatever the search
                pieces.append(switch(room.title, key == chosen, "tap", card=key))
            else:
                rooms.append(_entry(key, room))
        return RoomPickerScene(
            title=as_words(self.title or ""),
            rooms=rooms,
            filters=_FILTERS if searched else [],
            pieces=pieces,
            chosen=chosen,
            about=describe(self.value) if self.value and not searched else None,
        )


def _entry(key: str, room: Room) -> RoomEntry:
    size = str(room.size)
    choice: ChoiceScene = {**room_choice(room), "id": key, "note": SIZE_NAMES.get(size)}
    return RoomEntry(choice=choice, name=room.name, kind=room.kind, size=size)


def _checked(rooms: Iterable[Room]) -> tuple[Room, ...]:
    if isinstance(rooms, str) or not isinstance(rooms, Iterable):
        raise TypeError(text("Give a list of rooms, not {given}.", given=excerpt(repr(rooms))))
    rooms = tuple(rooms)
    for room in rooms:
        if not isinstance(room, Room):
            cause = text("{given} is not a Room. Look one up with TileSet.default()[name].")
            raise TypeError(cause.fill(given=excerpt(repr(room))))
    return tuple(dict.fromkeys(rooms))
