"""The text of Excel, Word and OpenDocument files, with a tab between the cells of a row.

No library fits. python-docx, mammoth and docx2python lose or garble the text under a phonetic
guide, openpyxl finds no sheet in a strict workbook, and a static site has no compiled calamine.
"""

import io
import posixpath
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, ParseError, iterparse, parse
from zipfile import BadZipFile, ZipFile

from tycoonkit.core.files import MEGABYTE, BadFile, damaged
from tycoonkit.core.text import text

MOST_UNPACKED = 200 * MEGABYTE
_MOST_RATIO = 100  # a real sheet packs to about a tenth
_MOST_TEXT = 50 * MEGABYTE  # a few shared strings or far columns can stand for much text
_MOST_COLUMNS = 16_384  # as in Excel
_MOST_REPEATS = 20  # OpenDocument repeats an empty cell to the edge of the sheet
_LONGEST_STRING = 1000

_USUAL_MAIN_PART = re.compile(r"xl/workbook\d*\.xml|word/document\d*\.xml|content\.xml")
_MICROSOFT = ("{http://schemas.", "{http://purl.oclc.org/ooxml", "{urn:schemas-microsoft")
_PARAGRAPHS = ("p", "h")
_CHARACTERS = {
    "br": "\n",
    "cr": "\n",
    "line-break": "\n",
    "txbxContent": "\n",  # a text box starts a line
    "text-box": "\n",
    "tab": "\t",
    "ptab": "\t",
    "s": " ",
    "noBreakHyphen": "-",
}
_LEFT_OUT = {
    *("rt", "ruby-text"),  # phonetic guides
    *("del", "moveFrom", "tracked-changes"),  # deleted text
    *("annotation", "note", "title", "desc"),  # comments, footnotes, descriptions of pictures
    "pPr",  # a paragraph's tab stops
    "Fallback",  # a second copy, for older programs
}
_GUIDE_FIELD = re.compile(r" ?EQ .*\)[,;](?P<base>[^()]*)\) ?")  # EQ \o(\s\up 9(guide),base)
_ESCAPES = re.compile("(?:_x[0-9A-Fa-f]{4}_)+")  # UTF-16 in hex: _x000D_ is a carriage return
_DAMAGE = (
    BadZipFile,
    EOFError,
    LookupError,
    OSError,
    ParseError,
    RuntimeError,
    ValueError,
    zlib.error,
)
_TOO_LARGE = text("This sheet is too large. Keep only the words and their meanings.")
_OTHER_KIND = text("This kind of file cannot be read. Save the list as .txt, .csv, .xlsx or .docx.")


class _Link(NamedTuple):
    id: str
    type: str
    part: str


class _Piece(NamedTuple):
    text: str
    is_field_code: bool = False


def sheets(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each visible sheet. A document is one sheet with no name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, len(data))
            length = 0
            for name, lines in _sheets(archive):
                content = io.StringIO()
                for line in lines:
                    length += content.write(line + "\n")
                    if length > _MOST_TEXT:
                        raise BadFile(_TOO_LARGE)
                yield name, content.getvalue()
    except BadFile:
        raise
    except _DAMAGE as error:
        raise damaged(text("it is cut short, or is not a whole document.")) from error


def _check_size(archive: ZipFile, packed: int) -> None:
    """zipfile reads no more than a member declares, so these sizes can be trusted."""
    unpacked = sum(member.file_size for member in archive.infolist())
    limit = min(MOST_UNPACKED, max(5 * MEGABYTE, _MOST_RATIO * packed))
    if unpacked > limit:
        cause = text(
            "This file unpacks to {size} MB, which is too large. Save the list as .csv.",
            size=f"{unpacked // MEGABYTE:,}",
        )
        raise BadFile(cause)


def _sheets(archive: ZipFile) -> Iterator[tuple[str, Iterator[str]]]:
    main = _main_part(archive)
    with _open(archive, main) as file:
        root = parse(file).getroot()
    if _name(root) == "workbook":
        yield from _excel_sheets(archive, main, root)
    elif (body := root.find("{*}body")) is not None:
        for sheet in body.findall("{*}spreadsheet/{*}table") or [body]:
            yield _attribute(sheet, "name"), _lines(sheet)
    else:
        raise BadFile(_OTHER_KIND)


def _main_part(archive: ZipFile) -> str:
    """Office names it in `_rels/.rels`. A file with no such list has it in the usual place."""
    parts = archive.namelist()
    links = _links(archive, "") if "_rels/.rels" in parts else []
    named = [link.part for link in links if link.type.endswith("/officeDocument")]
    for part in (*named, *filter(_USUAL_MAIN_PART.fullmatch, parts)):
        if part in parts and not part.endswith(".bin"):  # a binary workbook, .xlsb
            return part
    raise BadFile(_OTHER_KIND)


def _links(archive: ZipFile, part: str) -> Iterator[_Link]:
    folder, name = posixpath.split(part)
    for link in _elements(archive, posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship"):
        target = posixpath.normpath(posixpath.join(folder, link.get("Target", "")))
        yield _Link(link.get("Id", ""), link.get("Type", ""), target.lstrip("/"))


def _open(archive: ZipFile, part: str) -> IO[bytes]:
    with archive.open(part) as file:
        start = file.read(MEGABYTE).replace(b"\x00", b"")  # it may be in UTF-16
    if b"<!DOCTYPE" in start:
        raise ValueError("entities could expand without end")
    return archive.open(part)


def _elements(archive: ZipFile, part: str, name: str) -> Iterator[Element]:
    """Each element of this name, which is freed once it has been used."""
    with _open(archive, part) as file:
        for _, element in iterparse(file):
            if _name(element) == name:
                yield element
                element.clear()


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str, default: str = "") -> str:
    """Its value, whatever its namespace."""
    values = (value for key, value in element.items() if key.rpartition("}")[2] == name)
    return next(values, default)


def _row(cells: Iterable[str]) -> str:
    """The last tab marks even a single cell as a row of a table."""
    flat = (re.sub("[\r\n]+", "; ", cell.strip()).replace("\t", " ") for cell in cells)
    quoted = ('"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in flat)
    return "\t".join(quoted).rstrip("\t") + "\t"


# Excel


def _excel_sheets(
    archive: ZipFile, main: str, workbook: Element
) -> Iterator[tuple[str, Iterator[str]]]:
    links = {link.id: link for link in _links(archive, main)}
    strings: list[str] = []
    for link in links.values():
        if link.type.endswith("/sharedStrings") or "sharedstrings" in link.part.lower():
            strings = [_string(each) for each in _elements(archive, link.part, "si")]
            break
    for sheet in workbook.iterfind(".//{*}sheet"):
        if sheet.get("state", "visible") == "visible":
            rows = _elements(archive, links[_attribute(sheet, "id")].part, "row")
            yield sheet.get("name", ""), (_row(_excel_cells(row, strings)) for row in rows)


def _excel_cells(row: Element, strings: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row:
        if value := _value(cell, strings):
            gap = min(_column(cell), _MOST_COLUMNS) - 1 - len(cells)
            cells += [""] * gap + [_ESCAPES.sub(_unescaped, value)]
    return cells[:_MOST_COLUMNS]


def _value(cell: Element, strings: list[str]) -> str:
    kind, value = cell.get("t"), ""
    for child in cell:
        if _name(child) == "is":  # an inline string
            return _string(child)
        if _name(child) == "v":
            value = child.text or ""
    if not value or kind == "e":  # an error, such as #NAME?
        return ""
    if kind == "s":
        return strings[int(value)][:_LONGEST_STRING]
    if kind == "b":  # what Excel makes of the word "true"
        return "true" if value == "1" else "false"
    return value


def _string(element: Element) -> str:
    """Its own text and that of its runs, without their phonetic guides."""
    if _name(element) == "t":
        return element.text or ""
    return "".join(_string(child) for child in element if _name(child) in ("t", "r"))


def _column(cell: Element) -> int:
    """2 for the cell B7, and 0 for one that does not give its place."""
    number = 0
    for letter in cell.get("r", "").rstrip("0123456789")[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number


def _unescaped(escapes: re.Match[str]) -> str:
    return bytes.fromhex(re.sub("[_x]", "", escapes[0])).decode("utf-16-be", "replace")


# Word and OpenDocument


def _lines(element: Element) -> Iterator[str]:
    for child in element:
        if _name(child) in _PARAGRAPHS:
            yield _text(child).strip("\n")
        elif _name(child) in ("tr", "table-row"):
            yield _row(_table_cells(child))
        elif not _is_left_out(child):
            yield from _lines(child)


def _table_cells(row: Element) -> Iterator[str]:
    for child in row:
        if _name(child) in ("tc", "table-cell", "covered-table-cell"):
            repeats = int(_attribute(child, "number-columns-repeated", "1"))
            yield from [_text(child)] * min(repeats, _MOST_REPEATS)
        elif _is_left_out(child):
            yield from ("" for _ in _table_cells(child))  # so that later cells keep their columns
        else:
            yield from _table_cells(child)  # a content control may wrap cells


def _is_left_out(element: Element) -> bool:
    if _name(element) == "sdt":  # an unfilled content control holds "Click here to enter text"
        return element.find("{*}sdtPr/{*}showingPlcHdr") is not None
    return _name(element) in _LEFT_OUT


def _text(element: Element) -> str:
    """A field's code is not text, but an older phonetic guide keeps its base text in one."""
    parts = []
    for is_field_code, pieces in groupby(_pieces(element), lambda piece: piece.is_field_code):
        joined = "".join(piece.text for piece in pieces)
        if not is_field_code:
            parts.append(joined)
        elif guide := _GUIDE_FIELD.fullmatch(joined):
            parts.append(guide["base"])
    return "".join(parts)


def _pieces(element: Element) -> Iterator[_Piece]:
    if _is_left_out(element):
        return
    name = _name(element)
    if name == "instrText":
        yield _Piece(element.text or "", is_field_code=True)
        return
    if name == "fldChar":  # parts one field's code from the next
        yield _Piece("")
    if name in _CHARACTERS:
        yield _Piece(_CHARACTERS[name])
    # Word has text only in <t>: elsewhere it is a setting, such as where a picture floats.
    holds_text = name == "t" or not element.tag.startswith(_MICROSOFT)
    if holds_text and element.text:
        yield _Piece(element.text)
    for child in element:
        yield from _pieces(child)
        if holds_text and child.tail:
            yield _Piece(child.tail.strip("\n"))
    if name in _PARAGRAPHS:
        yield _Piece("\n")
