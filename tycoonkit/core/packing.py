"""JSON squeezed to travel in a link or a message. zlib's checksum shows up any damage."""

import base64
import json
import zlib

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text


def pack(value: object) -> bytes:
    tight = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return zlib.compress(tight.encode(), 9)


def unpack(packed: bytes, most_bytes: int) -> bytes:
    """The JSON, stopping one byte past the limit. Raises `ValueError` if it is damaged or cut."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, most_bytes + 1)
    except zlib.error as error:
        raise ValueError(error) from error
    if len(data) <= most_bytes and not unpacker.eof:
        raise ValueError(len(packed))
    return data


def to_fragment(document: bytes) -> str:
    """A JSON file, for the part of a URL after the #."""
    return base64.urlsafe_b64encode(pack(json.loads(document))).decode().rstrip("=")


def from_fragment(fragment: str, most_bytes: int) -> bytes:
    try:
        return unpack(base64.urlsafe_b64decode(fragment + "=="), most_bytes)
    except ValueError as error:
        raise BadFile(text("This link is damaged or cut short. Ask for it again.")) from error
