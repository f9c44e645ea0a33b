"""The best plays from a rack, in exact order of pay.

Pay depends only on a word's strength, so words are grouped by it. Every group, and with the V
patent every two groups, has a known pay before any card is counted. Going through them from
the dearest down, only the few groups that can hold a best play are ever searched.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement, islice

from tycoonkit.core.text import text
from tycoonkit.letters.components import (
    ALPHABET,
    LONGEST_WORD,
    SHORTEST_WORD,
    VOWELS,
    capitals,
    in_order,
)
from tycoonkit.letters.dictionary import checked_lexicon, checked_targets
from tycoonkit.letters.moves import Spell
from tycoonkit.letters.options import Doubling, Rules, checked_rules
from tycoonkit.letters.rack import ByNeed, Laying, Rack
from tycoonkit.letters.scoring import (
    NO_BONUS,
    Bonus,
    Strength,
    best_division,
    doubling_patents,
    strength,
)
from tycoonkit.letters.word import Word
from tycoonkit.words import Lexicon

MOST_CARDS = 14
# To scoring, all vowels are alike, and so are all consonants but Q and Y.
_OUTLINE = str.maketrans(
    {letter: "A" if letter in VOWELS else "T" for letter in ALPHABET if letter not in "QY"}
)


@dataclass(frozen=True, slots=True)
class Play:
    """One or two words, their pay, and a move that lays them. `Game.play` takes it as it is."""

    words: tuple[str, ...]
    money: int
    stock: int
    move: Spell

    def __repr__(self) -> str:
        return f"Play(words={self.words}, money={self.money}, stock={self.stock})"


def best_plays(
    hand: str,
    pool: str = "",
    patents: str = "",
    lexicon: Lexicon | None = None,
    limit: int | None = 10,
    *,
    rules: Rules | None = None,
    targets: Lexicon | None = None,
) -> list[Play]:
    """The plays that pay most, money plus stock, with more money first among equals.

    The search is exact over `lexicon`. Without one it covers every word of the default list
    except slurs and obscenities. `limit=None` gives every play. `targets` are the words that earn
    the rules' `target_bonus`.
    """
    hand, pool, patents = capitals(hand), capitals(pool), capitals(patents)
    if len(hand + pool) > MOST_CARDS:
        raise ValueError(
            text(
                "That is {count} cards. The hand and the pool together can have at most {most}.",
                count=len(hand + pool),
                most=MOST_CARDS,
            )
        )
    if limit is not None and limit < 0:
        raise ValueError(text("The limit cannot be negative."))
    lexicon = checked_lexicon(lexicon, lambda: Lexicon.default().vocabulary("all"))
    words, rules = candidates(hand + pool, patents, lexicon), checked_rules(rules)
    bonus = Bonus(rules.target_bonus, checked_targets(targets))
    return list(islice(ranked_plays(words, hand, pool, patents, rules.doubling, bonus), limit))


def candidates(cards: str, patents: str, lexicon: Lexicon) -> list[str]:
    """Words in capitals, among which is every one that these cards and patents can spell."""
    letters = cards + "S" if "Z" in patents else cards
    found = lexicon.formable(letters, repeats=1 if "X" in patents else 0)
    return " ".join(found).upper().split()


def ranked_plays(
    words: list[str],
    hand: str,
    pool: str,
    patents: str,
    doubling: Doubling,
    bonus: Bonus = NO_BONUS,
) -> Iterator[Play]:
    """Each word or pair of words that can be laid, once, the best paid first."""
    seen = set()
    for total, money, layings in ranked_layings(
        words, Rack(hand, pool, patents), patents, doubling, bonus
    ):
        spelled = tuple([laying.letters for laying in layings])
        if (key := tuple(sorted(spelled))) not in seen:
            seen.add(key)
            move = Spell(tuple([laying.word() for laying in layings]))
            yield Play(spelled, money, total - money, move)


def every_spell(words: list[str], hand: str, pool: str, patents: str) -> Iterator[Spell]:
    """Each way to lay any of these words, with every choice of cards."""
    word_of = cache(Laying.word)
    patents = "".join(power for power in "VXZ" if power in patents)  # fewer groups to pair up
    for _, _, layings in ranked_layings(words, Rack(hand, pool, patents), patents, "once"):
        yield Spell(tuple(map(word_of, layings)))


def ranked_layings(
    words: list[str], rack: Rack, patents: str, doubling: Doubling, bonus: Bonus = NO_BONUS
) -> Iterator[tuple[int, int, tuple[Laying, ...]]]:
    """Each way to lay a word or a pair, the best paid first, after its pay and its money."""
    groups = by_strength(words, doubling_patents(patents), bonus)
    strengths = sorted(groups, reverse=True)
    options: list[tuple[Strength, ...]] = [(each,) for each in strengths]
    if "V" in patents:
        pairs = combinations_with_replacement(strengths, 2)
        options += [pair for pair in pairs if pair[0].length + pair[1].length <= rack.most_letters]
    pays = {option: best_division(option, doubling)[:2] for option in options}
    searched: dict[Strength, ByNeed] = {}
    for option in sorted(options, key=pays.__getitem__, reverse=True):
        found: Iterable[tuple[Laying, ...]]
        if len(option) == 1:
            found = ((way,) for word in sorted(groups[option[0]]) for way in rack.layings(word))
        else:
            for each in option:
                if each not in searched:
                    searched[each] = rack.by_need(groups[each])
            found = rack.pairs(searched[option[0]], searched[option[1]])
        total, money = pays[option]
        for layings in found:
            yield total, money, layings


def by_strength(words: list[str], powers: str, bonus: Bonus) -> dict[Strength, list[str]]:
    strengths = _strengths(powers)
    groups = defaultdict(list)
    for word, outline in zip(words, " ".join(words).translate(_OUTLINE).split(), strict=True):
        found = strengths[outline]
        if bonus.money and found:
            found = found._replace(bonus=bonus.of(word))
        groups[found].append(word)
    return {each: group for each, group in groups.items() if each}


class _Strengths(dict[str, Strength | None]):
    """The strength of each outline met so far; None for one that is no legal length."""

    def __init__(self, powers: str) -> None:
        self._powers = powers

    def __missing__(self, outline: str) -> Strength | None:
        found = None
        if SHORTEST_WORD <= len(outline) <= LONGEST_WORD:
            # Only the ends of a word matter to a power, not the order of what lies between.
            found = _strength(outline[0] + in_order(outline[1:-1]) + outline[-1], self._powers)
        self[outline] = found
        return found


_strengths = cache(_Strengths)


@lru_cache(maxsize=16384)
def _strength(outline: str, powers: str) -> Strength:
    return strength(Word.plain(outline), powers)
