"""Where tiles may go, and what neighbours score."""

from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.teaching.lessons.goals import castle, predict, room
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need


def _usable_doors(attempt: Attempt) -> int:
    plan = castle(attempt)
    doors = {door for tile in plan.placements(room("Honey Store")) for door in tile.doors}
    return len(doors & floor_plan(plan).doors.keys())


def _room_that_fits(attempt: Attempt) -> Text:
    rooms = (offer.room for offer in attempt.game.state.market if offer)
    fitting: Room = next(filter(castle(attempt).placements, rooms))
    return fitting.title


FENCE = Lesson(
    id="fence",
    title=text("Fences"),
    intro=text("An outdoor room has a fence along one side, and no tile may touch it."),
    task=text("At how many of your castle’s free doors could the Honey Store be built?"),
    moral=text("The Cuckoo Parlour’s left door is lost to the fence. Turn your fences outwards."),
    game=table(
        castles=[
            [
                "build Poet’s Garret @3,-1 r1",
                "build Cuckoo Parlour @3,-3 r0",
                "build Beehive Row @-2,-2 r0",
            ]
        ],
        market=["Honey Store"],
    ),
    solution=[],
    prediction=predict([2, 3, 4, 5, 6], _usable_doors),
    rules=["place.fence"],
    parts=[],
)
_LAST_DOOR = ["Gilder’s Shop", "Honey Store", "Candle Store"]
ENTRANCE = Lesson(
    id="entrance",
    title=text("Keep a way in"),
    intro=text("A castle must always keep one free door that leads outside. You have just one."),
    task=text("Count the doors of the rooms for sale. Which can you build?"),
    moral=text("Only the Honey Store brings a second door. The others would shut the King out."),
    game=table(
        castles=[["build Wig Closet @-2,1 r1", "build Sleigh Shed @3,0 r3"]], market=_LAST_DOOR
    ),
    solution=[],
    prediction=predict([room(name).title for name in _LAST_DOOR], _room_that_fits),
    rules=["place.entrance"],
    parts=[],
)
_FULL_MARKET = ["Ice Pit", "Boot Room", "Honey Store", "Page’s Bunk", "Amber Snug"]
FLOORS = Lesson(
    id="floors",
    title=text("Going downstairs"),
    intro=text(
        "Downstairs rooms cannot join upstairs doors. Stairs have a light end for upstairs and a "
        "dark end for downstairs, and are always for sale."
    ),
    task=text("You have two turns. Get the Ice Pit into your castle."),
    moral=text("One flight serves a whole cellar: downstairs rooms also join one another."),
    game=table(market=_FULL_MARKET, builder=0),
    solution=["build Stairs @3,1 r0", "build Ice Pit @6,0 r0"],
    replies=[f"price {'; '.join(reversed(_FULL_MARKET))}"],
    until=lambda attempt: len(attempt.moves) == 2 or castle(attempt).tiles[-1].name != "Stairs",
    needs=[
        Need(
            lambda attempt: castle(attempt).tiles[-1].name == "Ice Pit",
            "place.floors",
            text("The Ice Pit needs the dark end of stairs. Build those first, and then the pit."),
        )
    ],
    hints=[text("Spend your first turn on stairs.")],
    rules=["place.floors"],
)
CELLAR = Lesson(
    id="cellar",
    title=text("Bonuses from below"),
    intro=text(
        "A downstairs room’s bonus needs no door: it counts the whole castle. The Cheese Cave is "
        "worth 2, and 2 more for each food room."
    ),
    task=text("What will it score here?"),
    moral=text("It will also pay 2 for each food room that you build later."),
    game=table(
        castles=[
            ["build Honey Store @-2,0 r1", "build Marzipan Larder @-4,1 r0", "build Stairs @3,1 r0"]
        ],
        market=["Cheese Cave"],
    ),
    solution=["build Cheese Cave @6,-1 r1"],
    prediction=predict([2, 4, 6, 8]),
    rules=["score.downstairs"],
    parts=["log"],
)
BOTH_WAYS = Lesson(
    id="both-ways",
    title=text("Bonuses go both ways"),
    intro=text(
        "The Dumpling Kitchen is worth 1, and 3 more for a living room. It will join the Lily "
        "Salon, a living room with a bonus of its own: 2 for a living or food room."
    ),
    task=text("What will you score?"),
    moral=text("Old rooms go on earning. Look at the bonuses on both sides of a door."),
    game=table(castles=[["build Lily Salon @-4,-1 r0"]], market=["Dumpling Kitchen"]),
    solution=["build Dumpling Kitchen @-4,-3 r0"],
    prediction=predict([1, 3, 4, 6]),
    rules=["score.door"],
    parts=["log"],
)
WALLS = Lesson(
    id="walls",
    title=text("Noise through a wall"),
    intro=text(
        "The Skittle Run loses 1 for each living, sleeping or utility room that it touches. The "
        "Amber Snug, a living room worth 5, will share a wall with it but no door."
    ),
    task=text("What will you score?"),
    moral=text("It does not matter which room came first, or whether a door joins them."),
    game=table(castles=[["build Skittle Run @3,-2 r1"]], market=["Amber Snug"]),
    solution=["build Amber Snug @1,-2 r1"],
    prediction=predict([3, 4, 5]),
    rules=["score.noise"],
    parts=["log"],
)

LAYOUT = Chapter(
    text("Walls, doors and floors"),
    [BOTH_WAYS, WALLS, FENCE, ENTRANCE, FLOORS, CELLAR],
    text("Where a tile may go, and what it scores there."),
    id="layout",
)
