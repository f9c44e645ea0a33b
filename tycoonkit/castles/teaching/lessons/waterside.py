"""Building beside the water, and beyond it."""

from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.geometry.outdoors import is_beyond
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import GATE, MOAT
from tycoonkit.castles.teaching.lessons.goals import castle, predict, yes_or_no
from tycoonkit.castles.teaching.lessons.tables import MOATS, table
from tycoonkit.core.text import text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need

_WEST_AND_NORTH = ["build Cuckoo Parlour @6,16", "build Poet’s Corner @8,12"]
_THIRD_DOOR = "build Whispering Nook @11,16"


def beyond_the_water(attempt: Attempt) -> int:
    return sum(is_beyond(GATE, tile) for tile in castle(attempt).tiles)


IN_THE_WAY = Lesson(
    id="moat-blocked",
    title=text("A room in the way"),
    intro=text(
        "The east moat would run north from the barbican’s right end, where this room is about "
        "to go."
    ),
    task=text("On how many sides could your first moat go then?"),
    moral=text("Only the west. A moat never covers a room, and the north needs a neighbour."),
    game=table(rules=MOATS, castles=[["build Hallway @11,16"]], market=["Amber Snug"]),
    solution=["build Amber Snug @17,15"],
    prediction=predict([0, 1, 2, 3], lambda attempt: len(castle(attempt).placements(MOAT))),
    hints=[text("There are three sides. Which are next to the barbican, and clear?")],
    rules=["moat.inside", "moat.buy"],
)
FENCE = Lesson(
    id="moat-fence",
    title=text("Keep the fence dry"),
    intro=text("A garden may lie inside too, but its fence must not touch a moat or the barbican."),
    task=text("Join the Nesting Corner to the barbican’s right-hand door."),
    moral=text("Its other walls may touch the water. No room may overlap it."),
    game=table(rules=Rules(moats=True, new_rooms=True), market=["Nesting Corner"]),
    solution=["build Nesting Corner @11,15"],
    needs=[
        Need(
            lambda attempt: (10, 16, "E") in floor_plan(castle(attempt)).joins,
            "place.door",
            text("The right-hand door is still unjoined."),
        )
    ],
    hints=[text("Turn the room until its fence faces away from the water.")],
    rules=["moat.inside"],
)
THREE_DOORS = Lesson(
    id="barbican-doors",
    title=text("Three doors joined"),
    intro=text("This room joins the last of the barbican’s three doors inside the castle."),
    task=text("Does that complete the barbican?"),
    moral=text("The drawbridge is a fourth door, and it needs a room as well."),
    game=table(rules=MOATS, castles=[_WEST_AND_NORTH], market=["Whispering Nook"]),
    solution=[_THIRD_DOOR],
    prediction=yes_or_no(lambda attempt: GATE in castle(attempt).completed),
    hints=[text("Look across the water.")],
    rules=["moat.barbican"],
)
COMPLETE = Lesson(
    id="barbican",
    title=text("Complete the barbican"),
    intro=text("The barbican is a corridor, and has a corridor’s reward."),
    task=text("Complete it."),
    moral=text("That earns a free hallway or stairs. Only an outdoor room can ever finish it."),
    game=table(
        rules=MOATS,
        castles=[[*_WEST_AND_NORTH, _THIRD_DOOR]],
        market=["Amber Snug", "Lily Pond"],
    ),
    solution=["build Lily Pond @7,20 r1"],
    needs=[
        Need(
            lambda attempt: GATE in castle(attempt).completed,
            "moat.barbican",
            text("The drawbridge still leads nowhere."),
        )
    ],
    hints=[text("Which of the two rooms may lie beyond the water?")],
    rules=["moat.barbican", "moat.drawbridge"],
)
CORRIDOR = Lesson(
    id="drawbridge-bonus",
    title=text("The drawbridge’s bonus"),
    intro=text("The Topiary Square is worth 2, and 1 more for each corridor that it joins."),
    task=text("What does it score on the drawbridge?"),
    moral=text("A room on the drawbridge is joined to a corridor, like any at the barbican."),
    game=table(rules=MOATS, market=["Topiary Square"]),
    solution=["build Topiary Square @9,20 r1"],
    prediction=predict([2, 3, 4]),
    hints=[text("What kind of room is the barbican?")],
    rules=["moat.drawbridge"],
)
PARK = Lesson(
    id="beyond",
    title=text("A park outside"),
    intro=text("The drawbridge is taken, and there is no other way over the water or round it."),
    task=text("Build a second garden beyond the water."),
    moral=text("Gardens outside chain from the drawbridge, and save the space inside the ring."),
    game=table(rules=MOATS, castles=[["build Topiary Square @9,20 r1"]], market=["Sundial Lawn"]),
    solution=["build Sundial Lawn @4,21"],
    needs=[
        Need(
            lambda attempt: beyond_the_water(attempt) == 2,
            "moat.drawbridge",
            text("There is still only one garden outside. Join the new one to it."),
        )
    ],
    hints=[text("The Topiary Square has doors to spare.")],
    rules=["moat.drawbridge", "moat.inside"],
)

WATERSIDE = Chapter(
    text("By the water"),
    [IN_THE_WAY, FENCE, CORRIDOR, PARK, THREE_DOORS, COMPLETE],
    text("The barbican, the drawbridge, and what may lie outside."),
    id="waterside",
)
