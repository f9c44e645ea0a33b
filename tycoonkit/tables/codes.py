"""The short codes that name tables and classes, and the keys that hold seats."""

import hashlib
import re
import secrets
import unicodedata

# No vowels, so that a code spells nothing; no digits, so that a phone needs one keyboard.
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """A code as a person typed it: in any case or width, and with spaces or dashes."""
    code = re.sub(r"[\s-]", "", unicodedata.normalize("NFKC", typed[:100])).upper()
    return code if re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", code) else None


def device_of(key: str) -> str | None:
    """What stands for a browser in the store. Only the browser has its key, of 128 random bits."""
    return hashlib.sha256(key.encode()).hexdigest() if re.fullmatch("[0-9a-f]{32}", key) else None
