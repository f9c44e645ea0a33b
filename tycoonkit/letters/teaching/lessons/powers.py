"""The Y and Q cards, and the seven patents with powers."""

from tycoonkit.core.text import text
from tycoonkit.letters.moves import Swap
from tycoonkit.letters.teaching.goals import SPELLS, acted, doubled_by, gain, sources, words
from tycoonkit.letters.teaching.lessons.tables import earnings, table
from tycoonkit.letters.word import ADDED, COPY
from tycoonkit.teach import Chapter, Lesson, Need

Q_CARD = Lesson(
    id="q-card",
    title=text("The Q card"),
    intro=text("A word with the Q card pays double, whoever spells it. It needs no patent."),
    task=text("Spell the best word with your Q."),
    moral=text("Five letters with a Q beat six letters without."),
    game=table(hands=["ELMOQRU"], pool="BEN"),
    solution=["QUEEN"],
    needs=[SPELLS, doubled_by("word.q", text("That word has no Q, so nothing is doubled."))],
    worth=gain,
    hints=[text("Start with QU."), text("She wears a crown.")],
    rules=["word.q"],
)
Y_CARD = Lesson(
    id="y-card",
    title=text("Y is what you say"),
    intro=text(
        "You choose whether each Y is a vowel. That matters here: your K patent doubles a word "
        "with exactly one vowel."
    ),
    task=text("Spell a word with Y that K doubles. The switch under the word changes the Y."),
    moral=text("Y can be a consonant in PARTY and a vowel in MYTH. The board picks what pays."),
    game=table(hands=["ABEHOPY"], pool="PTU", patents=["K"]),
    solution=["HAPPY"],
    needs=[
        SPELLS,
        Need(lambda attempt: "Y" in words(attempt)[0], "word.y", text("That word has no Y.")),
        doubled_by("power.k", text("Read that way, the word has more than one vowel.")),
    ],
    worth=gain,
    hints=[text("Use one vowel, and call the Y a consonant."), text("It is the opposite of sad.")],
    rules=["word.y"],
)
DOUBLING = Lesson(
    id="doubling",
    title=text("Double the double"),
    intro=text(
        "Four letters pay $2. You own J, which doubles a word that is at least half vowels, and "
        "you are about to spell QUIZ."
    ),
    task=text("How much will it pay?"),
    moral=text("The Q card doubles $2 to $4, and J doubles that. Doublers multiply."),
    game=table(hands=["QUIZBDW"], pool="GLM", patents=["J"]),
    solution=["QUIZ"],
    prediction=earnings(2, 4, 6, 8),
    hints=[text("Two of its four letters are vowels, and it has the Q card.")],
    rules=["pay.doubling"],
)
CARDS = Chapter(
    text("Y and Q"),
    [Q_CARD, Y_CARD, DOUBLING],
    text("Two cards with rules of their own."),
    id="y-and-q",
)

POWER_B = Lesson(
    id="power-b",
    title=text("B: vowel at each end"),
    intro=text("You own the B patent. It doubles a word that begins and ends with a vowel."),
    task=text("Spell the best word that B doubles."),
    moral=text("Your word needs no B in it. The power comes from owning the patent."),
    game=table(hands=["ADGLPPT"], pool="BEH", patents=["B"]),
    solution=["APPLE"],
    needs=[SPELLS, doubled_by("power.b", text("B needs a vowel first and a vowel last."))],
    worth=gain,
    hints=[text("Start with A and end with E."), text("It is a fruit.")],
    rules=["power.b"],
)
POWER_J = Lesson(
    id="power-j",
    title=text("J: half vowels"),
    intro=text("You own the J patent. It doubles a word in which at least half are vowels."),
    task=text("Spell the best word that J doubles."),
    moral=text("Two of four is enough, and so is three of five. Two of five is not."),
    game=table(hands=["BHIIOUW"], pool="CES", patents=["J"]),
    solution=["HOUSE"],
    needs=[SPELLS, doubled_by("power.j", text("Fewer than half of those letters are vowels."))],
    worth=gain,
    hints=[text("Look for five letters with three vowels."), text("People live in it.")],
    rules=["power.j"],
)
POWER_K = Lesson(
    id="power-k",
    title=text("K: one vowel"),
    intro=text("You own the K patent. It doubles a word with exactly one vowel."),
    task=text("Spell the best word that K doubles."),
    moral=text("Stock doubles too, so six letters with K can beat eight without."),
    game=table(hands=["EHILPRS"], pool="GNV", patents=["K"]),
    solution=["SPRING"],
    needs=[SPELLS, doubled_by("power.k", text("That word has more than one vowel."))],
    worth=gain,
    hints=[text("Put three consonants in front of ING."), text("It is a season.")],
    rules=["power.k"],
)
POWER_Q = Lesson(
    id="power-q",
    title=text("Q: swap a card"),
    intro=text(
        "You own the Q patent. Once a turn, before you act, you may swap a hand card for the top "
        "of the deck."
    ),
    task=text("Swap your awkward V, then spell the best word that you can."),
    moral=text("The swap is free, and you still take your turn."),
    game=table(hands=["CHIMOTV"], pool="ENU", patents=["Q"], top="K"),
    solution=["swap V", "KITCHEN"],
    until=acted,
    needs=[
        Need(
            lambda attempt: Swap("V") in attempt.moves,
            "power.q",
            text("You kept the V. The swap comes before your word, not after."),
        ),
        SPELLS,
    ],
    worth=gain,
    hints=[
        text("Press “Q: swap a card”, and pick the V."),
        text("Then: it is a room for cooking."),
    ],
    rules=["power.q"],
)
POWER_V = Lesson(
    id="power-v",
    title=text("V: two words"),
    intro=text(
        "You own the V patent, so you may spell two words, paid separately. Each needs a card "
        "from your hand."
    ),
    task=text("Spell two words. Space, or “V: second word”, starts the second."),
    moral=text("Each of your other powers can serve one of the two words, never both."),
    game=table(hands=["FHIKLMS"], pool="GGI", patents=["V"]),
    solution=["MILK FISH"],
    needs=[
        SPELLS,
        Need(lambda attempt: len(words(attempt)) == 2, "power.v", text("That is only one word.")),
    ],
    worth=gain,
    hints=[text("There are two Is: one for each word."), text("A cat would like both.")],
    rules=["power.v"],
)
POWER_X = Lesson(
    id="power-x",
    title=text("X: use a card twice"),
    intro=text("You own the X patent, so one card may be used twice in your word."),
    task=text("Spell the best word with a copied card. Just type the letter again."),
    moral=text("The copy counts for length, but earns nobody a royalty."),
    game=table(hands=["CEFHMOP"], pool="EGO", patents=["X"]),
    solution=["COFFEE"],
    needs=[
        SPELLS,
        Need(
            lambda attempt: COPY in sources(attempt),
            "power.x",
            text("Every letter there has a card of its own, so X did nothing."),
        ),
    ],
    worth=gain,
    hints=[text("Use the F twice."), text("It is a hot drink.")],
    rules=["power.x"],
)
POWER_Z = Lesson(
    id="power-z",
    title=text("Z: add an S"),
    intro=text("You own the Z patent, so you may add an S to the end of your word, with no card."),
    task=text("Spell the best word that ends in a free S."),
    moral=text("That S earns no royalty, and does not let you buy the S patent."),
    game=table(hands=["FLNNOVW"], pool="EER", patents=["Z"]),
    solution=["FLOWERS"],
    needs=[
        SPELLS,
        Need(
            lambda attempt: ADDED in sources(attempt),
            "power.z",
            text("That word has no added S, so Z did nothing."),
        ),
    ],
    worth=gain,
    hints=[text("Find a six-letter noun, and make it plural."), text("They grow in a garden.")],
    rules=["power.z"],
)
POWERS = Chapter(
    text("The seven powers"),
    [POWER_B, POWER_J, POWER_K, POWER_Q, POWER_V, POWER_X, POWER_Z],
    text("The $2 patents earn few royalties, but each gives a power from your next turn."),
    id="powers",
)
