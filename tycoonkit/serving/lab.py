"""`tycoonkit lab`: a folder of notebooks in JupyterLab."""

from __future__ import annotations

from pathlib import Path

from jupyterlab.labapp import LabApp

from tycoonkit.core.text import text
from tycoonkit.serving.kernels import ENCRYPTION, ThisPython
from tycoonkit.serving.network import HOST, MAX_MESSAGE_BYTES, listen
from tycoonkit.serving.notebooks import HOME_PAGE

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
    home = f"lab/tree/{HOME_PAGE}"
    options = {
        "ip": HOST,
        "port": port,
        "port_retries": 0,
        "root_dir": folder.resolve(),
        "open_browser": open_browser,
        "answer_yes": True,  # one Ctrl-C is enough
        "log_level": "ERROR",
        "kernel_spec_manager_class": f"{ThisPython.__module__}.{ThisPython.__name__}",
        "tornado_settings": {"websocket_max_message_size": MAX_MESSAGE_BYTES},
    }
    server = LabApp.initialize_server(
        [
            *(f"--ServerApp.{name}={value}" for name, value in options.items()),
            f"--LabApp.default_url=/{home}",
            f"--MappingKernelManager.transport_encryption={ENCRYPTION}",
            *_OFFLINE,
        ]
    )
    token = server.identity_provider.token
    url = server.connection_url + home + (f"?token={token}" if token else "")
    ready = text("JupyterLab is ready at {url} (Ctrl-C stops it)", url=url)
    server.io_loop.add_callback(print, ready, flush=True)
    server.start()
