"""Parse WordNet's data files. NLTK's own reader is slower, and keeps 220 MB."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tycoonkit.words import nltk_data

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Synset(NamedTuple):
    """One meaning, and the words that have it."""

    id: str  # as the Open Multilingual Wordnet writes it: 02121620-n
    topic: int  # the number of its lexicographer file: 5 for animals
    lemmas: list[str]  # with the capitals of names and abbreviations
    usages: set[str]  # the offsets of its labels, such as "slang"
    gloss: str


def synsets(folder: Path, part: str) -> Iterator[Synset]:
    for line in nltk_data.read(folder, "wordnet", f"data.{PARTS[part]}").splitlines():
        if not line.startswith(" "):  # the licence is indented
            head, _, gloss = line.partition(" | ")
            offset, topic, _, count, *fields = head.split()
            lemmas = [lemma.partition("(")[0] for lemma in fields[: 2 * int(count, 16) : 2]]
            usages = {pointer[:8] for pointer in head.split(" ;u ")[1:]}
            yield Synset(f"{offset}-{part}", int(topic), lemmas, usages, gloss.strip())


def irregulars(folder: Path, part: str) -> Iterator[tuple[str, str]]:
    """Each lemma with a form that WordNet's rules would miss: (goose, geese), (hop, hopped)."""
    for line in nltk_data.read(folder, "wordnet", f"{PARTS[part]}.exc").splitlines():
        form, *lemmas = line.split()
        yield from ((lemma, form) for lemma in lemmas if lemma != form)


def sense_counts(folder: Path) -> Iterator[tuple[str, str, int, int]]:
    """Each sense's lemma, synset id, rank among the lemma's senses, and count in tagged text."""
    for line in nltk_data.read(folder, "wordnet", "index.sense").splitlines():
        key, offset, rank, count = line.split()
        lemma, _, kind = key.partition("%")
        yield lemma, f"{offset}-{' nvara'[int(kind[0])]}", int(rank), int(count)


def chinese(folder: Path) -> Iterator[tuple[str, str]]:
    """Each synset id with a word of the Chinese Open Wordnet, in Simplified characters."""
    for line in nltk_data.read(folder, "omw-1.4", "cow/wn-data-cmn.tab").splitlines():
        match line.split("\t"):
            case [synset, "cmn:lemma" | "lemma", word]:
                yield synset.replace("-s", "-a"), word.replace("+", "").strip()
