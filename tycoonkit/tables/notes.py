"""A class's journal: what its pupils did that the moves do not show."""

from collections.abc import Mapping

from tycoonkit.tables.store import Store
from tycoonkit.tables.table import Table


def add_note(store: Store, table: Table, device: str, note: Mapping[str, object]) -> None:
    """The same note twice is stored once. The journal is opened by its first."""
    code, record = table.class_code, {"table": table.code, **note}
    with store.writing(code):
        store.journals.open(code, table.host, "class", "", b"")
        store.journals.append(code, device, "/".join(map(str, record.values())), record)
