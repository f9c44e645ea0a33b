"""Runs a notebook into a page, with Voila's renderer and the kit's template."""

from __future__ import annotations

import asyncio
import logging
import posixpath
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from nbclient.exceptions import DeadKernelError
from traitlets.config import Config
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.notebook_renderer import NotebookRenderer
from voila.utils import get_page_config

from tycoonkit.pages import layout
from tycoonkit.serving.assets import BUNDLE
from tycoonkit.serving.forking import CAN_FORK, ForkServer
from tycoonkit.serving.kernels import ENCRYPTION, PAGE_KERNEL_MANAGER, PagePython, transport

TEMPLATES = [str(Path(__file__).parent / "template"), *layout.TEMPLATES]
OUTPUT_SECONDS = 300  # after nbclient's own 4, a busy machine's page goes out without its widget
EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
]


def with_mathjax(page_config: dict[str, Any], is_wanted: bool) -> dict[str, Any]:
    """Given no address, Voila loads its own MathJax. An empty script instead saves a megabyte."""
    if is_wanted:
        return page_config | {"fullMathjaxUrl": None, "mathjaxConfig": None}
    return page_config | {"fullMathjaxUrl": "data:text/javascript,//", "mathjaxConfig": "none"}


def as_page(notebook: layout.Notebook, name: str) -> layout.Page:
    """Given the class as a filter, nbconvert would call it with no arguments."""
    return layout.Page(notebook, name)


FILTERS = {"as_page": as_page, "with_mathjax": with_mathjax}  # for the templates


class PageRenderer:
    """Voila's renderer without its app, which reads the user's settings and has no limits."""

    def __init__(self, folder: Path, scratch: str, *, show_tracebacks: bool) -> None:
        self._forks = ForkServer() if CAN_FORK else None
        voila = Voila(
            config=_config(show_tracebacks, scratch), root_dir=str(folder), connection_dir=scratch
        )
        voila.log_level = logging.ERROR
        voila.log.setLevel(logging.ERROR)  # or a record is made of every message, and then dropped
        voila.log.addFilter(_worth_logging)
        voila.voila_configuration = VoilaConfiguration(parent=voila)
        voila.setup_template_dirs()
        voila.template_paths[:0] = TEMPLATES
        self._voila = voila
        self._compiled = FileSystemBytecodeCache(scratch)  # Voila compiles anew for every page
        self.settings: dict[str, Any] = voila.init_settings()
        self.kernels = voila.kernel_manager
        self.log: logging.Logger = voila.log
        self.static_paths: list[str] = voila.static_paths
        self.extension_paths: list[str] = voila.labextensions_path
        self._page_config = get_page_config("/", {}, voila.log, voila.voila_configuration)

    async def start_kernel(self, page: str, kernel_id: str) -> object:
        folder = posixpath.dirname(page)
        await self.kernels.start_kernel(kernel_id=kernel_id, path=folder, forks=self._forks)
        # Jupyter would read each of its messages a second time, to learn when it is idle.
        self.kernels.stop_watching_activity(kernel_id)
        kernel = self.kernels.get_kernel(kernel_id)
        kernel.execution_state = "idle"  # a connection waits for as long as it is "starting"
        return kernel

    async def close(self) -> None:
        if self._forks:
            await self._forks.close()

    async def render(
        self, page: str, kernel_id: str, kernel: Awaitable[object]
    ) -> AsyncGenerator[str, None]:
        """The page's HTML, in pieces. Its head comes at once, and its cells after `kernel`."""
        voila = self._voila
        renderer = NotebookRenderer(
            voila_configuration=voila.voila_configuration,
            traitlet_config=voila.config,
            notebook_path=page,
            template_paths=voila.template_paths,
            config_manager=voila.config_manager,
            contents_manager=voila.contents_manager,
            kernel_spec_manager=voila.kernel_spec_manager,
            base_url="/",
            page_config=self._page_config | {"fullStaticUrl": BUNDLE, "kernelId": kernel_id},
        )
        renderer.log = voila.log
        await renderer.initialize()
        renderer.exporter.environment.bytecode_cache = self._compiled
        try:
            async with aclosing(renderer.generate_content_generator(kernel_id, kernel)) as pieces:
                async for piece, _ in pieces:
                    yield piece
        finally:  # Voila leaves its client's sockets open if the notebook is cut short
            client = getattr(getattr(renderer, "executor", None), "kc", None)
            if client and client.channels_running:
                client.stop_channels()


def _worth_logging(record: logging.LogRecord) -> bool:
    """A visitor who leaves a page as it loads ends its kernel, and that is no fault."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, DeadKernelError | asyncio.CancelledError) and (
        "Kernel died" not in str(record.msg)
    )


def _config(show_tracebacks: bool, scratch: str) -> Config:
    return Config(
        VoilaConfiguration={
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            "extension_allowlist": EXTENSIONS,
            "kernel_spec_manager_class": PagePython,
            "show_tracebacks": show_tracebacks,
        },
        VoilaExecutor={"cell_error_instruction": "", "iopub_timeout": OUTPUT_SECONDS},
        VoilaExporter={"filters": FILTERS, "default_preprocessors": []},
        KernelManager={
            "autorestart": False,  # a restarted kernel would have no widgets
            "transport": transport(scratch),
        },
        MappingKernelManager={
            "buffer_offline_messages": False,  # a page that comes back asks for the state anew
            "kernel_manager_class": PAGE_KERNEL_MANAGER,
            "transport_encryption": ENCRYPTION,
        },
    )
