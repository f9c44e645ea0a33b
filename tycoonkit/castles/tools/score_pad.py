"""The end of a game played with the real box, scored from what its players count."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import asdict, dataclass, field, replace

from tycoonkit.castles import ending, rulebook
from tycoonkit.castles.components import SET_UPS, SWAN_COLOURS
from tycoonkit.castles.measures import BASE_FAVORS, BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import KINDS
from tycoonkit.core import files
from tycoonkit.core.players import default_name, is_plain_name
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, excerpt, text

PAD_FORMAT = files.Format("tycoonkit-castles-pad", 1, text("a score pad"), files.MEGABYTE)
LONGEST_ENTRY = 20
YES_OR_NO = ("all-kinds", "all-sizes")
_NUMBER = re.compile(r"-?([0-9]{1,9}|[1-9][0-9]{0,2}([,. ][0-9]{3}){1,2})")
_THOUSAND = 1_000


def whole_number(typed: str) -> int | None:
    """What a person typed, with or without thousands separators. Nothing at all is 0."""
    plain = unicodedata.normalize("NFKC", typed).replace("−", "-").strip() or "0"
    return int(re.sub("[,. ]", "", plain)) if _NUMBER.fullmatch(plain) else None


def fact_of(card: str) -> str:
    """The fact that a bonus card counts. A favor that counts the same goes by the same name."""
    return f"{card}-tiles" if card in KINDS else card


FACTS = {"name", "track", "empty", "area", *SWAN_COLOURS, *FAVORS, *map(fact_of, BONUS_CARDS)}


@dataclass
class Pad:
    """`typed` holds each seat's entries as written, so that a mistake is kept to be mended.

    What is switched off, be it a seat or Secrets, keeps its entries too.
    """

    seats: int = 2
    secrets: bool = False
    favors: list[str] = field(default_factory=list)
    cards: list[list[str]] = field(default_factory=lambda: [[] for _ in SET_UPS])
    typed: list[dict[str, str]] = field(default_factory=lambda: [{} for _ in SET_UPS])

    @property
    def possible_favors(self) -> list[str]:
        return list(FAVORS if self.secrets else BASE_FAVORS) if SET_UPS[self.seats].favors else []

    @property
    def favors_in_play(self) -> list[str]:
        return [favor for favor in self.favors if favor in self.possible_favors]

    @property
    def names(self) -> list[str]:
        typed = self.typed[: self.seats]
        return [it.get("name", "").strip() or default_name(seat) for seat, it in enumerate(typed)]

    def facts(self, seat: int) -> set[str]:
        """The entries that a seat's total rests on."""
        colours = SWAN_COLOURS if self.secrets else ()
        chosen = [*self.favors_in_play, *map(fact_of, self.cards[seat])]
        return {"track", "empty", "money", *colours, *chosen} - {"swans"}

    def without(self, entries: Collection[tuple[int, str]], cards: Collection[str] = ()) -> Pad:
        """A copy in which these entries, by seat and fact, and these bonus cards count as 0."""
        return replace(
            self,
            cards=[[card for card in hand if card not in cards] for hand in self.cards],
            typed=[
                {fact: value for fact, value in typed.items() if (seat, fact) not in entries}
                for seat, typed in enumerate(self.typed)
            ],
        )

    def blank(self) -> Pad:
        """The same table, for a new game."""
        names = [{"name": seat["name"]} if "name" in seat else {} for seat in self.typed]
        return Pad(self.seats, self.secrets, typed=names)

    def fault(self, seat: int, fact: str) -> Text | None:
        """Why an entry cannot be read as a count."""
        typed = self.typed[seat].get(fact, "")
        number = whole_number(typed)
        if number is None:
            return text("“{typed}” is not a whole number.", typed=excerpt(typed))
        if number < 0 and fact != "track":
            return text("It cannot be less than 0.")
        return None

    def amount(self, seat: int, fact: str) -> int:
        if fact == "swans":
            return len(self.swans(seat))
        number = 0 if self.fault(seat, fact) else whole_number(self.typed[seat].get(fact, "")) or 0
        if fact == "money" and number < _THOUSAND:  # there is no smaller coin
            return number * _THOUSAND
        return min(number, 1) if fact in YES_OR_NO else number

    def has(self, seat: int, fact: str) -> bool:
        return bool(self.typed[seat].get(fact, "").strip())

    def swans(self, seat: int) -> list[str]:
        colours = SWAN_COLOURS if self.secrets else ()
        return [colour for colour in colours for _ in range(self.amount(seat, colour))]

    def favor_lines(self, favor: str) -> list[Line]:
        amounts = [self.amount(seat, favor) for seat in range(self.seats)]
        return list(ending.favor_lines(FAVORS[favor], amounts))

    def card_line(self, seat: int, card: str) -> Line:
        points = BONUS_CARDS[card].pays(self.amount(seat, fact_of(card)))
        return Line(rulebook.BONUS.id, BONUS_CARDS[card].title, points, seat)

    def lines(self, seat: int) -> Iterator[Line]:
        yield Line("", text("Score track"), self.amount(seat, "track"), seat)
        yield ending.stack_line(seat, self.amount(seat, "empty"))
        yield from (self.favor_lines(favor)[seat] for favor in self.favors_in_play)
        yield from (self.card_line(seat, card) for card in self.cards[seat])
        yield ending.money_line(seat, self.amount(seat, "money"))
        yield from (ending.swan_line(seat, len(it)) for it in ending.swan_sets(self.swans(seat)))

    @property
    def totals(self) -> list[int]:
        return [sum(line.points for line in self.lines(seat)) for seat in range(self.seats)]

    def leaders(self, *tie_breaks: str) -> list[int]:
        """The seats with the most points and, among those, the most of each fact in turn."""
        ranks = [
            (total, *(self.amount(seat, fact) for fact in tie_breaks))
            for seat, total in enumerate(self.totals)
        ]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def encode(self) -> bytes:
        return PAD_FORMAT.encode(asdict(self))

    @classmethod
    def decode(cls, data: bytes) -> Pad:
        document = PAD_FORMAT.decode(data)
        pad = cls(
            files.field(document, "seats", int),
            files.field(document, "secrets", bool),
            files.field(document, "favors", list, str),
            files.field(document, "cards", list, list),
            files.field(document, "typed", list, dict),
        )
        entries = [entry for seat in pad.typed for entry in seat.items()]
        sound = {
            "seats": pad.seats in SET_UPS,
            "favors": _are_some_of(pad.favors, list(FAVORS)),
            "cards": len(pad.cards) == len(SET_UPS)
            and all(_are_some_of(cards, list(BONUS_CARDS)) for cards in pad.cards),
            "typed": len(pad.typed) == len(SET_UPS) and all(is_entry(*it) for it in entries),
        }
        for name, holds in sound.items():
            if not holds:
                raise files.bad_field(name)
        return pad


def is_entry(fact: str, typed: object) -> bool:
    fits = isinstance(typed, str) and len(typed) <= LONGEST_ENTRY and is_plain_name(typed)
    return fits and fact in FACTS


def _are_some_of(chosen: list[str], known: list[str]) -> bool:
    return all(each in known for each in chosen) and len(set(chosen)) == len(chosen)
