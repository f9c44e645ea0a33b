"""What the kit's own list accepts, refuses and lets bots play."""

import codecs
import pickle
import subprocess
import sys
from itertools import pairwise

import pytest

from tycoonkit.words import Lexicon, bundled
from tycoonkit.words.lexicon import TIERS
from tycoonkit.words.racks import group_marks

DEFAULT = Lexicon.default()
LEVELS = ["starter", "school", "basic", "common", "familiar", "all"]

ACCEPTED = {
    "inflections": "cats played has women geese went biggest running quizzes",
    "clipped": "intro bio bro stat stats app apps info tech admin maths",
    "modern": "email emailed blog blogging selfie podcast emoji wifi upload",
    "both spellings": "colour color centre center realise realize grey gray tyre",
    "accents": "cafe cliche naive facade",
    "also names": "china turkey polish march may bill jack amber frank",
    "also contractions": "well were shell cant wont ill",
    "long": "internationally misunderstanding responsibilities",
}
NAMES = "paris london texas james english nasa usa mph rpm xii etc lol Netflix"
NON_WORDS = "dont isnt thats theres youre sheeps goed eated bigest catched knifes childs at xqzv"
RUDE = codecs.decode(
    "shpx shpxvat fuvg fuvggl ohyyfuvg phag cvffrq ovgpurf juber jubevat nff nefr gvgf pbpx qvpxf "
    "encr encvfg cbea fyhg jnaxre avttre avttnf puvax xvxr fcvp tbbx pbba jbc snt snttbgf qlxr "
    "genaal ergneq ergneqrq fcnfgvp fcnm pevccyr zbatbybvq",
    "rot13",
).split()
INNOCENT = (
    "class cocktail peacock assess grape therapist title butter spices spiked scrap snigger "
    "raccoon tycoon saltwater swanky mishit sextet squawk sturdy spoof analysis jewel gay lesbian"
)


@pytest.mark.parametrize("kind", ACCEPTED)
def test_everyday_words_are_accepted(kind):
    assert [word for word in ACCEPTED[kind].split() if word not in DEFAULT] == []


def test_names_and_abbreviations_are_refused_as_such():
    assert [word for word in NAMES.split() if word in DEFAULT] == []
    assert [word for word in NAMES.split() if not DEFAULT.is_name_or_abbreviation(word)] == []


def test_non_words_are_refused_as_unknown():
    assert [word for word in NON_WORDS.split() if word in DEFAULT] == []
    assert [word for word in NON_WORDS.split() if DEFAULT.is_name_or_abbreviation(word)] == []


@pytest.mark.parametrize("word", ["china", "", "pari", "paris\nparisian"])
def test_only_a_whole_absent_name_is_a_name(word):
    assert not DEFAULT.is_name_or_abbreviation(word)


def test_tiers():
    tiers = [DEFAULT.tier(word) for word in ("House", "walrus", "selfie", "zyzzyva", "xqzv")]
    assert tiers == ["basic", "common", "familiar", "rare", None]


def test_the_usual_vocabulary_has_no_odd_spellings_or_adult_topics():
    unwanted = ["nite", "biassed", "vizor", "gybes", "heroin", "abortions", "beeves"]
    assert all(word in DEFAULT for word in unwanted)
    assert [word for word in unwanted if word in DEFAULT.vocabulary("common")] == []


def test_each_level_takes_in_the_one_before():
    for narrow, wide in pairwise([*map(DEFAULT.vocabulary, LEVELS), DEFAULT]):
        assert set(narrow) < set(wide)


@pytest.mark.parametrize(
    ("level", "known", "unknown"),
    [
        ("starter", "kite noodles geese went children bigger was", "donkey gooses foots mans"),
        ("starter", "dogs books schools cats", "dogged booked schooled brethren hanged"),
        ("school", "kite donkey wolves stolen pandas", "wolfs stricken walrus thesis"),
    ],
)
def test_a_pupils_level_has_only_the_forms_that_a_pupil_knows(level, known, unknown):
    words = DEFAULT.vocabulary(level)
    assert [word for word in f"{known} {unknown}".split() if word in words] == known.split()


def test_a_pupils_word_keeps_the_tier_of_its_frequency():
    assert [DEFAULT.tier(word) for word in ("house", "kite", "guava")] == list(TIERS[:3])


def test_mistaken_forms_keep_their_tier_but_only_the_widest_level_has_them():
    for word in ("hided", "payed", "livest"):
        assert DEFAULT.tier(word) == "basic"
        assert word in DEFAULT.vocabulary("all")
        assert word not in DEFAULT.vocabulary("familiar")


def test_violent_and_demeaning_words_are_accepted_but_in_no_vocabulary():
    words = ["noose", "nooses", "lynch", "lynched", "murder", "tortured", "stupid", "dunce"]
    assert all(word in DEFAULT and bundled.inoffensive()(word) for word in words)
    assert not any(word in DEFAULT.vocabulary("all") for word in words)
    assert list(Lexicon([*words, "stable"]).vocabulary()) == ["stable"]


def test_a_vocabulary_keeps_its_tiers_and_never_widens():
    common = DEFAULT.vocabulary("common")
    assert (common.tier("house"), common.tier("selfie")) == ("basic", None)
    assert common.vocabulary("all") is common
    assert common.vocabulary("basic") is DEFAULT.vocabulary("basic")


def test_rude_words_are_accepted_but_in_no_vocabulary():
    assert all(DEFAULT.tier(word) for word in RUDE)
    assert not any(word in DEFAULT.vocabulary(level) for word in RUDE for level in LEVELS)
    assert len(Lexicon(RUDE).vocabulary("all")) == 0


def test_innocent_words_that_look_rude_are_kept():
    assert [word for word in INNOCENT.split() if word not in DEFAULT.vocabulary("all")] == []


def test_the_default_and_its_vocabularies_travel_by_reference():
    assert DEFAULT.to_data() == {"list": "default"}
    assert DEFAULT.vocabulary().to_data() == {"list": "default", "level": "familiar"}
    for words in (DEFAULT, *map(DEFAULT.vocabulary, LEVELS)):
        assert len(pickle.dumps(words)) < 200
        assert pickle.loads(pickle.dumps(words)) is words


def test_repr_says_how_to_get_it():
    assert repr(DEFAULT.vocabulary()).startswith("<Lexicon.default().vocabulary('familiar'): ")


def test_the_data_files_agree_with_the_code_that_trusts_them():
    words, grades, marks = bundled.words()
    assert list(Lexicon(words)) == list(words)
    assert len(grades) == len(words)
    assert marks == group_marks(words)
    assert list(filter(bundled.fit_for_bots(), words)) == list(DEFAULT.vocabulary("all"))


def test_the_sources_notices_ship_with_the_data():
    notice = (bundled.DATA / "NOTICE.txt").read_text("utf-8")
    assert all(name in notice for name in ("Kevin Atkinson", "Princeton University", "NLTK"))


def test_play_needs_neither_nltk_nor_sqlite():
    script = (
        "import sys; from tycoonkit.words import Lexicon\n"
        "Lexicon.default().vocabulary().formable('cat')\n"
        "print(sorted({'nltk', 'sqlite3'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
