"""The text of Excel, Word and OpenDocument files, with a tab between the cells of a row."""

import io
import posixpath
import zlib
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import BadZipFile, ZipFile

from tycoonkit.core.files import MEGABYTE, BadFile, damaged
from tycoonkit.core.text import text

MOST_UNPACKED = 200 * MEGABYTE
_MOST_RATIO = 100  # a real sheet packs to about a tenth
_MOST_COLUMNS = 16_384  # as in Excel
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "s": " "}
_UNSEEN = {"rPh", "del", "instrText", "pPr", "annotation", "note", "tracked-changes", "Fallback"}


def sheets(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and text of each visible sheet. A document is one sheet with no name."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive, len(data))
            names = archive.namelist()
            if "xl/workbook.xml" in names:
                yield from _workbook(archive)
            elif "word/document.xml" in names:
                for body in _elements(archive, "word/document.xml", "body"):
                    yield "", "\n".join(_lines(body))
            elif "content.xml" in names:
                yield from _open_document(archive)
            else:
                cause = text(
                    "This kind of file cannot be read. Save the list as .txt, .csv, .xlsx or .docx."
                )
                raise BadFile(cause)
    except BadFile:
        raise
    except (
        *(BadZipFile, EOFError, LookupError, OSError, ParseError),
        *(RuntimeError, ValueError, zlib.error),
    ) as error:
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
    if len(element) == 1 and element[0].tag.endswith("}t") and element.tag.endswith(("}si", "}is")):
        return element[0].text or ""  # most cells of most sheets
    name = _name(element)
    if name in _UNSEEN:
        return ""
    own = element.text or ""
    if len(element):
        own = own if name in ("p", "h", "span", "a") else ""  # elsewhere it is XML's indentation
        own += "".join(_text(child) + (child.tail or "").strip("\n") for child in element)
    return _SPACES.get(name, "") + own + "\n" * (name in ("p", "h"))


def _row(cells: Iterable[str]) -> str:
    flat = (cell.strip().replace("\n", "; ").replace("\t", " ") for cell in cells)
    quoted = ('"' + cell.replace('"', '""') + '"' if '"' in cell else cell for cell in flat)
    return "\t".join(quoted).rstrip("\t") + "\t"


def _workbook(archive: ZipFile) -> Iterator[tuple[str, str]]:
    links = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {link.get("Id"): posixpath.join("/xl", link.get("Target", ""))[1:] for link in links}
    strings = []
    for member in targets.values():
        if member.lower().endswith("sharedstrings.xml"):
            strings = [_text(string) for string in _elements(archive, member, "si")]
    for sheet in _elements(archive, "xl/workbook.xml", "sheet"):
        if sheet.get("state", "visible") == "visible":
            rows = _elements(archive, targets[_attribute(sheet, "id")], "row")
            yield sheet.get("name", ""), _joined(_row(_cells(row, strings)) for row in rows)


def _joined(lines: Iterable[str]) -> str:
    """Stop early if a few shared strings or far columns stand for a vast text."""
    content = io.StringIO()
    for line in lines:
        if content.write(line + "\n") and content.tell() > MOST_UNPACKED // 4:
            raise BadFile(text("This sheet is too large. Keep only the words and their meanings."))
    return content.getvalue()


def _cells(row: Element, strings: list[str]) -> list[str]:
    cells: list[str] = []
    for cell in row:
        kind, value = cell.get("t"), ""
        for child in cell:
            if child.tag.endswith(("}v", "}is")):
                value = _text(child)
        if value and kind == "s":
            value = strings[int(value)][:1000]
        elif kind == "b":  # what Excel makes of the word "true"
            value = "true" if value == "1" else "false"
        column = 0
        for letter in cell.get("r", "").rstrip("0123456789")[:3]:
            column = column * 26 + ord(letter) - ord("@")
        if value and kind != "e":
            cells += [""] * (min(column, _MOST_COLUMNS) - 1 - len(cells)) + [value]
    return cells[:_MOST_COLUMNS]


def _open_document(archive: ZipFile) -> Iterator[tuple[str, str]]:
    for body in _elements(archive, "content.xml", "body"):
        if _name(body[0]) != "spreadsheet":
            yield "", _joined(_lines(body))
            continue
        for table in body[0].iterfind("{*}table"):
            yield _attribute(table, "name"), _joined(_lines(table))


def _lines(element: Element) -> Iterator[str]:
    for child in element:
        name = _name(child)
        if name in ("p", "h"):
            yield _text(child).rstrip("\n")
        elif name in ("tr", "table-row"):
            yield _row(
                _text(cell)
                for cell in child
                if _name(cell).endswith(("tc", "table-cell"))
                for _ in range(min(int(_attribute(cell, "number-columns-repeated", "1")), 20))
            )
        elif name not in _UNSEEN:
            yield from _lines(child)
