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
    (
        # Copies of the record's fields, so that a page can find its tables without reading others.
        "ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE tables ADD COLUMN number INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tables ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tables ADD COLUMN changed_at REAL NOT NULL DEFAULT 0",
        """UPDATE tables SET
            kind = coalesce(json_extract(record, '$.kind'), ''),
            number = coalesce(json_extract(record, '$.number'), 0),
            is_over = json_extract(record, '$.standing.to_move') IS NULL,
            changed_at = coalesce(json_extract(record, '$.changed_at'), 0)
        WHERE json_valid(record)""",
        "DROP INDEX tables_by_class",
        "CREATE INDEX tables_by_class ON tables (class_code, number)",
        "ALTER TABLE members RENAME TO old_members",
        # A row is a line in a device's list of games. A class's host has one for the whole class.
        """CREATE TABLE members (
            code TEXT,
            device TEXT,
            kind TEXT NOT NULL,
            in_class INTEGER NOT NULL,
            is_over INTEGER NOT NULL,
            changed_at REAL NOT NULL,
            PRIMARY KEY (code, device)
        ) WITHOUT ROWID""",
        """INSERT INTO members
        SELECT CASE WHEN class_code != '' AND device = host THEN class_code ELSE code END AS listed,
            device, kind, class_code != '', min(is_over), max(changed_at)
        FROM tables JOIN old_members USING (code) GROUP BY listed, device""",
        "DROP TABLE old_members",
        "CREATE INDEX latest ON members (device, changed_at)",
        "CREATE INDEX unfinished ON members (device, kind, changed_at) WHERE NOT is_over",
        """CREATE INDEX unfinished_in_class ON members (device, kind, changed_at)
        WHERE NOT is_over AND in_class""",
        """UPDATE tables SET record = json_set(record, '$.game_number', (
            SELECT count(*) FROM tables AS earlier WHERE earlier.rowid <= tables.rowid
            AND (earlier.class_code, earlier.number) = (tables.class_code, tables.number)
        )) WHERE class_code != '' AND json_valid(record)""",
        """CREATE TABLE classes (
            code TEXT PRIMARY KEY,
            kind TEXT NOT NULL,
            edition INTEGER NOT NULL,
            saved_game BLOB NOT NULL
        )""",
        "CREATE INDEX classes_by_kind ON classes (kind)",
        """INSERT OR IGNORE INTO classes SELECT class_code, kind, 0, saved_game
        FROM tables JOIN openings USING (code) WHERE class_code != '' ORDER BY tables.rowid""",
        """CREATE TRIGGER last_table_of_class AFTER DELETE ON tables
        WHEN NOT EXISTS (SELECT 1 FROM tables WHERE class_code = old.class_code)
        BEGIN DELETE FROM classes WHERE code = old.class_code; END""",
        """CREATE TABLE waiting (
            code TEXT REFERENCES classes ON DELETE CASCADE,
            device TEXT,
            name TEXT NOT NULL,
            asked_at REAL NOT NULL,
            PRIMARY KEY (code, device)
        )""",
    ),
    (
        """CREATE TABLE journals (
            code TEXT PRIMARY KEY,
            host TEXT NOT NULL,
            kind TEXT NOT NULL,
            page TEXT NOT NULL,
            opened_at REAL NOT NULL,
            heading BLOB NOT NULL
        )""",
        "CREATE INDEX journals_by_host ON journals (host, opened_at)",
        """CREATE TABLE entries (
            code TEXT REFERENCES journals ON DELETE CASCADE,
            number INTEGER,
            device TEXT NOT NULL,
            key TEXT NOT NULL,
            added_at REAL NOT NULL,
            record TEXT NOT NULL,
            PRIMARY KEY (code, number),
            UNIQUE (code, device, key)
        ) WITHOUT ROWID""",
        """CREATE TRIGGER journal_of_class AFTER DELETE ON classes
        BEGIN DELETE FROM journals WHERE code = old.code; END""",
        "DROP INDEX unfinished_in_class",
        "CREATE INDEX in_class ON members (device, kind, changed_at) WHERE in_class",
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
