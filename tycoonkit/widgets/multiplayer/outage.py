"""Carrying on while the store fails."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tycoonkit.tables.store import StoreError
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.notices import Notice
from tycoonkit.widgets.framework.timer import later

RETRY_SECONDS = 2


class Outage:
    """Shows the cause in a notice, and calls `recover` until that raises no `StoreError`."""

    def __init__(self, host: Host, recover: Callable[[], None]) -> None:
        self._host, self._recover = host, recover
        self._notice: Notice | None = None  # for as long as the store fails
        self._dismissed: Notice | None = None
        self._retry_is_due = False

    def report(self, error: StoreError) -> None:
        earlier, self._notice = self._notice, Notice(text=error.args[0])
        if self._host.notice in (None, earlier) and self._notice != self._dismissed:
            self._host.notice = self._notice
        if not self._retry_is_due:
            self._retry_is_due = later(RETRY_SECONDS, self._retry_when_due)

    @contextmanager
    def tolerated(self) -> Iterator[None]:
        """For what the page can do without."""
        try:
            yield
        except StoreError as error:
            self.report(error)

    def dismiss(self) -> None:
        """Keep quiet until the cause changes."""
        self._dismissed = self._notice

    def undismiss(self) -> None:
        """Give the cause next time, even if it was dismissed."""
        self._dismissed = None

    def retry(self) -> None:
        if self._notice:
            if self._host.notice == self._notice:
                self._host.notice = None
            self._notice = None
            with self.tolerated():
                self._recover()
                self.undismiss()

    def _retry_when_due(self) -> None:
        self._retry_is_due = False
        if self._host.is_open:
            with self._host.changing():
                self.retry()
