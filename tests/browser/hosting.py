"""A plain file server, as any static host is, with a site under a sub-path."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

SUB_PATH = "/a school/class-4b/"


class Host(NamedTuple):
    url: str  # of the site's top, with a slash at the end
    sent: list[Path]  # each file that it has sent in full


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    prefix, sent = SUB_PATH.replace(" ", "%20"), []

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments) -> None:
            with suppress(ConnectionError):  # the visitor has left
                super().__init__(*arguments, directory=folder)

        def translate_path(self, path: str) -> str:
            inside = path.removeprefix(prefix) if path.startswith(prefix) else "outside/the/site"
            return super().translate_path(f"/{inside}")

        def copyfile(self, source, destination) -> None:
            super().copyfile(source, destination)
            if hasattr(source, "name"):
                sent.append(Path(source.name))

        def log_message(self, *_) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield Host(f"http://127.0.0.1:{server.server_port}{prefix}", sent)
        finally:
            server.shutdown()
