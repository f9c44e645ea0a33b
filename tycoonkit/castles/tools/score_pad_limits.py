"""What no table with the real box can hold, however its game went."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import ceil
from typing import NamedTuple

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import SET_UPS, SWAN_COLOURS, SWANS_PER_COLOUR
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import FOYER, HALLWAY, KINDS, MOAT, MOATS, STAIRS
from tycoonkit.castles.shapes import BY_SIZE, LARGE, SIZES, SMALL
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.rule import Rule
from tycoonkit.core.text import Text, listed, text

Counts = Mapping[tuple[int, str], int]  # by seat and fact
_STARTING_CARDS = 2
_SHAPED = {form: [it for it in SIZES if BY_SIZE[it].form == form] for form in ("round", "square")}
_SIZES_OF: dict[str, Sequence[int]] = {"small": SMALL, "large": LARGE, **_SHAPED}
_TITLES = {name: it.title for name, it in [*BONUS_CARDS.items(), *FAVORS.items()]}


class Fault(NamedTuple):
    """These seats' entries for `fact` cannot all be true.

    unfinished: another digit could mend it, so it need not interrupt someone who is typing.
    """

    fact: str
    seats: Sequence[int]
    sentence: Text
    rule: Rule | None = None
    unfinished: bool = False


def favors_fault(favors: Sequence[str], seats: int) -> Text | None:
    if {"completed", "uncompleted"} <= set(favors):
        return text(
            "The favors for completed and uncompleted rooms are never in one game. Keep only "
            "the one on your table."
        )
    if len(favors) > (most := SET_UPS[seats].favors):
        return text("A game of {n} players has only {n} favors. Take one off the list.", n=most)
    return None


def card_faults(
    hands: Sequence[Sequence[str]], names: Sequence[str], secrets: bool
) -> Iterator[tuple[Text, list[str]]]:
    """Each cause, with the bonus cards that it puts in doubt."""
    for card, about in BONUS_CARDS.items():
        holders = [name for name, hand in zip(names, hands, strict=True) if card in hand]
        if len(holders) > 1:
            cause = text("There is only one card “{card}”, so {names} cannot each have it.")
            yield cause.fill(card=about.title, names=listed(holders)), [card]
    supply = _supply(len(hands), secrets)
    most = supply["utility-tiles"] + supply["downstairs-tiles"] // 2  # each gives one more card
    if sum(len(hand[_STARTING_CARDS:]) for hand in hands) > most:
        cause = text(
            "Each player starts with two bonus cards, and this game’s rooms can give only {n} "
            "more. Take some off the list."
        )
        yield cause.fill(n=most), [card for hand in hands for card in hand]


def count_faults(counts: Counts, seats: int, secrets: bool) -> list[Fault]:
    """An entry has one fault at most, and one that is wrong is not held against another."""
    faults = list(_over_supply(counts, _supply(seats, secrets)))
    for check in (_single_faults, _disagreements):
        wrong = {(seat, fault.fact) for fault in faults for seat in fault.seats}
        counts = {entry: count for entry, count in counts.items() if entry not in wrong}
        faults += check(counts)
    return faults


def _over_supply(counts: Counts, supply: Mapping[str, int]) -> Iterator[Fault]:
    for fact, most in supply.items():
        held = {seat: count for (seat, it), count in counts.items() if it == fact and count}
        if (total := sum(held.values())) > most:
            if fact in SWAN_COLOURS:
                rule = rulebook.SWAN_DRAW
                cause = text("That makes {total:,}, but there are only {n} swans of each colour.")
            else:
                rule = rulebook.MOAT_BUY if fact == "moats" else rulebook.PLAYERS
                cause = text("That makes {total:,}, but this game’s tiles allow at most {n:,}.")
            yield Fault(fact, sorted(held), cause.fill(total=total, n=most), rule)


def _single_faults(counts: Counts) -> Iterator[Fault]:
    for (seat, fact), count in counts.items():
        if fact == "moats" and not 1 <= count <= 1 + len(MOATS):
            cause = text("A castle has its barbican and up to three moats, so enter 1 to 4.")
            yield Fault(fact, [seat], cause, rulebook.FAVOR_MOATS)
        elif fact == "money" and count % 1_000:
            cause = text("Money comes in whole thousands, such as 27 or 27,000.")
            yield Fault(fact, [seat], cause, unfinished=True)
        elif fact.endswith("area") and count % (step := 25 if fact in _WITH_FOYER else 50):
            cause = text("The tiles’ areas always add up to a multiple of {n} sq ft.", n=step)
            yield Fault(fact, [seat], cause, unfinished=True)
        elif count < _WITH_FOYER.get(fact, 0):
            cause = text("Count the foyer or the barbican too: it must be at least {n}.")
            yield Fault(fact, [seat], cause.fill(n=_WITH_FOYER[fact]), rulebook.PLAYERS, True)


def _disagreements(counts: Counts) -> Iterator[Fault]:
    for (seat, fact), count in counts.items():
        for whole, start, parts in _lower_bounds():
            known = [part for part in parts if counts.get((seat, part))] if whole == fact else []
            least = ceil(start + sum(parts[part] * counts[seat, part] for part in known))
            if known and count < least:
                others = listed(text("“{title}”", title=_TITLES[part]) for part in known)
                cause = text("It must be at least {n:,}, to agree with {others}.")
                yield Fault(fact, [seat], cause.fill(n=least, others=others), unfinished=True)
                break


# What a castle has before anything is built.
_WITH_FOYER = {"area": FOYER.size, "corridor-area": FOYER.size, "corridor-tiles": 1, "no-swans": 1}


@cache
def _lower_bounds() -> list[tuple[str, int, Mapping[str, int | Fraction]]]:
    """In one castle, a fact is at least a number plus so much for each of some other facts."""
    corridors = {"hallways": HALLWAY.size, "stairs": STAIRS.size}
    bounds: list[tuple[str, int, Mapping[str, int | Fraction]]] = [
        ("corridor-tiles", 1, dict.fromkeys(corridors, 1)),
        ("no-swans", 1, dict.fromkeys(corridors, 1)),
        ("no-swans", 0, {"moats": 1}),
        ("corridor-area", FOYER.size, corridors),
        ("area", FOYER.size, corridors | {f"size-{size}": size for size in SIZES}),
        ("area", FOYER.size, {"small": SMALL[0], "large": LARGE[0]}),
        ("area", FOYER.size - MOAT.size, {"moats": MOAT.size}),
        ("area", 0, {f"{kind}-area": 1 for kind in KINDS}),
    ]
    bounds += [(f"size-{size}", 0, {"all-sizes": 1}) for size in SIZES]
    for fact, sizes in _SIZES_OF.items():
        bounds.append((fact, 0, {f"size-{size}": 1 for size in sizes}))
        bounds.append((fact, 0, {"all-sizes": len(sizes)}))
    for kind in KINDS:
        tiles, area = f"{kind}-tiles", f"{kind}-area"
        smallest = STAIRS.size if kind == "corridor" else SIZES[0]
        bounds += [
            (area, 0, {tiles: smallest}),
            (area, 0, {"all-kinds": smallest}),
            (tiles, 0, {area: Fraction(1, SIZES[-1])}),
            (tiles, 0, {"all-kinds": 1}),
        ]
    return bounds


@cache
def _supply(seats: int, secrets: bool) -> Counter[str]:
    """The most of each fact that all the castles together can have.

    The kit's base rooms have the real box's kinds and sizes. A new room may be of any kind.
    """
    set_up = SET_UPS[seats]
    supply = Counter(dict.fromkeys(SWAN_COLOURS, SWANS_PER_COLOUR))
    for size in SIZES:
        small = size in SMALL
        height = set_up.small if small else set_up.large
        new = (set_up.small_new if small else set_up.large_new) * secrets
        rooms = [room for room in TileSet.default() if room.size == size]
        groups = [fact for fact, sizes in _SIZES_OF.items() if size in sizes]
        supply.update(dict.fromkeys([f"size-{size}", "empty", *groups], height))
        supply["area"] += height * size
        supply["entrances"] += height * max(len(room.doors) for room in rooms)
        for kind in KINDS:
            most = min(height, new + sum(room.kind == kind and not room.swans for room in rooms))
            supply.update({f"{kind}-tiles": most, f"{kind}-area": most * size})
    hallways, stairs, moats = set_up.small, set_up.large, set_up.small * secrets
    corridor_area = seats * FOYER.size + hallways * HALLWAY.size + stairs * STAIRS.size
    with_doors = supply["empty"] + seats + hallways + stairs
    supply["entrances"] += 4 * seats + hallways * len(HALLWAY.doors) + stairs
    supply.update(
        {
            "hallways": hallways,
            "stairs": stairs,
            "moats": seats + moats,
            "empty": hallways + stairs + moats,
            "corridor-tiles": seats + hallways + stairs,
            "corridor-area": corridor_area,
            "area": corridor_area + moats * MOAT.size,
            "completed": with_doors,
            "uncompleted": with_doors,
            "no-swans": with_doors + moats,
            "courtyards": supply["entrances"] + stairs,  # each needs a door of its own
        }
    )
    return supply
