"""Which Python a kernel runs, and when a kernel ends."""

from __future__ import annotations

import asyncio
import time
from typing import Any

import zmq
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager

# Without encryption, each kernel prints a warning as it starts.
ENCRYPTION = "auto" if zmq.has("curve") else "disabled"


class ThisPython(KernelSpecManager):
    """Offers one kernel: the Python that is running now, which is sure to have the kit."""

    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to find kernelspecs, Jupyter makes one from `sys.executable`.
        return []


class TabKernels(AsyncMappingKernelManager):
    """Ends a kernel once no tab has been connected to it for `cull_idle_timeout` seconds.

    Jupyter counts from the kernel's last message instead. That would end a game at the first
    blip in the connection after a long think, or a warm kernel just as its page is loading.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._alone_since: dict[str, float] = {}

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        now = time.monotonic()
        if self.kernel_model(kernel_id)["connections"]:
            self._alone_since.pop(kernel_id, None)
        elif now - self._alone_since.setdefault(kernel_id, now) > self.cull_idle_timeout:
            await self.shutdown_kernel(kernel_id, now=True)

    async def shutdown_all(self, now: bool = False) -> None:  # type: ignore[override]
        # Jupyter raises if it meets a kernel that is still starting or already stopping.
        while pending := [task for task in self._pending_kernels.values() if not task.done()]:
            await asyncio.wait(pending)
        await super().shutdown_all(now=now)

    def remove_kernel(self, kernel_id: str) -> Any:
        self._alone_since.pop(kernel_id, None)
        return super().remove_kernel(kernel_id)
