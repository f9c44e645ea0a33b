"""Which Python a kernel runs, and how a kernel is started and ended."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager

from tycoonkit.serving.forking import ForkingProvisioner, ForkServer

# Without encryption, each kernel prints a warning as it starts.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"

_LAUNCH = [
    sys.executable,
    "-P",  # keeps the launcher's neighbours off `sys.path`
    str(Path(__file__).with_name("launcher.py")),
    "-f",
    "{connection_file}",
    "--HistoryManager.enabled=False",  # or a whole class would queue for one history file
    "--IPKernelApp.capture_fd_output=False",  # `sys.__stderr__` is then the terminal's alone
]
_FILES_A_KERNEL = 32
_LONGEST_FOLDER = 50  # with a kernel's name after it, a socket's path must fit in 103 bytes
_FOLDER_PREFIX = "tycoonkit-"


class ThisPython(KernelSpecManager):
    """Offers one kernel: the Python that is running now, which is sure to have the kit."""

    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to find kernelspecs, Jupyter makes one from `sys.executable`.
        return []


class PagePython(ThisPython):
    """The same Python, started through `launcher.py`."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv = list(_LAUNCH)
        return spec


class QuietKernel(ServerKernelManager):
    """Keeps interrupts from a kernel that is starting, which would print a traceback."""

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        if sys.platform == "win32":  # or the console would send it Ctrl-C too
            options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
        await super().start_kernel(**options)

    async def shutdown_kernel(  # type: ignore[override]
        self, now: bool = False, restart: bool = False
    ) -> None:
        now = now or self.execution_state == "starting"
        if now and self.provisioner:
            await self.provisioner.kill()  # Jupyter would interrupt it first
        await super().shutdown_kernel(now=now, restart=restart)


class PageKernel(QuietKernel):
    """Forked, if it is given `forks`."""

    async def start_kernel(  # type: ignore[override]
        self, forks: ForkServer | None = None, **options: Any
    ) -> None:
        if forks:
            self.provisioner = ForkingProvisioner(forks, kernel_spec=self.kernel_spec, parent=self)
        await super().start_kernel(**options)

    def emit(self, schema_id: str, data: object) -> None:
        """Nothing listens to Jupyter's events, and each kernel would load their schema anew."""


KERNEL_MANAGER = f"{__name__}.{QuietKernel.__name__}"
PAGE_KERNEL_MANAGER = f"{__name__}.{PageKernel.__name__}"


def socket_folder() -> tempfile.TemporaryDirectory[str]:
    """A private folder. The usual place, on macOS, has too long a path for a socket."""
    usual = f"{tempfile.gettempdir()}/{_FOLDER_PREFIX}12345678"
    moves = sys.platform != "win32" and not _fits(usual) and os.access("/tmp", os.W_OK)
    return tempfile.TemporaryDirectory(
        prefix=_FOLDER_PREFIX, dir="/tmp" if moves else None, ignore_cleanup_errors=True
    )


def transport(folder: str) -> str:
    """Sockets in a private folder, if possible. A port can be taken while its kernel starts."""
    return "ipc" if _fits(folder) and sys.platform != "win32" and zmq.has("ipc") else "tcp"


def _fits(folder: str) -> bool:
    return len(os.fsencode(folder)) <= _LONGEST_FOLDER


def raise_limits(context: zmq.Context[zmq.Socket[bytes]], kernels: int) -> None:
    """Raise the limits on sockets and open files. macOS allows 256, too few for a class."""
    wanted = 1024 + kernels * _FILES_A_KERNEL
    context.set(zmq.MAX_SOCKETS, min(wanted, context.get(zmq.SOCKET_LIMIT)))
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                most = min(wanted, hard) if hard >= 0 else wanted
                resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
