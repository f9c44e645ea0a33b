"""What a teacher's server and browser held after using the first release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent
BROWSER = json.loads((HERE / "browser-1.json").read_bytes())
GAME, CLASS = "ZLZMFB", "CJHPRW"


def restore_tables(folder):
    with closing(sqlite3.connect(folder / "tables.sqlite3")) as database:
        database.executescript((HERE / "tables-1.sql").read_text(encoding="utf-8"))
    return folder
