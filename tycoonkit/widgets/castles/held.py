"""The tile in hand, and every spot to which it can snap.

Each spot is judged here, once, so the page can move the tile without asking again.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, NotRequired, TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.art import tiles
from tycoonkit.castles.castle import Built, Castle, closes_ring, floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import MOATS, Room, Tile, grammatical_number
from tycoonkit.castles.shapes import Cell, facing
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, counted, signed, text
from tycoonkit.widgets.castles.choices import describe
from tycoonkit.widgets.castles.plan import Box, bounds, box
from tycoonkit.widgets.framework.commands import Words
from tycoonkit.widgets.framework.wording import Worded, worded
from tycoonkit.widgets.scores.receipt import ReceiptNote, ReceiptScene, note, points_receipt

_FAR_AWAY = 10**5
_REWARDS = {
    "corridor": text("Completes {room}: a free hallway or stairs"),
    "downstairs": text("Completes {room}: every second one gives a reward"),
    "food": text("Completes {room}: another turn"),
    "outdoor": text("Completes {room}: 10,000 marks"),
    "sleeping": text("Completes {room}: choose tiles for the deck"),
    "utility": text("Completes {room}: a bonus card"),
}


class Remark(TypedDict):
    """The sentence under a plan."""

    text: Words
    rule: NotRequired[str]
    refused: NotRequired[bool]


class SpotVerdict(TypedDict, total=False):
    """What building on a spot would score, or else why it is refused."""

    receipt: ReceiptScene
    label: Words  # of the button that builds it
    refusal: Remark


class SpotScene(TypedDict):
    box: Box
    turns: int
    picture: int  # its place in the held tile's pictures
    door: Cell  # the cell that snaps to a door of the castle
    legal: bool
    verdict: int  # its place in the held tile's verdicts
    faults: Sequence[Cell]


class HeldScene(TypedDict):
    name: str
    title: Words
    pictures: list[str]  # at each quarter turn; then, for a hallway, the same downstairs
    sizes: list[tuple[int, int]]  # at each quarter turn
    spots: list[SpotScene]
    verdicts: list[SpotVerdict]  # many spots have the same one, which is sent once
    unjoined: SpotVerdict  # on any place that is no spot
    bounds: Box | None  # of the legal spots
    chosen: int | None


class HeldTile:
    """`spots` are the places where a door of `room` meets a door of the castle, legal or not."""

    def __init__(
        self,
        castle: Castle,
        room: Room,
        rules: Rules | None,
        notes: Sequence[ReceiptNote] = (),
        *,
        sealed: bool = False,
    ) -> None:
        """`notes` go under each spot's receipt. If `sealed`, no spot tells what it would score."""
        self._sealed = sealed
        self.room, self._castle, self._rules, self._notes = room, castle, rules, notes
        self._legal = {_place(built.tile): built for built in castle.options(room, rules=rules)}
        doors = dict(self._snapped())
        self.spots = list(doors)
        self.chosen: int | None = None
        self._verdicts: list[SpotVerdict] = []
        self._verdict_numbers: dict[Hashable, int] = {}
        self._judged = Worded(worded([self._judge(tile, door) for tile, door in doors.items()]))

    def choose(self, x: int, y: int, turns: int) -> None:
        """Rest on the spot that looks like this one, though its turns may differ."""
        wanted = _appearance(Tile(self.room, x, y, turns))
        same = (at for at, tile in enumerate(self.spots) if _appearance(tile) == wanted)
        self.chosen = next(same, None)

    def build(self, tile: Tile) -> Built:
        """Raises `IllegalMove` where the tile cannot go."""
        return self._castle.build(self.room, *_place(tile), rules=self._rules)

    def remark(self) -> Remark:
        return Remark(text=describe(self.room) if self._legal else fits_nowhere(self.room))

    def scene(self) -> HeldScene:
        room = self.room
        floors = (False, True) if room.piece == "hallway" else (False,)
        legal = [box(built.tile) for built in self._legal.values()]
        return HeldScene(
            name=room.name,
            title=room.title,
            pictures=[tiles.tile(room, turns, down) for down in floors for turns in range(4)],
            sizes=[box(Tile(room, 0, 0, turns))[2:] for turns in range(4)],
            spots=self._judged,
            verdicts=self._verdicts,
            unjoined=_refused(self._refusal(Tile(room, _FAR_AWAY, 0))),
            bounds=bounds(legal) if legal else None,
            chosen=self.chosen,
        )

    def _snapped(self) -> Iterator[tuple[Tile, Cell]]:
        if self.room.kind == "moat":
            for moat in MOATS.values():
                if moat not in self._castle.tiles:
                    left, top, right, bottom = box(moat)
                    yield moat, ((left + right) // 2, (top + bottom) // 2)
        turned = [Tile(self.room, 0, 0, turns) for turns in self.room.distinct_turns]
        for _, door in open_doors(floor_plan(self._castle)):
            x, y, side = facing(door)
            for tile in turned:
                for dx, dy, own_side in tile.doors:
                    if own_side == side:
                        yield Tile(self.room, x - dx, y - dy, tile.turns), (x, y)

    def _judge(self, tile: Tile, door: Cell) -> SpotScene:
        built = self._legal.get(_place(tile))
        faults: Sequence[Any] = ()
        if built and self._sealed:
            verdict = self._number(None, lambda: SpotVerdict(label=text("Build here")))
        elif built:
            lines = tuple((line.sentence, line.points) for line in built.lines)
            completed = tuple((each.name, each.kind) for each in built.completed)
            outcome = (lines, completed, closes_ring(built))
            verdict = self._number(outcome, lambda: _scored(built, self._notes))
        else:
            refusal = self._refusal(tile)
            verdict, faults = self._number(refusal.sentence, lambda: _refused(refusal)), refusal.at
        return SpotScene(
            box=box(tile),
            turns=tile.turns,
            picture=tile.turns + 4 if built and built.tile.down else tile.turns,
            door=door,
            legal=built is not None,
            verdict=verdict,
            faults=faults,
        )

    def _number(self, outcome: Hashable, verdict: Callable[[], SpotVerdict]) -> int:
        """The place of this outcome's verdict, which is written only the first time."""
        if outcome not in self._verdict_numbers:
            self._verdict_numbers[outcome] = len(self._verdicts)
            self._verdicts.append(verdict())
        return self._verdict_numbers[outcome]

    def _refusal(self, tile: Tile) -> IllegalMove:
        try:
            self.build(tile)
        except IllegalMove as refusal:
            return refusal
        raise AssertionError(f"the search missed {tile}")


def _refused(refusal: IllegalMove) -> SpotVerdict:
    return SpotVerdict(refusal=refusal_remark(refusal))


def refusal_remark(refusal: IllegalMove) -> Remark:
    return Remark(text=refusal.sentence, rule=refusal.rule, refused=True)


def fits_nowhere(room: Room) -> Text:
    return counted(
        "The {room} fits nowhere yet.",
        "The {room} fit nowhere yet.",
        grammatical_number(room),
        room=room.title,
    )


def _place(tile: Tile) -> tuple[int, int, int]:
    return tile.x, tile.y, tile.turns


def _appearance(tile: Tile) -> tuple[object, ...]:
    # The two ends of the stairs differ, so the order of their doors counts.
    doors = tile.doors if tile.room.piece == "stairs" else set(tile.doors)
    return set(tile.cells), set(tile.fence), doors


def _scored(built: Built, notes: Sequence[ReceiptNote]) -> SpotVerdict:
    rewards = [
        note(_REWARDS[tile.kind].fill(room=tile.room.title), rulebook.REWARDS[tile.kind].id)
        for tile in built.completed
        if tile.kind in _REWARDS
    ]
    if closes_ring(built):
        rewards.append(note(text("Closes the ring: a free room"), rulebook.MOAT_REWARD.id))
    label = counted("Build ({points} point)", "Build ({points} points)", abs(built.points))
    return SpotVerdict(
        receipt=points_receipt(built.tile.room.title, built.lines, [*rewards, *notes]),
        label=label.fill(points=signed(built.points)),
    )
