"""Measure how `simulate` scales, and print a Markdown table: python -m benchmarks.laboratory"""

import json
import subprocess
import sys
from typing import NamedTuple

GAMES = 2500
RUN = """
import json, os, sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from time import perf_counter
from tycoonkit import letters, simulate

games, seed, workers = map(int, sys.argv[1:])
start, used = perf_counter(), sum(os.times()[:4])
with ProcessPoolExecutor(workers or 1) as pool:
    simulate(letters, ["greedy", "greedy"], games, seed, pool if workers else None)
peak = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
print(json.dumps([perf_counter() - start, sum(os.times()[:4]) - used, peak]))
"""


class Run(NamedTuple):
    seconds: float  # by the clock, with the word list's loading and the workers' start counted
    cpu: float  # the workers' included
    megabytes: float


def side_by_side(*sizes: int, workers: int = 0) -> list[Run]:
    """A new process for each number of games, all at once, so that none starts warm."""
    commands = [
        [sys.executable, "-c", RUN, str(games), str(seed), str(workers)]
        for seed, games in enumerate(sizes)
    ]
    processes = [subprocess.Popen(command, stdout=subprocess.PIPE) for command in commands]
    return [Run(*json.loads(process.communicate()[0])) for process in processes]


if __name__ == "__main__":
    [one], [two] = side_by_side(GAMES), side_by_side(GAMES, workers=2)
    halves = side_by_side(GAMES // 2, GAMES // 2)
    ceiling = Run(max(it.seconds for it in halves), sum(it.cpu for it in halves), 0)
    print("| how | games a second | speed-up | CPU seconds |\n|---|---|---|---|")
    ways = {"no executor": one, "two workers": two, "two independent processes": ceiling}
    for name, run in ways.items():
        rate, gain = GAMES / run.seconds, one.seconds / run.seconds
        print(f"| {name} | {rate:.0f} | {gain:.2f}× | {run.cpu:.1f} |", flush=True)
    few, many = (run.megabytes for run in side_by_side(1_000, 10_000))
    print(f"\nPeak memory: {few:.1f} MB for 1,000 games, and {many:.1f} MB for 10,000.")
