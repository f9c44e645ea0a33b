"""The addresses that a person opens."""

from __future__ import annotations

import mimetypes
import re
from http import HTTPStatus
from typing import Any
from urllib.parse import quote, unquote

from tornado.iostream import StreamClosedError
from tornado.web import HTTPError, RequestHandler, StaticFileHandler

from tycoonkit.core.text import speaking
from tycoonkit.pages.notebooks import language_of
from tycoonkit.pages.phrases import phrases
from tycoonkit.serving import limits
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.languages import COOKIE, preferred, visitors_own
from tycoonkit.serving.tab import Tab
from tycoonkit.serving.tabs import Tabs
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.database import StoreError

PAGES = "/voila/render/"
RETRY_SECONDS = 4

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")  # a browser reads //host and /\host as another site
_TRACEBACK = re.compile(r"<pre data-traceback.*?</pre>", re.DOTALL)

mimetypes.add_type("image/webp", ".webp")  # Python knows it from 3.13


class VisitorHandler(RequestHandler):
    """A request that is answered, or refused, in the visitor's language."""

    @property
    def folder(self) -> ServedFolder:
        folder: ServedFolder = self.settings["folder"]
        return folder

    @property
    def language(self) -> str:
        accepted = self.request.headers.get("Accept-Language", "")
        return language_of(self.request.path) or preferred(self.get_cookie(COOKIE), accepted)

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Content-Security-Policy", "frame-ancestors 'self'")
        self.set_header("Referrer-Policy", "same-origin")  # an address may hold a table's code
        self.set_header("X-Content-Type-Options", "nosniff")

    def go_to(self, page: str) -> None:
        query = self.request.query
        self.redirect(PAGES + quote(page) + (f"?{query}" if query else ""))

    def show(self, template: str, status: int = 200, **names: object) -> None:
        home = self.folder.home(self.language)
        self.set_status(status)
        page = self.settings["voila_jinja2_env"].get_template(template)
        self.finish(
            page.render(
                words=phrases(self.language),
                home=PAGES + quote(home) if home else "/",
                status=HTTPStatus(status),
                **names,
            )
        )

    def write_error(self, status_code: int, **details: Any) -> None:
        _, error, _ = details.get("exc_info", (None, None, None))
        if isinstance(error, StoreError):
            self.set_header("Refresh", RETRY_SECONDS)
            with speaking(self.language):
                self.show("error.html", HTTPStatus.SERVICE_UNAVAILABLE, cause=str(error))
        else:
            is_missing = status_code == HTTPStatus.NOT_FOUND
            self.show("404.html" if is_missing else "error.html", status_code)

    def log_exception(self, kind: Any, error: BaseException | None, traceback: Any) -> None:
        if not isinstance(error, StoreError):  # the visitor is told of it, and it is no bug
            super().log_exception(kind, error, traceback)


class Home(VisitorHandler):
    """The address that the server prints."""

    def get(self) -> None:
        if home := self.folder.home(self.language):
            self.go_to(home)
        else:
            self.show("contents.html", pages=self.folder.contents())


class ShortPage(VisitorHandler):
    """A notebook's name, straight after the server's address."""

    def get(self, name: str) -> None:
        self.go_to(name)


class NotebookPage(VisitorHandler):
    """A notebook, run for this visitor."""

    _tab: Tab | None = None

    async def get(self, name: str) -> None:
        if not self.folder.page(name):
            raise HTTPError(404)
        if self.request.headers.get("Sec-Fetch-Dest", "document") != "document":
            raise HTTPError(403)  # another site's <img> would otherwise start a kernel
        tabs: Tabs = self.settings["tabs"]
        self._tab = tab = await tabs.open(name)
        if not tab:
            self.set_header("Retry-After", RETRY_SECONDS)
            self.set_header("Refresh", RETRY_SECONDS)
            self.show("full.html", 503)
            return
        accepted = self.request.headers.get("Accept-Language", "")
        self.settings["expected"].arrive(tab, visitors_own(None, accepted))
        language = language_of(name) or "en"
        sent = False
        self.set_cookie(COOKIE, language, expires_days=365, samesite="Lax")
        try:
            async for markup in tab.read():
                sent = True
                self.write(self._for_visitor(markup))
                await self.flush()
        except StreamClosedError:
            tab.end()
            return
        if not sent:
            raise HTTPError(500)
        tabs.warm_soon(language)

    def _for_visitor(self, markup: str) -> str:
        """A spare page may have been run before sharing was switched on."""
        return markup if self.settings["show_tracebacks"] else _TRACEBACK.sub("", markup)

    def on_connection_close(self) -> None:
        """The visitor gave up while the page was on its way."""
        if self._tab:
            self._tab.end()


class File(VisitorHandler, StaticFileHandler):
    """A picture, sound or handout that a page has named. Safari asks for a sound in ranges."""

    def initialize(self) -> None:  # type: ignore[override]
        super().initialize(str(self.folder.path))

    async def get(self, path: str, include_body: bool = True) -> None:
        found = self.folder.file(path)
        if not found:
            raise HTTPError(404)
        await super().get(found.relative_to(self.folder.path).as_posix(), include_body)

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")
        if not path.lower().endswith(".pdf"):  # which a sandbox would not show
            self.set_header("Content-Security-Policy", "sandbox")  # an SVG may hold a script

    def compute_etag(self) -> None:
        """Tornado's would outlive an edit. The file's time serves instead."""


class Join(VisitorHandler):
    """/BCDFGH, or /join?code=BCDFGH, leads to that table or class."""

    def get(self, typed: str | None = None) -> None:
        if typed is None:
            typed = self.get_query_argument("code", "")
        elif not read_code(typed):
            raise HTTPError(404)
        code, wrong_codes = read_code(typed), self._wrong_codes()
        if not typed:
            self.show("join.html")
        elif wrong_codes.wait_for(1):  # right codes wait too, or this would tell them apart
            self.show("join.html", 429, typed=typed[:20])
        elif code and (link := self.settings["store"].link(code)) and _OWN_PATH.fullmatch(link):
            self.redirect(self._in_own_language(link))
        else:
            wrong_codes.spend(1)
            self.show("join.html", 404, typed=typed[:20])

    def _in_own_language(self, link: str) -> str:
        """A table's link is to its page in the host's language."""
        accepted = self.request.headers.get("Accept-Language", "")
        language = visitors_own(self.get_cookie(COOKIE), accepted)
        path, _, query = link.partition("?")
        name = unquote(path.removeprefix(PAGES))
        page = self.folder.in_language(name.removeprefix(f"{language_of(name)}/"), language or "")
        return f"{PAGES}{quote(page)}?{query}" if language and self.folder.page(page) else link

    def _wrong_codes(self) -> limits.TokenBucket:
        by_address: dict[str | None, limits.TokenBucket] = self.settings["wrong_codes"]
        for address in [address for address, each in by_address.items() if each.is_full]:
            del by_address[address]
        return by_address.setdefault(self.request.remote_ip, limits.wrong_codes())


class ErrorPage(VisitorHandler):
    """Any other address."""

    def initialize(self, status: int) -> None:
        self._status = status

    def prepare(self) -> None:
        raise HTTPError(self._status)
