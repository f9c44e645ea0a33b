"""Turn a text file's bytes into text, whatever its encoding."""

import codecs
import re

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text

_SAMPLE = 100_000
_MARKED = (  # UTF-32's mark begins with UTF-16's
    ("UTF-32", (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    ("UTF-16", (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
    ("UTF-8", (codecs.BOM_UTF8,)),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_ASCII = re.compile("[^\x00-\x7f]")
_WESTERN_NAMES = ("Windows-1252", "MacRoman")
_WESTERN = re.compile("[àáâäçèéêëíîïñóôöúûüßÉ‘’“”–—•…\xa0]")
# Each encoding keeps punctuation and its commonest characters in one range.
_CHINESE = {"Big5": ("cp950", b"\xa1", b"\xc6\x7f"), "GBK": ("gbk", b"\xa1\xa1", b"\xd8")}


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    name = _unicode_form(data) or _legacy_form(data)
    codec = _CHINESE[name][0] if name in _CHINESE else name
    content = data.decode(codec, "replace").rstrip("\x00\x1a")  # some programs pad the end
    sample = content[:_SAMPLE]
    odd = len(_CONTROLS.findall(sample)) + sample.count("\ufffd") / 10
    if name in _WESTERN_NAMES and len(_NOT_ASCII.findall(sample)) > 0.7 * len(sample):
        odd = len(sample)  # these encodings make some character of any byte
    if "\x00" in content or odd > len(sample) / 50:
        raise BadFile(
            text("This file is binary, not text. Save the list as .txt, .csv, .xlsx or .docx.")
        )
    return content, name


def _unicode_form(data: bytes) -> str | None:
    for name, marks in _MARKED:
        if data.startswith(marks):
            return name
    head = data[:_SAMPLE]
    if b"\x00" in head.rstrip(b"\x00"):  # the high bytes of English letters
        readings = {
            name: len(re.findall("[ -~]", head.decode(name, "replace")))
            for name in ("UTF-32-LE", "UTF-32-BE", "UTF-16-LE", "UTF-16-BE")
        }
        best = max(readings, key=readings.__getitem__)
        return best if readings[best] > len(head) / 20 else "UTF-8"
    content = data.decode("utf-8", "replace")
    errors = content.count("\ufffd")
    sound = len(content) - len(content.encode("ascii", "ignore")) - errors
    return "UTF-8" if errors * 3 <= sound else None


def _legacy_form(data: bytes) -> str:
    telling = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    shares = {name: _common_share(telling, *ranges) for name, ranges in _CHINESE.items()}
    best = max(shares, key=shares.__getitem__)
    if shares[best] >= 0.8:
        return best
    return max(
        _WESTERN_NAMES, key=lambda name: len(_WESTERN.findall(telling.decode(name, "replace")))
    )


def _common_share(data: bytes, codec: str, first: bytes, last: bytes) -> float:
    """How much of the text would be everyday Chinese in this encoding."""
    content = data.decode(codec, "replace")
    chars = _NOT_ASCII.findall(content)
    common = sum(first <= char.encode(codec, "replace") < last for char in chars)
    # A Western accent or bullet swallows the letter after it, and leaves a lone character.
    swallowed = re.findall(r"(?<![^\x00-\x7f])[\u4e00-\u9fff](?=[a-z])", content)
    return (common - len(swallowed)) / max(len(chars), 1)
