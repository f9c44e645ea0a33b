"""Kill kernels and servers in mid-play, and count lost moves: python -m benchmarks.kills

Two devices play as fast as their moves are acknowledged. After each kill the pages are opened
again, and must show every move that was acknowledged.
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from random import Random
from types import ModuleType

from websockets.exceptions import ConnectionClosed

from benchmarks.devices import Brain, Device, stored
from tests.browser import launch
from tycoonkit import castles, letters


def seat_two(server: launch.Server, module: ModuleType) -> list[Device]:
    page = f"{module.__name__.removeprefix('tycoonkit.')}-play.ipynb"
    host = Device(server, page).open()
    choices = [int(it["switch"]) or it["chosen"] for it in host.scene["setUp"]["options"]]
    host.send("start", names=["Ada", ""], bots=["", "*"], choices=choices, seed="")
    guest = Device(server, page).open(f"table={host.wait(lambda scene: scene['code'])['code']}")
    guest.send("join", name="Bo")
    for device in (host, guest):
        device.wait_for_move(0)
    return [host, guest]


def play(module: ModuleType, devices: list[Device], acknowledged: list[str]) -> bool:
    """Until a page is lost. True if the game ended first."""
    brain = Brain(devices[0].server, module, devices[0].scene["code"])
    with suppress(ConnectionError, ConnectionClosed):
        while move := brain.choose():
            made, mover = len(brain.game.moves), devices[brain.game.to_move]
            mover.send("play", move=move, stamp=mover.wait_for_move(made)["stamp"])
            mover.wait_for_move(made + 1)
            acknowledged.append(move)
        return True
    return False


def kill(server: launch.Server, devices: list[Device], victim: str, rng: Random) -> list[Device]:
    """Gives the devices that lost their kernels."""
    if victim == "kernel":
        (device := rng.choice(devices)).kernel.kill()
        return [device]
    if victim == "server":
        server.process.kill()  # its kernels notice, and end themselves
    else:
        server.kill()
    return devices


def measure(kills: int) -> None:
    rng, modules, tally = Random(0), cycle([letters, castles]), Counter[str]()
    victims = cycle(["kernel", "kernel", "server", "kernel", "server and kernels"])
    with launch.serve() as server, ThreadPoolExecutor(2) as pool:
        while tally["kills"] < kills:
            devices, known, over = seat_two(server, module := next(modules)), [], False
            code = devices[0].scene["code"]
            while not over and tally["kills"] < kills:
                playing = pool.submit(play, module, devices, acknowledged := list(known))
                time.sleep(rng.uniform(0.3, 0.8))
                if playing.done():
                    over = playing.result()
                    break
                bereft = kill(server, devices, victim := next(victims), rng)
                over = playing.result()
                if victim != "kernel":
                    server.process.wait()
                    server.start()
                list(pool.map(lambda it, code=code: it.open(f"table={code}"), bereft))
                kept = stored(server, code)
                for device in devices:
                    device.wait_for_move(len(kept))
                tally.update(["kills", f"kills of the {victim}"])
                tally["moves acknowledged"] += len(acknowledged) - len(known)
                tally["moves lost"] += sum(
                    kept[at : at + 1] != [move] for at, move in enumerate(acknowledged)
                )
                tally["moves stored but not yet acknowledged"] += len(kept[len(acknowledged) :])
                known = kept
            tally["errors shown"] += sum(len(device.notices) for device in devices)
            for device in devices:
                device.close()
    for name, count in sorted(tally.items()):
        print(f"{count:6} {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    measure(parser.parse_args().kills)
