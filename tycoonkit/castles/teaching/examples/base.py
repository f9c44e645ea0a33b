"""Examples of the base game's rules. The foyer's doors open on -1,1 and 1,-1 and 3,1."""

from tycoonkit.castles.teaching.examples import cases
from tycoonkit.castles.teaching.examples.cases import Case, case, new_game
from tycoonkit.core.text import text
from tycoonkit.teach.example import ANY

_LARDER, _STAIRS, _LAWN = "Marzipan Larder @3,1", "Stairs @3,1", "Sundial Lawn @3,1"
_TWO_KITCHENS = ["Marzipan Larder @-2,1", "Honey Store @0,-2"]
_THREE = ["Boot Room", "Lily Salon", "Bell Loft"]

EXAMPLES = {
    "setup.players": Case(text("Three players sit down."), new_game(3), [ANY] * 3),
    "round.refill": case(
        text("Two slots are empty as Bo ends the round."), "take", market=_THREE, turn=1
    ),
    "round.price": case(
        text("Bo puts the room that Ada wants most in the dearest slot."),
        "price Lily Salon; Bell Loft; Boot Room",
        market=_THREE,
        pricing=True,
    ),
    "round.order": case(
        text("Bo is the Master Builder, and nobody buys."), "take", "take", market=_THREE
    ),
    "turn.action": case(text("Ada buys a hallway, and Bo takes money."), "Hallway @3,1", "take"),
    "turn.pay": case(
        text("Ada has 2,000. Another 2,000 lies on the larder."),
        "Whispering Nook @3,1",
        _LARDER,
        market=["Marzipan Larder", "Whispering Nook"],
        coins=[2_000],
        money=[2_000],
    ),
    "place.door": case(text("One cell makes the difference."), "Marzipan Larder @3,0", _LARDER),
    "place.overlap": case(
        text("One cell makes the difference."), "Siesta Alcove @2,0 r2", "Siesta Alcove @3,0 r2"
    ),
    "place.entrance": case(
        text("One entrance is left. Only a room with a second door may take it."),
        "Wig Closet @-2,1 r1",
        "Marzipan Larder @-2,1",
        built=["Candle Store @3,0", "Boot Room @0,-2"],
        shades=cases.doorsteps,
    ),
    "place.fence": case(
        text("The fence runs along the top of the lawn."),
        "Marzipan Larder @6,-1",
        "Marzipan Larder @6,-2",
        built=[_LAWN, "Hallway @8,-4 r1"],
    ),
    "place.floors": case(
        text("Ada tries three tiles at the dark end of her stairs."),
        "Marzipan Larder @6,1",
        "Stairs @6,1",
        "Echo Vault @6,1",
        built=[_STAIRS],
    ),
    "score.room": case(text("The large number is the room’s own."), "Whispering Nook @3,1"),
    "score.door": case(
        text("The alcove was built first, and wants a food room next door."),
        "Marzipan Larder @-2,3 r1",
        built=["Siesta Alcove @-4,1"],
    ),
    "score.noise": case(
        text("No door joins these two rooms, but they share a wall."),
        "Skittle Run @6,2",
        built=["Hallway @3,1", "Amber Snug @4,2"],
    ),
    "score.downstairs": case(
        text("Both food rooms count, though neither is next door."),
        "Ice Pit @6,0",
        built=[*_TWO_KITCHENS, _STAIRS],
    ),
    "complete.when": case(
        text("One tile completes two rooms. Ada tries to end her turn, then chooses an order."),
        *("Candle Store @5,0", "pass", "claim utility", ANY),
        built=[_LARDER],
    ),
    "reward.activity": case(
        text("The room’s last open door is joined."),
        "Marzipan Larder @6,1",
        built=["Yodelling Booth @3,0", "Wig Closet @4,3"],
    ),
    "reward.corridor": case(
        text("The foyer is a corridor too."),
        "Whispering Nook @3,1",
        "Hallway @5,2",
        built=_TWO_KITCHENS,
    ),
    "reward.downstairs": case(
        text("Two downstairs rooms are complete, and Ada chooses the outdoor reward."),
        "Ice Pit @11,0",
        "claim outdoor",
        built=[_STAIRS, "Echo Vault @6,1"],
    ),
    "reward.food": case(
        text("The room’s last open door is joined."),
        "Whispering Nook @5,1",
        "take",
        built=[_LARDER],
    ),
    "reward.living": case(
        text("The rotunda ends up with two food rooms next door."),
        "Marzipan Larder @6,1",
        built=["Porcelain Rotunda @3,0", "Honey Store @3,-2", "Wig Closet @4,3"],
    ),
    "reward.outdoor": case(
        text("The room’s last open door is joined."), "Marzipan Larder @8,1", built=[_LAWN]
    ),
    "reward.sleeping": case(
        text("The room’s last open door is joined."),
        *("Mustard Cupboard @-1,3", "claim sleeping 600", ANY),
        built=["Siesta Alcove @-4,1"],
    ),
    "reward.utility": case(
        text("A room with one door is complete at once."), "Candle Store @3,0", ANY
    ),
    "end.trigger": case(
        text("The deck has one card left, and two slots to fill."),
        "take",
        market=_THREE,
        turn=1,
        deck_size=1,
    ),
    "end.stacks": case(
        text("The stack of 100 sq ft rooms is empty."),
        built=[*_TWO_KITCHENS, "Porcelain Rotunda @3,0"],
        empty=[100],
    ),
    "end.favors": case(
        text("Ada and Bo tie for first place."),
        players=3,
        favors=["money"],
        money=[9_000, 9_000, 2_000],
    ),
    "end.bonus": case(
        text("The same rooms may count for several cards."),
        built=_TWO_KITCHENS,
        bonus=[["food", "square"]],
    ),
    "end.money": case(text("What is left over scores nothing."), money=[29_000, 9_000]),
    "end.tie": case(
        text("The last round ends level."),
        "take",
        built=["Hallway @3,1"],
        rivals=[[_STAIRS]],
        money=[20_000],
        turn=1,
        deck_size=0,
        reads=cases.winner,
    ),
    "solo": Case(
        text("Ada buys nothing, and all three rooms are replaced."),
        new_game(1),
        [ANY, "take"],
        reads=cases.prices,
    ),
}
