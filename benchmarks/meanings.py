"""Measure the definitions, the inflections and the reading of long lists.

python -m benchmarks.meanings                # needs NLTK's wordnet and omw-1.4
python -m benchmarks.meanings --inflections  # needs: pip install lemminflect
"""

import argparse
import gzip
import random
import string
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path
from time import process_time

from tycoonkit.words import Definitions, Lexicon, read_word_list
from tycoonkit.words.inflections import forms_of


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


FIRST_USE = """
import time, psutil
from tycoonkit.words import Definitions
memory = lambda: psutil.Process().memory_info().rss / 1e6
before, start = memory(), time.process_time()
Definitions().lookup("kites")
spent = (time.process_time() - start) * 1000
for initial in "abcdefghijklmnopqrstuvwxyz":
    Definitions().lookup(initial + "at")
print(f"first look-up: {spent:.0f} ms; with every file read: {memory() - before:.1f} MB")
"""


def definitions(path: Path) -> None:
    compiled = Definitions(path)
    print(f"build: {seconds(compiled.build):.1f} s, {path.stat().st_size / 1e6:.1f} MB")
    for level in ("basic", "common", "familiar", "all"):
        words, start = Lexicon.default().vocabulary(level), process_time()
        found = [meaning.senses for meaning in map(compiled.lookup, words) if meaning]
        each = (process_time() - start) / len(words) * 1000
        anywhere = sum(any(sense.chinese for sense in senses) for senses in found)
        first = sum(bool(senses[0].chinese) for senses in found)
        shares = " | ".join(f"{count / len(words):.1%}" for count in (len(found), anywhere, first))
        print(f"| `{level}` | {shares} |  ({each:.2f} ms a look-up)")


def reading() -> None:
    rng = random.Random(0)
    words = ["".join(rng.choices(string.ascii_lowercase, k=9)) for _ in range(500_000)]
    for layout in ("{1}", "{0},{1},蘋果", "{0}. {1} (n.) 蘋果"):
        data = "\n".join(layout.format(*each) for each in enumerate(words)).encode()
        print(f"500,000 lines of {layout}: {seconds(read_word_list, data):.1f} s")


def inflections() -> None:
    """Agreement with LemmInflect's dictionary, on the common words that it lists."""
    table = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    listed = defaultdict(set)
    for line in gzip.decompress(table.read_bytes()).decode().splitlines():
        lemma, _, *forms = line.replace("/", ",").split(",")
        listed[lemma].update(forms)
    lemmas = [word for word in Lexicon.default().vocabulary("common") if word in listed]
    familiar = Lexicon.default().vocabulary("familiar")
    ours = {(lemma, form) for lemma in lemmas for form in forms_of(lemma)}
    theirs = {(lemma, form) for lemma in lemmas for form in listed[lemma] - {lemma}}
    wanted = {pair for pair in theirs if pair[1] in familiar}
    print(f"it has {len(ours & theirs) / len(ours):.1%} of our {len(ours):,} forms")
    print(f"we have {len(ours & wanted) / len(wanted):.1%} of its {len(wanted):,} familiar forms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--inflections", action="store_true")
    if parser.parse_args().inflections:
        inflections()
    else:
        subprocess.run([sys.executable, "-c", FIRST_USE], check=True)
        with tempfile.TemporaryDirectory() as folder:
            definitions(Path(folder) / "definitions.sqlite3")
        reading()
