"""The learner's dictionary, which needs no download."""

import re

import pytest

from tests.definitions import no_corpora  # noqa: F401
from tests.test_languages import simplified
from tools.build_dictionary import headwords, lemmas
from tycoonkit.core.text import speaking
from tycoonkit.words import Definitions, Lexicon, learner
from tycoonkit.words.inflections import all_forms, forms_of
from tycoonkit.words.phonetics import ipa, kk

pytestmark = pytest.mark.usefixtures("no_corpora")

LINES = [
    line.split(" | ")
    for path in sorted(learner.FOLDER.glob("?.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
]
SENSES = [learner.Entry(*line) for line in LINES if len(line) == 5]
PARTS = {"n", "v", "adj", "adv", "prep", "pron", "conj", "det", "interj", "num", "aux"}
MAINLAND = re.compile(
    "軟件|硬件|網絡|視頻|屏幕|鼠標|打印|信息|出租車|土豆|西紅柿|菠蘿|奶酪|激光|短信"
)
TRADITIONAL_TOO = set("伙雇斗佣祕岩征凶")  # as in 伙伴, 熨斗 and 岩石


def senses(word):
    return Definitions().lookup(word).senses


@pytest.mark.parametrize(
    ("word", "chinese"),
    {
        **{"kite": "風箏", "noodle": "麵", "donkey": "驢", "whale": "鯨", "turtle": "龜"},
        **{"bear": "熊", "plant": "植物", "table": "桌", "adult": "成", "snow": "雪"},
        **{"grass": "草", "cake": "蛋糕", "potato": "馬鈴薯", "taxi": "計程車"},
    }.items(),
)
def test_a_school_word_has_the_textbook_s_meaning_first(word, chinese):
    assert chinese in senses(word)[0].chinese[0]


@pytest.mark.parametrize(
    ("word", "lemma"),
    {
        **{"geese": "goose", "went": "go", "was": "be", " KITES ": "kite", "happiest": "happy"},
        **{"pants": "pants", "shorts": "shorts", "glasses": "glasses", "clothes": "clothes"},
        **{"saw": "see", "colours": "color", "evening": "evening"},
    }.items(),
)
def test_a_form_leads_to_its_lemma_unless_it_is_a_word_of_its_own(word, lemma):
    assert senses(word)[0].lemma == lemma


def test_a_form_has_only_the_senses_that_it_is_a_form_of():
    assert {str(sense.part_of_speech) for sense in senses("planted")} == {"verb"}
    assert {sense.lemma for sense in senses("leaves")} == {"leaf", "leave"}


@pytest.mark.parametrize("word", ["paris", "sheeps", "", "ice cream", "a.*", "貓", "\ud800", "auk"])
def test_any_other_word_has_no_meaning_without_wordnet(word):
    assert Definitions().lookup(word) is None


def test_a_pronunciation_is_in_kk_for_taiwan_and_in_ipa_for_others():
    assert Definitions().lookup("tables").pronunciation == "/ˈteɪbəlz/"
    with speaking("zh-TW"):
        assert Definitions().lookup("tables").pronunciation == "[ˋtebḷz]"


@pytest.mark.parametrize(
    ("word", "sounds"),
    [
        ("live", {"verb": "/lɪv/", "adjective": "/laɪv/"}),
        ("lives", {"verb": "/lɪvz/", "noun": "/laɪvz/"}),
        ("record", {"noun": "/ˈrɛkɚd/", "verb": "/rəˈkɔrd/"}),
        ("use", {"verb": "/juz/", "noun": "/jus/"}),
    ],
)
def test_a_word_sounds_as_its_sense_does(word, sounds):
    assert {str(sense.part_of_speech): sense.pronunciation for sense in senses(word)} == sounds


@pytest.mark.parametrize(
    ("phones", "in_kk", "in_ipa"),
    [
        ("K AY1 T", "[kaɪt]", "/kaɪt/"),
        ("S IH1 T IY0", "[ˋsɪtɪ]", "/ˈsɪti/"),
        ("B AH1 T AH0 N", "[ˋbʌtṇ]", "/ˈbʌtən/"),
        ("ER0 AW1 N D", "[əˋraʊnd]", "/əˈraʊnd/"),
        ("AE2 F T ER0 N UW1 N", "[ˏæftɚˋnun]", "/ˌæftɚˈnun/"),
        ("IH0 K S P L EY1 N", "[ɪkˋsplen]", "/ɪkˈspleɪn/"),
        ("Y EH1 L OW0", "[ˋjɛlo]", "/ˈjɛloʊ/"),
        ("B ER1 D", "[bɝd]", "/bɝd/"),
    ],
)
def test_phones_are_written_with_the_stress_before_its_syllable(phones, in_kk, in_ipa):
    assert (kk(phones), ipa(phones)) == (in_kk, in_ipa)


@pytest.mark.parametrize(
    ("word", "sound"),
    {
        **{"here": "[hɪr]", "cost": "[kɔst]", "mixes": "[ˋmɪksɪz]", "library": "[ˋlaɪbrɛrɪ]"},
        **{"engineer": "[ˏɛndʒəˋnɪr]", "hospital": "[ˋhɑspɪtḷ]", "got": "[ɡɑt]"},
    }.items(),
)
def test_a_word_is_written_as_a_school_dictionary_has_it(word, sound):
    with speaking("zh-TW"):
        assert Definitions().lookup(word).pronunciation == sound


@pytest.mark.parametrize(
    ("word", "sound"),
    {
        **{"sunnier": "[ˋsʌnɪɚ]", "surfs": "[sɝfs]", "chins": "[tʃɪnz]", "pinches": "[ˋpɪntʃɪz]"},
        **{"queued": "[kjud]", "mucked": "[mʌkt]", "litre": "[ˋlitɚ]", "snowmen": ""},
    }.items(),
)
def test_a_word_that_cmudict_lacks_takes_its_sound_from_its_lemma_if_it_can(word, sound):
    with speaking("zh-TW"):
        assert Definitions().lookup(word).pronunciation == sound


@pytest.mark.parametrize(
    ("word", "chinese"),
    {
        **{"tyre": ["輪胎"], "practise": ["練習"], "metres": ["公尺"], "cans": ["罐子"]},
        **{"cheque": ["支票"], "kerb": ["路緣"], "storeys": ["樓層"], "pyjamas": ["睡衣"]},
        **{"glasses": ["眼鏡", "玻璃杯（glass 的複數）"], "lain": ["躺（lie 的過去分詞）"]},
    }.items(),
)
def test_a_spelling_or_form_has_no_sense_that_only_its_lemma_has(word, chinese):
    assert [sense.chinese[0] for sense in senses(word)] == chinese


def test_every_basic_lemma_has_a_meaning():
    """Its odd forms, such as "windowing", are left to WordNet."""
    missing = {word for word in Lexicon.default().vocabulary("basic") if not learner.entries(word)}
    not_for_pupils = {"contraception", "hided", "intercourse", "lightninged", "livest"}
    assert missing - lemmas().keys() <= not_for_pupils
    assert len(missing) < 25


def test_every_line_is_a_sense_or_points_to_a_headword():
    known = set(headwords())
    assert len(known) > 5000
    pointers = [line for line in LINES if len(line) != 5]
    assert [line for line in pointers if line[1:] != [f"= {line[1][2:]}"]] == []
    assert [line for line in pointers if line[1][2:] not in known] == []
    assert [sense for sense in SENSES if sense.part not in PARTS or not all(sense)] == []


def test_the_chinese_is_taiwans():
    chinese = " ".join(sense.chinese for sense in SENSES)
    assert (simplified(chinese) - TRADITIONAL_TOO, MAINLAND.findall(chinese)) == (set(), [])


def test_each_example_is_short_and_uses_its_word():
    def is_fit(sense):
        words = re.findall("[a-z]+", sense.example.lower())
        forms = {sense.lemma, *(form.word for form in all_forms(sense.lemma))}
        return len(words) <= 14 and not forms.isdisjoint(words)

    assert [sense for sense in SENSES if not is_fit(sense)] == []


def test_a_definition_has_only_words_that_the_dictionary_explains():
    known = {form for word in headwords() for form in (word, *forms_of(word))}
    used = re.findall(r"\b[a-z]{3,}\b(?!’t)", " ".join(sense.definition for sense in SENSES))
    assert set(used) - known == set()


def test_the_index_of_forms_is_up_to_date():
    written = learner.bundled.read("lemmas").splitlines()
    assert [line.split()[0] for line in written] == list(lemmas()), "Run tools.build_dictionary"


def test_a_teacher_s_slip_in_a_file_loses_only_that_line(monkeypatch):
    edited = "kite|n|風箏 | a toy |Fly it.\nkite | v | 放風箏\nkite | = kite\n"
    monkeypatch.setattr(learner, "_letter", lambda initial: edited)
    assert [(sense.chinese, sense.example) for sense in senses("kite")] == [(("風箏",), "Fly it.")]
