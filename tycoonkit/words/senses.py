"""Choose the senses of each word that a classroom should see, and put them in order."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tycoonkit.words import bundled, wordnet
from tycoonkit.words.inflections import all_forms
from tycoonkit.words.lexicon import Lexicon
from tycoonkit.words.spelling import is_plain

MOST_SENSES, MOST_CHINESE = 4, 3
# A lemma's count covers all its forms. Scaled down, it lets "building" be a noun first.
SHARE_OF_A_FORM = 0.25

# Disparagement, ethnic slur, obscenity, slang and street name.
_RUDE_USAGES = {"06717170", "06718862", "07124340", "07157273", "06336537"}
_RUDE_GLOSS = re.compile(
    r"(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting) (term|name|word|slang)"
    r"|\((offensive|obscene|vulgar|derogatory|disparaging|pejorative|ethnic slur)"
    r"|term of (disparagement|abuse)|slang (term )?for sex|have (sex|intercourse)"
    r"|sexual (intercourse|activity|partner|relations|climax)|sexually (attractive|arous|excit)"
    r"|genital|sex organ|copulat|prostitut|promiscu"
    r"|effeminate|(unattractive|unpleasant) (girl|woman)"
    r"|\(slang|slang (term|word|name|for)|street name|marijuana|cannabis|cocaine|heroin\b|hashish"
    r"|amphetamine|hallucinogen|narcotic|(illegal|illicit|recreational) drug|pornograph"
)
_NEUTRAL = {"sex", "sexes"}  # in a definition: cattle are cows "regardless of sex or age"
_PEOPLE, _ANIMALS_FOOD_AND_PLANTS = 18, {5, 13, 20}
_SELDOM = 2  # uses in WordNet's tagged text


class Entry(NamedTuple):
    lemma: str
    part: str
    definition: str
    chinese: str  # separated by spaces


class _Ranked(NamedTuple):
    uses: float
    uses_of_its_part: float
    rank: int
    entry: Entry


def meanings(
    folder: Path, omw_folder: Path, progress: Callable[[float], object]
) -> dict[str, list[Entry]]:
    """Each word, inflected or not, with its likeliest senses."""
    candidates: dict[str, list[_Ranked]] = defaultdict(list)
    inflected = []
    for lemma, senses in _senses(folder, omw_folder, progress):
        candidates[lemma] += senses
        for form in all_forms(lemma):
            share = SHARE_OF_A_FORM * form.usual
            inflected += [
                (form.word, _Ranked(uses * share, total * share, rank, entry))
                for uses, total, rank, entry in senses
                if entry.part == form.part
            ]
    for word, sense in inflected:  # second, so that a word's own senses win a tie
        candidates[word].append(sense)
    inoffensive = bundled.inoffensive()
    chosen = {word: _likeliest(senses) for word, senses in candidates.items() if inoffensive(word)}
    for entry in _first_senses():
        chosen[entry.lemma] = [entry, *chosen.get(entry.lemma, ())][:MOST_SENSES]
    return chosen


def _likeliest(senses: list[_Ranked]) -> list[Entry]:
    """The commonest senses, with room kept for each reading: "saw" is also a tool."""
    senses.sort(key=lambda each: (-each.uses, -each.uses_of_its_part, each.rank))
    ordered = [each.entry for each in senses]
    leaders = {(entry.lemma, uses > 0 and entry.part): entry for _, uses, _, entry in senses[::-1]}
    distinct: dict[str, Entry] = {}
    for entry in sorted(ordered, key=lambda entry: entry not in leaders.values()):
        distinct.setdefault(entry.definition, entry)
    return sorted(list(distinct.values())[:MOST_SENSES], key=ordered.index)


def _senses(
    folder: Path, omw_folder: Path, progress: Callable[[float], object]
) -> Iterator[tuple[str, list[_Ranked]]]:
    from opencc import OpenCC

    synsets = dict(_fit_for_class(folder))
    progress(0.25)
    chinese: dict[str, list[str]] = defaultdict(list)
    for synset, word in wordnet.chinese(omw_folder):
        if not re.search(r"[A-Za-z\s]|^$", word):
            chinese[synset].append(word)
    counts = defaultdict(list)
    for lemma, synset, rank, uses in wordnet.sense_counts(folder):
        if (lemma, synset) in synsets:
            counts[lemma].append((synset, rank, uses))
    traditional = cache(OpenCC("s2twp").convert)
    for done, (lemma, senses) in enumerate(counts.items()):
        if done % 1000 == 0:
            progress(0.35 + 0.5 * done / len(counts))
        # The Chinese words come in no order. One that several senses share is the usual one.
        shared = Counter(word for synset, _, _ in senses for word in chinese[synset])
        topics = {rank: synsets[lemma, key].topic for key, rank, _ in senses if key[-1] == "n"}
        is_a_thing = topics.get(1) in _ANIMALS_FOOD_AND_PLANTS
        ranked = []
        for synset, rank, uses in sorted(senses, key=lambda each: "nvar".index(each[0][-1])):
            part, found = synset[-1], synsets[lemma, synset]
            if is_a_thing and found.topic == _PEOPLE and uses <= _SELDOM:
                continue  # to call a person a cow, a frog or a pansy is an insult
            best = sorted(chinese[synset], key=lambda word: (-shared[word], len(word)))
            words = " ".join(dict.fromkeys(map(traditional, best[:MOST_CHINESE])))
            total = sum(count for key, _, count in senses if key[-1] == part)
            ranked.append(_Ranked(uses, total, rank, Entry(lemma, part, found.gloss, words)))
        yield lemma, ranked


def _fit_for_class(folder: Path) -> Iterator[tuple[tuple[str, str], wordnet.Synset]]:
    """Each (lemma, synset id) that is no name, abbreviation or obscenity. Examples are cut off."""
    inoffensive, words = cache(bundled.inoffensive()), set(Lexicon.default())
    names = set(bundled.read("names").split())

    def is_word(lemma: str) -> bool:
        if len(lemma) < 3:  # mostly symbols, but "went" needs "go"
            return any(all_forms(lemma))
        return lemma in words or (is_plain(lemma) and lemma.islower() and lemma not in names)

    for part in wordnet.PARTS:
        for synset in wordnet.synsets(folder, part):
            lemmas = [lemma for lemma in synset.lemmas if is_word(lemma) and inoffensive(lemma)]
            if not lemmas or synset.usages & _RUDE_USAGES:
                continue
            definition = re.split(r'[;:,]\s*(?:e\.g\.,? )?"', synset.gloss)[0].strip("; ")
            said = set(re.findall("[a-z]+", definition.lower())) - _NEUTRAL
            if all(map(inoffensive, said)) and not _RUDE_GLOSS.search(definition):
                plain = synset._replace(gloss=definition.replace("`", "'"))
                yield from (((lemma, synset.id), plain) for lemma in lemmas)


def _first_senses() -> Iterator[Entry]:
    lines = (bundled.DATA / "first_senses.txt").read_text("utf-8").splitlines()
    return (Entry(*line.split(" | ")) for line in lines if not line.startswith("#"))
