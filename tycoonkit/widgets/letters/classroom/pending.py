"""What the table companion's players have said, and not yet acted on."""

from __future__ import annotations

from dataclasses import asdict, dataclass

from tycoonkit.core.files import MEGABYTE, Format, field
from tycoonkit.core.text import text

_FORMAT = Format("tycoonkit-pending-turn", 1, text("a score sheet"), MEGABYTE)


@dataclass(frozen=True)
class Pending:
    marked: list[str]  # the typed words in a move's notation, with X's, Z's and each Y's marks
    challenger: int  # a seat, or -1
    patent: str  # chosen, and not yet bought
    scoring: bool  # false while the form for a new game is shown
    judge: str  # as chosen on that form

    def encode(self) -> bytes:
        return _FORMAT.encode(asdict(self))

    @classmethod
    def decode(cls, data: bytes) -> Pending:
        document = _FORMAT.decode(data)
        return cls(
            field(document, "marked", list, of=str),
            field(document, "challenger", int),
            field(document, "patent", str),
            field(document, "scoring", bool),
            field(document, "judge", str),
        )
