"""The kit's pages from Voila's server extension, as on Binder and JupyterHub."""

from __future__ import annotations

from typing import Any

from tornado.web import RequestHandler
from traitlets.config import Config

from tycoonkit.serving.rendering import PAGE_CONFIG, TEMPLATE, Markdown

__all__ = ["configure"]


def configure(config: Config) -> None:
    """Call it in a jupyter_server_config.py. Each of that server's Voila pages gets the look."""
    config.VoilaConfiguration.page_config_hook = lambda stock, **_: stock | PAGE_CONFIG
    config.VoilaConfiguration.prelaunch_hook = _let_the_page_end_its_kernel
    config.VoilaExporter.markdown_renderer_class = Markdown
    config.VoilaExporter.template_file = str(TEMPLATE / "hub.html.j2")


def _let_the_page_end_its_kernel(handler: RequestHandler, **_: Any) -> None:
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie that the request will need)
