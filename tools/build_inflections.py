"""Work out the inflections of the default list's words, for `build_words.py`.

Spelling rules propose forms for each part of speech that WordNet gives a word, and the list
decides which of them exist. So "corn" has no "corner", as it is not an adjective.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from tycoonkit.words import wordnet
from tycoonkit.words.inflections import Form, encode

Table = dict[tuple[str, str], set[str]]  # the forms of each (lemma, part of speech)

MAY_DOUBLE = re.compile(r"(^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$")
MUST_DOUBLE = re.compile(r"(s?qu|y?[^aeiouy]*)[aeiouy][^aeiouwxy]")  # one syllable: hop, quit
# They take no endings, whatever "hers" and "towards" suggest.
UNCHANGING = re.compile(r"(y?ou|he|thei)r?|him|his|she|thee?|and|but|how|who|would|.*ward")


def with_s(word: str) -> set[str]:
    if re.search("([^aeiou]|qu)y$", word):
        return {word[:-1] + "ies"}
    if word.endswith(("s", "x", "z", "sh")):
        return {word + "es"}
    return {word + "s", word + "es"} if word.endswith(("o", "ch")) else {word + "s"}


def with_ending(word: str, ending: str) -> set[str]:
    """The ways that `word` might be spelt with "ed", "ing", "er" or "est"."""
    if ending == "ing" and word.endswith("e"):
        if word.endswith("ie"):
            return {word[:-2] + "ying"}
        keeps_e = word.endswith(("ee", "oe", "ye")) or word in ("singe", "swinge", "springe")
        return {word + "ing"} if keeps_e else {word + "ing", word[:-1] + "ing"}
    if ending != "ing" and re.search("[^aeiou]y$", word):
        return {word[:-1] + "i" + ending}
    doubled = word + ("k" if word.endswith("c") else word[-1]) + ending
    if MUST_DOUBLE.fullmatch(word):
        return {doubled}
    return {word.removesuffix("e") + ending} | ({doubled} if MAY_DOUBLE.search(word) else set())


class Inflector:
    def __init__(self, words: Collection[str], nltk_folder: Path) -> None:
        self.words = set(words)
        self.lemmas = {
            part: self.words.intersection(
                lemma for synset in wordnet.synsets(nltk_folder, part) for lemma in synset.lemmas
            )
            for part in wordnet.PARTS
        }
        self.irregular: Table = defaultdict(set)
        for part in wordnet.PARTS:
            for lemma, form in wordnet.irregulars(nltk_folder, part):
                self.irregular[lemma, part].add(form)

    def table(self) -> Table:
        rules = {"n": self.noun, "v": self.verb, "a": self.adjective, "r": self.adjective}
        table = {
            (lemma, part): (rule(lemma) | self.irregular[lemma, part]) & self.words
            for part, rule in rules.items()
            for lemma in self.lemmas[part]
        }
        return table | dict(self.beyond_wordnet(set().union(*table.values())))

    def noun(self, word: str) -> set[str]:
        forms = with_s(word)
        has_another = word + "s" in self.words or self.irregular[word, "n"]
        if word + "e" in self.words and (has_another or word not in self.lemmas["n"]):
            forms -= {word + "es"}  # "emphasises" is not of "emphasis"
        return forms | ({word[:-3] + "men"} if word.endswith("man") else set())

    def verb(self, word: str) -> set[str]:
        verbs, listed = self.lemmas["v"], self.irregular[word, "v"]
        past, present = with_ending(word, "ed"), with_ending(word, "ing")
        if word + word[-1] in verbs:  # "putted" is of "putt"
            past -= {word + word[-1] + "ed"}
        if any(not form.endswith(("ed", "ing", "s")) for form in listed):
            # "Learned" stands beside "learnt", but "singed" and "seed" are other words.
            past = set() if word + "e" in verbs else past - verbs
        return with_s(word) | past | present

    def adjective(self, word: str) -> set[str]:
        """Both degrees or neither, as many a word in "er" is a noun: owner, offer."""
        more, most = (with_ending(word, ending) & self.words for ending in ("er", "est"))
        return more | most if more and most else set()

    def beyond_wordnet(self, claimed: set[str]) -> Iterator[tuple[tuple[str, str], set[str]]]:
        """Newer nouns and verbs (selfie, to text), known by forms that nothing else explains."""
        free = self.words - claimed
        for word in self.words:
            if UNCHANGING.fullmatch(word) or word in self.lemmas["v"]:
                continue
            past, present = (with_ending(word, ending) & free for ending in ("ed", "ing"))
            if past and present and (third := with_s(word) & self.words):
                yield (word, "v"), third | past | present
            elif word in free and word not in self.lemmas["n"]:
                yield (word, "n"), (self.noun(word) & free) - self.lemmas["n"] - self.lemmas["r"]


def compile_inflections(
    tiers: Mapping[str, int], nltk_folder: Path, corrections: Iterable[str]
) -> Iterator[str]:
    """A line for each lemma, in the notation of `tycoonkit.words.inflections`."""
    table = Inflector(tiers, nltk_folder).table()
    rare = max(tiers.values())
    for entry in corrections:
        lemma, part, forms = re.split("[/:]", entry)
        table[lemma, part] = set(filter(None, forms.split(",")))
    codes = defaultdict(list)
    for (lemma, part), forms in sorted(table.items()):
        everyday = tiers.get(lemma, rare) < rare - 1
        for form in sorted(forms - {lemma}):
            usual = not everyday or tiers.get(form) != rare
            codes[lemma].append(encode(lemma, Form(form, part, usual)))
    return (" ".join([lemma, *forms]) for lemma, forms in codes.items())
