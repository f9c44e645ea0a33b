"""Turn a text file's bytes into text."""

import chardet

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import Text, excerpt, text

# What chardet may choose from, each with the name that a teacher knows.
_NAMES = {
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16-LE",
    "utf-16-be": "UTF-16-BE",
    "utf-32": "UTF-32",
    "utf-32-le": "UTF-32-LE",
    "utf-32-be": "UTF-32-BE",
    "big5hkscs": "Big5",
    "gb18030": "GBK",
    "cp1252": "Windows-1252",
    "mac-roman": "MacRoman",
}
# Python's codecs of these names lack characters that Windows writes, such as 裏 in Big5.
_CODECS = {"big5": "cp950", "gbk": "gb18030"}


def decode(data: bytes, encoding: str | None) -> tuple[str, str, list[Text]]:
    """The text, its encoding, which is detected unless it is given, and any doubt of that."""
    doubts: list[Text] = []
    if encoding is None:
        encoding, doubts = _detect(data)
    try:
        content = data.decode(_CODECS.get(encoding.lower(), encoding), "replace")
    except LookupError:
        cause = text("There is no encoding called “{name}”.", name=excerpt(encoding))
        raise ValueError(cause) from None
    if not content.strip("\ufeff \t\r\n"):
        raise BadFile(text("This file is empty."))
    return content, encoding, doubts


def _detect(data: bytes) -> tuple[str, list[Text]]:
    best, *others = chardet.detect_all(
        _without_ascii_lines(data), include_encodings=_NAMES, compat_names=False
    )
    if best["encoding"] is None:
        raise BadFile(
            text("This file is binary, not text. Save the list as .txt, .csv, .xlsx or .docx.")
        )
    name = _NAMES[best["encoding"]]
    is_close = any(other["confidence"] > best["confidence"] / 2 for other in others)
    if is_close or name == "MacRoman":  # any bytes are valid MacRoman, so a damaged file ends here
        return name, [text("The encoding is a guess. If the text looks wrong, choose another.")]
    return name, []


def _without_ascii_lines(data: bytes) -> bytes:
    """chardet scores only the first 16 KB, whatever its `max_bytes`, and those may be English."""
    unpadded = data.rstrip(b"\x00\x1a")
    if b"\x00" in unpadded:  # UTF-16 and UTF-32 cannot be split into lines as bytes
        return data
    return b"".join(line for line in unpadded.splitlines(keepends=True) if not line.isascii())
