"""Playing with no referee, as at a real table."""

from tycoonkit.core.text import text
from tycoonkit.letters.moves import Challenge
from tycoonkit.letters.teaching.goals import discarded
from tycoonkit.letters.teaching.lessons.tables import earnings, table
from tycoonkit.teach import Chapter, Lesson, Need

CATCH = Lesson(
    id="challenge",
    title=text("Catch a false word"),
    intro=text(
        "With the real box there is no referee: any word scores unless a rival challenges it. Bo "
        "has laid FREIND."
    ),
    task=text("Challenge it, or let it stand?"),
    moral=text("FRIEND was there, but FREIND falls. Its cards go back and Bo earns nothing."),
    game=table("FREIND", judge="challenge", hands=["", "FREINDW"], pool="GOU", turn=1),
    solution=["challenge"],
    needs=[
        Need(
            lambda attempt: Challenge() in attempt.moves,
            "challenge.who",
            text("Nobody challenged, so Bo is paid for a spelling mistake."),
        )
    ],
    hints=[text("Look at the order of E and I.")],
    rules=["challenge.who"],
)
STANDS = Lesson(
    id="word-stands",
    title=text("A wrong challenge"),
    intro=text("Bo has laid WEIRD, which pays $3 and is spelled correctly. You challenge it."),
    task=text("How much will Bo gain in all?"),
    moral=text("You pay Bo $1 for the doubt. If you have no money, the bank pays it."),
    game=table("WEIRD", judge="challenge", hands=["", "WEIRDGG"], pool="BOU", money=[2], turn=1),
    solution=["challenge"],
    prediction=earnings(0, 3, 4, 6, seat=1),
    hints=[text("The word is paid as usual, and a wrong challenge has a price.")],
    rules=["challenge.word-stands"],
)
FALLS = Lesson(
    id="word-falls",
    title=text("When your word falls"),
    intro=text(
        "You tried PARIS, but names do not count, and Bo challenged. You take your cards back, "
        "and must change exactly one."
    ),
    task=text("Discard your least useful card."),
    moral=text("That ends your turn, with no pay. PAIRS would have scored."),
    game=table("PARIS", "challenge", judge="challenge", hands=["PARISEV"], pool="GOU"),
    solution=["discard V"],
    needs=[
        Need(
            lambda attempt: discarded(attempt) == "V",
            "challenge.word-falls",
            text("You may change only one card, and the V is hardest to use."),
        )
    ],
    hints=[text("Which letter is in the fewest words?")],
    rules=["challenge.word-falls"],
)

CHALLENGES = Chapter(
    text("Challenges"),
    [CATCH, STANDS, FALLS],
    text("How words are judged at a real table."),
    id="challenges",
)
