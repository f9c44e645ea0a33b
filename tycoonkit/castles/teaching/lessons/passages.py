"""Where a secret passage may go, when, and what it scores."""

from tycoonkit.castles import rooms
from tycoonkit.castles.moves import Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.teaching.lessons.goals import castle, predict, yes_or_no
from tycoonkit.castles.teaching.lessons.tables import (
    PASSAGES,
    ROUND_THE_CORNER,
    SALON_AND_SNUG,
    table,
)
from tycoonkit.core.text import text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need

_HALLWAYS = ["build Hallway @3,1", "build Hallway @9,1"]
_PASSAGE_FITS = yes_or_no(lambda attempt: any(map(castle(attempt).placements, rooms.PASSAGES)))


def _doubled(attempt: Attempt) -> int:
    return sum(line.rule == "passage.double" for line in attempt.lines)


def _built_a_room(attempt: Attempt) -> bool:
    return bool(castle(attempt).tiles != attempt.lesson.game.state.players[0].castle.tiles)


FREE = Lesson(
    id="passage-free",
    title=text("As many as you like"),
    intro=text("Passages are not your action. Lay any number, even on a turn when you take money."),
    task=text("Take 5,000, and join the Poet’s Corner to both of its neighbours."),
    moral=text("Each lies on empty ground, never over a room or a moat, and is used once."),
    game=table(
        rules=PASSAGES,
        castles=[
            [
                *_HALLWAYS,
                "build Cuckoo Parlour @3,-1",
                "build Poet’s Corner @6,-2",
                "build Whispering Nook @12,-1",
            ]
        ],
    ),
    solution=["take", "build Small passage @5,-1", "build Straight passage @9,-1"],
    needs=[
        Need(
            lambda attempt: Take() in attempt.moves and _doubled(attempt) == 2,
            "passage.when",
            text("You can take the money and lay both passages, all in one turn."),
        )
    ],
    hints=[text("One gap is one square wide, and the other is three.")],
    rules=["passage.when", "passage.supply"],
)
BETWEEN = Lesson(
    id="passage-between",
    title=text("Between two builds"),
    intro=text("You have just built a room that completed a food room, so you build again."),
    task=text("First lay a passage from the Lily Salon. Then build the Page’s Bunk."),
    moral=text("Any moment of your turn will do. Lay it before another room takes its place."),
    game=table(
        "build Cuckoo Parlour @-4,1",
        rules=PASSAGES,
        castles=[[*SALON_AND_SNUG, "build Marzipan Larder @-2,1"]],
        market=["Cuckoo Parlour", "Page’s Bunk"],
    ),
    solution=[ROUND_THE_CORNER, "build Page’s Bunk @7,1"],
    until=_built_a_room,
    needs=[
        Need(
            lambda attempt: castle(attempt).passages and _built_a_room(attempt),
            "passage.when",
            text("Lay the passage first, and then build the room."),
        )
    ],
    hints=[text("The corner passage reaches the Amber Snug.")],
    rules=["passage.when"],
)
GAP = Lesson(
    id="passage-gap",
    title=text("Mind the gap"),
    intro=text(
        "These two rooms’ doors will face each other, four squares apart. Your small passage is "
        "one square long, and the straight one is three."
    ),
    task=text("Can you join the two rooms by passages?"),
    moral=text("Both ends of a passage must meet a room’s door. It never meets another passage."),
    game=table(
        rules=PASSAGES, castles=[[*_HALLWAYS, "build Whispering Nook @4,-1"]], market=["Amber Snug"]
    ),
    solution=["build Amber Snug @10,-1"],
    prediction=_PASSAGE_FITS,
    hints=[text("Where would the first passage end?")],
    rules=["passage.ends"],
)
JOINED = Lesson(
    id="passage-joined",
    title=text("Already joined"),
    intro=text(
        "This room joins the hallway by its lower door. The corner passage would just reach from "
        "its left door to the same hallway."
    ),
    task=text("May you lay it there?"),
    moral=text("A passage only links two rooms that are not joined yet."),
    game=table(rules=PASSAGES, castles=[_HALLWAYS[:1]], market=["Whispering Nook"]),
    solution=["build Whispering Nook @5,-1"],
    prediction=_PASSAGE_FITS,
    hints=[text("Would it lead anywhere new?")],
    rules=["passage.ends"],
)
TOUCH = Lesson(
    id="passage-touch",
    title=text("Too close for quiet"),
    intro=text(
        "The new room shares a wall with an activity room, and the noise cost you 1. Now a "
        "passage joins the two."
    ),
    task=text("What does this passage score?"),
    moral=text("The penalty stands. A passage adds no noise, but it cannot silence a shared wall."),
    game=table(
        "build Amber Snug @-3,-1 r2",
        rules=PASSAGES,
        castles=[["build Puppet Stage @-5,1", "build Hallway @-1,-1"]],
        market=["Amber Snug"],
    ),
    solution=["build Corner passage @-5,-1 r1"],
    prediction=predict([-1, 0, 1]),
    hints=[text("Will the rooms still touch?")],
    rules=["passage.quiet"],
)
LIVING = Lesson(
    id="passage-living",
    title=text("Double, and again"),
    intro=text(
        "The Poet’s Corner is a living room worth 4, and 1 more for each living room that it "
        "joins. This passage joins its last door to one."
    ),
    task=text("What does this passage score in all?"),
    moral=text("2 for the passage. Then the complete room scores again: its 4, and the same 2."),
    game=table(
        rules=PASSAGES,
        castles=[
            [
                "build Poet’s Corner @0,-3",
                "build Amber Snug @3,0",
                "build Wig Closet @-2,-2 r1",
                "build Boot Room @0,-5",
            ]
        ],
    ),
    solution=[ROUND_THE_CORNER],
    prediction=predict([2, 6, 7, 8]),
    hints=[text("A passage completes a room as a door does. What is a living room’s reward?")],
    rules=["passage.double", "reward.living"],
)
AREA = Lesson(
    id="passage-area",
    title=text("A well-kept secret"),
    intro=text("Area breaks a tie, and your castle has 625 sq ft. This passage covers 75."),
    task=text("What is your castle’s area with it?"),
    moral=text("A passage is not a room. It counts for no area and no favor."),
    game=table(rules=PASSAGES, castles=[SALON_AND_SNUG]),
    solution=[ROUND_THE_CORNER],
    prediction=predict([625, 700], lambda attempt: castle(attempt).area),
    hints=[text("The King does not know that it is there.")],
    rules=["passage.counts"],
)

WATER = Lesson(
    id="passage-water",
    title=text("No tunnel under the water"),
    intro=text(
        "This garden’s top door will face the hallway, three squares away. Your straight passage "
        "is three squares long."
    ),
    task=text("Can you join the two rooms by passages?"),
    moral=text("A passage never lies over water or a room. The drawbridge is the only way across."),
    game=table(
        rules=Rules(moats=True, passages=True),
        castles=[["build Hallway @11,16", "build Beehive Row @8,20 r2"]],
        market=["Topiary Square"],
    ),
    solution=["build Topiary Square @13,20 r1"],
    prediction=yes_or_no(lambda attempt: castle(attempt).placements(rooms.PASSAGES[1])),
    hints=[text("What lies between them?")],
    rules=["passage.ends", "moat.drawbridge"],
)

PASSAGE_PLAY = Chapter(
    text("More on passages"),
    [FREE, BETWEEN, GAP, JOINED, WATER, TOUCH, LIVING, AREA],
    text("When to lay one, where it may go, and what it cannot do."),
    id="passages",
)
