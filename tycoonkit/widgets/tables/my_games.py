"""This browser's games, and the way in to somebody else's."""

from __future__ import annotations

from pathlib import Path

from tycoonkit.core.text import text
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.store import Gone
from tycoonkit.tables.table import Table
from tycoonkit.widgets.base import Look
from tycoonkit.widgets.commands import Refused, Scene, button
from tycoonkit.widgets.desk import DESKS
from tycoonkit.widgets.tables import listing
from tycoonkit.widgets.tables.visit import Visit, Visited, query_name

AT_FIRST, MOST_GUESSES = 4, 20
_LOOK = Look(Path(__file__).parent / "js" / "my_games.js", dict, {}, {})


class MyGames(Visited):
    """Lists the games that this browser has played in the web app, and takes a table's code."""

    def __init__(self, *, language: str | None = None) -> None:
        self._most, self._guesses = AT_FIRST, 0
        super().__init__(_LOOK, "myGames", language=language, _meets=query_name("games"))

    def _do_more(self) -> None:
        self._most *= 5

    def _do_join(self, code: str) -> None:
        if not self._visit:
            return
        if not (read := read_code(code)):
            raise Refused(text("A code is six letters, with no vowels or digits."))
        if self._guesses >= MOST_GUESSES:
            raise Refused(text("Too many wrong codes. Reload the page to try again."))
        for table in self._visit.store.current(read):
            if table.shared:
                self.send({"go": table.page + read})
                return
        self._guesses += 1
        raise Gone

    def _draw(self) -> Scene:
        if not (visit := self._visit):
            return {"joining": None, "games": []}
        tables: list[Table] = []
        with self._despite_outage():
            tables = listing.own_tables(visit, self._most + 1)
        return {
            "title": text("Your games"),
            "games": [self._entry(visit, table) for table in tables[: self._most]],
            "more": len(tables) > self._most and button(text("Earlier games"), "more"),
            "joining": visit.store.shares and {"label": text("Got a code?"), "join": text("Join")},
        }

    def _entry(self, visit: Visit, table: Table) -> Scene:
        entry, desks = listing.entry(visit, table), DESKS.get(table.kind)
        game = desks.look.phrases["title"] if desks else table.kind
        return entry | {"game": game, "href": table.page + entry["code"]}
