"""The switch by which a page asks `tycoonkit serve` to let phones join.

It is two files in the server's private folder: a kernel writes a request, and the server writes its
state. No address of the server switches sharing, so no other site can ask for it.
"""

from __future__ import annotations

import json
import os
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from tycoonkit.core import environment
from tycoonkit.core.files import write_atomically

Problem = Literal["no network", "port busy", "cannot listen", "address changed"]


@dataclass(frozen=True)
class SharingState:
    origin: str = ""  # where phones find the server, if they can: "http://192.168.1.7:8866"
    is_listening: bool = False  # even on an address that is lost, which may come back
    has_other_address: bool = False
    problem: Problem | None = None
    problem_at: str = ""  # the address and port that it concerns


class SharingSwitch:
    """A request is "start", "stop", or "next" for the computer's next address."""

    def __init__(self, folder: str) -> None:
        self._request, self._state = Path(folder, "sharing-request"), Path(folder, "sharing-state")

    @classmethod
    def of_server(cls) -> SharingSwitch | None:
        """That of this kernel's server, if it has one."""
        folder = os.environ.get(environment.SWITCH)
        return cls(folder) if folder else None

    def ask(self, request: str) -> None:
        write_atomically(self._request, request.encode())

    def take_request(self) -> str | None:
        with suppress(OSError):
            return self._request.replace(self._request.with_suffix(".taken")).read_text()
        return None

    def publish(self, state: SharingState) -> None:
        write_atomically(self._state, json.dumps(asdict(state)).encode())

    def state(self) -> SharingState:
        with suppress(OSError):
            return SharingState(**json.loads(self._state.read_bytes()))
        return SharingState()


def shared_origin() -> str:
    """Where other devices find this kernel's server just now, or nothing if it is not shared."""
    switch = SharingSwitch.of_server()
    return switch.state().origin if switch else os.environ.get(environment.ADDRESS, "")
