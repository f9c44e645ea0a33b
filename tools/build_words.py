"""Compile the default word list into tycoonkit/words/data/.

    python -m tools.build_words [--scowl DIR] [--nltk-data DIR] [--out DIR]

The same inputs always give the same lists. docs/words.md describes what goes in.
"""

import argparse
import codecs
import gzip
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from tools.build_inflections import compile_inflections
from tycoonkit.core.files import write_atomically
from tycoonkit.words import nltk_data, wordnet
from tycoonkit.words.bundled import DATA, screen
from tycoonkit.words.inflections import decode
from tycoonkit.words.lexicon import LEVELS, TIERS
from tycoonkit.words.packed import pack
from tycoonkit.words.racks import group_marks
from tycoonkit.words.spelling import fold, is_plain

LISTS = Path(__file__).parent / "word_lists"
SHORTEST = 3
BASIC, COMMON, FAMILIAR, RARE = range(4)
SCREENED = len(LEVELS)  # a level above every vocabulary
PARTS_OF_HEADING = {"[nouns]": "n", "[verbs]": "v", "[adjectives]": "ar", "[alone]": ""}
TIER_OF_SIZE = {10: BASIC, 20: BASIC, 35: COMMON, 40: FAMILIAR, 50: FAMILIAR}
CHECKED_SIZE = 60  # above this, SCOWL's lists have names that have lost their capitals
LARGEST_SIZE = 80  # SCOWL's 95 is mostly words that no dictionary has
# Spellings that a school would teach. The others are accepted, but bots and hints seldom use them.
BEST_TIER = dict.fromkeys(("english", "american", "british", "british_z"), BASIC)
BEST_TIER |= dict.fromkeys(("variant_1", "british_variant_1"), FAMILIAR)


def scowl(folder: Path, kinds: str, largest: int = LARGEST_SIZE) -> Iterator[tuple[str, int]]:
    """Each entry, with its tier, of the files whose kind matches `kinds`: "words", "upper"..."""
    for path in sorted(folder.iterdir()):
        name = re.fullmatch(rf"(\w+)-(?:{kinds})\.(\d+)", path.name)
        if name and int(name[2]) <= largest:
            tier = max(TIER_OF_SIZE.get(int(name[2]), RARE), BEST_TIER.get(name[1], RARE))
            raw = path.read_bytes()
            try:
                entries = raw.decode("utf-8")  # as Debian ships it
            except UnicodeDecodeError:
                entries = raw.decode("latin-1")  # as its author does
            yield from ((entry, tier) for entry in entries.split())


def own_list(name: str) -> list[str]:
    """The entries of a file in word_lists/."""
    lines = (LISTS / name).read_text("utf-8").splitlines()
    entries = " ".join(line.partition("#")[0] for line in lines)
    return (codecs.decode(entries, "rot13") if name.endswith(".rot13") else entries).split()


def inflected(entry: str) -> set[str]:
    """The forms of "word/FLAGS": n noun, v verb, a adjective, d doubles its last letter."""
    word, _, flags = entry.partition("/")
    ends_in_y = re.search("[^aeiou]y$", word)
    stem = word + word[-1] if "d" in flags else word.removesuffix("e")
    before_e = word[:-1] + "i" if ends_in_y else stem
    forms = {word}
    if "n" in flags or "v" in flags:
        hisses = word.endswith(("s", "x", "z", "ch", "sh"))
        forms.add(before_e + "es" if ends_in_y or hisses else word + "s")
    if "v" in flags:
        forms |= {before_e + "ed", (word if word.endswith("ee") else stem) + "ing"}
    if "a" in flags:
        forms |= {before_e + "er", before_e + "est"}
    return forms


def playable(entries: Iterable[str]) -> set[str]:
    return {word for word in map(fold, entries) if is_plain(word) and len(word) >= SHORTEST}


def lower_case(entries: Iterable[str]) -> set[str]:
    return playable(entry for entry in entries if entry.islower())


def disguised_names(words: Iterable[str], scowl_folder: Path, lemmas: set[str]) -> set[str]:
    """Well-known names that SCOWL's largest lists give in lower case: paris, texas, james.

    Such a word stays only if a smaller list, or WordNet, has it or its stem as a common word.
    """
    kinds = "upper|proper-names|abbreviations"
    famous = playable(entry for entry, _ in scowl(scowl_folder, kinds, CHECKED_SIZE))
    common = lower_case(entry for entry, _ in scowl(scowl_folder, "words", CHECKED_SIZE))
    vouched = {form for word in common | lower_case(lemmas) for form in inflected(f"{word}/va")}
    names = famous - vouched
    plurals = {form for name in names for form in inflected(f"{name}/n")} - vouched
    return plurals.intersection(words)


def compile_words(scowl_folder: Path, nltk_folder: Path) -> tuple[dict[str, int], set[str]]:
    """The words with their tiers, and the names and abbreviations that are not also words."""
    tiers: dict[str, int] = {}
    for entry, tier in scowl(scowl_folder, "words"):
        for word in lower_case([entry]):
            tiers[word] = min(tier, tiers.get(word, RARE))

    synsets = (each for part in wordnet.PARTS for each in wordnet.synsets(nltk_folder, part))
    lemmas = {lemma for synset in synsets for lemma in synset.lemmas}
    kinds = "upper|proper-names|abbreviations|roman-numerals"
    names = playable(entry for entry, _ in scowl(scowl_folder, kinds))
    names |= playable(lemma for lemma in lemmas if not lemma.islower())
    contractions = playable(e.replace("'", "") for e, _ in scowl(scowl_folder, "contractions"))

    for word in disguised_names(tiers, scowl_folder, lemmas):
        del tiers[word]
        names.add(word)

    # Each of NLTK's lists has strays, so a word needs both, and no other explanation.
    agreed = lower_case(nltk_data.read(nltk_folder, "words", "en").split()) & lower_case(lemmas)
    for word in agreed - names - contractions:
        tiers.setdefault(word, RARE)

    for name, tier in (("everyday.txt", FAMILIAR), ("informal.txt", RARE)):
        for entry in own_list(name):
            for word in inflected(entry):
                tiers[word] = min(tier, tiers.get(word, RARE))

    for entry in own_list("demoted.txt"):
        tiers |= dict.fromkeys(inflected(entry) & tiers.keys(), RARE)

    mistakes = set(own_list("non_words.txt"))
    for word in mistakes.union(own_list("names.txt")):
        tiers.pop(word, None)
    return tiers, names.union(own_list("names.txt")) - tiers.keys() - mistakes - contractions


def compile_offensive(words: Collection[str]) -> set[str]:
    """Expand offensive.rot13, whose header explains the notation, against the whole list."""
    entries = own_list("offensive.rot13")
    roots = {entry for entry in entries if entry[0] == "*"}
    innocent = re.compile("|".join(entry[1:] for entry in entries if entry[0] == "!"))
    family = re.compile("|".join(entry[1:] for entry in entries if entry[0] == "~"))
    relatives = {word for word in words if family.search(word) and not innocent.search(word)}
    # A user's list may have plurals that ours lacks.
    relatives |= {form for word in relatives for form in inflected(f"{word}/n")} - set(words)
    return roots.union(relatives, *(inflected(entry) for entry in entries if entry[0].isalpha()))


def pupils_words(name: str, inflections: Mapping[str, str]) -> set[str]:
    """The headwords of a list such as starter.txt, and the forms that their headings ask for."""
    entries = own_list(name)
    end = entries.index("[omit]")
    words, parts = set(), ""
    for entry in entries[:end]:
        if entry.startswith("["):
            parts = PARTS_OF_HEADING[entry]
        else:
            forms = decode(entry, inflections.get(entry, ""))
            words |= {entry, *(form.word for form in forms if form.usual and form.part in parts)}
    return playable(words).difference(entries[end:])


def compile_levels(tiers: Mapping[str, int], inflections: Iterable[str]) -> dict[str, int]:
    """Each word's narrowest vocabulary, as an index into LEVELS."""
    table = dict(line.split(" ", 1) for line in inflections)
    levels = {word: LEVELS.index("basic") + tier for word, tier in tiers.items()}
    levels |= dict.fromkeys(own_list("unhelpful.txt"), LEVELS.index("all"))
    for level in ("school", "starter"):
        words = pupils_words(f"{level}.txt", table)
        if unknown := words - tiers.keys():
            raise SystemExit(f"{level}.txt has words that the list lacks: {sorted(unknown)}")
        levels |= dict.fromkeys(words, LEVELS.index(level))
    return levels


def write(path: Path, content: str) -> None:
    with path.open("wb") as file, gzip.GzipFile("", "wb", fileobj=file, mtime=0) as packed:
        packed.write(content.encode("ascii"))


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile the default word list.")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--nltk-data", type=Path, default=Path.home() / "nltk_data")
    parser.add_argument("--out", type=Path, default=DATA)
    options = parser.parse_args()
    if not (options.scowl / "english-words.10").exists():
        parser.error(f"{options.scowl} does not hold SCOWL's lists (apt install scowl)")
    try:
        tiers, names = compile_words(options.scowl, options.nltk_data)
    except FileNotFoundError as error:
        parser.error(f"{error.filename} is missing (python -m nltk.downloader words wordnet)")
    words, offensive = sorted(tiers), compile_offensive(tiers)
    violent = {form for entry in own_list("violent.txt") for form in inflected(entry)} & set(words)
    inflections = list(compile_inflections(tiers, options.nltk_data, own_list("inflections.txt")))
    allowed = screen(offensive | violent)
    levels = compile_levels(tiers, inflections)
    levels |= {word: SCREENED for word in words if not allowed(word)}
    grades = (chr(ord("0") + levels[word] * len(TIERS) + tiers[word]) for word in words)

    options.out.mkdir(parents=True, exist_ok=True)
    write_atomically(options.out / "words.bin", pack(words))  # a kernel may have the old one mapped
    write(options.out / "grades.txt.gz", "".join(grades))
    write(options.out / "groups.txt.gz", group_marks(words).decode())
    write(options.out / "names.txt.gz", lines(names))
    write(options.out / "offensive.txt.gz", lines(offensive))
    write(options.out / "violent.txt.gz", lines(violent))
    write(options.out / "inflections.txt.gz", lines(inflections))
    print(f"{len(tiers):,} words, {len(names):,} names, {len(offensive):,} offensive forms")


if __name__ == "__main__":
    main()
