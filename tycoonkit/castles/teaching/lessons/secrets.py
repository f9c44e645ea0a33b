"""Secrets: the five-minute path through all four modules."""

from tycoonkit.castles.ending import swan_points
from tycoonkit.castles.options import Rules
from tycoonkit.castles.teaching.lessons import waterside
from tycoonkit.castles.teaching.lessons.goals import ada, castle, cites, predict
from tycoonkit.castles.teaching.lessons.tables import (
    FULL_SET,
    MOATS,
    PASSAGES,
    RING,
    ROUND_THE_CORNER,
    SALON_AND_SNUG,
    SWANS,
    THREE_ROOMS,
    table,
)
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson, Need

MOAT = Lesson(
    id="moat",
    title=text("Dig a moat"),
    intro=text(
        "You start with a barbican, not a foyer, and have a new action: pay 5,000 for a moat. It "
        "must lie next to the barbican or another moat."
    ),
    task=text("Press “Moat”, and build it on the east or the west."),
    moral=text("A moat scores 3, and 1 for each room that is neither a corridor nor outdoor."),
    game=table(rules=MOATS, castles=[THREE_ROOMS]),
    solution=["moat east"],
    needs=[cites("moat.score", text("No moat yet. Buying one is your whole action."))],
    hints=[text("“Moat” is beside the hallway and the stairs. Then tap a side of the castle.")],
    rules=["moat.buy", "moat.score", "moat.barbican"],
)
DRAWBRIDGE = Lesson(
    id="drawbridge",
    title=text("Cross the drawbridge"),
    intro=text(
        "Water limits your castle: only outdoor rooms may lie beyond it. The drawbridge, below "
        "the barbican, is the only way there."
    ),
    task=text("Build one of the two rooms on the far side of the water."),
    moral=text("The drawbridge counts as a corridor, so the garden scored its door bonus."),
    game=table(rules=MOATS, market=["Lily Salon", "Topiary Square"]),
    solution=["build Topiary Square @9,20 r1"],
    needs=[
        Need(
            lambda attempt: waterside.beyond_the_water(attempt) == 1,
            "moat.drawbridge",
            text("Nothing lies beyond the water yet. Build at the foot of the drawbridge."),
        )
    ],
    hints=[text("The Topiary Square is the outdoor room.")],
    rules=["moat.inside", "moat.drawbridge"],
)
CLOSE_THE_RING = Lesson(
    id="ring",
    title=text("Close the ring"),
    intro=text("Your third moat is your last. It closes the ring, and the reward is a free room."),
    task=text("Build the last moat. Then look through any stack, and build a room from it."),
    moral=text("The room costs nothing and scores as usual. Its stack is shuffled afterwards."),
    game=table(rules=MOATS, castles=[THREE_ROOMS + RING[:2]], money=[5000]),
    solution=["moat north", "claim ring 100", "build Whispering Nook @11,16"],
    needs=[
        cites("moat.reward", text("The ring is still open to the north.")),
        Need(
            lambda attempt: castle(attempt).tiles[-1].kind != "moat",
            "moat.reward",
            text("You may build nothing, but the room is free. Take one."),
        ),
    ],
    hints=[text("Small rooms are the easiest to fit.")],
    rules=["moat.reward", "moat.buy"],
)
DOUBLE = Lesson(
    id="passage",
    title=text("A passage pays double"),
    intro=text(
        "You have three secret passages, all free. One joins two rooms from door to door, and "
        "doubles their door bonuses."
    ),
    task=text("Join the Lily Salon to the Amber Snug with the passage that fits."),
    moral=text("The Salon’s 2 for a living room became 4, and you still have your action."),
    game=table(rules=PASSAGES, castles=[SALON_AND_SNUG]),
    solution=[ROUND_THE_CORNER],
    needs=[cites("passage.double", text("Those two rooms are not joined by a passage yet."))],
    hints=[text("One door faces right and the other faces up, so the passage must turn.")],
    rules=["passage.double", "passage.supply", "passage.ends"],
)
QUIET = Lesson(
    id="passage-quiet",
    title=text("Music down the passage"),
    intro=text(
        "The Zither Room loses 1 for each living room that it touches. A passage is about to "
        "join it to the Amber Snug, a living room."
    ),
    task=text("What does this passage score?"),
    moral=text("A passage carries no noise: the rooms are joined, but they do not touch."),
    game=table(rules=PASSAGES, castles=[["build Zither Room @0,-3", "build Amber Snug @-2,0 r1"]]),
    solution=["build Corner passage @-2,-2 r1"],
    prediction=predict([-2, -1, 0]),
    hints=[text("Noise goes through walls. Do these two rooms share one?")],
    rules=["passage.quiet"],
)
COLLECT = Lesson(
    id="swan",
    title=text("Collect swans"),
    intro=text(
        "New rooms come with swans. At the end, a set of 1 to 5 different colours scores 1, 3, "
        "6, 10 or 15. You hold white, black and red."
    ),
    task=text("Build the room whose swans add most to your score."),
    moral=text("One new colour added 4 points. Two colours that you had would have added 3."),
    game=table(
        rules=SWANS,
        swans=[["white", "black", "red"]],
        market=["Cygnet’s Cradle", "Down Turret"],
        next_swans=["white", "red", "blue"],
    ),
    solution=["build Down Turret @0,-3 r2"],
    needs=[
        Need(
            lambda attempt: "blue" in ada(attempt).swans,
            "swan.sets",
            text("Your set has not grown. A colour that you already hold starts another set."),
        )
    ],
    hints=[text("Which room brings a colour that you lack?")],
    rules=["swan.draw", "swan.sets"],
    parts=["goals"],
)
SELL = Lesson(
    id="swan-sell",
    title=text("Sell the spare swans"),
    intro=text(
        "On your turn, 1 to 5 swans of any colours sell for 1,000, 3,000, 6,000, 10,000 or "
        "15,000. Sold swans leave the game."
    ),
    task=text("Raise 6,000 in one sale, and keep the best sets that you can."),
    moral=text("A sale ignores colours and a set needs them, so sell the repeats."),
    game=table(rules=SWANS, swans=[[*FULL_SET, "red", "red", "white"]], money=[0]),
    solution=["sell red red white"],
    needs=[
        Need(
            lambda attempt: ada(attempt).money >= 6000,
            "swan.trade",
            text("That is less than 6,000. It takes three swans."),
        )
    ],
    worth=lambda attempt: swan_points(ada(attempt).swans),
    hints=[text("Press “Sell swans”. Keep one of every colour.")],
    rules=["swan.trade", "swan.sets"],
    parts=["goals"],
)
COURTYARD = Lesson(
    id="courtyard",
    title=text("Close a courtyard"),
    intro=text(
        "One new favor counts courtyards: empty ground, enclosed all round, that a door opens "
        "on. It works with the base game too."
    ),
    task=text("The strip above the foyer is open at one end. Close it with the Amber Snug."),
    moral=text(
        "That is Secrets. Its other three favors count swans, rooms without swans, and moats."
    ),
    game=table(
        rules=Rules(courtyards=True),
        castles=[["build Lily Salon @3,-1 r3", "build Map Gallery @0,-3 r2"]],
        market=["Amber Snug"],
        favors=["courtyards"],
    ),
    solution=["build Amber Snug @-2,-2 r2"],
    needs=[
        Need(
            lambda attempt: castle(attempt).courtyards,
            "favor.courtyards",
            text("No ground is enclosed yet. The strip is still open on the left."),
        )
    ],
    hints=[text("Use a door on the left, and turn the room until it covers the gap.")],
    rules=["favor.courtyards"],
    parts=["goals"],
)

PATH = Chapter(
    text("Secrets in five minutes"),
    [MOAT, DRAWBRIDGE, CLOSE_THE_RING, DOUBLE, QUIET, COLLECT, SELL, COURTYARD],
    text("Moats, passages, swans and favors. Play with any of them, or all."),
    entrance=text("I know the base game"),
    id="secrets",
)
