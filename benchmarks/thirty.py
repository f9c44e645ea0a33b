"""Thirty pupils who scan one code at one moment, beside plain Voila: python -m benchmarks.thirty

A pupil has no browser. Their page has come once it has its HTML and every widget's state, and for
the kit also the answer to its hello. Memory is the PSS of the server and all that it has started.
"""

import argparse
import compileall
import os
import shutil
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from benchmarks.devices import Brain, Device
from benchmarks.pages import ONE_BUTTON, settle
from tests.browser import launch
from tests.serving.pages import code, write_notebook
from tests.serving.visitor import Visitor, until
from tycoonkit import castles, letters
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving.tabs import LOAD_SECONDS

PUPILS, SEATS = 30, 4
MOVES = 32  # at each table
GAMES = {"letters": letters, "castles": castles}
TEACHERS = {
    "letters": """
from tycoonkit import letters
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.widgets import Classroom
from tycoonkit.words import Lexicon

words = Lexicon("apple bread cake egg fish juice meat milk noodle rice soup tea youtiao".split())
Classroom(letters, page="letters-play.ipynb", **ClassList(words).arguments())
""",
    "castles": """
from tycoonkit import castles
from tycoonkit.widgets import Classroom

Classroom(castles, page="castles-play.ipynb")
""",
}
NO_FORK = """
import sys

if "tycoonkit" in sys.orig_argv:
    import tycoonkit.serving.forking

    tycoonkit.serving.forking.CAN_FORK = False
"""

Arrived = TypeVar("Arrived")


def cpu_seconds(server: launch.Server) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in server.processes)


def megabytes_each(server: launch.Server) -> str:
    total = sum(process.memory_full_info().pss for process in server.processes)
    return f"{total / PUPILS / 1e6:.0f} MB"


def crowd(
    what: str, server: launch.Server, arrive: Callable[[], Arrived], baseline: float | None
) -> tuple[list[Arrived], float]:
    """Print a row, and give those who came and how long the last one waited."""
    cpu, start = cpu_seconds(server), time.monotonic()
    with ThreadPoolExecutor(PUPILS) as threads:
        arrived = list(threads.map(lambda _: arrive(), range(PUPILS)))
    seconds, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
    last = f"{seconds:.1f} s" + (f" ({seconds / baseline:.2f}×)" if baseline else "")
    print(f"| {what} | {last} | {cpu:.1f} s | {megabytes_each(server)} |", flush=True)
    return arrived, seconds


def plain_voila(folder: Path) -> float:
    def arrive() -> None:
        visitor = Visitor(server, "button.ipynb")
        visitor.connect()
        visitor.fetch_widgets()

    with launch.plain_voila(folder) as server:
        settle(server)
        return crowd("plain Voila, one button", server, arrive, None)[1]


def with_flag(folder: Path, baseline: float | None) -> None:
    with launch.serve(folder, arguments=["--pupils", str(PUPILS)]) as server:
        until(lambda: len(server.kernels) >= PUPILS)
        settle(server)
        crowd(
            "`--pupils 30`", server, lambda: Device(server, "letters-play.ipynb").open(), baseline
        )


def open_class(server: launch.Server, name: str) -> Device:
    teacher = Device(server, f"{name}-teacher.ipynb").open()
    choices = [option["chosen"] for option in teacher.scene["setUp"]["options"]]
    time.sleep(LOAD_SECONDS)  # no teacher fills in the form sooner
    settle(server)
    teacher.send("open_class", pupils=PUPILS, seats=SEATS, bot="greedy", choices=choices)
    teacher.wait(lambda scene: scene["code"])
    return teacher


def while_preparing(folder: Path) -> None:
    def another_page() -> float:
        start = time.monotonic()
        Device(server, "letters-teacher.ipynb").open()
        return time.monotonic() - start

    with launch.serve(folder) as server:
        open_class(server, "letters")
        time.sleep(1)
        meanwhile = another_page()
        until(lambda: len(server.kernels) > PUPILS)
        settle(server)
        at_rest = another_page()
    print(f"\nAnother page takes {meanwhile:.2f} s during preparing, and {at_rest:.2f} s after.")


def with_class(folder: Path, baseline: float | None, name: str, wait: float) -> None:
    with launch.serve(folder) as server:
        teacher = open_class(server, name)
        query = f"table={teacher.scene['code']}"
        time.sleep(wait)
        what = f"{name}, {wait:g} s after the class opens"
        page = f"{name}-play.ipynb"
        pupils, _ = crowd(what, server, lambda: Device(server, page).open(query), baseline)
        if wait:
            play(name, teacher, pupils)
            print(f"| the same, in mid-game | | | {megabytes_each(server)} |", flush=True)


def play(name: str, teacher: Device, pupils: list[Device]) -> None:
    for number, pupil in enumerate(pupils):
        pupil.send("join", name=f"Pupil {number}")
        pupil.wait(lambda scene: scene.get("me") or scene["tables"][0]["own"])
    teacher.send("start_all")
    tables: dict[str, list[Device]] = {}
    for pupil in pupils:
        tables.setdefault(pupil.wait_for_move(0)["code"], []).append(pupil)
    with ThreadPoolExecutor(len(tables)) as threads:
        list(threads.map(lambda code: play_table(name, code, tables[code]), tables))
    notices = [notice for pupil in pupils for notice in pupil.notices]
    assert not notices, notices


def play_table(name: str, code: str, pupils: list[Device]) -> None:
    """Each move comes after three hints. At the end, everyone opens the words' meanings."""
    brain = Brain(pupils[0].server, GAMES[name], code)
    by_seat = {pupil.scene["me"][0]: pupil for pupil in pupils}
    while (move := brain.choose()) and (made := len(brain.game.moves)) < MOVES:
        if mover := by_seat.get(brain.game.to_move):
            stamp = mover.wait_for_move(made)["stamp"]
            for _ in range(3):
                mover.send("hint", stamp=stamp)
            if name == "letters" and move.startswith("spell"):
                mover.wait(lambda scene: "'hint': None" not in str(scene))
            mover.send("play", move=move, stamp=stamp)
        for pupil in pupils:
            pupil.wait_for_move(made + 1)
    for pupil in pupils if name == "letters" else ():
        pupil.send("glossary", shown=True)
        pupil.wait(lambda scene: "'glossary': {" in str(scene))


def main(folder: Path, parts: list[str], wait: float) -> None:
    compileall.compile_dir(Path(letters.__file__).parent.parent, quiet=1)  # as pip does
    shutil.copytree(NOTEBOOKS, folder, dirs_exist_ok=True)
    write_notebook(folder / "button.ipynb", code(ONE_BUTTON))
    for name, source in TEACHERS.items():
        write_notebook(folder / f"{name}-teacher.ipynb", code(source))
    print("| 30 pages at once | the last | CPU time meanwhile | memory for each |")
    print("|---|---|---|---|")
    baseline = plain_voila(folder) if "voila" in parts else None
    if "flag" in parts:
        with_flag(folder, baseline)
    for name in GAMES:
        if name in parts:
            with_class(folder, baseline, name, wait)
    if "at-once" in parts:
        with_class(folder, baseline, "letters", 0)
    if "teacher" in parts:
        while_preparing(folder)


if __name__ == "__main__":
    everything = ["voila", "flag", *GAMES, "at-once", "teacher"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=everything, default=everything)
    parser.add_argument("--wait", type=float, default=10, help="seconds until the pupils scan")
    parser.add_argument("--no-fork", action="store_true", help="start kernels as macOS does")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.no_fork:
            Path(scratch, "sitecustomize.py").write_text(NO_FORK)
            os.environ["PYTHONPATH"] = scratch
        main(Path(scratch), arguments.parts, arguments.wait)
