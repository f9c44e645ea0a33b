"""Split a list's text into rows of cells. An empty row stands for a blank line or a rule."""

import csv
import re
from collections import Counter

from tycoonkit.words.reading.entries import BRACKETED, CJK, DEFINES, unmarked
from tycoonkit.words.reading.labels import FORM_FIELD, is_title

Row = list[str]

SAMPLE = 300  # rows: enough to tell the layout

_FULL_WIDTH = "０-９Ａ-Ｚａ-ｚ"
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_EMOJI = "\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff"
_SPACE = re.compile(f"[\xa0\u2000-\u200a\u202f\x00-\x08\x0e-\x1b]| ?[{_EMOJI}]+ ?")
_NO_CONTENT = re.compile(r"[\W_]*|(?:#+\s|#(?!N/A|[A-Z/0]+[!?])[A-Za-z]|//|sep=|```).*")
_FIRST_BREAK = re.compile(rf"([\t,;|，；、])|{DEFINES}|(  )(?![\t,;|，；、 ])|[a-z] ?[{CJK}]")
_LISTED = re.compile(r"(?:[\w'’-]+\s?[,;、，]\s?){2,}(?:and )?[\w'’-]+\.?")


def rows_of(content: str) -> tuple[list[Row], list[str]]:
    """The rows, and the comments and headings that were set aside."""
    lines, aside = [], list[str]()
    for line in _normalised(content).splitlines():
        if not line.isalpha():
            line = _content(line.strip(" "), aside)
        lines.append(line)
    delimiter = _delimiter([line for line in lines[: 5 * SAMPLE] if line][:SAMPLE])
    if delimiter is None:
        return [[_cell(line)] if line else [] for line in lines], aside
    rows = ([_cell(cell) for cell in row] for row in _split(lines, delimiter))
    return [row if any(row) else [] for row in rows], aside


def _normalised(content: str) -> str:
    content = re.sub(f"[{_FULL_WIDTH}]", lambda char: chr(ord(char[0]) - 0xFEE0), content)
    content = _SPACE.sub(" ", _INVISIBLE.sub("", _COLOUR_CODE.sub("", content))).replace(
        "\u3000", " "
    )
    return re.sub(" {3,}", "  ", content.replace("\x1f", "\t"))


def _content(line: str, aside: list[str]) -> str:
    """The line without a comment, or a heading such as "Week 3:" before its words."""
    if (
        _NO_CONTENT.fullmatch(line)
        and '"' not in line[:1]
        and not re.match(r"#\s+Word\b.*\s", line)
    ):
        if any(map(str.isalpha, line)) and not line.startswith(("sep=", "```")):
            aside.append(line.strip("#/ \t,;"))
        return ""
    if ":" not in line and "：" not in line:
        return line
    line = re.sub(r'^\{?\s?"\w+":\s?\[', "[", line)  # JSON: {"words": ["apple", ...]}
    heading, _, rest = line.replace("：", ":", 1).partition(":")
    if len(heading) < 60 and not re.search("[\t,;|]", heading):
        rest = rest.strip()
        several = _LISTED.match(rest[:200]) or re.fullmatch(r"(?:[a-z]{3,} ){3,}[a-z]+", rest[:200])
        named = is_title(heading + ":") and not FORM_FIELD.match(line)
        long_list = _LISTED.fullmatch(rest[:2000]) and len(re.findall("[,、，]", rest)) > 3
        if (named and (several or "," in rest)) or (long_list and rest[0].isascii()):
            aside.append(heading)
            return rest
    return line


def _delimiter(lines: list[str]) -> str | None:
    """What most lines break at first. A comma after "apple - round" is only punctuation."""
    if 2 * sum("\t" in line for line in lines) >= len(lines) > 0:
        return "\t"
    votes: Counter[str | None] = Counter()
    for line in lines:
        line = line[:2000]
        bare = re.sub(rf'"[^"]*"|{BRACKETED}', "_", line if "  " in line[:8] else unmarked(line))
        if found := _FIRST_BREAK.search(bare):
            votes[found[1] or found[2]] += 1 + (len(bare) > 30 and bool(found[1]))
    for delimiter, count in votes.most_common(1):
        if 3 * count >= len(lines):
            return delimiter
    return None


def _split(lines: list[str], delimiter: str) -> list[Row]:
    if delimiter == "  ":
        lines, delimiter = [line.replace("  ", "\t") for line in lines], "\t"
    if any('"' in line for line in lines):
        try:
            ended = (line + "\n" for line in lines)
            return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:  # a stray quote would swallow the lines after it
            pass
    inside = r"(?![^()（）]{0,30}[)）](?<![\d][)）]))" if delimiter != "\t" else ""
    split = re.compile(re.escape(delimiter) + inside).split
    return [split(line) if "(" in line or "（" in line else line.split(delimiter) for line in lines]


def _cell(cell: str) -> str:
    return cell if cell.isalpha() else " ".join(cell.replace("\n", "; ").split()).strip("; ")
