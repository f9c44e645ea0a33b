"""Measure how `simulate` scales, and print a Markdown table: python -m benchmarks.laboratory"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter

from tycoonkit import letters, simulate

GAMES = 3000
PEAK = """
import sys
from pathlib import Path
from tycoonkit import letters, simulate

simulate(letters, ["greedy", "greedy"], int(sys.argv[1]))
print(int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024)
"""


def games_a_second(workers: int) -> float:
    """By the clock, with the workers' start counted. The baseline has no executor."""
    start = perf_counter()
    with ProcessPoolExecutor(workers or 1) as pool:
        simulate(letters, ["greedy", "greedy"], GAMES, executor=pool if workers else None)
    return GAMES / (perf_counter() - start)


def peak_megabytes(games: int) -> float:
    return float(subprocess.check_output([sys.executable, "-c", PEAK, str(games)]))


if __name__ == "__main__":
    two, one = games_a_second(2), games_a_second(0)  # in this order, so no worker starts warm
    print("| what | measured | baseline |\n|---|---|---|")
    print(f"| games a second, two processes | {two:.0f} ({two / one:.2f}×) | {one:.0f} on one |")
    few, many = map(peak_megabytes, (1_000, 10_000))
    print(f"| peak memory, 10,000 games | {many:.0f} MB | {few:.0f} MB for 1,000 |")
