"""Noticing what other devices do, by asking the store: kernels share nothing else."""

from collections.abc import Callable, Hashable

from tycoonkit.tables.table import TableError
from tycoonkit.widgets.stage import Stage
from tycoonkit.widgets.timer import later


class Following:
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
        later(self._seconds, self.look)
        try:
            pulse = self._pulse()
        except TableError as error:
            pulse = str(error)  # `changed` meets it too, and shows it once
        if pulse != self._last:
            self._last = pulse
            with self._stage._changing():
                self._changed()
