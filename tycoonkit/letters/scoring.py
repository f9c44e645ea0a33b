"""What words pay, and why."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tycoonkit.core.rule import IllegalMove, Line, Rule
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import capitals, not_letters
from tycoonkit.letters.dictionary import NO_TARGETS, checked_targets
from tycoonkit.letters.options import Doubling, Rules, checked_rules
from tycoonkit.letters.spelling import check_shape
from tycoonkit.letters.word import BEST, CONSONANT, VOWEL, Word
from tycoonkit.words import Lexicon

_MONEY = {3: 1, 4: 2, 5: 3, 6: 4}


def base_pay(length: int) -> tuple[int, int]:
    """Money and stock for a word of this length."""
    return _MONEY.get(length, 6), 0 if length < 6 else max(1, length - 6)


def doublers(word: Word, powers: str) -> Iterator[Rule]:
    """Each rule that doubles this word's pay."""
    vowels = word.vowels
    if "Q" in word.cards:
        yield rulebook.Q_CARD
    if "B" in powers and vowels[0] and vowels[-1]:
        yield rulebook.POWER_B
    if "J" in powers and 2 * sum(vowels) >= len(vowels):
        yield rulebook.POWER_J
    if "K" in powers and sum(vowels) == 1:
        yield rulebook.POWER_K


def multiplier(count: int, doubling: Doubling) -> int:
    """What `count` doublers come to."""
    if doubling == "multiply":
        return 1 << count
    return 1 + (count if doubling == "add" else min(count, 1))


def royalties(words: Sequence[Word], patents: str) -> str:
    """The cards in these words that each earn $1 for a rival who holds these patents."""
    return "".join([card for word in words for card in word.cards if card in patents])


class Bonus(NamedTuple):
    """So much money for each of the `targets`."""

    money: int = 0
    targets: Lexicon = NO_TARGETS

    def of(self, word: str) -> int:
        return self.money if self.money and word in self.targets else 0


NO_BONUS = Bonus()


class Reading(NamedTuple):
    """A word with every Y decided, and the doublers and the bonus that it earns."""

    word: Word
    doublers: tuple[Rule, ...]
    bonus: int = 0


@lru_cache(maxsize=4096)
def best_reading(word: Word, powers: str) -> Reading:
    """Read each undecided Y so as to earn the most doublers."""
    told = word.ys.ljust(word.letters.count("Y"), BEST)
    choices = product(*(CONSONANT + VOWEL if y == BEST else y for y in told))
    decided = [Word(word.letters, word.sources, "".join(ys)) for ys in choices]
    readings = [Reading(each, tuple(doublers(each, powers))) for each in decided]
    return max(readings, key=lambda reading: len(reading.doublers))


@cache
def shares(patents: str) -> tuple[str, ...]:
    """Each share of these doubling patents that one word could get, largest first.

    Read backwards, the same list gives what is left for the other word.
    """
    sizes = range(len(patents), -1, -1)
    return tuple("".join(share) for size in sizes for share in combinations(patents, size))


def doubling_patents(patents: str) -> str:
    return "".join([letter for letter in "BJK" if letter in patents])


class Strength(NamedTuple):
    """All that a word's pay depends on: its length, its doublers under each share, its bonus."""

    length: int
    doublers: tuple[int, ...]
    bonus: int = 0


def strength(word: Word, powers: str, bonus: int = 0) -> Strength:
    counts = [len(best_reading(word, share).doublers) for share in shares(powers)]
    return Strength(len(word.letters), tuple(counts), bonus)


@lru_cache(maxsize=16384)
def best_division(words: tuple[Strength, ...], doubling: Doubling) -> tuple[int, int, int]:
    """The most that one or two words pay: the total, its money, and the first word's share."""

    def pay(share: int) -> tuple[int, int, int]:
        money = stock = 0
        for word, its_share in zip(words, (share, ~share), strict=False):
            times = multiplier(word.doublers[its_share], doubling)
            base_money, base_stock = base_pay(word.length)
            money += times * base_money + word.bonus
            stock += times * base_stock
        return money + stock, money, share

    return max(map(pay, range(len(words[0].doublers))), key=lambda option: option[:2])


@dataclass(frozen=True, slots=True)
class PayLine(Line):
    """A line of a receipt: what one rule adds. `points` is money plus stock."""

    money: int = 0
    stock: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class Pay:
    """The money and the stock that one or two words pay, as `score` gives them."""

    money: int
    stock: int
    _readings: tuple[Reading, ...]
    _doubling: Doubling

    @property
    def laid(self) -> tuple[Word, ...]:
        """The words, with each Y read as it was scored."""
        return tuple(reading.word for reading in self._readings)

    @property
    def lines(self) -> tuple[PayLine, ...]:
        """The reasons: a `Line` for each rule, with the `money` and `stock` that it adds."""
        return tuple(line for reading in self._readings for line in _lines(reading, self._doubling))

    def __repr__(self) -> str:
        return f"Pay(money={self.money}, stock={self.stock})"


def pay_for(
    words: Sequence[Word], patents: str, doubling: Doubling, bonus: Bonus = NO_BONUS
) -> Pay:
    """The pay for one or two words, with each Y and each doubling patent put to its best use."""
    powers = doubling_patents(patents)
    strengths = tuple([strength(word, powers, bonus.of(word.letters)) for word in words])
    total, money, share = best_division(strengths, doubling)
    served = zip(words, (shares(powers)[share], shares(powers)[~share]), strict=False)
    readings = [
        Reading(*best_reading(word, its)[:2], bonus.of(word.letters)) for word, its in served
    ]
    return Pay(money, total - money, tuple(readings), doubling)


def pay_by_word(pay: Pay) -> list[tuple[int, int]]:
    """The money and the stock that each word earns."""
    amounts: list[tuple[int, int]] = []
    for line in pay.lines:
        starts_a_word = line.rule == rulebook.PAY_LENGTH.id
        money, stock = (0, 0) if starts_a_word else amounts.pop()
        amounts.append((money + line.money, stock + line.stock))
    return amounts


def score(
    word: str, patents: str = "", *, rules: Rules | None = None, targets: Lexicon | None = None
) -> Pay:
    """What a word pays to a player with these patents. It needs no dictionary and no cards.

    The word may use a move's notation: "RHYTHM:c" reads Y as a consonant, and "AREA QUIZ" is
    two words under the V patent. `targets` are the words that earn the rules' `target_bonus`.
    """
    if not isinstance(word, str):
        raise not_letters(word)
    patents = capitals(patents)
    written = word.split()
    if not written:
        raise IllegalMove(rulebook.WORD_LENGTH, rulebook.WORD_LENGTH.statement)
    words = [each for each in map(Word.parse, written) if each]
    if len(words) < len(written):
        raise IllegalMove(
            rulebook.DICTIONARY,
            text("“{word}” is not a word made of the letters A to Z.", word=excerpt(word)),
        )
    check_shape(words, patents)
    rules = checked_rules(rules)
    bonus = Bonus(rules.target_bonus, checked_targets(targets))
    return pay_for(words, patents, rules.doubling, bonus)


def _lines(reading: Reading, doubling: Doubling) -> Iterator[PayLine]:
    word = reading.word
    money, stock = base_pay(len(word.letters))

    def line(rule: Rule, sentence: Text, times: int) -> PayLine:
        points = times * (money + stock)
        return PayLine(rule.id, sentence, points, money=times * money, stock=times * stock)

    length = text("{word}: {count} letters", word=word.letters, count=len(word.letters))
    yield line(rulebook.PAY_LENGTH, length, 1)
    if word.ys and any(rule is not rulebook.Q_CARD for rule in reading.doublers):
        yield line(rulebook.Y_CARD, _y_sentence(word.ys), 0)
    for count, rule in enumerate(reading.doublers, 1):
        gain = multiplier(count, doubling) - multiplier(count - 1, doubling)
        yield line(rule, _DOUBLER_SENTENCES[rule.id].fill(**_vowel_counts(word)), gain)
    if len(reading.doublers) > 1:
        together = text(
            "{count} doublers together: ×{times}",
            count=len(reading.doublers),
            times=multiplier(len(reading.doublers), doubling),
        )
        yield line(rulebook.DOUBLING, together, 0)
    if reading.bonus:
        sentence = text("Bonus for a target word")
        yield PayLine(rulebook.TARGET_BONUS.id, sentence, reading.bonus, money=reading.bonus)


def _vowel_counts(word: Word) -> dict[str, int]:
    return {"vowels": sum(word.vowels), "letters": len(word.letters)}


def _y_sentence(ys: str) -> Text:
    if CONSONANT not in ys:
        return text("Y counts as a vowel")
    if VOWEL not in ys:
        return text("Y counts as a consonant")
    return text("Y counts as both a vowel and a consonant, in different places")


_DOUBLER_SENTENCES = {
    rulebook.Q_CARD.id: text("The Q card doubles"),
    rulebook.POWER_B.id: text("B doubles: a vowel at each end"),
    rulebook.POWER_J.id: text("J doubles: {vowels} of {letters} are vowels"),
    rulebook.POWER_K.id: text("K doubles: exactly one vowel"),
}
