"""Noticing what other devices do, by asking the store: kernels share nothing else."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from tycoonkit.tables.database import polling
from tycoonkit.tables.table import TableError
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.timer import later

AFTER_FAILURE_SECONDS = 2


class Poller:
    """Calls `changed`, and draws, whenever `revisions` gives something new.

    What `revisions` reads by a code costs PostgreSQL no query, until it tells of a change there.
    """

    def __init__(
        self,
        host: Host,
        revisions: Callable[[], Hashable],
        changed: Callable[[], None],
        seconds: float,
    ) -> None:
        self._host, self._seconds = host, seconds
        self._revisions, self._changed = revisions, changed
        self._last: Hashable = None
        self._stopped = False
        later(seconds, self.poll)

    def stop(self) -> None:
        self._stopped = True

    def poll(self) -> None:
        if self._stopped:
            return
        revisions: Hashable = object()
        with polling(), suppress(TableError):  # `changed` meets it too, and shows it
            revisions = self._revisions()
        if revisions != self._last:
            with self._host.changing():
                self._changed()
                self._last = revisions
        later(self._seconds if revisions == self._last else AFTER_FAILURE_SECONDS, self.poll)
