"""Puts the text of a notebook's lines into a traceback from another process."""

import linecache
import re
from collections.abc import Iterator
from types import CodeType, FunctionType

# cloudpickle gives this name to every cell, and only the notebook's process has their text.
_FRAME = re.compile(r'File "<dynamic-code>", (line (\d+), in (.+))')


def with_source(traceback: str, bot: object) -> str:
    """A line is quoted if only one of the functions near `bot` can hold it."""
    codes = [code for function in _functions(bot) for code in _inside(function.__code__)]

    def quoted(frame: re.Match[str]) -> str:
        number, name = int(frame[2]), frame[3]
        lines = {
            linecache.getline(code.co_filename, number).strip()
            for code in codes
            if code.co_name == name and any(line == number for *_, line in code.co_lines())
        }
        return f"{frame[1]}\n    {lines.pop()}" if len(lines) == 1 and all(lines) else frame[1]

    return _FRAME.sub(quoted, traceback)


def _functions(bot: object) -> list[FunctionType]:
    """The bot or its methods, and the functions that are defined beside them."""
    own = [it for it in (bot, *vars(type(bot)).values()) if isinstance(it, FunctionType)]
    beside = [it for function in own for it in function.__globals__.values()]
    return own + [it for it in beside if isinstance(it, FunctionType)]


def _inside(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _inside(constant)
