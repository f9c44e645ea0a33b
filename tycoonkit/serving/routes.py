"""The web app's addresses, where they differ from Voila's."""

from __future__ import annotations

from typing import Any

from jupyter_server.base.handlers import FileFindHandler
from tornado.web import HTTPError, RedirectHandler
from voila import __version__ as voila_version
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.static_file_handler import MultiStaticFileHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.treehandler import TornadoVoilaTreeHandler

from tycoonkit.serving.notebooks import HOME_PAGE

__all__ = ["routes", "use_bundle"]

Route = tuple[Any, ...]

# With the version in their address, Voila's scripts can stay in a browser's cache for good.
_BUNDLE = f"/voila/static-{voila_version}"
_KEEP = "public, max-age=31536000, immutable"


class Page(TornadoVoilaHandler):
    """A notebook as a page."""

    async def get(self, path: str) -> None:
        # Reading the token sets its cookie, which a closing tab needs to end its kernel.
        _ = self.xsrf_token
        await super().get(path)


class Bundle(MultiStaticFileHandler):
    """Voila's own scripts, some sixty to a page."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", _KEEP)


class Extension(FileFindHandler):
    """The widgets' scripts, whose names carry a hash."""

    def set_headers(self) -> None:
        super().set_headers()
        self.set_header("Cache-Control", _KEEP)


class NotFound(BaseVoilaHandler):
    """Any other address."""

    def get(self) -> None:
        raise HTTPError(404)


def use_bundle(page_config: dict[str, Any], **_: object) -> dict[str, Any]:
    """Tell a page to fetch Voila's scripts from `Bundle`."""
    return page_config | {"fullStaticUrl": _BUNDLE}


def routes(app: Voila, stock: list[Route]) -> list[Route]:
    """Voila's `stock` routes, with a home page in place of its file browser."""
    replaced = {TornadoVoilaHandler: Page, FileFindHandler: Extension}
    dropped = (TornadoVoilaTreeHandler, VoilaContentsHandler)
    return [
        ("/", RedirectHandler, {"url": f"/voila/render/{HOME_PAGE}", "permanent": False}),
        (f"{_BUNDLE}/(.*)", Bundle, {"paths": app.static_paths}),
        *(
            (pattern, replaced.get(handler, handler), *options)
            for pattern, handler, *options in stock
            if handler not in dropped
        ),
        (r"/(\w[\w/-]*\.ipynb)", RedirectHandler, {"url": "/voila/render/{0}", "permanent": False}),
        (".*", NotFound, {"voila_configuration": app.voila_configuration}),
    ]
