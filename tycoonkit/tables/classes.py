"""What belongs to a whole class: the game that its new tables are dealt, and who is waiting."""

from __future__ import annotations

from tycoonkit.tables.database import Database

WAITING_SECONDS = 60  # a pupil whose page has not asked again for so long has gone


class Classes:
    """A class's row comes with its first table and goes with its last.

    Its `edition` counts the changes to its words and rules.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def latest(self, kind: str, most: int) -> list[str]:
        """The codes of the classes opened last."""
        query = "SELECT code FROM classes WHERE kind = ? ORDER BY rowid DESC LIMIT ?"
        return [code for (code,) in self._database.rows(query, [kind, most])]

    def edition(self, code: str) -> int:
        found = self._database.rows_about(
            code, "SELECT edition FROM classes WHERE code = ?", [code]
        )
        return int(found[0][0]) if found else 0

    def opening(self, code: str) -> bytes | None:
        """A saved game with the class's present words and rules."""
        found = self._database.rows("SELECT saved_game FROM classes WHERE code = ?", [code])
        return bytes(found[0][0]) if found else None

    def revise(self, code: str, opening: bytes) -> None:
        query = "UPDATE classes SET edition = edition + 1, saved_game = ? WHERE code = ?"
        with self._database.writing(code):
            self._database.rows(query, [opening, code])

    def deal_again(self, table_code: str, opening: bytes) -> None:
        """Only for a table that has not begun, since no page has read its opening yet."""
        self._database.rows(
            "UPDATE openings SET saved_game = ? WHERE code = ?", [opening, table_code]
        )

    def waiting(self, code: str) -> dict[str, str]:
        """Each waiting device's name, first come first."""
        query = "SELECT device, name, asked_at FROM waiting WHERE code = ? ORDER BY rowid"
        rows = self._database.rows_about(code, query, [code])
        since = self._database.now() - WAITING_SECONDS
        return {device: name for device, name, asked_at in rows if asked_at > since}

    def wait(self, code: str, device: str, name: str) -> None:
        with self._database.writing(code):
            self._database.rows(
                """INSERT INTO waiting VALUES (?, ?, ?, ?) ON CONFLICT (code, device)
                DO UPDATE SET name = excluded.name, asked_at = excluded.asked_at""",
                [code, device, name, self._database.now()],
            )

    def stop_waiting(self, code: str, device: str) -> None:
        with self._database.writing(code):
            self._database.rows("DELETE FROM waiting WHERE code = ? AND device = ?", [code, device])
