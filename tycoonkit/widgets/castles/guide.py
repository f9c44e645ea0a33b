"""How to lay out the real box."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import (
    CARDS_PER_SIZE,
    SET_UPS,
    STARTING_MONEY,
    SWAN_COLOURS,
    SWANS_PER_COLOUR,
)
from tycoonkit.castles.measures import BASE_FAVORS, FAVORS, favors_in_play
from tycoonkit.castles.options import Rules
from tycoonkit.castles.shapes import LARGE, SIZES, SMALL
from tycoonkit.core.files import MEGABYTE, Format, bad_field, field
from tycoonkit.core.rule import Rule
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.widgets.castles.options import OPTIONS
from tycoonkit.widgets.castles.tool import (
    StorageTrouble,
    StoredTool,
    TableChoice,
    table_choice,
    tool_theme,
)
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.scores.receipt import ReceiptRow, ReceiptScene, note, receipt_picture

_FORMAT = Format("tycoonkit-castles-guide", 1, text("a set-up guide"), MEGABYTE)
_MODULES = {option.name: option for option in OPTIONS if option.switch}
_THEME = tool_theme(
    "guide.js",
    controls="",
    glance=text("At a glance"),
    steps=text("Step by step"),
    ready=text("The table is ready."),
    why=text("Rule"),
)


class GuideStep(TypedDict):
    text: Words
    rule: str | None
    done: bool


class GuideScene(TypedDict):
    trouble: StorageTrouble | None
    table: TableChoice
    figures: list[tuple[Words, int]]
    steps: list[GuideStep]
    clear: Button


class SetUpGuide(StoredTool):
    """The stacks, cards and steps for a game of Castles, by its players and modules."""

    def __init__(self, **traits: Any) -> None:
        self._seats, self._modules = 2, set[str]()
        self._ticked: set[Text] = set()  # by sentence, so a tick goes when a step's numbers change
        super().__init__(_THEME, "guide", _keeps="guide/1/castles", **traits)

    @property
    def _rules(self) -> Rules:
        options: dict[str, Any] = dict.fromkeys(self._modules, True)
        return Rules(**options)

    @property
    def _sentences(self) -> list[Text]:
        return [sentence for sentence, _ in _steps(self._seats, self._rules)]

    def _encoded(self) -> bytes:
        ticked = [at for at, sentence in enumerate(self._sentences) if sentence in self._ticked]
        return _FORMAT.encode(
            {"seats": self._seats, "modules": sorted(self._modules), "ticked": ticked}
        )

    def _restore(self, data: bytes) -> None:
        document = _FORMAT.decode(data)
        seats, ticked = field(document, "seats", int), field(document, "ticked", list, of=int)
        modules = set(field(document, "modules", list, of=str))
        if seats not in SET_UPS:
            raise bad_field("seats")
        if not all(it in _MODULES and _MODULES[it].needs in {"", *modules} for it in modules):
            raise bad_field("modules")
        self._seats, self._modules = seats, modules
        self._ticked = {sentence for at, sentence in enumerate(self._sentences) if at in ticked}

    def _do_tick(self, at: int, done: bool) -> None:
        for sentence in self._sentences[at : at + 1]:
            if done:
                self._ticked.add(sentence)
            else:
                self._ticked.discard(sentence)
        self._keep()

    def _do_clear(self) -> None:
        self._ticked.clear()
        self._keep()

    def _do_seat(self, seats: int) -> None:
        if seats in SET_UPS:
            self._seats = seats
            self._keep()

    def _do_module(self, name: str) -> None:
        if name in self._modules:
            self._modules -= {name, *(it for it in _MODULES if _MODULES[it].needs == name)}
        elif name in _MODULES:
            self._modules |= {name, _MODULES[name].needs} - {""}
        self._keep()

    def _picture(self) -> str:
        figures = _figures(self._seats, self._rules)
        rows = [ReceiptRow(text=label, rule=None, amounts=[str(n)]) for label, n in figures]
        title = counted("{n} player", "{n} players", self._seats)
        steps = [note(sentence) for sentence in self._sentences]
        sheet = ReceiptScene(title=title, columns=[], rows=rows, totals=[], notes=steps)
        return receipt_picture(sheet)

    def _draw(self) -> GuideScene:
        modules = [
            switch(option.label, name in self._modules, "module", name=name)
            for name, option in _MODULES.items()
        ]
        return GuideScene(
            trouble=self._trouble(),
            table=table_choice(self._seats, modules),
            figures=_figures(self._seats, self._rules),
            steps=[
                GuideStep(text=step, rule=rule.id if rule else None, done=step in self._ticked)
                for step, rule in _steps(self._seats, self._rules)
            ],
            clear=button(text("Clear the ticks"), "clear", on=bool(self._ticked)),
        )


def _figures(seats: int, rules: Rules) -> list[tuple[Words, int]]:
    set_up = SET_UPS[seats]
    figures = [
        (text("Room cards"), set_up.cards),
        (text("Each small stack"), set_up.small),
        (text("Each large stack"), set_up.large),
        (text("Hallways"), set_up.small),
        (text("Stairs"), set_up.large),
        (text("Moats"), set_up.small if rules.moats else 0),
        (text("Favors"), set_up.favors),
        (text("Price slots"), len(set_up.prices)),
    ]
    return [(label, count) for label, count in figures if count]


def _steps(seats: int, rules: Rules) -> Iterator[tuple[Text, Rule | None]]:
    set_up = SET_UPS[seats]
    prices = listed(f"{price:,}" for price in sorted(set_up.prices))
    yield text("Lay out the board, and use the price slots {prices}.", prices=prices), None
    deck = text("Shuffle the {total} room cards, and deal {n} face down as the deck.")
    yield deck.fill(total=len(SIZES) * CARDS_PER_SIZE, n=set_up.cards), rulebook.TRIGGER
    stack = (
        text(
            "For each size from {least} to {most}, shuffle {old} base and {new} new rooms into a "
            "face-down stack."
        )
        if rules.new_rooms
        else text("For each size from {least} to {most}, shuffle and stack {n} rooms face down.")
    )
    for sizes, height, new in (
        (SMALL, set_up.small, set_up.small_new),
        (LARGE, set_up.large, set_up.large_new),
    ):
        yield stack.fill(least=sizes[0], most=sizes[-1], n=height, old=height - new, new=new), None
    corridors = text("Stack {hallways} hallways and {stairs} stairs.")
    yield corridors.fill(hallways=set_up.small, stairs=set_up.large), None
    if rules.moats:
        yield text("Stack {n} moats.", n=set_up.small), rulebook.MOAT_BUY
    if rules.swans:
        swans = len(SWAN_COLOURS) * SWANS_PER_COLOUR
        yield text("Mix the {n} swans face down.", n=swans), rulebook.SWAN_DRAW
    if set_up.favors:
        if added := [FAVORS[it].title for it in favors_in_play(rules) if it not in BASE_FAVORS]:
            yield text("Add these to the King’s favors: {favors}.", favors=listed(added)), None
        favors = text(
            "Turn up {n} favors at random. If both completed and uncompleted rooms come up, "
            "replace the second."
        )
        yield favors.fill(n=set_up.favors), rulebook.FAVORS
    yield from _players_steps(seats, rules)


def _players_steps(seats: int, rules: Rules) -> Iterator[tuple[Text, Rule | None]]:
    if rules.moats:
        start = text("Give each player a barbican and {money:,} marks.", money=STARTING_MONEY)
        yield start, rulebook.BARBICAN
    else:
        start = text("Give each player a foyer and {money:,} marks.", money=STARTING_MONEY)
        yield start, rulebook.PLAYERS
    if rules.passages:
        yield text("Give each player one secret passage of each shape."), rulebook.PASSAGE_SUPPLY
    yield text("Deal each player three bonus cards. Each keeps two, in secret."), rulebook.PLAYERS
    if seats == 1:
        market = text("Start your score at 0. Draw a room for each slot, the cheapest slot first.")
        yield market, rulebook.SOLO
    else:
        scores = text("Choose a Master Builder. Clockwise from them, scores start at {scores}.")
        yield scores.fill(scores=listed(range(seats))), rulebook.PLAYERS
        market = text("Turn a card and draw a room for each slot. The Master Builder prices them.")
        yield market, rulebook.PRICE
    if rules.swans:
        yield text("Put a swan face up on each swan symbol of those rooms."), rulebook.SWAN_DRAW
