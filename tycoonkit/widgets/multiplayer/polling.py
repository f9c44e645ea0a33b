"""Noticing what other devices do, by asking the store: kernels share nothing else."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from tycoonkit.tables.table import TableError
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.timer import later

AFTER_FAILURE_SECONDS = 2


class Poller:
    """Calls `changed`, and draws, whenever `pulse` gives something new."""

    def __init__(
        self, host: Host, pulse: Callable[[], Hashable], changed: Callable[[], None], seconds: float
    ) -> None:
        self._host, self._pulse, self._changed, self._seconds = host, pulse, changed, seconds
        self._last: Hashable = None
        self._stopped = False
        later(seconds, self.poll)

    def stop(self) -> None:
        self._stopped = True

    def poll(self) -> None:
        if self._stopped:
            return
        pulse: Hashable = object()
        with suppress(TableError):  # `changed` meets it too, and shows it
            pulse = self._pulse()
        if pulse != self._last:
            with self._host.changing():
                self._changed()
                self._last = pulse
        later(self._seconds if pulse == self._last else AFTER_FAILURE_SECONDS, self.poll)
