"""The final scoring. Each lesson is the game's last turn."""

from functools import partial

from tycoonkit.castles.teaching.lessons.goals import awarded, predict, wins
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson

_last_turn = partial(table, builder=0, deck_size=0)


STACKS = Lesson(
    id="empty-stacks",
    title=text("Empty stacks"),
    intro=text(
        "At the end, each tile whose stack has run out scores 2. The stack of 100 sq ft rooms, "
        "the small squares, is empty. You are about to build your last room."
    ),
    task=text("What will that stack earn you?"),
    moral=text("Three rooms, at 2 each. Watch for a stack that is nearly gone."),
    game=_last_turn(
        castles=[
            [
                "build Lily Salon @-4,-1 r0",
                "build Honey Store @-6,-1 r1",
                "build Amber Snug @-4,-3 r0",
            ]
        ],
        market=["Marzipan Larder"],
        empty=[100],
    ),
    solution=["build Marzipan Larder @3,1 r0"],
    prediction=predict([2, 4, 6, 8], awarded("end.stacks")),
    rules=["end.stacks"],
    parts=["log"],
)
SHARED = Lesson(
    id="shared-favor",
    title=text("A tie for a favor"),
    intro=text(
        "A favor pays 8, 4, 2 and 1 by rank, and tied players share their places’ points, rounded "
        "down. With this last room, you, Bo and Cy will have one food room each."
    ),
    task=text("What will the favor for food rooms pay you?"),
    moral=text("8, 4 and 2 make 14. A third of that, rounded down, is 4."),
    game=_last_turn(
        players=3,
        castles=[[], ["build Marzipan Larder @3,1 r0"], ["build Mustard Cupboard @0,-2 r0"]],
        market=["Honey Store"],
        favors=["food-tiles"],
    ),
    solution=["build Honey Store @0,-2 r0"],
    prediction=predict([2, 4, 5, 8], awarded("end.favors")),
    rules=["end.favors"],
    parts=["log"],
)
SAVINGS = Lesson(
    id="savings",
    title=text("Money at the end"),
    intro=text(
        "Each full 10,000 marks scores 1. You have 24,000, and take 5,000 as your last turn."
    ),
    task=text("What will your money score?"),
    moral=text("The other 9,000 score nothing. Almost any room beats saving at the end."),
    game=_last_turn(market=["Honey Store"], money=[24_000]),
    solution=["take"],
    prediction=predict([2, 3, 5, 29], awarded("end.money")),
    rules=["end.money"],
    parts=["log"],
)
TIE = Lesson(
    id="tie",
    title=text("Break a tie"),
    intro=text(
        "You are 2 points behind Bo, and either room scores 2. In a tie, the larger castle wins. "
        "Bo has a foyer and a room of 150 sq ft."
    ),
    task=text("Win the game."),
    moral=text("Area decides a tie. Only if that is equal too does money count."),
    game=_last_turn(
        castles=[[], ["build Zither Room @3,0 r0"]],
        market=["Honey Store", "Siesta Alcove"],
        money=[9_000, 1_000],
        points=[40, 42],
    ),
    solution=["build Siesta Alcove @-4,1 r0"],
    needs=[wins("end.tie", text("Bo wins. You need 2 points, and more area than he has."))],
    hints=[text("The dearer room is the larger.")],
    rules=["end.tie"],
    parts=["log"],
)

FINAL = Chapter(
    text("The final scoring"),
    [STACKS, SHARED, SAVINGS, TIE],
    text("What is added after the last round."),
    id="final-scoring",
)
