"""Waiting without blocking. The kernel's own loop does it, as a browser's Python has no threads."""

import asyncio
from collections.abc import Callable


def later(seconds: float, act: Callable[[], None]) -> bool:
    """False outside a kernel, where there is no page to play to."""
    try:
        asyncio.get_running_loop().call_later(seconds, act)
    except RuntimeError:
        return False
    return True
