"""The web app's addresses, where they differ from Voila's."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from jupyter_server.base.handlers import FileFindHandler
from tornado.web import HTTPError, RedirectHandler
from voila import __version__ as voila_version
from voila.app import Voila
from voila.exporter import VoilaMarkdownRenderer
from voila.handler import BaseVoilaHandler
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from tycoonkit.core.text import LANGUAGES
from tycoonkit.serving.languages import COOKIE, language_of, phrases, preferred
from tycoonkit.serving.notebooks import HOME_PAGE, twin

__all__ = ["Markdown", "page_config", "routes"]

Route = tuple[Any, ...]

# With the version in their address, Voila's scripts can stay in a browser's cache for good.
_BUNDLE = f"/voila/static-{voila_version}"
_KEEP = "public, max-age=31536000, immutable"


class Visit(BaseVoilaHandler):
    """A request that is answered, or refused, in the visitor's language."""

    @property
    def language(self) -> str:
        accepted = self.request.headers.get("Accept-Language", "")
        return language_of(self.request.path) or preferred(self.get_cookie(COOKIE), accepted)

    @property
    def home(self) -> str:
        found = twin(HOME_PAGE, self.language, Path(self.contents_manager.root_dir))
        return f"/voila/render/{found or HOME_PAGE}"

    def render_template(self, name: str, **names: object) -> Any:
        return super().render_template(name, words=phrases(self.language), home=self.home, **names)


class Home(Visit):
    """The address that the server prints."""

    def get(self) -> None:
        self.redirect(self.home)


class Page(Visit, TornadoVoilaHandler):
    """A notebook as a page."""

    async def get(self, path: str) -> None:
        # Reading the token sets its cookie, which a closing tab needs to end its kernel.
        _ = self.xsrf_token
        language = language_of(path) or "en"
        if path.endswith(".ipynb"):  # a page's pictures come this way too
            self.set_cookie(COOKIE, language, expires_days=365, samesite="Lax")
        await super().get(path)
        self.settings["keep_warm"](language)


class Markdown(VoilaMarkdownRenderer):
    """Voila inlines a picture from the top folder, wherever its notebook is, and hangs on "../"."""

    def image(self, text: str, url: str, title: str | None = None) -> Any:
        if ".." in url:  # left for the browser to fetch
            return super(VoilaMarkdownRenderer, self).image(text, url, title)
        return super().image(text, url, title)


class Bundle(MultiStaticFileHandler):
    """Voila's own scripts, some sixty to a page."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", _KEEP)


class Extension(FileFindHandler):
    """The widgets' scripts, whose names carry a hash."""

    def set_headers(self) -> None:
        super().set_headers()
        self.set_header("Cache-Control", _KEEP)


class NotFound(Visit):
    """Any other address."""

    def get(self) -> None:
        raise HTTPError(404)


def page_config(stock: dict[str, Any], **_: object) -> dict[str, Any]:
    """Tell a page to fetch Voila's scripts from `Bundle`, and give the template its words."""
    words = {language: phrases(language) for language in LANGUAGES}
    return stock | {"fullStaticUrl": _BUNDLE, "words": words}


def routes(app: Voila, stock: list[Route]) -> list[Route]:
    """Voila's `stock` routes, with a home page in place of its file browser."""
    replaced = {TornadoVoilaHandler: Page, FileFindHandler: Extension}
    dropped = (TornadoVoilaTreeHandler, VoilaContentsHandler)
    configured = {"voila_configuration": app.voila_configuration}
    return [
        ("/", Home, configured),
        (f"{_BUNDLE}/(.*)", Bundle, {"paths": app.static_paths}),
        *(
            (pattern, replaced.get(handler, handler), *options)
            for pattern, handler, *options in stock
            if handler not in dropped
        ),
        (r"/(\w[\w/-]*\.ipynb)", RedirectHandler, {"url": "/voila/render/{0}", "permanent": False}),
        (".*", NotFound, configured),
    ]
