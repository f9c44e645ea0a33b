"""One browser's visit to a page of the web app, and the store that keeps its games."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import SplitResult, parse_qs, quote, urljoin, urlsplit

import traitlets

from tycoonkit.core import environment
from tycoonkit.core.sharing import shared_origin
from tycoonkit.core.text import text
from tycoonkit.tables.browser import BrowserStore
from tycoonkit.tables.codes import device_of
from tycoonkit.tables.store import Store, StoreError
from tycoonkit.tables.table import Table
from tycoonkit.widgets.framework.address import LONGEST_ADDRESS
from tycoonkit.widgets.framework.commands import Command, Refused
from tycoonkit.widgets.framework.storage import ShelfReaders, Stored, remember
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.multiplayer.outage import Outage

TABLES = "tables/1"  # the shelf on which a static site keeps its games


@dataclass(frozen=True)
class Visit:
    store: Store
    device: str
    address: SplitResult

    def asked(self, name: str) -> str:
        return parse_qs(self.address.query).get(name, [""])[0]

    def page(self, name: str, relative: str = "") -> str:
        """What goes before a code to make its address. Whatever the browser said, it is a path."""
        path = urlsplit(urljoin(self.address.geturl(), relative)).path
        path = quote(re.sub("^/*", "/", path), safe="/%@~")
        if own := os.environ.get("JUPYTERHUB_SERVICE_PREFIX"):  # each user has their own server
            anyones = os.environ.get("JUPYTERHUB_BASE_URL", "/") + "hub/user-redirect/"
            path = anyones + path.removeprefix(own) if path.startswith(own) else path
        return f"{path}?{name}="

    @property
    def origin(self) -> str:
        """Where another device finds this server. It changes as sharing is switched."""
        return shared_origin() or f"{self.address.scheme}://{self.address.netloc}"

    def link(self, table: Table, code: str) -> str:
        """What another device should open."""
        return self.origin + path_to(table, code)

    def link_to(self, page: str, code: str) -> str:
        """Like `link`, for an assignment on this page."""
        return self.origin + ("/" if environment.SERVED in os.environ else page) + code


def path_to(table: Table, code: str) -> str:
    """The kit's own server leads a shared table's code to the page in the visitor's language."""
    return ("/" if table.shared and environment.SERVED in os.environ else table.page) + code


class Visited(SceneWidget):
    """`_code_word` is the word in the page's address that holds a table's code.

    If it is set, the page's hello has the key of its browser, and the games that it keeps.
    """

    _code_word = traitlets.Unicode().tag(sync=True)
    _visit: Visit | None = None
    _arrived = False

    @cached_property
    def _outage(self) -> Outage:
        return Outage(self._host, self._recover)

    def _on_arrival(self, visit: Visit | None) -> None:
        """The page has arrived. There is no visit if its browser's key is not a real one."""

    def _shelf_readers(self) -> ShelfReaders:
        return super()._shelf_readers() | ({TABLES: self._arrive} if self._code_word else {})

    def _arrive(self, kept: Stored) -> None:
        """A page has one visitor. It says this again only when another tab has stored a game."""
        first, self._arrived = not self._arrived, True
        browser = self._host.browser
        if first and (device := device_of(browser.key)):
            self._visit = Visit(self._store(), device, urlsplit(browser.address[:LONGEST_ADDRESS]))
        if self._visit and isinstance(self._visit.store, BrowserStore):
            self._visit.store.load(kept)
        if first:
            if self._visit:
                with self._outage.tolerated():
                    self._visit.store.open()
            self._on_arrival(self._visit)

    def _do_delete(self, name: str) -> None:
        if self._visit:
            self._visit.store.remove(name, self._visit.device)

    def _do_unkept(self) -> None:
        raise Refused(
            text(
                "This browser could not store the game, so a reload would lose it. "
                "Download it from the menu, or delete some old games."
            )
        )

    def _do_dismiss(self) -> None:
        self._outage.dismiss()

    def _obey(self, message: Command) -> None:
        try:
            super()._obey(message)
        except StoreError:
            self._outage.undismiss()  # a refusal always gives its cause
            raise
        self._outage.retry()

    def _report(self, error: Exception) -> None:
        if isinstance(error, StoreError):
            self._outage.report(error)
        else:
            super()._report(error)

    def _recover(self) -> None:
        """Do what an outage prevented. Raises `StoreError` if it is not over."""
        if self._visit:
            self._visit.store.check_writable()

    def _store(self) -> Store:
        if environment.in_browser():
            return BrowserStore(lambda code, value: remember(self, TABLES, code, value, vital=True))
        from tycoonkit.tables.places import kernel_store  # a browser's Python has no SQLite

        return kernel_store()
