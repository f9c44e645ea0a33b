"""What pages cost as stored games pile up: python -m benchmarks.history

The baseline is the first release, which is taken from git. Widgets are driven by messages, with
no browser, and each figure is the median of the processor's time.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from statistics import median

from tests.widgets.pages import send
from tests.widgets.test_shared import joins, open_class
from tests.widgets.visitors import arrive, finish, look, opens
from tycoonkit import letters
from tycoonkit.widgets import MyGames

ROOT, RELEASE = Path(__file__).parent.parent, "fbf960c"
REPEATS = 9


def milliseconds(act: Callable[[], object], before: Callable[[], object] = lambda: None) -> float:
    times = []
    for _ in range(REPEATS):
        before()
        began = time.process_time()
        act()
        times.append(time.process_time() - began)
    return median(times) * 1000


def measure(count: int) -> dict[str, float]:
    """A class of eight tables, whose first has seen `count` whole games."""
    teacher = open_class(16)
    pupils = [joins(teacher, name) for name in ("Ada", "Bo")]
    look(*pupils)
    finish(*pupils)
    store, code = teacher._visit.store, teacher._scene["code"]
    played = store.table(pupils[0]._scene["code"])
    with (getattr(store, "writing", None) or store._writing)():  # the second is the baseline's
        for _ in range(count - 1):
            store.add(replace(played, code=store.unused_code()), store.opening(played.code))
    other = joins(teacher, "Cy")
    place = next(it["key"] for it in other._scene["tables"] if it["own"])

    def change() -> None:
        send(other, "leave", table=place)
        send(other, "join", name="Cy")

    return {
        "the teacher's page, at a change": milliseconds(lambda: look(teacher), change),
        "a look that finds no change": milliseconds(lambda: look(teacher)),
        "a pupil opens the class": milliseconds(lambda: opens(letters, "Di", code)),
        "a pupil leaves a seat and takes one": milliseconds(change),
        "the home page": milliseconds(lambda: arrive(MyGames(), "teacher")),
        "the set-up screen": milliseconds(lambda: opens(letters, "teacher")),
    }


def measure_in(tree: Path, count: int) -> dict[str, float]:
    """This file, run with the kit and the test helpers of `tree`."""
    with tempfile.TemporaryDirectory() as data:
        settings = {"PYTHONPATH": str(tree), "TYCOONKIT_DATA": data, "VOILA_PREHEAT": "False"}
        command = [sys.executable, "-P", __file__, "--only", str(count)]
        return json.loads(subprocess.check_output(command, env=os.environ | settings))


def compare(counts: list[int]) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tempfile.TemporaryDirectory() as release, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(release, filter="data")
        for count in counts:
            now, then = measure_in(ROOT, count), measure_in(Path(release), count)
            print(f"{count} games")
            for name, taken in now.items():
                print(f"  {name}: {taken:.2f} ms, and {then[name]:.2f} ms in the release")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", type=int, default=[1, 3000])
    parser.add_argument("--only", type=int, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.only:
        print(json.dumps(measure(arguments.only)))
    else:
        compare(arguments.games)
