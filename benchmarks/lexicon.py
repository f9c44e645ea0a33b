"""Measure the word list and print a Markdown table.

python -m benchmarks.lexicon             # speed and memory (Linux and macOS)
python -m benchmarks.lexicon --coverage  # needs: pip install wordfreq lemminflect
"""

import argparse
import gzip
import json
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module
from importlib.metadata import distribution
from statistics import median
from time import process_time

from tycoonkit.letters.components import DECK
from tycoonkit.words import Lexicon

RACKS, ROUNDS, EVERYDAY = 300, 5, 25_000

START_UP = """
import json, resource, sys, time
from pathlib import Path
from tycoonkit.words import Lexicon

def peak_megabytes():
    if sys.platform == "linux":  # where getrusage would start from the parent's peak
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20

def cost():
    return (time.perf_counter() - start) * 1000, peak_megabytes() - before

before, start = peak_megabytes(), time.perf_counter()
lexicon = Lexicon.default()
loaded = cost()
"cats" in lexicon, lexicon.formable("TYCOONSERA")
print(json.dumps([*loaded, *cost()]))
"""

Search = Callable[[str], list[str]]


def prefix_search(lexicon: Iterable[str]) -> Search:
    """The baseline: extend a prefix by each letter left, for as long as some word starts so."""
    words = set(lexicon)
    prefixes = {word[:end] for word in words for end in range(1, len(word) + 1)}

    def search(rack: str) -> list[str]:
        found = []

        def extend(prefix: str, letters: str) -> None:
            for letter in set(letters):
                longer = prefix + letter
                if longer in prefixes:
                    if longer in words:
                        found.append(longer)
                    extend(longer, letters.replace(letter, "", 1))

        extend("", rack)
        return found

    return search


def deal(size: int) -> list[str]:
    rng = random.Random(size)
    return ["".join(rng.sample(DECK.lower(), size)) for _ in range(RACKS)]


def microseconds(racks: list[str], *searches: Search) -> list[float]:
    """CPU time a rack: the median round, with the searches taking turns so they share the noise."""
    rounds: list[list[float]] = [[] for _ in searches]
    for _ in range(ROUNDS):
        for search, times in zip(searches, rounds, strict=True):
            start = process_time()
            for rack in racks:
                search(rack)
            times.append((process_time() - start) * 1e6 / len(racks))
    return [median(times) for times in rounds]


def speed() -> None:
    runs = [json.loads(subprocess.check_output([sys.executable, "-c", START_UP])) for _ in range(7)]
    load_ms, load_mb, used_ms, used_mb = map(median, zip(*runs, strict=True))
    print("| what | tycoonkit | prefix-set search | ratio |\n|---|---|---|---|")
    print(f"| first `Lexicon.default()` | {load_ms:.0f} ms, {load_mb:.0f} MB | | |")
    print(f"| with the first `in` and `formable` | {used_ms:.0f} ms, {used_mb:.0f} MB | | |")

    whole, racks = Lexicon.default(), deal(10)
    for name, lexicon in (("whole list", whole), ("familiar words", whole.vocabulary())):
        baseline = prefix_search(lexicon)
        assert all(Counter(lexicon.formable(rack)) == Counter(baseline(rack)) for rack in racks)
        ours, theirs = microseconds(racks, lexicon.formable, baseline)
        what = f"`formable`, ten cards, {name} ({len(lexicon):,})"
        print(f"| {what} | {ours:,.0f} µs | {theirs:,.0f} µs | {theirs / ours:.1f}× |")
    [ours] = microseconds(deal(11), partial(whole.formable, repeats=1))
    print(f"| `formable`, eleven letters, `repeats=1`, whole list | {ours:,.0f} µs | | |")


def coverage() -> None:
    """Test wordfreq's commonest words that LemmInflect's dictionary writes in lower case."""
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as rows:
        known = {row.partition(",")[0] for row in rows}
    ranked = import_module("wordfreq").top_n_list("en", 200_000)
    words = [w for w in ranked if w in known and w.isascii() and w.isalpha() and len(w) >= 3]
    missed = [word for word in words[:EVERYDAY] if word not in Lexicon.default()]
    print("| everyday words | accepted | refused |\n|---|---|---|")
    print(f"| {EVERYDAY:,} | {1 - len(missed) / EVERYDAY:.2%} | {', '.join(missed)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the word list.")
    parser.add_argument("--coverage", action="store_true", help="measure coverage, not speed")
    (coverage if parser.parse_args().coverage else speed)()
