"""Examples of the rules of Secrets. The gatehouse's doors open on 7,16 and 9,14 and 11,16."""

from functools import partial

from tycoonkit.castles.options import Rules
from tycoonkit.castles.teaching.examples import cases
from tycoonkit.castles.teaching.examples.cases import case
from tycoonkit.core.text import text
from tycoonkit.teach.example import ANY, UNDO

_moat = partial(case, rules=Rules(moats=True))
_passage = partial(case, rules=Rules(passages=True))
_swan = partial(case, rules=Rules(new_rooms=True, swans=True))

_KITCHENS, _GARDEN = ["Marzipan Larder @11,16", "Honey Store @8,13"], "Nesting Corner @9,20 r1"
_APART = ["Hallway @3,1", "Poet’s Corner @3,2", "Porcelain Rotunda @7,2"]
_LINK = "Small passage @6,3"

EXAMPLES = {
    "moat.barbican": _moat(
        text("Three doors are joined. The drawbridge is the fourth."),
        _GARDEN,
        built=[*_KITCHENS, "Whispering Nook @6,15"],
        reads=cases.gate,
    ),
    "moat.buy": _moat(text("The far side cannot come first."), "moat north", "moat east"),
    "moat.discard": _moat(
        text("A moat can bring on the end."), "moat east", deck_size=1, reads=cases.deck
    ),
    "moat.score": _moat(
        text("The hallway and the garden do not count."),
        "moat east",
        built=[*_KITCHENS, _GARDEN, "Hallway @2,16"],
    ),
    "moat.inside": _moat(
        text("Ada’s larder lies in the east moat’s way, and she has a drawbridge to use."),
        *("moat east", "Mustard Cupboard @9,20", _GARDEN),
        built=["Hallway @11,16", "Marzipan Larder @17,16"],
    ),
    "moat.drawbridge": _moat(
        text("Ada tries to go round the end of the water."),
        "Nesting Corner @-5,20 r1",
        _GARDEN,
        built=["Hallway @2,16", "Hallway @-4,16", "Hallway @-5,14 r1"],
    ),
    "moat.reward": _moat(
        text("Ada has two moats already."),
        *("moat north", "claim ring 400", ANY),
        built=["moat east", "moat west"],
    ),
    "moat.counts": _moat(text("See what changes."), "moat east", reads=cases.size),
    "passage.supply": _passage(
        text("Two gaps would take the small passage, but Ada has only one."),
        _LINK,
        "Small passage @6,-1",
        built=[*_APART, "Moonrise Turret @3,-2", "Yodelling Booth @7,-2"],
    ),
    "passage.when": _passage(
        text("Ada takes money, and still lays a passage."), "take", _LINK, built=_APART
    ),
    "passage.ends": _passage(
        text("One cell makes the difference."), "Small passage @6,4", _LINK, built=_APART
    ),
    "passage.double": _passage(
        text("The room on the left has a door bonus of 1 for living rooms."), _LINK, built=_APART
    ),
    "passage.quiet": _passage(
        text("Ada tries the noisy room next door. She takes it back, and leaves a gap instead."),
        *("Zither Room @6,2", UNDO, "Zither Room @7,2", _LINK),
        built=_APART[:2],
        reads=cases.score,
    ),
    "passage.counts": _passage(text("See what changes."), _LINK, built=_APART, reads=cases.size),
    "swan.draw": _swan(
        text("The room shows two swan symbols."),
        "Cygnet’s Cradle @3,0",
        next_swans=["red", "blue"],
    ),
    "swan.trade": _swan(
        text("Ada tries to sell six swans, then sells three."),
        "sell red red red blue blue white",
        "sell red red blue",
        swans=[["red", "red", "red", "blue", "blue", "white"]],
    ),
    "swan.sets": _swan(
        text("Each has five swans."),
        swans=[["red", "blue", "white", "black", "green"], ["red", "red", "red", "blue", "white"]],
    ),
    "favor.swans": _swan(
        text("Colours do not matter here."),
        favors=["swans"],
        swans=[["red", "red", "red"], ["blue", "white"]],
    ),
    "favor.no-swans": _swan(
        text("Foyers count, and so does Ada’s hallway."),
        favors=["no-swans"],
        built=["Hallway @3,1"],
        rivals=[["Cygnet’s Cradle @3,0"]],
    ),
    "favor.courtyards": _swan(
        text("Ada has closed the gap between her rooms. Bo has not."),
        favors=["courtyards"],
        built=[*_APART, "Hallway @4,5"],
        rivals=[_APART],
        shades=cases.courtyards,
    ),
    "favor.moats": _moat(text("Bo has only the barbican."), favors=["moats"], built=["moat east"]),
}
