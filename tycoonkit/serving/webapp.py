"""`tycoonkit serve`: the notebooks as a web app, through Voila."""

from __future__ import annotations

import asyncio
import logging
import os
import signal
import socket
import sys
import tempfile
import threading
import webbrowser
from functools import partial
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration

from tycoonkit.core import environment
from tycoonkit.core.text import text
from tycoonkit.serving.data import data_folder
from tycoonkit.serving.kernels import ENCRYPTION, TabKernels, ThisPython
from tycoonkit.serving.languages import leave_language_to_pages
from tycoonkit.serving.network import EVERY_ADDRESS, HOST, MAX_MESSAGE_BYTES, listen
from tycoonkit.serving.notebooks import HOME_PAGE, NOTEBOOKS, twin
from tycoonkit.serving.routes import Markdown, page_config, routes
from tycoonkit.serving.sharing import shared_hosts

__all__ = ["serve"]

USUAL_PORT = 8866
TEMPLATE = Path(__file__).parent / "template"
WARM_PAGES = (HOME_PAGE, "letters-play.ipynb", "castles-play.ipynb")
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]

# A closing tab ends its own kernel. This is for one that crashed, or that a phone put to sleep.
ABANDONED_AFTER_SECONDS = 30 * 60


def serve(
    folder: Path = NOTEBOOKS,
    *,
    port: int | None = None,
    open_browser: bool = True,
    data: Path | None = None,
    share: bool = False,
    address: str | None = None,
) -> None:
    """Serve the notebooks in `folder`, to this computer or with `share` to all, until Ctrl-C."""
    hosts = shared_hosts(address) if share or address else []
    leave_language_to_pages()
    # Each refused request would otherwise be a line in the player's terminal.
    logging.getLogger("tornado").setLevel(logging.ERROR)
    logging.getLogger("tornado.access").disabled = True
    # ZeroMQ cannot use Windows' default loop.
    loop_factory = asyncio.SelectorEventLoop if sys.platform == "win32" else None
    with (
        listen(port, USUAL_PORT, EVERY_ADDRESS if hosts else HOST) as listener,
        tempfile.TemporaryDirectory(prefix="tycoonkit-", ignore_cleanup_errors=True) as scratch,
        asyncio.Runner(loop_factory=loop_factory) as runner,
    ):
        os.environ[environment.DATA] = str(data_folder(data))
        os.environ.pop(environment.ADDRESS, None)
        if hosts:
            os.environ[environment.ADDRESS] = f"http://{hosts[0]}:{listener.getsockname()[1]}"
        runner.run(_run(folder.resolve(), listener, scratch, open_browser, hosts))


async def _run(
    folder: Path, listener: socket.socket, scratch: str, open_browser: bool, hosts: list[str]
) -> None:
    stop = _stop_signal()
    port = listener.getsockname()[1]
    voila = _voila(folder, port, scratch)
    voila.app.settings["local_hostnames"] = ["localhost", *hosts]
    server = HTTPServer(voila.app)
    server.add_socket(listener)
    try:
        url = f"http://{HOST}:{port}/"
        print(text("tycoonkit is ready at {url} (Ctrl-C stops it)", url=url), flush=True)
        if open_browser:  # in a thread, since some browsers return only when they are closed
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        await stop.wait()
    finally:
        server.stop()
        logging.disable()  # a page that is still being made would report its kernel's death
        await voila.kernel_manager.shutdown_all(now=True)


def _stop_signal() -> asyncio.Event:
    """An event that is set by Ctrl-C, `kill` or closing the terminal."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handler(*_: object) -> None:
        if not stop.is_set():
            loop.call_soon_threadsafe(stop.set)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), handler)
    return stop


def _voila(folder: Path, port: int, scratch: str) -> Voila:
    """Assemble Voila by hand: its own start-up reads the user's config files and picks a port."""
    voila = Voila(config=_config(), root_dir=str(folder), port=port, connection_dir=scratch)
    voila.log_level = logging.ERROR
    voila.voila_configuration = VoilaConfiguration(parent=voila)
    voila.setup_template_dirs()
    voila.template_paths.insert(0, str(TEMPLATE))
    settings = voila.init_settings() | {
        "allow_remote_access": False,  # refuses a Host header that names another site
        "keep_warm": partial(_keep_warm, voila),
        "websocket_max_message_size": MAX_MESSAGE_BYTES,
    }
    voila.app = Application(routes(voila, voila.init_handlers()), **settings)
    return voila


def _keep_warm(voila: Voila, language: str) -> None:
    """A translation's pages get kernels ready only once it has a reader: each costs memory."""
    kernels = voila.kernel_manager
    for page in WARM_PAGES:
        name = twin(page, language, Path(voila.root_dir))
        if name and name not in kernels.kernel_pools_config:
            kernels.kernel_pools_config[name] = {"pool_size": 1}
            kernels.fill_if_needed(notebook_name=name)


def _config() -> Config:
    pools = {"default": {"pool_size": 0}} | {page: {"pool_size": 1} for page in WARM_PAGES}
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_allowlist": EXTENSIONS,
            "kernel_spec_manager_class": ThisPython,
            "multi_kernel_manager_class": TabKernels,
            "page_config_hook": page_config,
            "preheat_kernel": True,
            "show_tracebacks": True,  # the only visitor is the computer's owner
        },
        VoilaExporter={"markdown_renderer_class": Markdown},
        VoilaKernelManager={"kernel_pools_config": pools},
        MappingKernelManager={
            "cull_idle_timeout": ABANDONED_AFTER_SECONDS,
            "cull_interval": 60,
            "transport_encryption": ENCRYPTION,
        },
    )
