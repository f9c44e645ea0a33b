"""The text of Excel, Word and OpenDocument files, with a tab between the cells of a row."""

import io
import posixpath
import re
import zlib
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from tycoonkit.core.files import MEGABYTE, BadFile, damaged
from tycoonkit.core.text import text

MOST_UNPACKED = 200 * MEGABYTE
_MOST_RATIO = 100  # a real sheet packs to about a tenth
_MOST_COLUMNS = 16_384  # as in Excel
_CHARACTERS = {
    **dict.fromkeys(("br", "cr", "line-break", "txbxContent", "text-box"), "\n"),
    **{"tab": "\t", "ptab": "\t", "s": " ", "noBreakHyphen": "-"},
}
_UNSEEN = {
    *("rPh", "rt", "ruby-text"),  # phonetic guides
    *("del", "moveFrom", "tracked-changes", "annotation", "note"),
    *("pPr", "Fallback", "title", "desc"),
}
# A field is its code between two marks. Older phonetic guides are fields: EQ \o(\s\up 9(guide),字)
_FIELD = re.compile(r"\x02(?: ?EQ [^\x02\x03]*\),([^\x02\x03]*)\) ?|[^\x02\x03]*)\x03")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_MAIN_PART = re.compile(r"xl/workbook\d*\.xml|word/document\d*\.xml|content\.xml")
_OFFICE = ("{http://schemas.", "{http://purl.oclc.org/ooxml", "{urn:schemas-microsoft")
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


def sheets(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each visible sheet. A document is one sheet with no name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, len(data))
            main = next(filter(_MAIN_PART.fullmatch, archive.namelist()), None)
            if main is None:
                cause = text(
                    "This kind of file cannot be read. Save the list as .txt, .csv, .xlsx or .docx."
                )
                raise BadFile(cause)
            room = MOST_UNPACKED // 4  # a few shared strings or far columns can stand for far more
            for name, lines in (_workbook if main[:3] == "xl/" else _document)(archive, main):
                content = io.StringIO()
                for line in lines:
                    if (room := room - content.write(line + "\n")) < 0:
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


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _attribute(element: Element, name: str, default: str = "") -> str:
    return next((v for key, v in element.items() if key.rpartition("}")[2] == name), default)


def _elements(archive: ZipFile, member: str, name: str) -> Iterator[Element]:
    """Each element of this name, which is freed once it has been used."""
    ending = "}" + name
    with archive.open(member) as file:
        if b"<!DOCTYPE" in file.read(MEGABYTE).replace(b"\x00", b""):
            raise ValueError("entities could expand without end")
        file.seek(0)
        for _, element in iterparse(file):
            if element.tag.endswith(ending):
                yield element
                element.clear()


def _text(element: Element) -> str:
    name = _name(element)
    if name in _UNSEEN:
        return ""
    if name == "instrText":
        return f"\x02{element.text or ''}\x03"
    # Office keeps its text in <t>: the rest is such things as where a picture floats.
    mixed = name in ("t", "v") or not element.tag.startswith(_OFFICE)
    parts = [_CHARACTERS.get(name, ""), (element.text or "") * mixed]
    for child in element:
        parts += _text(child), (child.tail or "").strip("\n") * mixed
    if name in ("p", "h"):
        return _FIELD.sub(r"\1", "".join(parts).replace("\x03\x02", "")) + "\n"
    return "".join(parts)


def _row(cells: Iterable[str]) -> str:
    flat = (re.sub("[\r\n]+", "; ", cell.strip()).replace("\t", " ") for cell in cells)
    quoted = ('"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in flat)
    return "\t".join(quoted).rstrip("\t") + "\t"


def _workbook(archive: ZipFile, main: str) -> Iterator[tuple[str, Iterator[str]]]:
    links = _elements(archive, f"xl/_rels/{main[3:]}.rels", "Relationship")
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    shared = (member for member in targets.values() if "sharedstrings" in member.lower())
    strings = [_text(string) for member in shared for string in _elements(archive, member, "si")]
    for sheet in _elements(archive, main, "sheet"):
        if sheet.get("state", "visible") == "visible":
            rows = _elements(archive, targets[_attribute(sheet, "id")], "row")
            yield sheet.get("name", ""), (_row(_cells(row, strings)) for row in rows)


def _cells(row: Element, strings: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row:
        kind = cell.get("t")
        value = "".join(_text(child) for child in cell if child.tag.endswith(("}v", "}is")))
        if value and kind == "s":
            value = strings[int(value)][:1000]
        elif kind == "b":  # what Excel makes of the word "true"
            value = "true" if value == "1" else "false"
        column = 0
        for letter in cell.get("r", "").rstrip("0123456789")[:3]:
            column = column * 26 + ord(letter) - ord("@")
        if value and kind != "e":
            value = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), value)
            cells += [""] * (min(column, _MOST_COLUMNS) - 1 - len(cells)) + [value]
    return cells[:_MOST_COLUMNS]


def _document(archive: ZipFile, main: str) -> Iterator[tuple[str, Iterator[str]]]:
    for body in _elements(archive, main, "body"):
        for sheet in body.findall("{*}spreadsheet/{*}table") or [body]:
            yield _attribute(sheet, "name"), _lines(sheet)


def _lines(element: Element) -> Iterator[str]:
    for child in element:
        name = _name(child)
        if name in ("p", "h"):
            yield _text(child).strip("\n")
        elif name in ("tr", "table-row"):
            yield _row(_table_cells(child))
        elif name not in _UNSEEN:
            yield from _lines(child)


def _table_cells(row: Element) -> Iterator[str]:
    for cell in row:
        if _name(cell).endswith(("tc", "table-cell")):
            yield from [_text(cell)] * min(
                int(_attribute(cell, "number-columns-repeated", "1")), 20
            )
        else:
            yield from _table_cells(cell)  # a content control may wrap cells
