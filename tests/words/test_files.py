"""Every ordinary way to save a list gives its words, and any other file a clear refusal."""

import io
from contextlib import suppress
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tycoonkit import BadFile
from tycoonkit.words import Lexicon, parse_word_list, read_word_list

GLOSSES = {"lemon": "檸檬", "carry": "攜帶", "true": "真實的"}


def zipped(members):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def workbook(*sheets, strings=""):
    """Each sheet is its name, its state and the XML of its rows."""
    listed = "".join(f'<sheet name="{n}" state="{state}" r:id="{n}"/>' for n, state, _ in sheets)
    links = "".join(f'<Relationship Id="{n}" Target="{n}.xml"/>' for n, _, _ in sheets)
    links += '<Relationship Id="s" Target="/xl/sharedStrings.xml"/>'
    return zipped(
        {
            "xl/workbook.xml": f'<workbook xmlns="x" xmlns:r="r">{listed}</workbook>',
            "xl/_rels/workbook.xml.rels": f'<links xmlns="x">{links}</links>',
            "xl/sharedStrings.xml": f'<sst xmlns="x">{strings}</sst>',
            **{f"xl/{name}.xml": f'<sheet xmlns="x">{rows}</sheet>' for name, _, rows in sheets},
        }
    )


def inline(place, value):
    return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'


@pytest.mark.parametrize(
    "encoding",
    [
        *("utf-8", "utf-8-sig", "cp950", "utf-16", "utf-16-le", "utf-16-be"),
        *("utf-32", "utf-32-le", "utf-32-be"),
    ],
)
def test_chinese_in_any_encoding(encoding):
    content = "".join(f"{word},{gloss}\r\n" for word, gloss in GLOSSES.items())
    assert read_word_list(content.encode(encoding)).glosses == GLOSSES


def test_simplified_chinese():
    found = read_word_list("lemon 柠檬\ncarry 携带\ntrue 真实的".encode("gbk"))
    assert found.glosses["carry"] == "携带"
    assert str(found.notes[0]) == "The text was read as GBK."


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman", "utf-8"])
@pytest.mark.parametrize("bullet", ["", "•", "• "])
def test_western_encodings(encoding, bullet):
    content = f"{bullet}cafés\n{bullet}naïve\n"
    assert read_word_list(content.encode(encoding)).words == ("cafes", "naive")


@pytest.mark.parametrize(
    "data", ["• deed\n• show".encode("cp1252"), "apple,蘋果\nprice,價格\n".encode() + b"\xff\n"]
)
def test_an_unsure_encoding_is_a_doubt(data):
    assert "The encoding is a guess" in str(read_word_list(data).doubts[0])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp950"])
def test_a_sure_encoding_is_no_doubt(encoding):
    glosses = GLOSSES | {"inside": "在～裏面", "teacher": "老師"}
    content = "".join(f"{word},{gloss}\r\n" for word, gloss in glosses.items())
    found = read_word_list(content.encode(encoding))
    assert (found.glosses, found.doubts) == (glosses, ())


def test_a_workbook_gives_its_first_visible_sheet_of_words():
    rows = (
        f'<row><c r="B1" t="s"><v>0</v></c>{inline("D1", "檸檬")}</row>'
        f'<row><c r="A2" t="e"><v>#NAME?</v></c>{inline("B2", "carry")}{inline("D2", "攜帶")}</row>'
        f'<row><c r="B3" t="b"><f>1=1</f><v>1</v></c>{inline("D3", "真實的")}</row>'
    )
    other = f"<row>{inline('A1', 'secret')}</row>"
    data = workbook(
        *[("Old", "hidden", other), ("Blank", "visible", ""), ("May", "visible", rows)],
        ("June", "visible", other),
        strings="<si><r><t>le</t></r><r><t>mon</t></r><rPh><t>x</t></rPh></si>",
    )
    found = read_word_list(memoryview(data))
    assert (found.words, found.glosses) == (tuple(GLOSSES), GLOSSES)
    assert str(found.notes[0]) == "Only the sheet “May” was read."


@pytest.mark.parametrize(
    ("member", "frame", "row"),
    [
        ("word/document.xml", "<p><r><t>Unit 1</t></r></p>{}", "<p><t>{}</t><tab/><t>{}</t></p>"),
        ("word/document.xml", "<tbl>{}</tbl>", "<tr><tc><p>{}</p></tc><tc><p>{}</p></tc></tr>"),
        ("content.xml", "<text>{}</text>", "<list><p><span>{}</span><s/>{}</p></list>"),
        (
            "content.xml",
            "<spreadsheet><table>{}</table></spreadsheet>",
            "<table-row><table-cell><p>{}</p></table-cell><table-cell><p>{}</p></table-cell>"
            '<table-cell number-columns-repeated="16000"/></table-row>',
        ),
    ],
    ids=["docx", "docx table", "odt", "ods"],
)
def test_other_office_files(member, frame, row):
    body = frame.format("".join(row.format(*pair) for pair in GLOSSES.items()))
    found = read_word_list(zipped({member: f'<file xmlns="x"><body>{body}</body></file>'}))
    assert (found.words, found.glosses) == (tuple(GLOSSES), GLOSSES)


WORD = 'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(content):
    return f"<r><t>{content}</t></r>"


def guide_field(base):
    code = rf"<r><instrText>EQ \o\ad(\s\up 11(ㄇㄥˊ),{base})</instrText></r>"
    return f'<r><fldChar fldCharType="begin"/></r>{code}<r><fldChar fldCharType="end"/></r>'


def unfilled(content):
    return f"<sdt><sdtPr><showingPlcHdr/></sdtPr><sdtContent>{content}</sdtContent></sdt>"


@pytest.mark.parametrize(
    "lemon",
    [
        "<p><r><drawing><posOffset>42</posOffset><align>left</align></drawing></r>"
        f"{run('lemon 檸檬')}</p>",
        f"<p>{run('Unit 1')}<r><txbxContent><p>{run('lemon 檸檬')}</p></txbxContent></r></p>",
        f"<p>{run('lemon 檸')}<ruby><rt>{run('ㄇㄥˊ')}</rt>"
        f"<rubyBase>{run('檬')}</rubyBase></ruby></p>",
        rf"<p>{run('lemon 檸')}<r><instrText>EQ \* jc2 \o\ad(\s\up 11(</instrText></r>"
        "<r><instrText>ㄇㄥˊ),檬)</instrText></r></p>",
        f"<p><r><instrText>HYPERLINK x</instrText></r>{run('lemon 檸檬')}</p>",
        f"<sdt><sdtContent><p>\n  {run('lem')}\n  {run('on 檸檬')}\n</p></sdtContent></sdt>",
        f"<p>{run('lemon ')}{guide_field('檸')}{guide_field('檬')}</p>",
        f"<p>{run('lemon 檸檬')}{unfilled(run('Click here'))}</p>",
    ],
    ids=[
        *("picture", "text box", "guide", "guide as a field", "link", "content control"),
        *("a field to each character", "unfilled content control"),
    ],
)
def test_a_word_file_gives_the_text_that_is_seen(lemon):
    rest = f"<p>{run('carry 攜帶')}</p><p>{run('true 真實的')}</p>"
    rest += f"<p>{run('co')}<r><noBreakHyphen/></r>{run('op 合作社')}</p>"
    part = f"<document {WORD}><body>{lemon}{rest}</body></document>"
    found = read_word_list(zipped({"word/document2.xml": part}))
    assert (found.glosses, found.rejected[0].entry) == (GLOSSES, "co-op")


def test_a_content_control_may_wrap_a_cell():
    row = "<tr><sdt><sdtContent><tc><p>{}</p></tc></sdtContent></sdt><tc><p>{}</p></tc></tr>"
    rows = "".join(row.format(*map(run, pair)) for pair in GLOSSES.items())
    part = f"<document {WORD}><body><tbl>{rows}</tbl></body></document>"
    assert read_word_list(zipped({"word/document.xml": part})).glosses == GLOSSES


def test_an_unfilled_cell_keeps_its_column():
    blank = unfilled(f"<tc><p>{run('Click here')}</p></tc>")
    row = "<tr><tc><p>{}</p></tc>" + blank + "<tc><p>{}</p></tc></tr>"
    rows = "".join(row.format(*map(run, pair)) for pair in GLOSSES.items())
    part = f"<document {WORD}><body><tbl>{rows}</tbl></body></document>"
    found = read_word_list(zipped({"word/document.xml": part}))
    assert found.table.rows[0][:3] == ("lemon", "", "檸檬")


def links(**targets):
    """Each is named for its type."""
    each = (f'<Relationship Id="{n}" Type="x/{n}" Target="{to}"/>' for n, to in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def test_the_parts_of_a_file_may_have_any_names():
    document = {
        "_rels/.rels": links(thumbnail="a.png", officeDocument="/text/main.xml"),
        "text/main.xml": f"<document {WORD}><body><p>{run('lemon')}</p></body></document>",
    }
    book = {
        "_rels/.rels": links(officeDocument="data/book.xml"),
        "data/book.xml": '<workbook><sheets><sheet name="A" id="worksheet"/></sheets></workbook>',
        "data/_rels/book.xml.rels": links(worksheet="../one.xml", sharedStrings="all.xml"),
        "data/all.xml": "<sst><si><t>lemon</t></si></sst>",
        "one.xml": '<worksheet><row><c t="s"><v>0</v></c></row></worksheet>',
    }
    assert read_word_list(zipped(document)).words == ("lemon",)
    assert read_word_list(zipped(book)).words == ("lemon",)


@pytest.mark.parametrize("main", ["ppt/presentation.xml", "xl/workbook.bin"])
def test_slides_and_binary_workbooks_are_not_called_damaged(main):
    content = "<presentation/>" if main.endswith(".xml") else b"\x83\x01\x00"
    with pytest.raises(BadFile, match="kind of file"):
        read_word_list(zipped({"_rels/.rels": links(officeDocument=main), main: content}))


def test_excel_escapes_are_utf_16():
    rows = f"<row>{inline('A1', 'lemon')}{inline('B1', '_xD840__xDC0B__x005F_x000D_')}</row>"
    found = read_word_list(workbook(("A", "visible", rows)))
    assert found.table.rows[0][1] == "\U0002000b_x000D_"


def test_a_carriage_return_in_a_cell_is_no_part_of_its_word():
    rows = f"<row>{inline('A1', 'lemon_x000D_')}</row><row>{inline('A2', 'carry')}</row>"
    assert read_word_list(workbook(("A", "visible", rows))).words == ("lemon", "carry")


def test_a_cover_sheet_gives_way_to_the_list():
    row = '<row><c t="inlineStr"><is><t>{}</t></is></c></row>'.format
    data = workbook(("Readme", "visible", row("welcome")), ("May", "visible", row("lemon")))
    assert read_word_list(data).words == ("lemon",)


def test_a_sheet_can_be_chosen_and_is_warned_of_if_not(tmp_path):
    path = tmp_path / "term.xlsx"
    may, june = (f"<row>{inline('A1', word)}</row>" for word in ("lemon", "carry"))
    path.write_bytes(workbook(("May", "visible", may), ("June", "visible", june)))
    with pytest.warns(UserWarning, match="Only the sheet “May”"):
        assert list(Lexicon.from_file(path)) == ["lemon"]
    assert list(Lexicon.from_file(path, sheet="June")) == ["carry"]
    assert read_word_list(path, sheet=2).table.sheets == ("May", "June")
    with pytest.raises(BadFile, match="no sheet “July”"):
        read_word_list(path, sheet="July")


@pytest.mark.parametrize(("words", "meanings"), [(2, 1), ("b", "A"), ("Antonym", "word")])
def test_the_columns_can_be_chosen(words, meanings):
    data = "Word,Antonym,中文\nbrave,timid,勇敢的\nsour,sweet,酸的".encode()
    found = read_word_list(data, words=words, meanings=meanings)
    assert found.glosses == {"timid": "brave", "sweet": "sour"}
    assert (found.table.words, found.table.meanings) == ((2,), (1,))
    found = read_word_list(data, words=[1, 2], meanings=False)
    assert (found.words, found.glosses) == (("brave", "timid", "sour", "sweet"), {})
    for absent in (0, 4, "D", "Synonym"):
        with pytest.raises(BadFile, match=f"no column “{absent}”"):
            read_word_list(data, words=absent)


def test_naming_a_column_makes_its_row_the_header():
    found = read_word_list(b"mot,sens\nbrave,bold\ngentle,kind", words="mot")
    assert found.glosses == {"brave": "bold", "gentle": "kind"}


def test_the_encoding_can_be_given():
    assert read_word_list("lemon 檸檬".encode("gbk"), "GBK").glosses == {"lemon": "檸檬"}
    assert read_word_list("lemon レモン".encode("sjis"), "sjis").glosses == {"lemon": "レモン"}
    assert "could not be read" in str(read_word_list(b"lemon \xff", "utf-8").doubts[0])
    with pytest.raises(ValueError, match="no encoding called “big6”"):
        read_word_list(b"lemon", "big6")


@pytest.mark.parametrize("data", [b"lemon\n\x1a", b"lemon\n\0\0\0", b"\x1b[32mlemon\x1b[0m"])
def test_padding_and_colours_are_not_binary(data):
    assert read_word_list(data).words == ("lemon",)


def test_chinese_far_down_a_file_decides_its_encoding():
    content = "apple,\n" * 40_000 + "".join(f"{w},{gloss}\n" for w, gloss in GLOSSES.items())
    assert read_word_list(content.encode("cp950"), meanings=2).glosses == GLOSSES


REFUSED = {
    "is empty": lambda: b"",
    "empty": lambda: " \r\n".encode("utf-16"),
    "binary": lambda: Random(0).randbytes(5000),
    "is binary": lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)),
    "at most 30 MB": lambda: b"a" * 30_000_001,
    "2,000,000 entries": lambda: b"a\n" * 2_000_001,
    "unpacks to 20 MB": lambda: zipped({"content.xml": b" " * 20_000_000}),
    "Save it as .xlsx": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "A PDF": lambda: b"%PDF-1.7 lemon",
    "Rich text": lambda: rb"{\rtf1\ansi lemon}",
    "A web page": lambda: b"<!DOCTYPE html><p>lemon",
    "kind of file": lambda: zipped({"photo.jpg": "x"}),
    "cut short": lambda: workbook(("A", "visible", ""))[:-30],
    "damaged": lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}),
    "No words": lambda: workbook(("A", "visible", "")),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_is_no_list_is_refused(cause):
    with pytest.raises(BadFile, match=cause):
        read_word_list(REFUSED[cause]())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"\n\n\t ,;:.-#|/()\"'1字、", "Word", "cat", "n.", "Unit 2"])))
def test_any_text_gives_playable_words_or_a_refusal(pieces):
    with suppress(BadFile):
        words = parse_word_list("".join(pieces)).words
        assert all(word.isalpha() and word.islower() and 3 <= len(word) <= 12 for word in words)


def test_a_whole_dictionary_loses_no_word():
    words = tuple(word for word in Lexicon.default().vocabulary("common") if len(word) <= 12)
    assert read_word_list("\n".join(words).encode()).words == words


def test_from_file_warns_of_what_it_leaves_out(tmp_path):
    path = tmp_path / "week.txt"
    path.write_text("lemon\ncarry\nX-ray\n")
    with pytest.warns(UserWarning, match="Left out 1 entry .*“X-ray”"):
        assert Lexicon.from_file(path) == Lexicon(["lemon", "carry"])
    path.write_text("X-ray\n")
    with pytest.raises(BadFile, match="Nothing in this list can be played"):
        Lexicon.from_file(str(path))
