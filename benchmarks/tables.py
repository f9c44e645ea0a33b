"""A class of 30 at eight tables, played to the end: python -m benchmarks.tables

The baseline is the same server with one table of four. A real Chromium watches the first table.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from statistics import median, quantiles
from types import ModuleType

from benchmarks.devices import Brain, Device, stored
from tests.browser import launch
from tycoonkit import castles, letters

GAMES = {"letters": letters, "castles": castles}
SEATS = 4
NOTE_PAINTS = """() => {
  window.painted = {};
  const board = document.querySelector(".tk-board");
  new MutationObserver(() => {
    const { moves } = board.dataset;
    requestAnimationFrame(() => setTimeout(() => (painted[moves] ??= Date.now() / 1000)));
  }).observe(board, { attributeFilter: ["data-moves"] });
}"""


@dataclass
class Record:
    """One table's moves by people: each one's notation and time, by its number."""

    moves: dict[int, tuple[str, float]] = field(default_factory=dict)
    delays: list[float] = field(default_factory=list)
    lost: int = 0


def play(module: ModuleType, devices: list[Device], think: float) -> Record:
    server, code, record = devices[0].server, devices[0].scene["code"], Record()
    brain, by_seat = Brain(server, module, code), {it.scene["me"][0]: it for it in devices}
    while move := brain.choose():
        made, mover = len(brain.game.moves), by_seat.get(brain.game.to_move)
        if mover:
            stamp = mover.wait_for_move(made)["stamp"]
            time.sleep(think)
            record.moves[made + 1] = move, time.time()
            mover.send("play", move=move, stamp=stamp)
        for device in devices:
            device.wait_for_move(made + 1)
            if mover and device is not mover:
                record.delays.append(first_seen(device.shown, made + 1) - record.moves[made + 1][1])
    kept = stored(server, code)
    record.lost = sum(kept[number - 1] != move for number, (move, _) in record.moves.items())
    for device in devices:
        scores = [player["score"] for player in device.wait(lambda it: it["sheet"])["players"]]
        assert scores == list(brain.game.scores)
    return record


def first_seen(shown: dict[int, float], number: int) -> float:
    return min(when for moves, when in dict(shown).items() if moves >= number)


def open_class(server: launch.Server, name: str, pupils: int) -> Device:
    teacher = Device(server, f"{name}-class.ipynb").open(widget=int(name == "letters"))
    options = teacher.scene["setUp"]["options"]
    choices = [int(option["switch"]) or option["chosen"] for option in options]  # all of Secrets
    teacher.send("open_class", pupils=pupils, seats=SEATS, bot="greedy", choices=choices)
    teacher.wait(lambda scene: scene["code"])
    return teacher


def measure(name: str, pupils: int, think: float) -> None:
    with launch.serve() as server, launch.chromium() as browser, ThreadPoolExecutor(pupils) as pool:
        teacher, began = open_class(server, name, pupils), time.time()

        def join(number: int) -> Device:
            device = Device(server, f"{name}-play.ipynb").open(f"table={teacher.scene['code']}")
            device.send("join", name=f"Pupil {number}")
            device.wait(lambda scene: scene.get("me") or scene["tables"][0]["own"])
            return device

        devices = list(pool.map(join, range(pupils)))
        seated = time.time() - began
        teacher.send("start_all")
        tables: dict[str, list[Device]] = {}
        for device in devices:
            tables.setdefault(device.wait_for_move(0)["code"], []).append(device)
        order = sorted(tables, key=lambda code: -len(tables[code]))
        projector = browser.new_page(**launch.LAPTOP)
        projector.goto(server.page(f"{name}-play.ipynb?table={order[0]}"), timeout=120_000)
        projector.wait_for_selector("[data-moves]", timeout=120_000)
        projector.evaluate(NOTE_PAINTS)
        began = time.time()
        records = list(pool.map(lambda code: play(GAMES[name], tables[code], think), order))
        seconds = time.time() - began
        projector.wait_for_selector(".tk-sheet", timeout=120_000)
        projector.wait_for_timeout(500)
        painted = {int(moves): when for moves, when in projector.evaluate("painted").items()}
        paints = [first_seen(painted, at) - when for at, (_, when) in records[0].moves.items()]
        memory = [device.kernel.memory_full_info() for device in devices]
        errors = [notice for device in (teacher, *devices) for notice in device.notices]
        errors += [line for line in server.output.splitlines() if "Ctrl-C" not in line]
    moves = sum(len(record.moves) for record in records)
    print(f"{name}, {pupils} devices at {len(tables)} tables, all seated in {seated:.0f} s")
    print(f"  {moves} moves in {seconds:.0f} s, {sum(it.lost for it in records)} lost")
    print(f"  errors: {errors or 'none'}")
    print(f"  reaches the other devices: {spread([it for r in records for it in r.delays])}")
    print(f"  painted in Chromium: {spread(paints)}")
    rss, pss = (max(getattr(it, kind, 0) for it in memory) / 1e6 for kind in ("rss", "pss"))
    print(f"  largest kernel at the end: {rss:.0f} MB resident, {pss:.0f} MB proportional")


def spread(seconds: list[float]) -> str:
    middle, p95, worst = median(seconds), quantiles(seconds, n=20)[-1], max(seconds)
    return f"median {middle * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms, worst {worst * 1000:.0f} ms"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--pupils", nargs="+", type=int, default=[SEATS, 30])
    parser.add_argument("--think", type=float, default=1, help="seconds before each move")
    arguments = parser.parse_args()
    for game in arguments.games:
        for count in arguments.pupils:
            measure(game, count, arguments.think)
