"""`tycoonkit serve`: a folder of notebooks as a web app."""

from __future__ import annotations

import asyncio
import logging
import os
import socket
import tempfile
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

from tornado.ioloop import PeriodicCallback

from tycoonkit.core import environment
from tycoonkit.core.pupils import take_requests
from tycoonkit.core.sharing import SharingSwitch
from tycoonkit.core.text import current_language, text
from tycoonkit.pages.notebooks import HOME_PAGE, NOTEBOOKS
from tycoonkit.serving import assets, limits
from tycoonkit.serving.data import open_store, writable_place
from tycoonkit.serving.expected import Expected
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.handlers import PAGES
from tycoonkit.serving.kernels import raise_limits, socket_folder
from tycoonkit.serving.languages import leave_language_to_pages
from tycoonkit.serving.loop import new_loop
from tycoonkit.serving.network import EVERY_ADDRESS, HOST, listen
from tycoonkit.serving.rendering import EXTENSIONS, PageRenderer
from tycoonkit.serving.routes import WebApp
from tycoonkit.serving.running import noted_as_running
from tycoonkit.serving.sharing import invitation, shared_hosts
from tycoonkit.serving.stopping import StopSignal
from tycoonkit.serving.switching import SwitchedSharing, WebServer
from tycoonkit.serving.tabs import Tabs
from tycoonkit.tables.sql import SqlStore

__all__ = ["serve"]

USUAL_PORT = 8866
WARM_PAGES = (HOME_PAGE, "letters-play.ipynb", "castles-play.ipynb")


def serve(
    folder: Path = NOTEBOOKS,
    *,
    port: int | None = None,
    open_browser: bool = True,
    data: Path | str | None = None,
    share: bool = False,
    address: str | None = None,
    max_visitors: int = limits.VISITORS,
    pupils: int = 0,
) -> None:
    """Serve the notebooks in `folder`, to this computer or with `share` to all, until Ctrl-C.

    data: the folder or the PostgreSQL URL where games are kept.
    pupils: for how many a page is kept ready, within `max_visitors`.
    """
    served = ServedFolder(folder)
    hosts = shared_hosts(address) if share or address else []
    leave_language_to_pages()
    # Each refused request would otherwise be a line in the player's terminal.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    with (
        listen(port, USUAL_PORT, EVERY_ADDRESS if hosts else HOST) as listener,
        noted_as_running(served.path, listener.getsockname()[1]),
        closing(open_store(place := writable_place(data))) as store,
        socket_folder() as scratch,
        asyncio.Runner(loop_factory=new_loop) as runner,
    ):
        port = listener.getsockname()[1]
        url = f"http://{HOST}:{port}/"
        shared = [f"http://{host}:{port}" for host in hosts]
        os.environ[environment.DATA] = place
        os.environ[environment.SERVED] = "1"
        os.environ[environment.EXPECTED] = tempfile.mkdtemp(dir=scratch)
        os.environ.pop(environment.ADDRESS, None)
        os.environ.pop(environment.SWITCH, None)
        if shared:
            os.environ[environment.ADDRESS] = shared[0]
        else:
            os.environ[environment.SWITCH] = scratch

        stop = StopSignal()

        async def run() -> None:
            app = _app(served, store, scratch, hosts, max_visitors, pupils)
            ready = text("tycoonkit is ready at {url} (Ctrl-C stops it)", url=url)
            print(f"{invitation(shared)}\n{ready}" if shared else ready, flush=True)
            if open_browser:  # in a thread, since some browsers return only when they are closed
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await _serve_until_stopped(app, listener, stop)

        runner.run(run())


def _app(
    served: ServedFolder, store: SqlStore, scratch: str, hosts: list[str], most: int, pupils: int
) -> WebApp:
    show_tracebacks = not hosts  # unless it is shared, the only visitor is the computer's owner
    renderer = PageRenderer(served.path, scratch, show_tracebacks=show_tracebacks)
    raise_limits(renderer.kernels.context, most)
    own = {
        "assets": assets.by_address(renderer.static_paths, renderer.extension_paths, EXTENSIONS),
        "compress_response": True,
        "wrong_codes": {},
        "log_function": lambda handler: None,
        "expected": Expected(served, pupils),
        "folder": served,
        "store": store,
        "tabs": Tabs(served, renderer, most, {*WARM_PAGES, served.home("en") or HOME_PAGE}),
        "websocket_compression_options": {},  # on, at zlib's defaults
        "websocket_max_message_size": limits.MESSAGE_BYTES,
    }
    return WebApp(hosts, **renderer.settings | own)


async def _serve_until_stopped(app: WebApp, listener: socket.socket, stop: StopSignal) -> None:
    tabs = app.settings["tabs"]
    server = WebServer(app)
    server.add_socket(listener)
    switch = SharingSwitch.of_server()
    sharing = switch and SwitchedSharing(app, listener.getsockname()[1], switch)
    # If the file is replaced, its old log must be gone before a kernel opens the new one.
    PeriodicCallback(app.settings["store"].database.release_if_moved, 200).start()
    PeriodicCallback(lambda: _prepare(tabs, app.settings["expected"]), 100).start()
    try:
        tabs.warm(current_language())
        await stop.wait()
    finally:
        server.stop()
        if sharing:
            sharing.close()
        logging.disable()  # a page that is still being made would report its kernel's death
        await tabs.close()


def _prepare(tabs: Tabs, expected: Expected) -> None:
    for path, pupils in take_requests(Path(os.environ[environment.EXPECTED])):
        expected.add_class(path.removeprefix(PAGES), pupils)
    tabs.prepare(expected.pages(tabs.room))
