"""The server's side of `forkserver.py`: starting a kernel by a fork, where that is safe."""

from __future__ import annotations

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from typing import Any

import psutil
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.provisioning.local_provisioner import LocalProvisioner

from tycoonkit.serving import forkserver

# Windows has no fork, and macOS's system libraries may crash in one.
CAN_FORK = sys.platform == "linux"


class ForkedProcess:
    """As much of a `Popen` as Jupyter uses, for a process that is not this one's child."""

    stdin = stdout = stderr = None

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self._process = psutil.Process(pid)  # which is not misled if the id is used again

    def poll(self) -> int | None:
        with suppress(psutil.NoSuchProcess):
            if self._process.is_running() and self._process.status() != psutil.STATUS_ZOMBIE:
                return None
        return 0

    wait = poll  # Jupyter calls it only once the process has ended

    def send_signal(self, number: int) -> None:
        with suppress(psutil.NoSuchProcess):
            self._process.send_signal(number)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)


class ForkServer:
    """Starts the process at once. If it dies, its kernels live on."""

    def __init__(self) -> None:
        self._requests, theirs = socket.socketpair()
        self._requests.setblocking(False)
        lifeline, self._lifeline = os.pipe()
        descriptors = [theirs.fileno(), lifeline]
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", forkserver.__name__, *map(str, descriptors)],
            stdin=subprocess.DEVNULL,
            pass_fds=descriptors,
            start_new_session=True,  # out of reach of the terminal's Ctrl-C
        )
        theirs.close()
        os.close(lifeline)
        self._turn = asyncio.Lock()

    async def fork(self, request: forkserver.Request) -> ForkedProcess | None:
        """None if the fork server has gone."""
        loop = asyncio.get_running_loop()
        async with self._turn:
            with suppress(OSError, psutil.NoSuchProcess):
                await loop.sock_sendall(self._requests, f"{json.dumps(request)}\n".encode())
                if answer := await loop.sock_recv(self._requests, 64):
                    return ForkedProcess(int(answer))
        return None

    async def close(self) -> None:
        """End it, and with it every kernel that it has forked."""
        self._process.kill()
        self._process.wait()
        async with self._turn:
            self._requests.close()
        os.close(self._lifeline)


class ForkingProvisioner(LocalProvisioner):
    """Forks a kernel, or failing that starts it in the usual way."""

    def __init__(self, forks: ForkServer, **settings: Any) -> None:
        super().__init__(**settings)
        self._forks = forks

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        request = forkserver.Request(
            arguments=cmd[cmd.index("-f") :], folder=str(options["cwd"]), environment=options["env"]
        )
        forked = await self._forks.fork(request)
        if not forked:
            return await super().launch_kernel(cmd, **options)
        self.process = forked  # type: ignore[assignment]
        self.pid = self.pgid = forked.pid
        return self.connection_info
