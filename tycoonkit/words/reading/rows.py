"""Split a list's text into rows of cells. An empty row stands for a blank line or a rule."""

import csv
import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from tycoonkit.core.files import damaged
from tycoonkit.core.text import text
from tycoonkit.words.bundled import is_listed
from tycoonkit.words.reading.entries import BRACKETED, CJK, DEFINES, PHONETIC, unmarked
from tycoonkit.words.reading.labels import FORM_FIELD, Label, is_title, label_of

Row = list[str]

SAMPLE = 300  # rows: enough to tell the layout

_FULL_WIDTH = re.compile("[０-９Ａ-Ｚａ-ｚ＿]|(?<=[A-Za-z])[－／]|[－／](?=[A-Za-z])")
_INVISIBLE = re.compile(  # with a terminal's colours, and the markup in exported flash cards
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
    r"|\x1b\[[\d;]*m|\[sound:[^\]\n]{0,200}\]|\{\{c\d+::|\}\}"
    r"|(?i:</?(?:[abiup]|h[r\d]|div|span|font|img|em|strong|mark|su[bp]|[ou]l|li"
    r"|big|small|center|code)\b[^<>\n]{0,500}>)"
)
_EMOJI = "\u2600-\u27bf\u2b50\ufe0f\U0001f000-\U0001faff"
_SPACE = re.compile(f"[\xa0\u2000-\u200a\u202f\u3000\x00-\x08\x0e-\x1b]| ?[{_EMOJI}]+ ?")
_NO_CONTENT = re.compile(r"[\W_]*|(?:#+\s|#(?!N/A|[A-Z/0]+[!?])[A-Za-z]|//|sep=|```).*")
_BREAKS = re.compile("\n|(?:<br>)+")
_FIRST_BREAK = re.compile(
    rf"([\t,;|，；、])|{DEFINES}|(  )(?![\t,;|，；、 ])|[a-z] ?[{CJK}]"
    rf"|[a-z][._ ]{{1,6}}[{CJK}]{{1,20}}[,;，；、] ?(?:[a-z]{{1,4}}\. ?)?[{CJK}]"  # several senses
)
_UNBROKEN = re.compile(rf'"[^"]*"|{BRACKETED}|{PHONETIC}|\d:\d\d(?::\d\d)?|://|::')
_FORM = re.compile(r"\b(?:Name|Class|Date|Score|No)\b|name:|^[^A-Za-z]*$")
_SIDES = ",，\t=:："  # what parts a flash card's front, which is in one script, from its back
_CARD = re.compile(
    rf"(?:[^{_SIDES}{CJK}]{{1,40}}|[^{_SIDES}A-Za-z]{{1,40}}(?=. ?[A-Za-z]))[{_SIDES}]."
)
_OPENS_WITH_A_PHRASE = re.compile("(?:[A-Za-z]+ ){2}[A-Za-z]").match
_LISTED = re.compile(r"(?:[\w'’-]+\s?[,;、，]\s?){2,}(?:and )?[\w'’-]+\.?")


def rows_of(content: str) -> tuple[list[Row], list[str]]:
    """The rows, and the comments and headings that were set aside."""
    lines, aside = _normalised(_from_json(content)).splitlines(), list[str]()
    lines = _cards(lines) or lines
    lines = [line if line.isalpha() else _content(line.strip(" "), aside) for line in lines]
    delimiter = _delimiter([line for line in lines[: 5 * SAMPLE] if line][:SAMPLE])
    if delimiter is None:
        return [[_cell(line)] if line else [] for line in lines], aside
    rows = ([_cell(cell) for cell in row] for row in _split(lines, delimiter))
    return [row if any(row) else [] for row in rows], aside


def _cards(lines: list[str]) -> list[str]:
    """Flash cards that share a line, as in "apple,蘋果;borrow,借", or none if they do not."""
    titles, cards = list[str](), list[str]()
    for line in filter(None, lines):
        shared = [card.strip(" ") for card in re.split("[;；|]", line) if card.strip(" ")]
        if not cards and len(titles) < 3 and len(shared) == 1 and not _is_card(line):
            titles.append(line)
            continue
        brief = [card for card in shared if _is_card(card) and not _OPENS_WITH_A_PHRASE(card)]
        if not (shared and _is_card(shared[0])) or len(brief) < 0.6 * len(shared):
            return []
        for piece in shared:  # a meaning may have a semicolon of its own
            cards.append(piece if _is_card(piece) else f"{cards.pop()}; {piece}")
    crowded = len(cards) >= 2 * (len(lines) - lines.count("") - len(titles)) > 0
    return titles + cards if crowded else []


def _is_card(piece: str) -> bool:
    return bool(_CARD.match(piece)) and not (FORM_FIELD.match(piece) or _LISTED.match(piece[:200]))


def _from_json(content: str) -> str:
    """JSON as lines of text, despite a code fence, comments or a last comma; or else the text."""
    source = re.sub(r"(?m)^[ \t]{0,40}(?:```|//).*", "", content.lstrip("\ufeff")).strip()
    if not source.startswith(("[", "{")):
        return content
    if re.match(r"\{.*\}\r?\n\{", source):  # a record to a line
        source = f"[{','.join(source.splitlines())}]"
    with suppress(ValueError, RecursionError):
        return "\n".join(_json_lines(json.loads(re.sub(r",(?=\s*[\]}])", "", source))))
    if re.search(r'\[\s*\{\s*"', source[:2000]):  # read as text, its keys would become words
        raise damaged(text("it is cut short, or is not a whole document."))
    return content


def _json_records(value: object) -> list[dict[str, Any]]:
    """The objects that have a word, however deep they lie."""
    if isinstance(value, dict):
        if any(isinstance(value[key], str) and label_of(key) is Label.WORD for key in value):
            return [value]
        value = list(value.values())
    return [each for part in value for each in _json_records(part)] if type(value) is list else []


def _json_lines(value: list[Any] | dict[str, Any]) -> Iterator[str]:
    """Records as a table under their keys, a mapping as pairs, and a list as lines."""
    if len(records := _json_records(value)) > 1:
        value = records
    elif isinstance(value, dict):
        named = [each for key, each in value.items() if label_of(key) is Label.WORD]
        parts = [each for each in named if isinstance(each, list)] or value.values()
        lists = [item for each in parts if isinstance(each, list) for item in each]
        keys_are_words = all(is_listed(key) and not label_of(key) for key in value)
        explained = all(isinstance(item, str) and not is_listed(item) for item in lists)
        if lists and not (keys_are_words and explained):  # unlike {"fox": ["狐狸"]}
            yield from (f"# {_json_cell(key)}" for key in value)
            value = lists
        elif not all(isinstance(each, dict) for each in value.values()):
            value = [list(pair) for pair in value.items()]
        elif all(map(is_title, value)):  # {"Unit 1": {"fox": "狐狸"}}
            value = [list(pair) for each in value.values() for pair in each.items()]
        else:
            value = [{"word": key, **each} for key, each in value.items()]
    if all(isinstance(each, dict) for each in value):
        keys = list(dict.fromkeys(key for each in value[:SAMPLE] for key in each))[:40]
        value = [keys, *([each.get(key) for key in keys] for each in value)]
    for row in value:
        yield "\t".join(map(_json_cell, row if isinstance(row, list) else [row]))


def _json_cell(value: object) -> str:
    if isinstance(value, dict):
        value = {key: value[key] for key in value if label_of(key) is Label.MEANING} or value
    if isinstance(value, dict | list):
        return "; ".join(map(_json_cell, value.values() if isinstance(value, dict) else value))
    return " ".join(str(value or "").split())


def _normalised(content: str) -> str:
    content = _FULL_WIDTH.sub(lambda char: chr(ord(char[0]) - 0xFEE0), content)
    content = _INVISIBLE.sub("", re.sub("(?i)<br ?/?>|(?<=[^\n\t])<(?:div|li)>", "<br>", content))
    content = re.sub(r"&#?\w{2,8};", lambda entity: html.unescape(entity[0]), content)
    return re.sub(" {3,}", "  ", _SPACE.sub(" ", content).replace("\x1f", "\t"))


def _content(line: str, aside: list[str]) -> str:
    """The line without a comment, or a heading such as "Week 3:" before its words."""
    if _NO_CONTENT.fullmatch(line) and not re.match(r'"|#\s+Word\b.*\s', line):
        if any(map(str.isalpha, line)) and not line.startswith(("sep=", "```")):
            aside.append(line.strip("#/ \t,;"))
        return ""
    if "___" in line:
        is_sentence = line[-1] in ".?!" and len(re.findall("[A-Za-z]+", line)) > 1
        if is_sentence or _FORM.search(line):
            aside.append(line)
            return ""
        line = re.sub(" ?_{3,} ?", " ", line).strip(" ")
    if ":" not in line and "：" not in line:
        return line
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
        bare = _UNBROKEN.sub("_", line if "  " in line[:8] else unmarked(line))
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
    return cell if cell.isalpha() else " ".join(_BREAKS.sub("; ", cell).split()).strip("; ")
