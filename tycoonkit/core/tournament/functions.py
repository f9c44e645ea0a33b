"""Sends a notebook's function to another process, so that a traceback can still quote it."""

import io
import linecache
import marshal
import re
from types import CodeType
from typing import Any

import cloudpickle

_UNQUOTED_FRAME = re.compile(r'^  File "(.+)", line (\d+), in .*\n(?!    )', re.MULTILINE)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, CodeType):  # cloudpickle would drop the name of its file or cell
            return marshal.loads, (marshal.dumps(thing),)
        return super().reducer_override(thing)


def pickled(function: object) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream).dump(function)
    return stream.getvalue()


def with_source(traceback: str) -> str:
    """Adds each frame's line. Only the notebook's own process has the text of its cells."""

    def quoted(frame: re.Match[str]) -> str:
        line = linecache.getline(frame[1], int(frame[2])).strip()
        return f"{frame[0]}    {line}\n" if line else frame[0]

    return _UNQUOTED_FRAME.sub(quoted, traceback)
