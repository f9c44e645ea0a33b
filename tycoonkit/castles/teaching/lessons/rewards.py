"""One lesson for each kind of room's reward."""

from tycoonkit.castles.teaching.lessons.goals import ada, awarded, completes, gain, predict
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson, Need

ACTIVITY = Lesson(
    id="reward-activity",
    title=text("Activity: five points"),
    intro=text(
        "A complete activity room scores 5. The Skittle Run has one door left, but it loses 1 for "
        "a living room beside it."
    ),
    task=text("Complete it, for as many points as you can."),
    moral=text("The noise cost 1, and the Amber Snug was still best. Add it all up."),
    game=table(
        castles=[["build Skittle Run @-5,0 r0", "build Honey Store @-3,2 r0"]],
        market=["Mustard Cupboard", "Amber Snug"],
    ),
    solution=["build Amber Snug @-5,-2 r0"],
    needs=[completes("Skittle Run")],
    worth=gain,
    hints=[text("Which is more: 2, or 5 less 1?")],
    rules=["reward.activity"],
)
LIVING = Lesson(
    id="reward-living",
    title=text("Living: score it again"),
    intro=text(
        "A complete living room scores again, with its door bonuses. The Lily Salon is worth 3, "
        "and 2 for each living or food room that it joins. The Marzipan Larder will complete it."
    ),
    task=text("What will the reward alone be worth?"),
    moral=text("3 for the salon, and 2 for each of three neighbours. Its bonuses all paid twice."),
    game=table(
        castles=[
            [
                "build Lily Salon @-4,-1 r0",
                "build Honey Store @-6,-1 r1",
                "build Amber Snug @-4,-3 r0",
            ]
        ],
        market=["Marzipan Larder"],
    ),
    solution=["build Marzipan Larder @-4,3 r1"],
    prediction=predict([3, 5, 7, 9, 11], awarded("reward.living")),
    rules=["reward.living"],
    parts=["log"],
)
FOOD = Lesson(
    id="reward-food",
    title=text("Food: another turn"),
    intro=text("A complete food room gives you another turn at once."),
    task=text("Build both rooms before Bo can buy one."),
    moral=text("You still pay for the second room, so keep money ready."),
    game=table(castles=[["build Honey Store @-2,0 r1"]], market=["Amber Snug", "Whispering Nook"]),
    solution=["build Amber Snug @-4,0 r0", "build Whispering Nook @0,-2 r0"],
    needs=[
        Need(
            lambda attempt: not any(attempt.game.state.market),
            "reward.food",
            text("A room is left for Bo. Complete the Honey Store with one, then build the other."),
        )
    ],
    hints=[text("The Honey Store has one free door.")],
    rules=["reward.food"],
)
OUTDOOR = Lesson(
    id="reward-outdoor",
    title=text("Outdoor: 10,000 marks"),
    intro=text("A complete outdoor room pays 10,000 marks. You are down to your last 4,000."),
    task=text("End this turn with 10,000 marks."),
    moral=text("That is two turns of taking money, and you built a room as well."),
    game=table(castles=[["build Sundial Lawn @-5,1 r0"]], market=["Amber Snug"], money=[4_000]),
    solution=["build Amber Snug @-7,0 r0"],
    needs=[
        Need(
            lambda attempt: ada(attempt).money >= 10_000,
            "reward.outdoor",
            text("You have less than 10,000. Completing the Sundial Lawn would pay that much."),
        )
    ],
    hints=[text("Spend all that you have, at the far end of the lawn.")],
    rules=["reward.outdoor"],
    parts=["log"],
)
UTILITY = Lesson(
    id="reward-utility",
    title=text("Utility: a bonus card"),
    intro=text(
        "A complete utility room lets you draw two bonus cards and keep one. It has only one "
        "door, so it is complete as soon as it is built."
    ),
    task=text("Build the Boot Room, and keep the card that suits your castle."),
    moral=text("The price of an easy reward is a dead end: that door leads nowhere now."),
    game=table(castles=[["build Sundial Lawn @-5,1 r0"]], market=["Boot Room"]),
    solution=["build Boot Room @0,-2 r0", "keep size-250"],
    needs=[
        Need(
            lambda attempt: "size-250" in attempt.game.state.bonus[0],
            "reward.utility",
            text("You have no card that pays for a room of yours. The lawn is 250 sq ft."),
        )
    ],
    hints=[text("You have a room of 250 sq ft, and no round room.")],
    rules=["reward.utility"],
    parts=["goals"],
)
SLEEPING = Lesson(
    id="reward-sleeping",
    title=text("Sleeping: choose what comes"),
    intro=text(
        "A complete sleeping room lets you look through one stack, and put up to two of its rooms "
        "on the deck. They come up for sale next round."
    ),
    task=text("Complete the Siesta Alcove, and send for the Canopy Suite, a room of 400 sq ft."),
    moral=text("Anyone may buy it, so this is best just before you choose first."),
    game=table(castles=[["build Siesta Alcove @-4,1 r0"]], market=["Amber Snug"]),
    solution=["build Amber Snug @-2,3 r0", "claim sleeping 400", "stack Canopy Suite"],
    needs=[
        completes("Siesta Alcove"),
        Need(
            lambda attempt: any(it.name == "Canopy Suite" for it in attempt.game.view(0).on_deck),
            "reward.sleeping",
            text("The Canopy Suite is not on the deck. It is in the stack of 400 sq ft rooms."),
        ),
    ],
    hints=[text("Build at the alcove’s free door, and then pick the stack of 400 sq ft.")],
    rules=["reward.sleeping"],
    parts=["goals"],
)
CORRIDOR = Lesson(
    id="reward-corridor",
    title=text("Corridor: a free tile"),
    intro=text(
        "A complete corridor gives a free hallway or stairs, once a turn. Your foyer is a corridor."
    ),
    task=text("Complete both the foyer and the Zither Room in this one turn."),
    moral=text("One reward can earn the next. The best turns are chains."),
    game=table(
        castles=[
            ["build Zither Room @3,0 r0", "build Honey Store @3,-2 r0", "build Amber Snug @0,-2 r0"]
        ],
        market=["Mustard Cupboard"],
    ),
    solution=["build Mustard Cupboard @-2,1 r1", "build Stairs @4,3 r1"],
    needs=[completes("Foyer"), completes("Zither Room")],
    hints=[text("The foyer first. Its free tile can do the rest.")],
    rules=["reward.corridor"],
)
DOWNSTAIRS = Lesson(
    id="reward-downstairs",
    title=text("Downstairs: your choice"),
    intro=text(
        "Every second downstairs room that you complete gives any one of the other rewards."
    ),
    task=text("Complete two at once, and take the reward that scores most."),
    moral=text("Scoring the room again gives only 3. Early in a game, money may be better still."),
    game=table(castles=[["build Stairs @3,1 r0", "build Bat Roost @6,0 r0"]], market=["Ice Pit"]),
    solution=["build Ice Pit @6,3 r1", "claim activity"],
    needs=[completes("Bat Roost")],
    worth=gain,
    hints=[text("The Ice Pit has one door, and the Bat Roost has one left.")],
    rules=["reward.downstairs"],
)

REWARDS = Chapter(
    text("The eight rewards"),
    [ACTIVITY, LIVING, FOOD, OUTDOOR, UTILITY, SLEEPING, CORRIDOR, DOWNSTAIRS],
    text("What each kind of room gives when it is complete."),
    id="rewards",
)
