"""Turn a text file's bytes into text."""

import chardet

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import excerpt, text

# By chardet's name for each, the name that a teacher knows.
ENCODINGS = {
    **{f"utf-{n}{end}": f"UTF-{n}{end.upper()}" for n in (16, 32) for end in ("", "-le", "-be")},
    "utf-8": "UTF-8",
    "utf-8-sig": "UTF-8",
    "big5hkscs": "Big5",
    "gb18030": "GBK",
    "cp1252": "Windows-1252",
    "mac-roman": "MacRoman",
}
_SUPERSETS = {"big5": "cp950", "gbk": "gb18030"}  # what Windows writes under these names
_TEXT_CONTROLS = bytes.maketrans(b"\x1a\x1b\x1f", b"   ")  # chardet takes them for binary


def decode(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text, and the name of its encoding, which is detected unless it is given."""
    if encoding is None:
        found = chardet.detect(_sample(data), include_encodings=ENCODINGS, compat_names=False)
        if (name := found["encoding"]) is None:
            raise BadFile(
                text("This file is binary, not text. Save the list as .txt, .csv, .xlsx or .docx.")
            )
        encoding = ENCODINGS[name]
    try:
        content = data.decode(_SUPERSETS.get(encoding.lower(), encoding), "replace")
    except LookupError:
        cause = text("There is no encoding called “{name}”.", name=excerpt(encoding))
        raise ValueError(cause) from None
    if not content.strip("\ufeff \t\r\n"):
        raise BadFile(text("This file is empty."))
    return content, encoding


def _sample(data: bytes) -> bytes:
    """The lines that tell: chardet looks only at the start, which may be all English."""
    if b"\x00" not in (unpadded := data.rstrip(b"\x00")):
        data = b"\n".join(line for line in unpadded.splitlines() if not line.isascii())
    return data.translate(_TEXT_CONTROLS)
