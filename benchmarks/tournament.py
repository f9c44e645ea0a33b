"""What isolation costs beside `simulate`, as a Markdown table: python -m benchmarks.tournament

With --pupils 30, the time and memory of a class's tournament, in which one bot always hangs.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

RUN = """
import json, os, sys
from time import perf_counter

start = perf_counter()
import tycoonkit

how, name, bots, games = *sys.argv[1:3], *map(int, sys.argv[3:])
game = getattr(tycoonkit, name)
if how == "simulate":
    tycoonkit.simulate(game, ["expert"] * 2, games * bots * (bots - 1) // 2)
else:
    experts = {str(number): "expert" for number in range(bots)}
    assert not tycoonkit.tournament(game, experts, games, workers=1).forfeits
print(json.dumps([perf_counter() - start, sum(os.times()[:4])]))
"""
SIZES = [
    ("letters", 2, 20),
    ("letters", 2, 200),
    ("letters", 6, 20),
    ("castles", 2, 60),
    ("castles", 4, 20),
]
GREEDY = "from tycoonkit import letters\nbot = letters.BOTS['greedy']\n"
HANGS = "def bot(view, rng):\n    while True:\n        pass\n"


def timed(*arguments: object) -> tuple[float, float]:
    """Seconds by the clock and of CPU, in a new process, with every process's start counted."""
    command = [sys.executable, "-c", RUN, *map(str, arguments)]
    return json.loads(subprocess.check_output(command))


def compare() -> None:
    print("| game | bots | games | `simulate` | `tournament` | by CPU time | by the clock |")
    print("|---|---|---|---|---|---|---|")
    for game, bots, games in SIZES:
        (clock, cpu), (our_clock, our_cpu) = (
            timed(how, game, bots, games) for how in ("simulate", "tournament")
        )
        size = f"{game} | {bots} | {games * bots * (bots - 1) // 2}"
        ratios = f"{our_cpu / cpu:.2f}× | {our_clock / clock:.2f}×"
        print(f"| {size} | {cpu:.1f} s | {our_cpu:.1f} s | {ratios} |", flush=True)


def run_class(pupils: int, options: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(pupils):
            Path(folder, f"pupil{number:02}.py").write_text(GREEDY if number else HANGS)
        command = [sys.executable, "-m", "tycoonkit", "tournament", "letters", folder, *options]
        start, processes, memory = time.perf_counter(), 0, 0
        run = psutil.Popen(command)
        while run.poll() is None:
            with suppress(psutil.Error):
                family = [run, *run.children(recursive=True)]
                processes = max(processes, len(family))
                memory = max(memory, sum(it.memory_info().rss for it in family))
            time.sleep(1)
    seconds, times = time.perf_counter() - start, psutil.Process().cpu_times()
    print(
        f"{seconds:.0f} s by the clock, {times.children_user + times.children_system:.0f} s of CPU"
    )
    print(f"At most {processes} processes, and {memory / 1e6:.0f} MB of RSS in all.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, help="any other options go to the command")
    args, others = parser.parse_known_args()
    if args.pupils:
        run_class(args.pupils, others)
    else:
        compare()
