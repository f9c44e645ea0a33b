"""`tycoonkit lab`: a folder of notebooks in JupyterLab."""

from __future__ import annotations

import logging
import warnings
from pathlib import Path
from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

from tycoonkit.core.text import current_language, text
from tycoonkit.pages.notebooks import HOME_PAGE, twin
from tycoonkit.serving.kernels import ENCRYPTION, KERNEL_MANAGER, ThisPython
from tycoonkit.serving.languages import leave_language_to_pages
from tycoonkit.serving.limits import MESSAGE_BYTES
from tycoonkit.serving.network import HOST, listen
from tycoonkit.serving.stopping import StopSignal, exit_on_ctrl_c

__all__ = ["open_lab"]

USUAL_PORT = 8888

_OFFLINE = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def open_lab(folder: Path, *, port: int | None = None, open_browser: bool = True) -> None:
    """Run JupyterLab in `folder`, on the home page, until Ctrl-C."""
    with listen(port, USUAL_PORT) as probe:  # Jupyter opens its own socket
        port = probe.getsockname()[1]
    leave_language_to_pages()
    home = f"lab/tree/{twin(HOME_PAGE, current_language(), folder) or HOME_PAGE}"
    options = {
        "ip": HOST,
        "port": port,
        "port_retries": 0,
        "root_dir": folder.resolve(),
        "open_browser": open_browser,
        "answer_yes": True,  # for a Ctrl-C that comes before StopSignal takes over
        "allow_root": True,  # as in a container; the token still guards it
        "log_level": "ERROR",
        "kernel_spec_manager_class": f"{ThisPython.__module__}.{ThisPython.__name__}",
        "tornado_settings": {"websocket_max_message_size": MESSAGE_BYTES},
    }
    argv = [
        *(f"--ServerApp.{name}={value}" for name, value in options.items()),
        f"--MappingKernelManager.kernel_manager_class={KERNEL_MANAGER}",
        f"--MappingKernelManager.transport_encryption={ENCRYPTION}",
        f"--LabApp.default_url=/{home}",
        "--LabApp.log_level=ERROR",
        *_OFFLINE,
    ]
    # Jupyter warns about its own code as it starts.
    with exit_on_ctrl_c(), warnings.catch_warnings(record=True):
        server = LabApp.initialize_server(argv)
    server.io_loop.add_callback(_stop_on, StopSignal(), server)
    server.web_app.settings["page_config_hook"] = _without_announcements
    server.log.addFilter(lambda record: "To access the server" not in record.getMessage())
    token = server.identity_provider.token
    url = server.connection_url + home + (f"?token={token}" if token else "")
    ready = text("JupyterLab is ready at {url} (Ctrl-C stops it)", url=url)
    server.io_loop.add_callback(print, ready, flush=True)
    server.start()


async def _stop_on(stop: StopSignal, server: ServerApp) -> None:
    await stop.wait()
    logging.disable()  # a request that is cut short would report its kernel's death
    server.stop()


def _without_announcements(handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    """Even with no news feed, JupyterLab would ask whether to fetch the news."""
    disabled = page_config.get("disabledExtensions", [])
    plugin = "@jupyterlab/apputils-extension:announcements"
    return page_config | {"disabledExtensions": [*disabled, plugin]}
