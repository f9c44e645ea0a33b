"""A widget driven as its page drives it: by messages in, and scenes out."""

import asyncio


def send(widget, do, buffers=(), **arguments):
    widget._receive(widget, {"do": do, **arguments}, list(buffers))
    return widget._scene


def keys(board, typed):
    for key in typed:
        send(board, "space") if key == " " else send(board, "type", letter=key)
    return controller(board)


def controller(board):
    return board._scene["position"]


def press(board, label):
    """Press the one enabled button whose label starts so."""

    def buttons(node):
        if isinstance(node, dict) and "command" in node:
            yield node
        elif isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from buttons(child)

    [found] = [each for each in buttons(board._scene) if each["label"].startswith(label)]
    assert found["on"]
    scene = send(board, **found["command"])
    assert not scene["notice"], scene["notice"]
    return scene


def tray(board):
    return [
        " ".join(t["letter"] + (t["tag"] or "") for t in row) for row in controller(board)["rows"]
    ]


def receipt(scene):
    bill = scene["receipt"]
    rows = [*bill["rows"], *bill["totals"]]
    lines = [" ".join(filter(None, [row["text"], *row["amounts"]])) for row in rows]
    return lines + [note["text"] for note in bill["notes"]]


async def until(condition):
    """Let the bots' timers run."""
    for _ in range(10_000):
        if condition():
            return
        await asyncio.sleep(0)
    raise AssertionError("the board stopped")


def reviewed(board, label="Review the game"):
    """Press a button that starts an analysis, and give its findings once it is done."""

    async def wait():
        press(board, label)
        while board._scene["progress"]["working"]:
            await asyncio.sleep(0.005)
            assert not board._scene["notice"], board._scene["notice"]

    asyncio.run(wait())
    return board._scene["findings"]
