"""Playing well. `benchmarks/strategy.py` measures each habit, and plays each position out."""

from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.moves import Take
from tycoonkit.castles.teaching.lessons.goals import (
    BUYS_A_ROOM,
    castle,
    cites,
    gain,
    price_of,
    wins,
)
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need

_BANQUET_HALL = ["build Golden Banquet Hall @0,-4 r0"]
_SALON = ["build Lily Salon @-4,-1 r0"]
_ZITHER = ["build Zither Room @3,0 r0"]


def _took_money(attempt: Attempt) -> bool:
    return isinstance(attempt.moves[0], Take)


def _builds(name: str, rule: str, otherwise: Text) -> Need:
    return Need(lambda attempt: castle(attempt).tiles[-1].name == name, rule, otherwise)


def _leaves(name: str, rule: str, otherwise: Text) -> Need:
    """The try must not build this room."""
    return Need(lambda attempt: castle(attempt).tiles[-1].name != name, rule, otherwise)


def _no_door_is_walled_up(attempt: Attempt) -> bool:
    plan = floor_plan(castle(attempt))
    return len(plan.doors) == len(plan.joins) + len(list(open_doors(plan)))


THEIR_CASTLE = Lesson(
    id="their-castle",
    title=text("Price for your rival"),
    intro=text("These rooms are priced by their printed points. Tap Bo to see his castle."),
    task=text("Find the room that would score most for Bo, and price it at 8,000 or more."),
    moral=text(
        "A room of 1 point is worth 8 to Bo. Between bots, pricing by the rival’s castle, not "
        "by printed points, won by about {n} points a game.",
        n=7,
    ),
    game=table(
        castles=[["build Skittle Run @-2,-2 r0"], _BANQUET_HALL],
        market=["Dumpling Kitchen", "Edelweiss Bed", "Huntsman’s Lodging", "Fencing Lane"],
        money=[2_000, 20_000],
        builder=0,
        pricing=True,
        deck_size=6,
    ),
    solution=["price Dumpling Kitchen; Edelweiss Bed; Huntsman’s Lodging; Fencing Lane"],
    needs=[
        Need(
            lambda attempt: price_of(attempt, "Dumpling Kitchen") >= 8_000,
            "score.door",
            text(
                "One of the cheap rooms would score 8 for Bo, with the bonuses on both sides "
                "of a door."
            ),
        )
    ],
    hints=[
        text("Bo’s hall is a living room, and pays 4 for each food room that joins it."),
        text("One food room is for sale, and it pays 3 more beside a living room."),
    ],
    rules=["round.price", "score.door"],
    parts=["log"],
)
NO_BARGAIN = Lesson(
    id="no-bargain",
    title=text("No bargain for yourself"),
    intro=text("The Hall of Flatterers would score 7 for you, and you would like it cheap."),
    task=text("Set prices that give Bo no bargain."),
    moral=text(
        "Bo chooses first, so a bargain is his. Between bots, making your own favourite the "
        "cheapest room lost by about {n} points a game.",
        n=14,
    ),
    game=table(
        castles=[_SALON, ["build Poet’s Corner @-3,0 r0"]],
        market=["Hall of Flatterers", "Beehive Row", "Sundial Lawn", "Zither Room"],
        money=[12_000, 11_000],
        builder=0,
        pricing=True,
        deck_size=8,
    ),
    solution=["price Beehive Row; Hall of Flatterers; Sundial Lawn; Zither Room"],
    needs=[
        Need(
            lambda attempt: price_of(attempt, "Hall of Flatterers") >= 8_000,
            "round.order",
            text("The hall would score 6 for Bo. He goes first, and gets it cheap."),
        )
    ],
    hints=[
        text("Tap Bo to see his castle. Would the hall suit him too?"),
        text("Give the hall one of the two highest prices."),
    ],
    rules=["round.price", "round.order"],
    parts=["log"],
)
MIND_THE_PRICE = Lesson(
    id="mind-the-price",
    title=text("Mind the price"),
    intro=text("Your hall pays 4 for each food room that joins it, and two are for sale."),
    task=text("Several rounds are left. Make the best buy."),
    moral=text(
        "The kitchen’s 2 extra points are not worth 11,000. Between bots, buying the best room at "
        "any price lost by about {n} points a game.",
        n=14,
    ),
    game=table(
        castles=[_BANQUET_HALL, _ZITHER],
        market=["Mustard Cupboard", "Beehive Row", "Ice Pit", "Bat Roost", "Dumpling Kitchen"],
        money=[15_000, 4_000],
        deck_size=6,
    ),
    solution=["build Mustard Cupboard @1,-6 r0"],
    needs=[
        _leaves(
            "Dumpling Kitchen",
            "turn.pay",
            text("Now Bo has all your money. Another room scores up to 6, for 11,000 less."),
        ),
        _builds("Mustard Cupboard", "turn.action", text("You passed up 6 points for only 4,000.")),
    ],
    worth=gain,
    hints=[
        text("Bo is Master Builder, so he gets all that you pay."),
        text("Try both food rooms beside your hall. Are 2 more points worth 11,000?"),
    ],
    rules=["turn.pay"],
)
REST = Lesson(
    id="rest",
    title=text("Money is a good move"),
    intro=text("You have 6,000 marks. Three fine living rooms are for sale, but out of reach."),
    task=text("Several rounds are left. Make the best move."),
    moral=text(
        "Next round you will have 11,000, and Bo none of it. Between bots, building whenever "
        "possible lost by about {n} points a game.",
        n=6,
    ),
    game=table(
        castles=[_SALON, _ZITHER],
        market=["Ice Pit", "Sundial Lawn", "Amber Snug", "Poet’s Corner", "Hall of Flatterers"],
        money=[6_000, 5_000],
        deck_size=6,
    ),
    solution=["take"],
    needs=[
        Need(
            _took_money,
            "turn.pay",
            text("That scored next to nothing. You are poorer for the good rooms, and Bo richer."),
        )
    ],
    hints=[
        text("What would the tiles that you can afford score?"),
        text("You need not build on every turn."),
    ],
    rules=["turn.action"],
)
CHASE = Lesson(
    id="chase",
    title=text("Do not chase a favor"),
    intro=text("The King favors food rooms, and nobody has one yet. Many rounds are left."),
    task=text("Make the best buy."),
    moral=text(
        "There is time to find a cheaper food room. Between bots, building for a favor at every "
        "chance lost by about {n} points a game.",
        n=10,
    ),
    game=table(
        castles=[["build Velvet Lounge @-1,-3 r0"], ["build Daydream Library @3,-1 r0"]],
        market=["Starry Bedchamber", "", "", "Strudel Bakery"],
        money=[15_000, 9_000],
        favors=["food-tiles"],
        deck_size=12,
    ),
    solution=["build Starry Bedchamber @-5,-3 r2"],
    needs=[
        _leaves(
            "Strudel Bakery",
            "end.favors",
            text("That cost 10,000 for 1 point, and Bo has plenty of time to catch up."),
        ),
        _builds(
            "Starry Bedchamber",
            "turn.action",
            text("You passed up 9 points, which cost only 4,000."),
        ),
    ],
    worth=gain,
    hints=[
        text("A favor is only decided at the end. What scores now?"),
        text("Your lounge pays 3 for each sleeping room that joins it."),
    ],
    rules=["end.favors"],
    parts=["goals", "receipt"],
)
CLOSE_RACE = Lesson(
    id="close-race",
    title=text("Win the close race"),
    intro=text(
        "You lead in sleeping rooms, 2 to 0. Bo leads in outdoor area, 400 to 250. The King "
        "favors both."
    ),
    task=text("This is the game’s last turn. Win it."),
    moral=text(
        "Overtaking gave you 4 and cost Bo 4. Between bots, minding the favors in the last three "
        "rounds won by about 2 points a game."
    ),
    game=table(
        castles=[
            [
                "build Poet’s Garret @3,-1 r1",
                "build Page’s Bunk @1,-3 r2",
                "build Sundial Lawn @5,-3 r0",
            ],
            ["build Lily Pond @-4,-2 r0"],
        ],
        market=["Beehive Row", "Starry Bedchamber"],
        money=[6_000, 5_000],
        points=[20, 31],
        favors=["sleeping-tiles", "outdoor-area"],
        builder=0,
        deck_size=0,
    ),
    solution=["build Beehive Row @10,-3 r0"],
    needs=[
        wins("end.favors", text("Bo wins. He kept his favor, and yours was already safe.")),
    ],
    hints=[
        text("A favor pays the same for a narrow lead as for a wide one."),
        text("The Beehive Row is an outdoor room of 250 sq ft."),
    ],
    rules=["end.favors"],
    parts=["goals", "log"],
)
MISSING_KIND = Lesson(
    id="missing-kind",
    title=text("Finish your bonus card"),
    intro=text("Your bonus card pays 7 if you have all eight kinds of room. You have seven."),
    task=text("This is the game’s last turn. Score as much as you can."),
    moral=text(
        "A room of 1 point was worth 8. Between bots, seeking, choosing and building for bonus "
        "cards won by about {n} points a game.",
        n=4,
    ),
    game=table(
        castles=[
            [
                "build Honey Store @-2,0 r1",
                "build Page’s Bunk @-4,1 r1",
                "build Boot Room @-5,-1 r0",
                "build Zither Room @3,0 r0",
                "build Amber Snug @0,-2 r0",
                "build Stairs @1,-5 r3",
                "build Ice Pit @0,-8 r3",
            ],
            _BANQUET_HALL,
        ],
        market=["Marzipan Larder", "Beehive Row", "Cuckoo Parlour"],
        money=[9_000, 5_000],
        bonus=[["all-kinds"]],
        builder=0,
        deck_size=0,
    ),
    solution=["build Beehive Row @3,3 r1"],
    needs=[cites("end.bonus", text("You still have only seven kinds, so your card pays nothing."))],
    hints=[
        text("Each kind has its own colour and symbol. Which is not in your castle?"),
        text("You have no outdoor room."),
    ],
    rules=["end.bonus"],
    parts=["goals", "log"],
)
OPEN_DOOR = Lesson(
    id="open-door",
    title=text("Leave the door open"),
    intro=text(
        "The Dumpling Kitchen scores 4 beside a living room. If you complete it later, it gives "
        "you another turn."
    ),
    task=text("Build it for 4 points, where it can still be completed."),
    moral=text(
        "The same points now, and a reward still to come. Between bots, planning for free doors "
        "won by about {n} points a game.",
        n=9,
    ),
    game=table(
        castles=[
            [
                "build Feather Bedroom @-4,-2 r0",
                "build Cuckoo Parlour @0,-2 r0",
                "build Starry Bedchamber @2,-4 r0",
            ],
            _BANQUET_HALL,
        ],
        market=["Dumpling Kitchen"],
        money=[20_000],
        deck_size=4,
    ),
    solution=["build Dumpling Kitchen @-2,-4 r2"],
    needs=[
        BUYS_A_ROOM,
        cites("score.door", text("No door of it meets a living room’s door.")),
        Need(
            _no_door_is_walled_up,
            "complete.when",
            text("Its other door faces a wall, so the kitchen can never be completed."),
        ),
    ],
    hints=[
        text("The Cuckoo Parlour is a living room. The kitchen fits there in two ways."),
        text("Look at what lies outside the kitchen’s second door."),
    ],
    rules=["complete.when", "place.door"],
)

STRATEGY = Chapter(
    text("Strategy"),
    [THEIR_CASTLE, NO_BARGAIN, MIND_THE_PRICE, REST, CHASE, CLOSE_RACE, MISSING_KIND, OPEN_DOOR],
    text("Eight habits that win, each tested in games between two bots."),
    id="strategy",
)
