"""CSV files that a spreadsheet opens safely."""

import csv
import io
import unicodedata
from collections.abc import Iterable


def csv_bytes(rows: Iterable[Iterable[object]]) -> bytes:
    """UTF-8 with a byte-order mark, without which Excel garbles Chinese."""
    out = io.StringIO()
    # Quoted, so that a reader that splits at semicolons finds no new cell inside a text.
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return out.getvalue().encode("utf-8-sig", errors="replace")


def _inert(value: object) -> float | str:
    """A number as it is, and text with an apostrophe in front if it could be run as a formula."""
    if type(value) is int or type(value) is float:
        return value
    cell = "" if value is None else str(value)
    plain = unicodedata.normalize("NFKC", cell)  # full-width signs start formulas too
    first = next((char for char in plain if unicodedata.category(char)[0] not in "CZ"), "")
    return f"'{cell}" if first in tuple("=+-@−") or cell.startswith(("\t", "\r", "\n")) else cell
