"""What belongs to a whole class: the game that its new tables are dealt, and who is waiting."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

WAITING_SECONDS = 60  # a pupil whose page has not asked again for so long has gone


class Classes:
    """A class's row comes with its first table and goes with its last. `rows` runs a query.

    Its `edition` counts the changes to its words and rules.
    """

    def __init__(self, rows: Callable[[str, Any], list[Any]]) -> None:
        self._rows = rows

    def latest(self, kind: str, most: int) -> list[str]:
        """The codes of the classes opened last."""
        query = "SELECT code FROM classes WHERE kind = ? ORDER BY rowid DESC LIMIT ?"
        return [code for (code,) in self._rows(query, [kind, most])]

    def edition(self, code: str) -> int:
        found = self._rows("SELECT edition FROM classes WHERE code = ?", [code])
        return int(found[0][0]) if found else 0

    def opening(self, code: str) -> bytes | None:
        """A saved game with the class's present words and rules."""
        found = self._rows("SELECT saved_game FROM classes WHERE code = ?", [code])
        return bytes(found[0][0]) if found else None

    def revise(self, code: str, opening: bytes) -> None:
        query = "UPDATE classes SET edition = edition + 1, saved_game = ? WHERE code = ?"
        self._rows(query, [opening, code])

    def deal_again(self, table_code: str, opening: bytes) -> None:
        """Only for a table that has not begun, since no page has read its opening yet."""
        self._rows("UPDATE openings SET saved_game = ? WHERE code = ?", [opening, table_code])

    def waiting(self, code: str) -> dict[str, str]:
        """Each waiting device's name, first come first."""
        query = "SELECT device, name FROM waiting WHERE code = ? AND asked_at > ? ORDER BY rowid"
        return dict(self._rows(query, [code, time.time() - WAITING_SECONDS]))

    def wait(self, code: str, device: str, name: str) -> None:
        self._rows(
            """INSERT INTO waiting VALUES (?1, ?2, ?3, ?4)
            ON CONFLICT (code, device) DO UPDATE SET name = ?3, asked_at = ?4""",
            [code, device, name, time.time()],
        )

    def stop_waiting(self, code: str, device: str) -> None:
        self._rows("DELETE FROM waiting WHERE code = ? AND device = ?", [code, device])
