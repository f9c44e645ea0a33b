import asyncio
from types import SimpleNamespace

from tycoonkit.serving import kernels


def test_a_kernel_ends_only_after_its_tab_has_been_gone_a_while(monkeypatch, tmp_path):
    clock = SimpleNamespace(now=0)
    monkeypatch.setattr(kernels, "time", SimpleNamespace(monotonic=lambda: clock.now))

    async def story():
        manager = kernels.TabKernels(
            kernel_spec_manager=kernels.ThisPython(),
            connection_dir=str(tmp_path),
            cull_idle_timeout=600,
        )
        kernel = await manager.start_kernel()

        async def alive_after(seconds):
            clock.now += seconds
            await manager.cull_kernels()
            return kernel in manager

        try:
            assert await alive_after(0), "its page is loading"
            manager.notify_connect(kernel)
            assert await alive_after(3600), "the player is thinking"
            manager.notify_disconnect(kernel)
            assert await alive_after(60), "the connection has only just dropped"
            assert await alive_after(599)
            assert not await alive_after(2)
        finally:
            await manager.shutdown_all(now=True)

    asyncio.run(story())
