"""A worksheet's key, against a search of every word that shares no code with the solver."""

import re
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from tycoonkit import letters, teach
from tycoonkit.core.text import speaking, text
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.letters.classroom.worksheet import worksheet
from tycoonkit.letters.teaching.puzzles import target_word
from tycoonkit.widgets import Worksheet
from tycoonkit.words import Lexicon

WORDS = Lexicon(["cat", "eat", "tea", "ear", "car", "rat", "rain", "rest", "rose", "note", "nose"])
LISTS = {
    "no list": {},
    "targets": ClassList(WORDS).arguments(),
    "only": ClassList(
        Lexicon(list(Lexicon.default().vocabulary("basic"))[::3]), use="only"
    ).arguments(),
}


def ways(word, patents):
    """Each way to write a word: its real cards, the powers that it uses, and its notation."""
    stems = [(word, "", "")] + [(word[:-1], "Z", "+S")] * ("Z" in patents and word[-1] == "S")
    for stem, used, ending in stems:
        yield stem, used, stem + ending
        for at, letter in enumerate(stem):
            if "X" in patents and letter in stem[:at] and len(stem) > 3:
                before, after = stem[:at], stem[at + 1 :]
                yield before + after, used + "X", f"{before}[{letter}]{after}{ending}"


def can_lay(cards, hand, pool):
    """`cards` has a string for each word, and each word needs a hand card of its own."""
    if Counter("".join(cards)) - Counter(hand + pool):
        return False
    return any(not Counter(chosen) - Counter(hand) for chosen in product(*cards))


def worth(notation, patents):
    pay = letters.score(notation, patents)
    return pay.money + pay.stock


def plays(lexicon, hand, pool, patents, least=0):
    """What each word pays, and each pair, if that is `least` or more."""
    words = map(str.upper, lexicon.formable(hand + pool + "S", repeats=1))
    singles = [
        (word, cards, used, notation, worth(notation, patents))
        for word in words
        for cards, used, notation in ways(word, patents)
        if len(word) >= 3 and can_lay([cards], hand, pool)
    ]
    found = [((word,), pay) for word, *_, pay in singles]
    for one, other in combinations_with_replacement(singles * ("V" in patents), 2):
        if one[4] + other[4] >= least and len(one[1] + other[1]) <= len(hand + pool):
            pair, cards, used, notations, _ = zip(one, other, strict=True)
            if not set(used[0]) & set(used[1]) and can_lay(cards, hand, pool):
                found.append((tuple(sorted(pair)), worth(" ".join(notations), patents)))
    return {play: pay for play, pay in sorted(found, key=lambda it: it[1]) if pay >= least}


def right_answers(task, hand, pool, patents, arguments):
    if "target" not in task:
        least = sum(map(int, re.findall(r"\d+", task)))
        lexicon = arguments.get("lexicon", Lexicon.default()).vocabulary("all")
        return set(plays(lexicon, hand, pool, patents, least))
    pays = plays(arguments["targets"], hand, pool, patents.replace("V", ""))
    if "pays most" in task:
        return {play for play, pay in pays.items() if pay == max(pays.values())}
    length, first = re.search(r"(\d+) letters(?: that starts with (\w))?", task).groups("")
    return {(word,) for (word,) in pays if len(word) == int(length) and word.startswith(first)}


def printed(sheet):
    """Each puzzle's task, hand, pool and patents, and the plays that the key gives for it."""
    _, questions, key = sheet.html().split('<section class="sheet">')
    cells = re.findall("</th><td>(.*?)</td>", key)
    for puzzle, cell in zip(questions.split('<div class="puzzle">')[1:], cells, strict=True):
        task = re.search(r"<h2>\d+\. (.*?)</h2>", puzzle)[1]
        hand, pool = (it.replace(" ", "") for it in re.findall('aria-label="([A-Z ]+)"', puzzle))
        owned = "".join(re.findall("Your patents?: (.*?)<", puzzle))
        answers = re.findall(r"[A-Z]{3,}(?: (?:and|\+) [A-Z]{3,})?", cell)
        given = {tuple(sorted(re.findall("[A-Z]+", answer))) for answer in answers}
        yield (task, hand, pool, "".join(re.findall("[A-Z]", owned))), given


@pytest.mark.parametrize("level", teach.LEVELS)
@pytest.mark.parametrize("words", LISTS)
def test_the_key_gives_every_right_answer_and_no_other(words, level):
    sheet = Worksheet(level, 8, seed=1234, arguments=LISTS[words])
    for question, given in printed(sheet):
        assert given == right_answers(*question, LISTS[words]), question
        assert len(given) <= (1 if "target" in question[0] else 11)


@pytest.mark.parametrize(
    ("level", "targets", "asked"),
    [
        ("medium", "cat eat tea ear", False),
        ("easy", "cat eat tea ear", True),
        ("easy", "cat cue", False),
        ("hard", "cat eat tea ear", True),
    ],
)
def test_a_target_word_is_asked_for_only_if_no_other_fits_the_clue(level, targets, asked):
    # K doubles CAT alone, so it pays most.
    start = letters.Position(hands=["ACEFRTU"], pool="MTX", patents=["K", ""])
    game = letters.Game(2, position=start, targets=Lexicon(targets.split()))
    assert bool(target_word(game, level)) == asked


@pytest.mark.parametrize(
    ("class_list", "said"),
    [
        (ClassList(), "worth $1. </p>"),
        (ClassList(WORDS, inflections=False), "are the words on your teacher’s list. </p>"),
        (ClassList(WORDS, use="only"), "teacher’s list count. Their other forms count too"),
    ],
)
def test_a_pupil_is_told_which_words_count(class_list, said):
    assert said in Worksheet(count=1, seed=1, arguments=class_list.arguments()).html()


@pytest.mark.parametrize("words", ["no list", "targets"])
def test_no_two_levels_or_numbers_share_a_deal(words):
    sheets = [
        Worksheet(it, 6, seed, arguments=LISTS[words]) for it in teach.LEVELS for seed in (7, 8)
    ]
    deals = [question[1:3] for sheet in sheets for question, _ in printed(sheet)]
    assert len(set(deals)) == len(deals) == 36


@pytest.mark.parametrize(
    ("glosses", "language", "meaning"),
    [
        ({}, "en", "/kaɪt/</span> (noun) a light toy that flies"),
        ({}, "zh-TW", "[kaɪt]</span> （名詞）風箏 — a light toy that flies"),
        ({"kite": "<紙鳶>"}, "en", "/kaɪt/</span> (from the list) &lt;紙鳶&gt;</div>"),
    ],
)
def test_the_key_gives_the_teacher_s_meaning_or_else_the_dictionary_s(glosses, language, meaning):
    start = letters.Position(hands=["EIKTUUV"], pool="MNX")
    game = letters.Game(2, position=start, targets=Lexicon(["kite"]), glosses=glosses)
    with speaking(language):
        page = worksheet([target_word(game, "easy")], text("Sheet")).page()
    _, questions, key = page.split('<section class="sheet">')
    assert meaning in key
    assert "kite" not in questions.lower()
