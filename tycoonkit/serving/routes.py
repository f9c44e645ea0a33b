"""Every address of the web app. Voila's own list also has a file browser and an API of files."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from tornado.httputil import HTTPServerRequest
from tornado.web import Application

from tycoonkit.serving import assets, channel, handlers
from tycoonkit.serving.sharing import is_own_host

_TAB = "([0-9a-f-]{36})"

ROUTES: list[Any] = [
    ("/", handlers.Home),
    (rf"{handlers.PAGES}(.+\.ipynb)", handlers.NotebookPage),
    (f"{handlers.PAGES}(.+)", handlers.File),
    (f"(?:{assets.BUNDLE}|{assets.EXTENSIONS})/.+", assets.Asset),
    (f"/api/kernels/{_TAB}", channel.KernelModel),
    (f"/api/kernels/{_TAB}/channels", channel.Channel),
    (f"/api/tabs/{_TAB}", channel.TabStatus),
    (r"/((?!voila/).+\.ipynb)", handlers.ShortPage),
    ("/join", handlers.Join),
    ("/([^/]+)/?", handlers.Join),
    (".*", handlers.ErrorPage, {"status": 404}),
]


class WebApp(Application):
    """`hosts` are the names under which it is shared, if it is."""

    def __init__(self, hosts: Collection[str], **settings: Any) -> None:
        super().__init__(ROUTES, **settings)
        self.share_as(hosts)

    def share_as(self, hosts: Collection[str]) -> None:
        self._hosts = hosts
        self.settings["show_tracebacks"] = not hosts  # the only visitor is then the owner

    def find_handler(self, request: HTTPServerRequest, **kwargs: Any) -> Any:
        if is_own_host(request.host_name, self._hosts):
            return super().find_handler(request, **kwargs)
        return self.get_handler_delegate(request, handlers.ErrorPage, {"status": 403})
