"""The questions that an assignment makes of a teacher's words."""

import json
import re
from collections import Counter

import pytest

from tycoonkit import letters
from tycoonkit.core.chance import Chance
from tycoonkit.core.text import speaking
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.letters.components import DECK
from tycoonkit.letters.teaching.misspellings import misspellings
from tycoonkit.teach import Attempt, recipes
from tycoonkit.words import Lexicon, parse_word_list


def recipe(words):
    return json.loads(json.dumps(recipes.offers(letters, {}, words)[0].recipe))


def lessons(words):
    return recipes.lessons_of(letters, recipe(words))


def stars(lesson, word):
    return Attempt(lesson).play(word).stars


def test_every_word_is_asked_once_and_its_own_answer_is_right():
    words = ["apple", "act", "almost", "strawberry", "go", "ice cream", "pizza", "refrigerator"]
    asked = lessons(words)
    assert list(recipes.item_names(asked)) == words
    for word, lesson in zip(words, asked, strict=True):
        attempt = Attempt(lesson)
        answer = attempt.guess if lesson.prediction else attempt.play
        assert answer(word.upper()).stars == 3
        told = " ".join(map(str, [lesson.id, lesson.title, lesson.intro, lesson.task]))
        assert not re.search(rf"\b{word}", told, re.IGNORECASE)


@pytest.mark.parametrize("word", ["act", "egg", "all", "almost", "first", "strawberry"])
def test_the_cards_are_the_decks_and_are_not_in_spelling_order(word):
    [question] = recipe([word])["words"]
    hand, pool = question["hand"], question["pool"]
    assert (len(hand), len(pool)) == (7, 3)
    assert Counter(word.upper()) <= Counter(hand + pool) <= Counter(DECK)
    assert not re.search(".*".join(word.upper()), pool + hand)


def test_a_word_of_one_letter_repeated_still_gets_its_cards():
    assert stars(lessons({"aaa": "電池"})[0], "AAA") == 3


def test_the_clue_is_in_the_readers_language_and_the_moral_says_the_word():
    [lesson] = lessons(["kettle"])
    example = "The water in the ____ is boiling."
    assert str(lesson.intro) == f"a pot for boiling water\n{example}"
    assert str(lesson.moral).startswith("The word is KETTLE, said /ˈkɛt")
    assert str(lesson.hints[-1]) == "Fill the gaps: K _ T _ L _"
    with speaking("zh-TW"):
        assert str(lesson.intro) == f"水壺、燒水壺 — a pot for boiling water\n{example}"


def test_the_teachers_meaning_comes_first_and_picks_the_example():
    [lesson] = lessons({"key": "琴鍵"})
    assert str(lesson.intro) == "琴鍵\nPress any ____ to start."


def test_a_teachers_meaning_loses_the_word_and_its_forms():
    swim, kettle = lessons({"swim": "{what} *swimmers* do; swam是過去式", "kettle": "Kettle"})
    assert str(swim.intro).startswith("{what} *…* do; …是過去式")
    assert str(kettle.intro).startswith("a pot for boiling water")


def test_the_other_spelling_counts_and_the_teacher_is_told():
    made = recipe(["colour", "centre"])
    colour, centre = recipes.lessons_of(letters, made)
    assert (stars(colour, "COLOR"), stars(centre, "CENTER")) == (3, 3)
    remark = "For colour, the same cards spell color, which also counts."
    assert str(recipes.remarks(letters, made)[0]) == remark


def test_two_listed_words_with_one_meaning_are_kept_apart_or_both_count():
    big, _, stop, _ = recipe({"big": "大", "bog": "大", "stop": "停", "spot": "停"})["words"]
    assert "O" not in big["hand"] + big["pool"]
    assert stop["also"] == ["spot"]


def test_a_plural_or_another_word_is_wrong_and_says_why():
    question = {"word": "cat", "meaning": "貓", "hand": "ACDGOST", "pool": "NRU"}
    [lesson] = recipes.lessons_of(letters, {"version": 1, "words": [question]})
    plural, other = Attempt(lesson).play("CATS"), Attempt(lesson).play("DOG")
    assert (plural.stars, str(plural.sentence)) == (0, "The word has 3 letters.")
    assert (other.stars, str(other.sentence)) == (0, "That is not the word with this meaning.")


def test_a_word_that_the_dictionary_lacks_is_spelled_from_the_teachers_meaning():
    [lesson] = lessons({"Taipei": "台北"})
    assert stars(lesson, "TAIPEI") == 3


@pytest.mark.parametrize("word", ["pizza", "go", "e-mail", "ice cream", "refrigerator", "blorft"])
def test_a_choice_has_one_real_spelling_and_is_named_beforehand(word):
    made = recipe([word])
    spellings = made["words"][0]["spellings"]
    assert len(set(spellings)) == 4
    assert [it for it in spellings if it == word or it in Lexicon.default()] == [word]
    assert word in str(recipes.remarks(letters, made)[0])


def test_a_read_list_keeps_the_entries_that_a_game_cannot_play():
    asked = lessons(parse_word_list("apple 蘋果\nice cream 冰淇淋\n"))
    assert list(recipes.item_names(asked)) == ["apple", "ice cream"]
    assert str(asked[1].intro) == "冰淇淋"


def test_a_kept_class_list_still_has_its_phrases():
    listed = ClassList(Lexicon(["apple"]), unplayable={"ice cream": "冰淇淋"})
    asked = lessons(ClassList.decode(listed.encode()))
    assert sorted(recipes.item_names(asked)) == ["apple", "ice cream"]


def test_a_class_list_gives_its_words_but_not_their_other_forms():
    listed = ClassList(Lexicon(["goose", "garden"]), {"goose": "鵝"})
    for offers in recipes.offers(letters, {}, listed), recipes.offers(letters, listed.arguments()):
        meanings = {it["word"]: it["meaning"] for it in offers[0].recipe["words"]}
        assert (sorted(meanings), meanings["goose"]) == (["garden", "goose"], "鵝")


@pytest.mark.parametrize(
    ("words", "cause"),
    [("cat dog", "as a list"), ([3], "must be a string"), (["蘋果"], "not an English word")],
)
def test_a_bad_list_names_the_cause(words, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        recipe(words)


def test_a_form_is_asked_for_as_one_and_its_moral_names_the_dictionary_form():
    went, feet, drunk = lessons({"went": "", "feet": "", "drunk": "喝"})
    assert str(went.intro) == "A past form of the word for: to move or travel to a place"
    assert str(went.moral) == "The word is WENT, said /wɛnt/.\nIt is a form of GO."
    assert str(feet.intro).startswith("The plural of the word for: ")
    with speaking("zh-TW"):
        assert str(drunk.intro) == "（過去式或過去分詞）喝"


@pytest.mark.parametrize("gloss", ["", "吃", "吃（過去式）", "eat的過去式", "past tense of eat"])
def test_the_dictionary_form_is_wrong_where_a_past_form_is_wanted(gloss):
    [lesson] = lessons({"ate": gloss})
    assert (stars(lesson, "ATE"), stars(lesson, "EAT")) == (3, 0)


def test_a_meaning_may_name_the_dictionary_form_but_never_the_word():
    went, put, read = lessons({"went": "go的過去式", "put": "put的過去式", "read": "讀（過去式）"})
    assert str(went.intro) == "go的過去式"
    assert str(put.intro).startswith("to move something to a place")
    assert str(read.moral) == "The word is READ."  # not said as in the present


@pytest.mark.parametrize("notes", ["（動詞）", " (v.) [不規則]", "的過去式", "，過去式"])
def test_a_note_that_two_meanings_share_does_not_make_them_one(notes):
    felt, _ = lessons({"felt": f"感覺{notes}", "left": f"離開{notes}"})
    assert stars(felt, "LEFT") == 0


def test_a_part_of_speech_alone_is_no_clue():
    assert str(lessons({"kettle": "(n.)"})[0].intro).startswith("a pot for boiling water")


@pytest.mark.parametrize(
    ("word", "gloss", "clue"),
    [
        ("turkey", "土耳其", "土耳其"),
        ("turkey", "Turkey 土耳其", "… 土耳其"),
        ("toast", "to raise a glass", "to raise a glass"),
        ("pen", "原子筆", "原子筆\nMay I borrow your ____?"),
        ("a lot of", "a large number of", "a large number of"),
    ],
)
def test_an_example_is_only_of_the_teachers_sense(word, gloss, clue):
    assert str(lessons({word: gloss})[0].intro) == clue


def test_days_and_months_have_clues_and_may_is_a_month_among_months():
    monday, may, _ = lessons(["Monday", "May", "June"])
    assert stars(monday, "MONDAY") == 3
    with speaking("zh-TW"):
        assert str(monday.intro).startswith("星期一 — the first school day of the week")
        assert str(may.intro).startswith("五月 — ")
        assert str(lessons(["may", "must"])[0].intro).startswith("可能 — ")


def test_a_name_is_no_misspelling():
    assert "phillip" not in misspellings("philip", 100, Chance(0))
