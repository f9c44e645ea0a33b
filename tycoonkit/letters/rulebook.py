"""Every rule in words. Refusals, receipts, the log and the docs cite these by id."""

from tycoonkit.core.rule import Rule
from tycoonkit.core.text import text

FIRST_PLAYER = Rule(
    "setup.first-player",
    text("Who starts"),
    text("Everyone draws a card, and the one nearest Z starts. The cards are shuffled back in."),
    text("Players who tie draw again."),
)
DEAL = Rule(
    "setup.deal",
    text("The deal"),
    text(
        "Each player gets seven cards and no money. Three cards lie face up in the shared pool. "
        "Hands and the order of the deck are secret; everything else is public."
    ),
    text("The bank never runs out, and stock cannot be spent."),
)
TURN_ORDER = Rule(
    "turn.order",
    text("A turn"),
    text("Play goes clockwise. On your turn, either spell a word or discard."),
)
DISCARD = Rule(
    "turn.discard",
    text("Discarding"),
    text("Instead of spelling, discard any number of hand cards and draw back to seven."),
    text("You may discard none."),
)
REFILL = Rule(
    "turn.refill",
    text("Refilling"),
    text(
        "After a word, its cards are discarded and the pool is refilled to three. Then you may "
        "discard any hand cards, and you draw back to seven."
    ),
)
RESHUFFLE = Rule(
    "deck.reshuffle",
    text("An empty deck"),
    text("When a card is needed and the deck is empty, the discards are shuffled into a new deck."),
)
WORD_CARDS = Rule(
    "word.cards",
    text("Cards in a word"),
    text("Spell with cards from your hand and the pool, each used once."),
)
HAND_CARD = Rule(
    "word.hand-card",
    text("One from your hand"),
    text("At least one card of a word comes from your hand."),
)
WORD_LENGTH = Rule(
    "word.length",
    text("Three letters or more"),
    text("A word has at least three letters."),
)
DICTIONARY = Rule(
    "word.dictionary",
    text("The dictionary"),
    text(
        "A word must be in the table’s dictionary. Plurals and other inflected forms count; "
        "names, abbreviations and words with an apostrophe or a hyphen do not."
    ),
    text("The table may agree to allow or forbid one word. That holds for the rest of the game."),
)
Y_CARD = Rule(
    "word.y",
    text("The letter Y"),
    text("You say whether a Y is a vowel or a consonant."),
    text(
        "Each Y is chosen separately, and the choice holds for every power. Unless you choose, "
        "the reading that pays best is used."
    ),
)
Q_CARD = Rule(
    "word.q",
    text("The Q card"),
    text("A word that uses the Q card pays double money and stock, whoever spells it."),
)
PAY_LENGTH = Rule(
    "pay.length",
    text("Pay by length"),
    text(
        "Words of 3, 4, 5, 6 and 7 letters pay $1, $2, $3, $4 and $6. Six or seven letters also "
        "pay 1 stock, and each letter past seven adds 1 more stock."
    ),
)
DOUBLING = Rule(
    "pay.doubling",
    text("Doubling"),
    text("The Q card and the B, J and K patents each double money and stock, but never royalties."),
    text("Doublers multiply: two give 4 times the pay, and three give 8 times."),
)
ROYALTY = Rule(
    "pay.royalty",
    text("Royalties"),
    text(
        "For each card in your word whose letter a rival has patented, the bank pays that rival "
        "$1. Your own patents earn nothing from your word, nor do letters added by X or Z."
    ),
)
BUY = Rule(
    "patent.buy",
    text("Buying a patent"),
    text(
        "After your word is paid, you may spend money on one unowned patent for a letter card in "
        "that word."
    ),
    text("Its power works from your next turn."),
)
POWER_B = Rule(
    "power.b",
    text("B: vowel at each end"),
    text("Double pay if your word begins and ends with a vowel."),
)
POWER_J = Rule(
    "power.j",
    text("J: half vowels"),
    text("Double pay if at least half of your word’s letters are vowels."),
)
POWER_K = Rule(
    "power.k",
    text("K: one vowel"),
    text("Double pay if your word has exactly one vowel."),
)
POWER_Q = Rule(
    "power.q",
    text("Q: swap a card"),
    text("Once a turn, before you act, you may swap one hand card for the top card of the deck."),
)
POWER_V = Rule(
    "power.v",
    text("V: two words"),
    text(
        "You may spell two words, paid separately. Each of your other powers serves one of them, "
        "never both."
    ),
    text(
        "Different powers may serve different words. Each word needs three letters and a hand "
        "card of its own, and no card is in both. You still buy one patent at most. A lost "
        "challenge voids both words."
    ),
)
POWER_X = Rule(
    "power.x",
    text("X: use a card twice"),
    text("You may use one card twice, in a word with at least three real cards."),
    text(
        "The copy stays in the same word, counts for length and vowels, and earns no royalty. "
        "A copied Q does not double again."
    ),
)
POWER_Z = Rule(
    "power.z",
    text("Z: add an S"),
    text(
        "You may add an S to the end of your word, with no card. That S earns no royalty, and "
        "does not let you buy the S patent."
    ),
    text(
        "It counts for length (the minimum too) and for J, it is the last letter for B, and X "
        "cannot copy it."
    ),
)
CHALLENGE_WHO = Rule(
    "challenge.who",
    text("Challenging"),
    text("Any rival may challenge a word. The nearest clockwise who wants to has the challenge."),
)
WORD_STANDS = Rule(
    "challenge.word-stands",
    text("The word stands"),
    text(
        "If the word is in the dictionary, the challenger pays the speller $1. The bank pays for "
        "a challenger with no money."
    ),
)
WORD_FALLS = Rule(
    "challenge.word-falls",
    text("The word falls"),
    text(
        "If the word is not in the dictionary, its cards go back and nobody is paid. The speller "
        "discards one hand card and draws one, and the turn ends."
    ),
)
GOAL = Rule(
    "end.goal",
    text("The last round"),
    text(
        "When a player’s patents are worth $45, $34, $26 or $21 (with 2, 3, 4 or 5 players), the "
        "round is finished, so that everyone has had as many turns."
    ),
)
FINAL_SCORE = Rule(
    "end.score",
    text("The score"),
    text("Add up your money, your stock and the prices of your patents. The highest score wins."),
)
TIE = Rule(
    "end.tie",
    text("Ties"),
    text("Of tied players, the one whose patents are worth more wins."),
    text("If they are still tied, they share the win."),
)
STALEMATE = Rule(
    "end.stalemate",
    text("The round limit"),
    text("A game that cannot progress still ends."),
    text("After 100 rounds it stops, and is scored as usual."),
)
DEAL_TARGETS = Rule(
    "targets.deal",
    text("Dealing target words"),
    text(
        "With this house rule, as your turn begins, some of your cards are exchanged with the "
        "deck so that you can spell a target word. Words that the table has not met come first."
    ),
    text(
        "The pool changes only for a word too long for the hand. If a card that is needed has been "
        "discarded, the discards are shuffled back in first. A rival gives up only a scarce letter "
        "that most of the target words need, or a card without which none could be dealt, and "
        "draws another."
    ),
)
TARGET_BONUS = Rule(
    "targets.bonus",
    text("The target bonus"),
    text("With this house rule, the bank pays a bonus for each target word that you spell."),
    text("The bonus is money, and is added after any doubling."),
)

RULES = {rule.id: rule for rule in list(globals().values()) if isinstance(rule, Rule)}
POWERS = {
    "B": POWER_B,
    "J": POWER_J,
    "K": POWER_K,
    "Q": POWER_Q,
    "V": POWER_V,
    "X": POWER_X,
    "Z": POWER_Z,
}
