"""Whether words can be laid from the cards at hand, and with which."""

from collections.abc import Iterator, Sequence

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import listed, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import LONGEST_WORD, SHORTEST_WORD, without
from tycoonkit.letters.word import ADDED, COPY, HAND, POOL, Word


def lay(words: Sequence[Word], hand: str, pool: str, patents: str) -> tuple[Word, ...]:
    """The words with a source settled for every letter, or the reason why there is none.

    An unmarked letter comes from the hand if it can, else from the pool, else from Z or X.
    """
    check_shape(words, patents)
    refusal = None
    for laid in _assignments(words, hand, pool, patents):
        try:
            check_shape(laid, patents)
            for word in laid:
                _check_hand_card(word)
        except IllegalMove as error:
            refusal = refusal or error
        else:
            return laid
    raise refusal or _no_such_cards(words, hand, pool)


def check_shape(words: Sequence[Word], patents: str) -> None:
    """The checks that need no cards: how many words, how long, and their use of Y, X and Z."""
    if len(words) > 1 and "V" not in patents:
        raise IllegalMove(rulebook.POWER_V, text("Spelling two words needs the V patent."))
    if len(words) not in (1, 2):
        raise IllegalMove(rulebook.POWER_V, text("Spell one word, or two with the V patent."))
    for word in words:
        _check_length(word)
        if word.ys and len(word.ys) != word.letters.count("Y"):
            raise IllegalMove(rulebook.Y_CARD, text("Give one reading for each Y in the word."))
        if COPY in word.sources:
            _check_copy(word, patents)
        if ADDED in word.sources:
            _check_added(word, patents)
    sources = "".join([word.sources for word in words])
    if sources.count(COPY) > 1:
        raise IllegalMove(rulebook.POWER_X, text("The X patent copies only one card a turn."))
    if sources.count(ADDED) > 1:
        raise IllegalMove(rulebook.POWER_Z, text("The Z patent adds only one S a turn."))


def _check_length(word: Word) -> None:
    if len(word.letters) < SHORTEST_WORD:
        raise IllegalMove(
            rulebook.WORD_LENGTH,
            text("{word} is too short: a word needs at least three letters.", word=word.letters),
        )
    if len(word.letters) > LONGEST_WORD:
        raise IllegalMove(
            rulebook.WORD_CARDS,
            text(
                "That is too long: ten cards and the X and Z patents make twelve letters at most."
            ),
        )


def _check_hand_card(word: Word) -> None:
    if HAND not in word.sources:
        raise IllegalMove(
            rulebook.HAND_CARD,
            text("{word} needs at least one card from your hand.", word=word.letters),
        )


def _check_copy(word: Word, patents: str) -> None:
    if "X" not in patents:
        raise IllegalMove(rulebook.POWER_X, text("Using a card twice needs the X patent."))
    if without(word.taken_from(COPY), word.cards):
        raise IllegalMove(
            rulebook.POWER_X, text("The X patent copies only a card that is in the same word.")
        )
    if len(word.cards) < SHORTEST_WORD:
        raise IllegalMove(
            rulebook.POWER_X, text("A word with a copied card needs at least three real cards.")
        )


def _check_added(word: Word, patents: str) -> None:
    if "Z" not in patents:
        raise IllegalMove(rulebook.POWER_Z, text("Adding an S with no card needs the Z patent."))
    if ADDED in word.sources[:-1] or word.letters[-1] != "S":
        raise IllegalMove(
            rulebook.POWER_Z, text("The Z patent adds only an S, and only at the end of a word.")
        )


def _assignments(
    words: Sequence[Word], hand: str, pool: str, patents: str
) -> Iterator[tuple[Word, ...]]:
    """Each way to find the letters among the cards and powers, the plainest first."""
    wanted = "".join([word.taken_from(HAND) for word in words])
    from_pool = "".join([word.taken_from(POOL) for word in words])
    if without(from_pool, pool):
        return
    if not without(wanted, hand):
        yield tuple(words)  # every letter is where the move says
        return
    # One power at a time, so that none is spent where cards would do.
    for powers in dict.fromkeys(("", *(_usable(each, patents) for each in ("Z", "X", "ZX")))):
        yield from _filled(tuple(words), 0, 0, hand, without(pool, from_pool), powers)


def _usable(powers: str, patents: str) -> str:
    return "".join(power for power in powers if power in patents)


def _filled(
    words: tuple[Word, ...], row: int, start: int, hand: str, pool: str, powers: str
) -> Iterator[tuple[Word, ...]]:
    """Settle the unmarked letters from `start` of word number `row` onwards."""
    if row == len(words):
        yield words
        return
    word = words[row]
    at = word.sources.find(HAND, start)
    if at < 0:
        yield from _filled(words, row + 1, 0, hand, pool, powers)
        return
    letter = word.letters[at]
    last = at == len(word.letters) - 1
    for source, possible, left in (
        (HAND, letter in hand, (without(hand, letter), pool, powers)),
        (POOL, letter in pool, (hand, without(pool, letter), powers)),
        (ADDED, "Z" in powers and letter == "S" and last, (hand, pool, without(powers, "Z"))),
        (
            COPY,
            "X" in powers and word.letters.count(letter) > 1,
            (hand, pool, without(powers, "X")),
        ),
    ):
        if possible:
            settled = word._replace(sources=word.sources[:at] + source + word.sources[at + 1 :])
            yield from _filled((*words[:row], settled, *words[row + 1 :]), row, at + 1, *left)


def _no_such_cards(words: Sequence[Word], hand: str, pool: str) -> IllegalMove:
    if missing := without("".join(word.taken_from(POOL) for word in words), pool):
        sentence = text("The pool has no card for {letters}.")
    else:
        missing = without("".join(word.cards for word in words), hand + pool)
        sentence = text("Your hand and the pool have no card left for {letters}.")
    letters = tuple(dict.fromkeys(missing))
    return IllegalMove(rulebook.WORD_CARDS, sentence.fill(letters=listed(letters)), at=letters)
