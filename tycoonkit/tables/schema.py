"""The layout of the SQLite file, and bringing an older file up to date."""

import sqlite3
from pathlib import Path

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text

APPLICATION_ID = 0x5459434B  # "TYCK"

# MIGRATIONS[n] takes a file from version n to n + 1. Add to the end, and never edit one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            class_code TEXT NOT NULL,
            host TEXT NOT NULL,
            revision INTEGER NOT NULL,
            record TEXT NOT NULL,
            claimed_revision INTEGER NOT NULL DEFAULT -1,
            claimed_at REAL NOT NULL DEFAULT 0
        )""",
        "CREATE INDEX tables_by_class ON tables (class_code)",
        """CREATE TABLE openings (
            code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
            saved_game BLOB NOT NULL
        )""",
        """CREATE TABLE moves (
            code TEXT REFERENCES tables ON DELETE CASCADE,
            number INTEGER,
            move TEXT NOT NULL,
            facts TEXT NOT NULL,
            PRIMARY KEY (code, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE members (
            code TEXT REFERENCES tables ON DELETE CASCADE,
            device TEXT,
            PRIMARY KEY (code, device)
        ) WITHOUT ROWID""",
        "CREATE INDEX members_by_device ON members (device)",
    ),
)


def version(connection: sqlite3.Connection, path: Path) -> int:
    """Raises `BadFile` for another program's file, and for a newer kit's."""
    found, marker, objects = connection.execute(
        """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    ).fetchone()
    if marker != APPLICATION_ID and (marker or found or objects):
        raise BadFile(text("{file} is another program’s database.", file=path.name))
    if found > len(MIGRATIONS):
        cause = text(
            "{file} is from a newer tycoonkit (version {version}; this one reads up to {known}). "
            "Upgrade tycoonkit to open it."
        )
        raise BadFile(cause.fill(file=path.name, version=found, known=len(MIGRATIONS)))
    return int(found)


def migrate(connection: sqlite3.Connection, path: Path) -> None:
    """To be run in a transaction, so that a file is upgraded whole or not at all."""
    for statements in MIGRATIONS[version(connection, path) :]:
        for statement in statements:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
