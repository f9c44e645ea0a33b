"""The top of a teacher's file as a table, and the menus that correct how it was read."""

from __future__ import annotations

from itertools import zip_longest
from typing import TypedDict

from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.widgets.framework.commands import LabelledMenu, Words
from tycoonkit.words.wordlist import Table

ENCODINGS = ("UTF-8", "Big5", "GBK", "UTF-16", "Windows-1252", "MacRoman")
_MOST_ROWS, _LONGEST_CELL = 5, 30


class FileColumn(TypedDict):
    title: str
    role: Text | None
    cells: list[str]


class TableScene(TypedDict):
    columns: list[FileColumn]
    menus: dict[str, LabelledMenu]  # by the argument of `read_word_list` that each gives


def table_scene(table: Table, no_meanings: bool, pasted: bool) -> TableScene:
    roles = dict.fromkeys(table.meanings, text("Meanings"))
    roles |= dict.fromkeys(table.words, text("Words"))
    columns = [
        FileColumn(
            title=f"{number}. {excerpt(header, _LONGEST_CELL)}" if header else str(number),
            role=roles.get(number) if table.words else text("Words"),
            cells=[excerpt(cell, _LONGEST_CELL) for cell in cells],
        )
        for number, (header, *cells) in enumerate(
            zip_longest(table.header, *table.rows[:_MOST_ROWS], fillvalue=""), 1
        )
    ]
    last_chosen = max(table.words + table.meanings, default=1)
    while len(columns) > last_chosen and _is_blank(table, len(columns)):  # as a sheet's last is
        columns.pop()
    titles: dict[str, Words] = {str(n): column["title"] for n, column in enumerate(columns, 1)}
    menus = {}
    if len(table.sheets) > 1:
        sheets = {name: excerpt(name) for name in table.sheets}
        menus["sheet"] = LabelledMenu(label=text("Sheet"), choices=sheets, value=table.sheet)
    if len(columns) > 1:
        meanings = titles | {"0": text("No meanings")}
        menus["words"] = _menu(text("Column of words"), titles, table.words)
        menus["meanings"] = _menu(
            text("Column of meanings"), meanings, (0,) if no_meanings else table.meanings
        )
    if table.encoding and not pasted:
        names = {name: name for name in (*ENCODINGS, table.encoding)}
        menus["encoding"] = LabelledMenu(
            label=text("Encoding"), choices=names, value=table.encoding
        )
    return TableScene(columns=columns, menus=menus)


def _is_blank(table: Table, column: int) -> bool:
    return not any(any(row[column - 1 : column]) for row in (table.header, *table.rows))


def _menu(label: Text, titles: dict[str, Words], chosen: tuple[int, ...]) -> LabelledMenu:
    value = str(chosen[0]) if len(chosen) == 1 else ""
    return LabelledMenu(label=label, choices={"": text("Automatic"), **titles}, value=value)
