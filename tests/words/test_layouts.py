"""Every ordinary way to type a list gives its words, and nothing else."""

import json
from itertools import product

import pytest

from tycoonkit import BadFile
from tycoonkit.words import parse_word_list

RECORDS = [
    ("lemon", "n.", "檸檬", "a sour, yellow fruit"),
    ("carry", "v.", "攜帶", "to take with you"),
    ("brave", "adj.", "勇敢的", "bold"),
    ("island", "n.", "島", "land in the sea"),
    ("whisper", "v.", "低語", "to speak softly"),
    ("gentle", "adj.", "溫和的", "kind and calm"),
]
WORDS, PARTS, CHINESE, ENGLISH = zip(*RECORDS, strict=True)


def lines(layout, between="\n"):
    return between.join(
        layout.format(n=n, a="abcdef"[n - 1], w=w, W=w.title(), U=w.upper(), p=p, zh=zh, en=en)
        for n, (w, p, zh, en) in enumerate(RECORDS, 1)
    )


BARE = [
    *("{w}", "{W} ", "{U}", "{w},", "{w};;", ",{w}", "\t{w}", '"{w}"', "“{w}”,", "'{w}'", "{w}."),
    *(
        "{n}. {w}",
        "{n}.{w}",
        "{n}) {w}",
        "({n}) {W}",
        "{n} {w}",
        "{n}、{w}",
        "{a}. {w}",
        "#{n} {w}",
    ),
    *("- {w}", "•\t{w}", "* **{w}**", "- [ ] {w}", "{n}.\t{w}", "{n},{w}", "{w} {n}0", "{w}\n"),
    *("{w} ({p})", "{w} {p}", "{w},{p}", "({p}) {w}", "{n};{w};{p}", "{w},noun", "easy,{w}"),
    *(
        "Unit 3,{w}",
        "{w} /ˈxə/",
        "{n}\n{w}",
        "{w} 🍋",
        "Word {n}: {w}",
        "{w}-{zh}",
        "{w}\n  Example: I like it.",
        "✅ {w}",
        "\x1b[32m{w}\x1b[0m",
    ),
]
IN_CHINESE = [
    *("{w} {zh}", "{w}{zh}", "{w}: {zh}", "{w}：{zh}", "{w}（{zh}）", "{w},{zh}", "{w}，{zh}"),
    *("{zh} {w}", "{zh}：{w}", "{zh},{w}", "{zh} ({w})", "{n}. {zh} {w} ({p})", "{w}\n{zh}"),
    *("{n}. {w} ({p}) {zh}", "{w} [ˈxə] {p} {zh}", "{n},{w},{p},{zh}", "| {w} | {zh} |"),
    *("{n}   {w}     {p}   {zh}", "{w}\t/ˈxə/\t{zh}\t{en}", "{w}　{zh}"),
]
IN_ENGLISH = [
    *("{w} - {en}", "{W}: {en}", "{w} = {en}", "{w}—{en}", "{w} ({en})", "{U}\t{en}", "{w};{en}"),
    *('{w},"{en}"', "{n}. {w} ({p}) – {en}", "{w} {p} {en}", "{w} {en}", "{w}    {en}"),
    *("{w}\n{en}", "{en}\t{w}"),
]
TITLES = [
    *("", "Unit 3 vocabulary\n", "Things We Did\n\n", "# week 3\n", "八年級 第二課\n"),
    "Spelling list\n=====\nName: ______\nDate: 3 May\n\n",
]


@pytest.mark.parametrize(
    ("layout", "glosses"),
    [
        *((layout, ()) for layout in BARE),
        *((layout, CHINESE) for layout in IN_CHINESE),
        *((layout, ENGLISH) for layout in IN_ENGLISH),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_word_to_a_line(layout, glosses):
    for title in TITLES:
        found = parse_word_list(title + lines(layout))
        assert (found.words, found.rejected) == (WORDS, ()), title
        if glosses:
            assert found.glosses == dict(zip(WORDS, glosses, strict=True)), title


@pytest.mark.parametrize(
    "content",
    [
        *(lines("{w}", between) for between in (" ", ", ", ";", "\t", "、", " / ", " | ", "\r")),
        *(lines(layout, " ") for layout in ("{n}. {w}", "• {w}", "{w} {zh}", "{zh} {w}")),
        *(lines(layout, ", ") for layout in ("{w} ({p})", "{w} {zh}", '"{w}"', "{w}({zh})")),
        lines("{w}: {en}", "; "),
        "lemon, carry, brave\nisland, whisper, gentle",
        "lemon, carry, brave, island,\nwhisper and gentle".replace(" and", ", and"),
        "lemon carry brave island\nwhisper gentle",
        "My Favourites\nlemon carry brave\nisland whisper gentle",
        "lemon\tcarry\nbrave\tisland\nwhisper\tgentle",
        "lemon,檸檬,carry,攜帶\nbrave,勇敢的,island,島\nwhisper,低語,gentle,溫和的",
        "This week's words: " + lines("{w}", ", "),
        "Week 3 vocabulary\n" + lines("{w}", ", "),
        "Week 1: lemon, carry, brave\nWeek 2: island, whisper, gentle",
        "Nouns\nlemon\n\nVerbs:\ncarry\nbrave\n\nUnit 4\nisland\nwhisper\ngentle\nTotal: 6",
        "Animals\n\n" + lines("{w}"),
        str(list(WORDS)),
        "\t\t" + lines("{w}", " "),
        json.dumps({"words": WORDS}),
        "ANIMALS\n" + lines("{w}") + "\nSee you on Friday!",
        "Word," + lines("{w}", ","),
        "lemon, carry, brave, island, whisper and gentle.",
        "Nouns,Verbs,Adjectives\nlemon,carry,brave\nisland,whisper,gentle",
        "Teacher,Ms Lin,\n" + lines("{n},{w},{p}").replace("3", "#N/A"),
        f"```txt\n{lines('{w}')}\n```",
        lines("{n},{w},{p}").replace("1", "N/A"),
        "No,Word\n" + lines("{n},{w}").replace("1", "NaN"),
        "\n".join(map(",".join, [WORDS, PARTS, CHINESE])),
        "\n".join(map("\t".join, [("No", *"123456"), ("Word", *WORDS), ("Meaning", *ENGLISH)])),
        "ｌｅｍｏｎ，ＣＡＲＲＹ，bra\u200bve，ísland，whisper，gentle",
        'lemon,"sour\ncarry,take it\nbrave,not afraid\nisland,a land\nwhisper,to hiss\ngentle,kind',
    ],
)
def test_other_arrangements(content):
    found = parse_word_list(content)
    assert (found.words, found.rejected) == (WORDS, ())


@pytest.mark.parametrize(
    ("header", "layout"),
    [
        *(
            (header, "{w}")
            for header in ("Word", "WORDS", "vocabulary", "English", "單字", "Word:")
        ),
        ("Word", "{U}"),
        ("word,level", "{w},easy"),
        ("word,meaning", "{w},{zh}"),
        ("word,synonym", "{w},thing{a}"),
        ("English,Chinese", "{W},{zh}"),
        ("Wort;Bedeutung;Nummer", "{w};{zh};{n}"),
        ("#,Word,Notes", "{n},{w},hard"),
        ("No.\tTerm\tDefinition", "{n}\t{W}\t{en}"),
        ("Topic,Word", "thing{a},{w}"),
        ("中文,英文", "{zh},{w}"),
        ("sep=;\nWord;Example", "{w};I like it."),
        ("| Word | Meaning |\n|---|---|", "| {w} | {en} |"),
        ("Word - Meaning", "{w} - {en}"),
        ("Word Meaning", "{w} {zh}"),
        ("Class 7B,Ms Lin\n,\nNo,Word", "{n},{w}"),
    ],
)
def test_a_header_is_not_a_word(header, layout):
    found = parse_word_list(f"{header}\n{lines(layout)}")
    assert (found.words, found.rejected) == (WORDS, ())


@pytest.mark.parametrize("word", ["word", "number", "name", "unit", "list", "noun", "meaning"])
@pytest.mark.parametrize(
    ("first", "layout"),
    [
        ("{}\n", "{w}"),
        ("{},{zh}\n", "{w},{zh}"),
        ("{}: a unit of language\n", "{w}: {en}"),
        ("{}\ta unit of language\n", "{w}\t{en}"),
        ("0. {}\n", "{n}. {w}"),
    ],
)
def test_a_first_word_that_could_be_a_header_is_kept(word, first, layout):
    chinese = {"word": "單字", "number": "數字", "unit": "單元", "meaning": "意思"}.get(word, "名")
    assert parse_word_list(first.format(word, zh=chinese) + lines(layout)).words == (word, *WORDS)


@pytest.mark.parametrize("content", ["Lemon\ncarry\nbrave", "Lemon, carry, brave"])
def test_a_first_word_that_a_phone_capitalised_is_kept(content):
    assert parse_word_list(content).words == WORDS[:3]


@pytest.mark.parametrize("content", ["lemon", "lemon,檸檬", "1,lemon,n.,a sour fruit"])
def test_a_list_of_one_word(content):
    assert parse_word_list(content).words == ("lemon",)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("hot dog", "space"),
        ("can’t", "apostrophe"),
        ("X-ray", "hyphen"),
        ("ox", "too short"),
        ("extraordinary", "too long"),
        ("кошка", "not in English letters"),
        ("mp3", "digit"),
    ],
)
def test_an_unplayable_entry_has_its_reason(entry, reason):
    for content in (f"{entry}\n{lines('{w}')}", f"{lines('{w}', ', ')}, {entry}"):
        found = parse_word_list(content)
        [rejected] = found.rejected
        assert (found.words, rejected.entry) == (WORDS, entry)
        assert reason in str(rejected.reason)


@pytest.mark.parametrize(
    ("content", "words", "meaning"),
    [
        (
            "#html:true\n<i>fox</i>&nbsp;\t狐狸<br>n.\nowl[sound:o.mp3]\t貓頭鷹",
            "fox owl",
            "狐狸; n.",
        ),
        ("Name: ____\n1. fox ______\n2. owl ______\nI saw an ______.", "fox owl", None),
        ("fox ____ owl ____ bee ____", "fox owl bee", None),
        ("fox,狐狸;owl,貓頭鷹;bee,蜜蜂", "fox owl bee", "狐狸"),
        ("fox\ta wild dog;owl\ta bird", "fox owl", "a wild dog"),
        (
            "fox n. 狐狸\nfreshman n. 1.一年級生2.新手\nweek 1.週 2.工作日",
            "fox freshman week",
            "狐狸",
        ),
        (
            "時間戳記,姓名,單字\n2026/9/1 下午 3:01:00,Al,fox\n2026/9/1 下午 3:02:00,Bo,owl",
            "fox owl",
            None,
        ),
        ("fox1 n. 狐狸\nfox2 v. 欺騙\nbow¹ n. 弓", "fox bow", "狐狸"),
        ("fox/fɒks/ n. 狐狸\nbed/bed/n. 床\nowl aʊl 貓頭鷹", "fox bed owl", "狐狸"),
        ("fox /fɒks, fɑks/ 狐狸\nhot /hɒt, hɑt/ 熱的", "fox hot", "狐狸"),
        ('[{"id": 1, "en": "fox", "zh": ["狐狸"]}, {"id": 2, "en": "owl"}]', "fox owl", "狐狸"),
        ('{"title": "Pets", "cards": [{"term": "fox", "def": "a dog"}]}', "fox", "a dog"),
        ('{"fox": "狐狸", "owl": "貓頭鷹"}', "fox owl", "狐狸"),
        (
            "F- fox, frog, fly,\nfinch\nO-owl, otter\nY: yak",
            "fox frog fly finch owl otter yak",
            None,
        ),
        ('{"word": "fox", "zh": "狐狸"}\n{"word": "owl"}\n', "fox owl", "狐狸"),
        ("Your name,Which word did you learn?\nMark,fox\nRose,owl", "fox owl", None),
        ("fox,A1\nowl,B2\nbee,A2", "fox owl bee", None),
        ("fox,wild\nowl,wild\nbee,wild\ncow,farm", "fox owl bee cow", None),
        ("fox(es)\nflavo(u)r\nsee(v)", "fox foxes flavor flavour see", None),
        ("fox\tUK /fɒks/\t狐狸\nowl\tUK /aʊl/\t貓頭鷹", "fox owl", "狐狸"),
        ("fox\t英 [fɒks]\t狐狸\nowl\t英 [aʊl]\t貓頭鷹", "fox owl", "狐狸"),
        ("fox\npolar bear\nsea lion\nguinea pig", "fox", None),
        ("fox n.狐狸\nsince conj.因為 prep.自從 adv.此後", "fox since", "狐狸"),
        ("Fox Owl Bee Cow\n\nHen Pig Ram Yak", "fox owl bee cow hen pig ram yak", None),
        ("English 英文\nfox 狐狸\nword 單字\nowl 貓頭鷹", "english fox word owl", "狐狸"),
        (
            "fly-flew-flown\nput - put - put\nox→oxen\nmother-in-law",
            "fly flew flown put oxen",
            None,
        ),
        ("fly flew flown 飛\nput put put 放", "fly flew flown put", None),
        ("polar bear\nsea lion\nguinea pig\nfox", "fox", None),
        ("polar bear 北極熊\nsea lion 海獅\nfox 狐狸", "fox", "狐狸"),
        ("airplane (plane) 飛機\nfox (foxes) 狐狸", "airplane plane fox foxes", "狐狸"),
        ("(tele)phone\nfox (es)\ncolo（u）r", "phone telephone fox foxes color colour", None),
        ("fox，狐狸；owl，貓頭鷹；bee，蜜蜂", "fox owl bee", "狐狸"),
        ("fox=zorro|owl=búho", "fox owl", "zorro"),
        ("fox,狐狸;owl,貓頭鷹\nbee,蜜蜂;cow,牛", "fox owl bee cow", "狐狸"),
        ("fox,狐狸,owl,貓頭鷹,bee,蜜蜂", "fox owl bee", "狐狸"),
        ("fox 狐狸, run 跑；經營, owl 貓頭鷹", "fox run owl", "狐狸"),
        (
            "fox: a dog; synonym: vixen; name: what you are called",
            "fox name",
            "a dog; synonym: vixen",
        ),
        ("Pets::1;<B>fox</B><br>I saw a fox.;狐狸\nPets::1;owl;貓頭鷹", "fox owl", "狐狸"),
        ("1. fox: ______.\n2. owl ＿＿＿＿", "fox owl", None),
        ("Student,Favourite word\nMark,fox\nRose,owl", "fox owl", None),
        ("fox n. B1\nowl (A2)", "fox owl", None),
        ("fox\tLevel 1\t狐狸\nowl\tLevel 2\t貓頭鷹", "fox owl", "狐狸"),
        ("fox,國小,狐狸\nowl,國小,貓頭鷹\nbee,國小,蜜蜂", "fox owl bee", "狐狸"),
        ("fox (fɒks) (n. [C]) 狐狸\nowl / aʊl / n. 貓頭鷹", "fox owl", "狐狸"),
        ("Chinese,中文\nEnglish,英文\nfox,狐狸", "chinese english fox", "狐狸"),
        ('{"a": [{"unit": [{"en": "fox", "zh": "狐狸"}, {"en": "owl"}]}]}', "fox owl", "狐狸"),
        ('{"fox": {"pos": "noun", "zh": "狐狸"}, "owl": {"pos": "noun"}}', "fox owl", "狐狸"),
        ('{"animals": ["fox", "owl"], "trees": ["oak"]}', "fox owl oak", None),
        (
            "<center>fox</center><div><i>noun</i></div>\t狐狸\n{{c1::owl}}\t貓頭鷹",
            "fox owl",
            "狐狸",
        ),
        ("Unit 3\nrun,跑;經營;fox,狐狸;owl,貓頭鷹", "run fox owl", "狐狸"),
        ("fox,狐狸;I like it, too\nowl,貓頭鷹;I saw it, too", "fox owl", "狐狸;I like it"),
        ("owl 貓頭鷹 / fox 狐狸", "owl fox", "狐狸"),
        (
            "Timestamp,Name,Word 1,Word 2\n9/1,Mark,fox,owl\n9/2,Rose,bee,cow",
            "fox owl bee cow",
            None,
        ),
        ("時間戳記,英文名字,你喜歡的單字是什麼？\n9/1,Mark,fox\n9/2,Rose,owl", "fox owl", None),
        ("fox (1) n. 狐狸\nfox (2) v. 欺騙\nowl n. 貓頭鷹", "fox owl", "狐狸"),
        ("can1 modal v. A1\nfive number A1\nfox n. B1", "can five fox", None),
        ("fox /fɒks/, /fɑks/ 狐狸\nbest/best/adj 最好的", "fox best", "狐狸"),
        ("fox\n/fɒks/\nn. 狐狸\nowl\n/aʊl/\nn. 貓頭鷹", "fox owl", "狐狸"),
        ('{"words": ["fox", "owl"], "tags": ["easy"]}', "fox owl", None),
        ('{"Unit 1": {"fox": "狐狸"}, "Unit 2": {"owl": "貓頭鷹"}}', "fox owl", "狐狸"),
        ("F－fox, frog\nO.owl, otter, oak\nXx: box", "fox frog owl otter oak box", None),
        ("fox (Level 2)\nowl L1", "fox owl", None),
        ("agree(ment) v./(n.)\nargue(argument) v./(n.)", "agree agreement argue argument", None),
        ("look for\ntake care of\nin front of\nfox", "fox", None),
        ("brush my teeth\ngo to school\nsleep", "sleep", None),
        ("round adj.圓的;prep.圍繞\nfox n.狐狸", "round fox", "狐狸"),
        ("fox noun\nrun verb", "fox run", None),
        ("Fox Owl Bee Cow\nhen pig ram yak", "fox owl bee cow hen pig ram yak", None),
        ("English\nmath\nscience", "english math science", None),
        ("Word 單字\nfox 狐狸\nowl 貓頭鷹", "fox owl", "狐狸"),
        ("Base,Past,Past participle\nfly,flew,flown", "fly flew flown", None),
        ("飛 fly-flew-flown\n吃 eat > ate", "fly flew flown eat ate", None),
        ("fly－flew－flown\neat ate 吃", "fly flew flown eat ate", None),
        ("fox n. 狐狸\nset1 v. 放\nunit2 動物\npage1 /peɪdʒ/ 頁", "fox set page", "狐狸"),
        ("[F] fox, frog\no - owl, otter", "fox frog owl otter", None),
        ("Animals\n\nfox owl bee cow\n\nhen pig ram yak", "fox owl bee cow hen pig ram yak", None),
    ],
)
def test_the_kinds_of_file_that_teachers_have(content, words, meaning):
    found = parse_word_list(content)
    assert (found.words, found.glosses.get("fox")) == (tuple(words.split()), meaning)


def test_a_line_that_gives_no_entry_has_its_reason():
    found = parse_word_list("Unit 1\nNo,Word,中文\n1,fox,狐狸\n2,,貓頭鷹\n3,Monday,星期一")
    assert [(each.entry, str(each.reason)) for each in found.skipped] == [
        ("Unit 1", "It looks like a title or a header."),
        ("No Word 中文", "It looks like a title or a header."),
        ("2 貓頭鷹", "It has nothing in the column of words."),
    ]
    assert "2 貓頭鷹" in str(found.doubts[0])
    assert "spelling" not in str(found.notes)


def test_a_word_in_brackets_is_a_meaning_only_where_most_are():
    found = parse_word_list("bicycle (bike)\napple\nriver")
    assert (found.words, found.glosses) == (("bicycle", "apple", "river"), {})
    assert [each.entry for each in found.skipped] == ["bike"]
    assert str(found.doubts[0]) == "Words in brackets were left out: “bike”."
    assert parse_word_list("huge (big)\ntiny (small)").glosses == {"huge": "big", "tiny": "small"}


@pytest.mark.parametrize("form", ["```json\n[{}]\n```", "// Unit 3\n[{}]", "[{},\n]"])
def test_json_is_read_as_it_is_pasted(form):
    records = '{"word": "fox",\n"zh": "狐狸"},\n{"word": "owl",\n"zh": "貓頭鷹"}'
    assert parse_word_list(form.format(records)).glosses == {"fox": "狐狸", "owl": "貓頭鷹"}


def test_json_records_that_are_cut_short_are_refused():
    with pytest.raises(BadFile, match="cut short"):
        parse_word_list('[{"word": "fox",\n"example": "I saw a fox."},\n{"word": "ow')


def test_a_lone_row_keeps_its_pronunciation_out():
    assert parse_word_list("kettle\t美 [ˈketl]\tn. 水壺").glosses == {"kettle": "水壺"}


def test_a_line_of_cards_far_down_is_not_lost():
    found = parse_word_list("fox,狐狸;owl,貓頭鷹\n" * 400 + "bee,蜜蜂;cow,牛")
    assert found.words == ("fox", "owl", "bee", "cow")


def test_the_notes_say_how_it_was_read():
    found = parse_word_list("Week 2\nNo,Word\n1,lemon\n2,Lemon\n3,wisperr\n4,carry")
    assert list(map(str, found.notes)) == [
        "The words are from column 2.",
        "Skipped 2 titles or headers: “Week 2” and “No Word”.",
        "1 word is listed more than once: “lemon”.",
        "1 word is not in the dictionary, so check its spelling: “wisperr”.",
    ]


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("word\nlemon", "If it is a header"),
        ("brave,bold\ngentle,kind", "Both columns"),
        ("post office\nbus stop", "split at spaces"),
    ],
)
def test_a_guess_is_owned_up_to(content, note):
    assert note in str(parse_word_list(content).notes)


@pytest.mark.parametrize(
    "content",
    [
        "",
        " \n",
        "1\n2\n3",
        "# nothing yet",
        ",,,",
        "Word\tMeaning",
        "編號,單字,詞性",
        "Word,Meaning,Topic\n,蘋果,Food\n,借,School",
    ],
)
def test_a_text_with_no_entries_is_refused(content):
    with pytest.raises(BadFile, match="No words"):
        parse_word_list(content)


def test_a_long_list_on_one_line():
    words = tuple(map("".join, product("abcdefgh", repeat=5)))
    assert parse_word_list(", ".join(words)).words == words
