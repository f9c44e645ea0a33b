"""The kit's pages from Voila's server extension, as on Binder and JupyterHub."""

from __future__ import annotations

from typing import Any

from traitlets.config import Config
from voila.handler import VoilaHandler

from tycoonkit.serving.rendering import FILTERS, OUTPUT_SECONDS, TEMPLATES

__all__ = ["configure"]


def configure(config: Config) -> None:
    """Call it in a jupyter_server_config.py. Each of that server's Voila pages gets the look."""
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.prelaunch_hook = _prepare
    config.VoilaExecutor.iopub_timeout = OUTPUT_SECONDS
    config.VoilaExporter.filters = FILTERS
    config.VoilaExporter.template_file = "hub.html.j2"


def _prepare(handler: VoilaHandler, **notebook: Any) -> None:
    # Voila has no setting for a template outside Jupyter's data folders.
    handler.template_paths[:0] = [each for each in TEMPLATES if each not in handler.template_paths]
    # Reading the token sets its cookie, which a closing tab needs to end its kernel.
    _ = handler.xsrf_token
