"""This browser's games, and the way in to somebody else's."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import Text, counted, text
from tycoonkit.tables.clearing import Clearing, Old
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.store import Gone
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.controller import game_title
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.framework.commands import Button, Command, Refused, Words, button, switch
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.multiplayer import listing
from tycoonkit.widgets.multiplayer.visit import Visit, Visited, path_to

AT_FIRST, MOST_GUESSES = 4, 20
_OLD = {
    "month": (text("Not played for a month"), Old(30)),
    "week": (text("Not played for a week"), Old(7)),
    "finished": (text("All finished games"), Old(0, finished=True)),
}
_THEME = GameTheme(Path(__file__).parent / "js" / "my_games.js", dict, {}, {})


class CodeBox(TypedDict):
    label: Words
    join: Words


class ClearingPanel(TypedDict):
    title: Words
    scope: Words
    choices: list[Button]
    warnings: list[Words]
    actions: list[Button]


class MyGamesScene(TypedDict):
    title: Words
    games: list[GameEntry]
    more: Button | None
    clear: Button | None
    clearing: ClearingPanel | None
    cleared: Words | None
    joining: CodeBox | None


class MyGames(Visited):
    """Lists the games that this browser has played in the web app, and takes a table's code."""

    def __init__(self, *, language: str | None = None, **traits: Any) -> None:
        self._most, self._guesses = AT_FIRST, 0
        self._clearing: tuple[str, Clearing] | None = None  # awaiting confirmation
        self._cleared: Text | None = None
        super().__init__(
            _THEME, "myGames", language=language, _code_word=query_name("games"), **traits
        )

    def _obey(self, message: Command) -> None:
        self._cleared = None
        super()._obey(message)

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
                self._host.navigate(path_to(table, read))
                return
        self._guesses += 1
        raise Gone

    def _do_choose_old(self, name: str) -> None:
        if self._visit and name in _OLD:
            old = replace(_OLD[name][1], host=self._visit.device)
            self._clearing = name, Clearing(self._visit.store, old)

    def _do_clear(self, name: str) -> None:
        if self._clearing and self._clearing[0] == name:  # and not a choice made meanwhile
            self._cleared, self._clearing = self._clearing[1].carry_out(), None

    def _do_keep_old(self) -> None:
        self._clearing = None

    def _picture(self) -> str:
        return text_picture(text("Your games"), [("", text("Got a code?"))])

    def _draw(self) -> MyGamesScene:
        visit, games, has_assignments = self._visit, [], False
        if visit:
            with self._outage.tolerated():
                games = [_entry(visit, it) for it in listing.own_tables(visit, self._most + 1)]
                store = visit.store
                has_assignments = store.shares and bool(store.journals.of_host(visit.device))
        clear = button(text("Clear old games"), "choose_old", name="month")
        code_box = CodeBox(label=text("Got a code?"), join=text("Join"))
        return MyGamesScene(
            title=text("Your games"),
            games=games[: self._most],
            more=button(text("Earlier games"), "more") if len(games) > self._most else None,
            clear=clear if has_assignments or any(game["delete"] for game in games) else None,
            clearing=_clearing_panel(*self._clearing) if self._clearing else None,
            cleared=self._cleared,
            joining=code_box if visit and visit.store.shares else None,
        )


def _entry(visit: Visit, table: Table) -> GameEntry:
    entry = listing.entry(visit, table)
    return {**entry, "game": game_title(table.kind), "href": path_to(table, entry["code"])}


def _clearing_panel(chosen: str, clearing: Clearing) -> ClearingPanel:
    actions = [button(text("Cancel"), "keep_old")]
    if not clearing.is_empty:
        games = counted("Delete {n} game", "Delete {n} games", len(clearing.games))
        delete = text("Delete them") if clearing.assignments else games
        actions.append(button(delete, "clear", name=chosen, style="primary"))
    return ClearingPanel(
        title=text("Clear old games"),
        scope=text("Only games and classes that you began are cleared."),
        choices=[
            switch(label, name == chosen, "choose_old", name=name)
            for name, (label, _) in _OLD.items()
        ],
        warnings=list(clearing.warnings()),
        actions=actions,
    )
