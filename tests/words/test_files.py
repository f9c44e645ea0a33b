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
