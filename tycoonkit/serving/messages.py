"""Which messages pass between a browser and its kernel.

Voila lets through `comm_open`, which builds any widget class that the kernel has imported, and
`shutdown_request`, on any channel. A page needs far less.
"""

from __future__ import annotations

import json
import struct
from itertools import pairwise
from typing import Any

PROTOCOL = "v1.kernel.websocket.jupyter.org"

_MOST_PARTS = 1000
_HEADER_FIELDS = ("msg_id", "msg_type", "session")
_VERSION = "5.2"  # a kernel would rewrite a message that claimed an older one


def from_browser(frame: bytes | str) -> list[bytes] | None:
    """The parts to give the kernel, if the frame is well formed and a page may send it."""
    try:
        channel, header, _, metadata, content, *buffers = _parts(frame)
        sent, details, request = (dict(json.loads(part)) for part in (header, metadata, content))
        if channel != b"shell" or not _is_allowed(sent["msg_type"], request):
            return None
        # Packed anew, so that the kernel reads exactly what was checked.
        fields = {name: str(sent[name]) for name in _HEADER_FIELDS} | {"version": _VERSION}
        return [*(json.dumps(part).encode() for part in (fields, {}, details, request)), *buffers]
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError, struct.error):
        return None


def for_browser(frame: bytes, *, show_tracebacks: bool) -> bool:
    """Whether a kernel's message may go out. Code never does, and tracebacks quote it."""
    _, header, _, _, content, *_ = _parts(frame, most=len(frame))
    match json.loads(header)["msg_type"]:
        case "execute_input":
            return False
        case "error":
            return show_tracebacks
        case "stream":
            return show_tracebacks or json.loads(content)["name"] == "stdout"
    return True


def _parts(frame: bytes | str, most: int = _MOST_PARTS) -> list[bytes]:
    """Jupyter's own reader believes the count of parts, however large."""
    if isinstance(frame, str):
        raise TypeError("The protocol is binary.")
    [count] = struct.unpack_from("<Q", frame)
    if count > most:
        raise ValueError("Too many parts.")
    offsets = struct.unpack_from(f"<{count}Q", frame, 8)
    if list(offsets) != sorted(offsets):
        raise ValueError("The parts overlap.")
    # A browser leaves out the last part's end.
    ends = [] if offsets[-1] == len(frame) else [len(frame)]
    return [frame[start:end] for start, end in pairwise([*offsets, *ends])]


def _is_allowed(kind: str, content: dict[str, Any]) -> bool:
    if kind in ("kernel_info_request", "comm_info_request"):
        return True
    if not isinstance(content["comm_id"], str):
        return False
    match kind:
        case "comm_close":
            return True
        case "comm_open":  # only the one through which a page asks for its widgets' state
            return bool(content["target_name"] == "jupyter.widget.control")
        case "comm_msg":
            return _is_allowed_of_a_widget(content["data"])
    return False


def _is_allowed_of_a_widget(data: dict[str, Any]) -> bool:
    if data["method"] == "update":  # of `value`, say, but never of `_esm` or `_scene`
        traits = [*data["state"].keys(), *(path[0] for path in data.get("buffer_paths", []))]
        return not any(trait.startswith("_") for trait in traits)
    return data["method"] in ("custom", "request_state", "request_states")
