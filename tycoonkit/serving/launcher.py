"""The script that a page's kernel runs: ipykernel, lighter, and ended when the server ends."""

import os
import signal
import sys
import threading
import time


def end_with(server: int) -> None:
    """ipykernel's own watch misses a server that died first, and spares the kernel's children."""
    while os.getppid() == server:
        time.sleep(0.2)
    os.killpg(os.getpid(), signal.SIGKILL)


def trim_ipykernel() -> None:
    """Call it before ipykernel is imported."""
    if sys.platform != "win32":
        os.environ["JPY_PARENT_PID"] = "1"  # turns ipykernel's watch off
    # ipykernel does without its debugger if the import fails, which saves time and memory.
    sys.modules["debugpy"] = None  # type: ignore[assignment]


def run_kernel() -> None:
    from ipykernel.kernelapp import launch_new_instance

    sys.path.append("")  # for modules beside the notebook, which IPython leaves out under -P
    launch_new_instance()


if __name__ == "__main__":
    if sys.platform != "win32":  # where ipykernel waits on a handle, and misses nothing
        server = int(os.environ["JPY_PARENT_PID"])
        threading.Thread(target=end_with, args=[server], daemon=True).start()
    trim_ipykernel()
    run_kernel()
