"""The SQLite file of definitions. It is written whole, and then only read."""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from tycoonkit.core.files import MEGABYTE, read_at_most, write_atomically

VERSION = 2  # raise it when the schema changes, or what goes into it

Row = tuple[str, str, str, str]  # lemma, part of speech, definition, Chinese

_SCHEMA = f"""
PRAGMA user_version = {VERSION};
CREATE TABLE senses (id INTEGER PRIMARY KEY, lemma TEXT, part TEXT, definition TEXT, chinese TEXT);
CREATE TABLE words (word TEXT, rank INTEGER, sense INTEGER, PRIMARY KEY (word, rank)) WITHOUT ROWID;
"""
_QUERY = """
SELECT lemma, part, definition, chinese FROM words JOIN senses ON sense = id
WHERE word = ? ORDER BY rank
"""
# SQLite's header has two fields for the application: user_version and application_id.
# A checksum in the second finds damage that SQLite would not, such as a garbled definition.
_VERSION_AT, _CHECKSUM_AT = slice(60, 64), slice(68, 72)
_MOST_BYTES = 100 * MEGABYTE


def write(path: Path, meanings: Mapping[str, Sequence[Row]]) -> None:
    import sqlite3

    ids: dict[Row, int] = {}
    words = [
        (word, rank, ids.setdefault(row, len(ids)))
        for word in sorted(meanings)
        for rank, row in enumerate(meanings[word])
    ]
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        database.executemany("INSERT INTO words VALUES (?, ?, ?)", words)
        senses = ((number, *row) for row, number in ids.items())
        database.executemany("INSERT INTO senses VALUES (?, ?, ?, ?, ?)", senses)
        database.commit()
        data = bytearray(database.serialize())
    data[_CHECKSUM_AT] = _checksum(bytes(data))
    write_atomically(path, bytes(data))


def is_usable(path: Path) -> bool:
    """Whether the file is whole and of this version, and this Python can read it."""
    try:
        import sqlite3  # noqa: F401

        status = path.stat()
        return _is_whole(path, VERSION, (status.st_ino, status.st_size, status.st_mtime_ns))
    except (ImportError, OSError):
        return False


def read(path: Path, word: str) -> list[Row]:
    """The senses of `word`. A connection for each call suits any thread, and locks nothing."""
    import sqlite3

    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1&mode=ro", uri=True)) as database:
            return database.execute(_QUERY, (word,)).fetchall()
    except sqlite3.Error:  # it has been removed or damaged since it was checked
        return []


@lru_cache(maxsize=16)
def _is_whole(path: Path, version: int, _identity: object) -> bool:
    data = read_at_most(path, _MOST_BYTES)
    return data[_VERSION_AT] == version.to_bytes(4) and data[_CHECKSUM_AT] == _checksum(data)


def _checksum(data: bytes) -> bytes:
    view = memoryview(data)
    return zlib.crc32(view[_CHECKSUM_AT.stop :], zlib.crc32(view[: _CHECKSUM_AT.start])).to_bytes(4)
