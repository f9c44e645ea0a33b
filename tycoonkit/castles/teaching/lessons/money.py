"""Prices and coins."""

from tycoonkit.castles.teaching.lessons.goals import (
    BUYS_A_ROOM,
    ada,
    gain,
    in_marks,
    predict,
    price_of,
)
from tycoonkit.castles.teaching.lessons.tables import table
from tycoonkit.core.text import text
from tycoonkit.teach import Attempt, Chapter, Lesson, Need


def _coins_on_offer(attempt: Attempt) -> int:
    return int(max(offer.coins for offer in attempt.game.state.market if offer))


UNSOLD = Lesson(
    id="unsold",
    title=text("Unsold rooms gather coins"),
    intro=text(
        "The Master Builder goes last, and then each unsold room gains 1,000. The Boot Room has "
        "been passed over twice. You end this round by taking money."
    ),
    task=text("How much will lie on the Boot Room next round?"),
    moral=text("The coins stay with the room, whatever its next price. Now Bo is Master Builder."),
    game=table(market=["Boot Room", "Honey Store"], coins=[2_000], builder=0),
    solution=["take"],
    prediction=in_marks([0, 1_000, 2_000, 3_000], _coins_on_offer),
    rules=["round.order"],
    parts=["log"],
)
COINS = Lesson(
    id="coins",
    title=text("Coins help to pay"),
    intro=text("The coins on a room go to its buyer, and may pay for it. You have 5,000 marks."),
    task=text("Build the room that scores most, of those that you can afford."),
    moral=text("Your 5,000 and its 3,000 paid for it. Bo still got the whole price."),
    game=table(
        market=["Honey Store", "Canopy Suite", "Amber Snug", "Opera for One"],
        coins=[0, 1_000, 3_000, 2_000],
        money=[5_000],
    ),
    solution=["build Amber Snug @3,0 r0"],
    needs=[BUYS_A_ROOM],
    worth=gain,
    hints=[text("Add each room’s coins to your 5,000.")],
    rules=["turn.pay"],
    parts=["log"],
)
BANK = Lesson(
    id="bank",
    title=text("The Builder pays the bank"),
    intro=text(
        "You are the Master Builder, with 15,000 marks. Bo will buy the room at 6,000, and then "
        "you will buy the one at 4,000."
    ),
    task=text("How much will you have left?"),
    moral=text("Bo paid you, but you paid the bank. You cannot pay yourself."),
    game=table(market=["Honey Store", "Amber Snug"], builder=0, turn=1),
    seat=0,
    solution=["build Amber Snug @3,0 r0", "build Honey Store @0,-2 r0"],
    prediction=in_marks([11_000, 15_000, 17_000, 21_000], lambda attempt: ada(attempt).money),
    rules=["turn.pay"],
    parts=["log"],
)
RESERVE = Lesson(
    id="reserve",
    title=text("Keep a room for yourself"),
    intro=text("You both want the Amber Snug. Bo chooses first, with 7,000 marks. You have 9,000."),
    task=text("Price it so that Bo cannot buy it, but you surely can."),
    moral=text("A richer Master Builder can always put a room out of reach, at a price."),
    game=table(
        market=["Amber Snug", "Boot Room", "Honey Store", "Page’s Bunk", "Ice Pit"],
        money=[9_000, 7_000],
        builder=0,
        pricing=True,
    ),
    solution=["price Ice Pit; Page’s Bunk; Amber Snug; Boot Room; Honey Store"],
    needs=[
        Need(
            lambda attempt: price_of(attempt, "Amber Snug") > 7_000,
            "round.order",
            text("Bo can afford that, and he goes before you."),
        ),
        Need(
            lambda attempt: price_of(attempt, "Amber Snug") <= 9_000,
            "turn.pay",
            text("If Bo buys nothing, you cannot afford it either."),
        ),
    ],
    hints=[text("One price lies between your purse and his.")],
    rules=["round.price", "round.order"],
    parts=["log"],
)
SOLO = Lesson(
    id="solo",
    title=text("Playing alone"),
    intro=text(
        "Alone, you choose from three rooms each round, and those that you leave are gone. You are "
        "about to buy one of these three."
    ),
    task=text("How many new rooms will the next round bring?"),
    moral=text("No coins gather and no room waits, so take a good one when you see it."),
    game=table(players=1, market=["Honey Store", "Amber Snug", "Boot Room"]),
    solution=["build Amber Snug @3,0 r0"],
    prediction=predict(
        [1, 2, 3], lambda it: it.lesson.game.view().deck_size - it.game.view().deck_size
    ),
    rules=["solo"],
    parts=["log"],
)

MONEY = Chapter(
    text("Prices and coins"),
    [UNSOLD, COINS, BANK, RESERVE, SOLO],
    text("Who pays whom, and how to set a trap."),
    id="prices",
)
