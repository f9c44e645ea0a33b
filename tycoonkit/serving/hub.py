"""The kit's pages from Voila's server extension, as on Binder and JupyterHub."""

from __future__ import annotations

from typing import Any

from traitlets.config import Config
from voila.handler import VoilaHandler

from tycoonkit.serving.rendering import PAGE_CONFIG, TEMPLATE, Markdown

__all__ = ["configure"]


def configure(config: Config) -> None:
    """Call it in a jupyter_server_config.py. Each of that server's Voila pages gets the look."""
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.page_config_hook = lambda stock, **_: stock | PAGE_CONFIG
    config.VoilaConfiguration.prelaunch_hook = _prepare
    config.VoilaExporter.markdown_renderer_class = Markdown
    config.VoilaExporter.template_file = "hub.html.j2"


def _prepare(handler: VoilaHandler, **notebook: Any) -> None:
    # Voila has no setting for a template outside Jupyter's data folders.
    if str(TEMPLATE) not in handler.template_paths:
        handler.template_paths.insert(0, str(TEMPLATE))
    # Reading the token sets its cookie, which a closing tab needs to end its kernel.
    _ = handler.xsrf_token
