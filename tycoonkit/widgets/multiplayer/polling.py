"""Noticing what other devices do, by asking the store: kernels share nothing else."""

from collections.abc import Callable, Hashable
from contextlib import suppress

from tycoonkit.tables.table import TableError
from tycoonkit.widgets.board.screens import Stage
from tycoonkit.widgets.framework.timer import later

AFTER_FAILURE_SECONDS = 2


class Poller:
    """Calls `changed`, and draws, whenever `pulse` gives something new."""

    def __init__(
        self,
        stage: Stage,
        pulse: Callable[[], Hashable],
        changed: Callable[[], None],
        seconds: float,
    ) -> None:
        self._stage, self._pulse, self._changed, self._seconds = stage, pulse, changed, seconds
        self._last: Hashable = None
        self._stopped = False
        later(seconds, self.look)

    def stop(self) -> None:
        self._stopped = True

    def look(self) -> None:
        if self._stopped:
            return
        pulse: Hashable = object()
        with suppress(TableError):  # `changed` meets it too, and shows it
            pulse = self._pulse()
        if pulse != self._last:
            with self._stage._changing():
                self._changed()
                self._last = pulse
        later(self._seconds if pulse == self._last else AFTER_FAILURE_SECONDS, self.look)
