"""The five-minute path: all that is needed to play."""

from tycoonkit.core.text import text
from tycoonkit.letters.teaching.goals import SPELLS, bought, discarded, gain, shopped, words
from tycoonkit.letters.teaching.lessons.tables import earnings, table, winner
from tycoonkit.teach import Chapter, Lesson, Need

SPELL = Lesson(
    id="spell",
    title=text("Spell a word"),
    intro=text("You are Ada. You hold seven letter cards, and words earn you money."),
    task=text("Spell any word of three letters or more. Type it or tap the cards, then play it."),
    moral=text("Every turn starts like that. Names and abbreviations do not count; plurals do."),
    game=table(hands=["ACDGOST"], pool="NRU"),
    solution=["CAT"],
    needs=[SPELLS],
    hints=[text("There are two pets in your hand.")],
    rules=["word.length", "word.dictionary", "setup.deal", "setup.first-player"],
)
POOL = Lesson(
    id="pool",
    title=text("Borrow from the pool"),
    intro=text("The three cards in the pool are for everyone. Your hand has no vowels."),
    task=text("Spell a word with the pool’s help. At least one card must be your own."),
    moral=text("You always have ten cards to spell with: your seven and the pool’s three."),
    game=table(hands=["BCGHLMW"], pool="AET"),
    solution=["WEALTH"],
    needs=[SPELLS],
    hints=[text("Put one of your letters in front of EAT.")],
    rules=["word.hand-card", "word.cards"],
)
PAY = Lesson(
    id="pay",
    title=text("Longer pays more"),
    intro=text(
        "Each extra letter pays more. From six letters you also earn stock, which scores like "
        "money but cannot be spent."
    ),
    task=text("Spell a word of five letters or more. The longest earns three stars."),
    moral=text("Endings such as ING, ED and S are the easy way to a long word."),
    game=table(hands=["ILMNORR"], pool="GHN"),
    solution=["MORNING"],
    needs=[
        SPELLS,
        Need(
            lambda attempt: len(words(attempt)[0]) >= 5,
            "pay.length",
            text("That pays little. Five letters pay $3, and seven pay $6 and 1 stock."),
        ),
    ],
    worth=gain,
    hints=[text("Set ING aside for the end."), text("It comes before the afternoon.")],
    rules=["pay.length"],
)
BUY = Lesson(
    id="buy",
    title=text("Buy a patent"),
    intro=text("After your word is paid, you may buy the patent on one of its letters."),
    task=text("Spell a word that pays enough, then buy a patent on one of its letters."),
    moral=text("Your score did not drop: a patent is worth its price at the end."),
    game=table(hands=["ACFHIII"], pool="HIR"),
    solution=["CHAIR", "buy C"],
    until=shopped,
    needs=[
        SPELLS,
        Need(bought, "patent.buy", text("No patent yet. You have no savings, and C costs $3.")),
    ],
    hints=[text("You need $3, so five letters."), text("You may be sitting on it.")],
    rules=["patent.buy"],
    parts=["market"],
)
ROYALTIES = Lesson(
    id="royalties",
    title=text("Collect royalties"),
    intro=text(
        "You own the E patent. For each E card in a rival’s word, the bank pays you $1. Bo is "
        "about to spell CHEESE."
    ),
    task=text("How much will you earn?"),
    moral=text("Every copy counts, and Bo loses nothing. Your own words earn you no royalties."),
    game=table(hands=["", "CHEESBW"], pool="EIU", patents=["E"], turn=1),
    seat=0,
    solution=["CHEESE"],
    prediction=earnings(0, 1, 3, 6),
    hints=[text("Count the Es in CHEESE.")],
    rules=["pay.royalty"],
)
REFILL = Lesson(
    id="refill",
    title=text("Refill your hand"),
    intro=text(
        "Your word is paid, and the pool is refilled. Before you draw back to seven, you may "
        "throw away any cards."
    ),
    task=text("Discard both Vs, keep the rest, and draw."),
    moral=text("It costs nothing, so never keep letters that are hard to use."),
    game=table("CAT", hands=["CATESVV"], pool="DNO", top="RINGA"),
    solution=["discard VV"],
    needs=[
        Need(
            lambda attempt: discarded(attempt).count("V") == 2,
            "turn.refill",
            text("You are still holding a V. Pick cards before you draw."),
        ),
        Need(
            lambda attempt: discarded(attempt) == "VV",
            "turn.refill",
            text("E and S are among the best letters. Keep them."),
        ),
    ],
    hints=[text("Tap each V, then press the gold button.")],
    rules=["turn.refill", "deck.reshuffle"],
)
DISCARD = Lesson(
    id="discard",
    title=text("No word? Discard"),
    intro=text("Now and then there is no word at all. You may spend your turn on new cards."),
    task=text("Discard at least four cards instead of spelling."),
    moral=text("A turn is either a word or a discard, never both."),
    game=table(hands=["BCFGVWW"], pool="DGV", top="EARTINS"),
    solution=["discard BCFGVWW"],
    needs=[
        Need(
            lambda attempt: len(discarded(attempt)) >= 4,
            "turn.discard",
            text("That leaves you nearly the same hand. You may discard all seven."),
        )
    ],
    hints=[text("Press “Discard instead”, then pick the cards.")],
    rules=["turn.discard", "turn.order"],
)
GOAL = Lesson(
    id="goal",
    title=text("Reach the goal"),
    intro=text(
        "With two players, the last round comes when someone’s patents are worth $45. Yours are "
        "worth $39."
    ),
    task=text("Spell a word, and buy a patent that takes you to the goal."),
    moral=text("The round is played out, so Bo gets as many turns as you. Then the game ends."),
    game=table(hands=["CIIIMSU"], pool="CIT", patents=["AEHRLGF", "DNO"], money=[5, 4]),
    solution=["MUSIC", "buy S"],
    until=shopped,
    needs=[
        SPELLS,
        Need(
            lambda attempt: attempt.game.state.last_round,
            "end.goal",
            text("Your patents are still short of $45. Money does not count towards the goal."),
        ),
    ],
    hints=[text("You need a patent that costs $6 or more: I, S or T.")],
    rules=["end.goal", "end.stalemate"],
    parts=["market"],
)
SCORE = Lesson(
    id="score",
    title=text("Who wins?"),
    intro=text(
        "Bo has reached the goal, and the last turn is ending. Money, stock and patents all "
        "count, a point for each dollar or stock."
    ),
    task=text("Who wins?"),
    moral=text("Reaching the goal only ends the game. The richest player wins it."),
    game=table(patents=["AHLRS", "DEINOTM"], money=[18, 2], stock=[6, 3], first=1),
    solution=["pass"],
    prediction=winner(),
    hints=[text("The large number beside each name is the total.")],
    rules=["end.score", "end.tie"],
    parts=["market"],
)

BASICS = Chapter(
    text("The basics"),
    [SPELL, POOL, PAY, BUY, ROYALTIES, REFILL, DISCARD, GOAL, SCORE],
    text("Five minutes, and you can play."),
    id="basics",
)
