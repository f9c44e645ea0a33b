"""Notices what a page must never do: log an error, throw, or reach outside its server."""

from __future__ import annotations

from urllib.parse import urlsplit

from playwright.sync_api import ConsoleMessage, Page


class Watch:
    """Collects a page's `problems`. Its server is the first one that it asks for anything."""

    def __init__(self, page: Page) -> None:
        self.problems: list[str] = []
        self._server: str | None = None
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.problems.append(f"thrown: {error.stack or error}"))
        page.on("request", lambda request: self._requested(request.url))
        page.on("websocket", lambda websocket: self._requested(websocket.url))

    def _logged(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url')})")

    def _requested(self, url: str) -> None:
        address = urlsplit(url)
        if address.scheme in ("about", "blob", "data"):
            return
        self._server = self._server or address.netloc
        if address.netloc != self._server:
            self.problems.append(f"outside request: {url}")
