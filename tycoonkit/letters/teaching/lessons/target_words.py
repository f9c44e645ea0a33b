"""The house rules that a class plays with."""

from tycoonkit.core.text import text
from tycoonkit.letters.game import Game
from tycoonkit.letters.options import Rules
from tycoonkit.letters.position import Position
from tycoonkit.letters.teaching.goals import SPELLS, words
from tycoonkit.teach import Chapter, Lesson, Need
from tycoonkit.words import Lexicon

TARGET = Lesson(
    id="target-word",
    title=text("Spell a target word"),
    intro=text(
        "A teacher sets target words. Each turn, cards are exchanged so that you can spell one."
    ),
    task=text("Spell the fruit. It needs both of your new cards."),
    moral=text("A target word pays as usual, and the bank adds a bonus: here, $2."),
    game=Game(
        ["Ada", "Bo"],
        seed=0,
        rules=Rules(deal_targets=True, target_bonus=2),
        targets=Lexicon(["orange"]),
        position=Position(hands=["ACHLSTU"], pool="EOR"),
    ),
    solution=["ORANGE"],
    needs=[
        SPELLS,
        Need(
            lambda attempt: words(attempt) == ["ORANGE"],
            "targets.bonus",
            text("That is a word, but only a target word earns the bonus."),
        ),
    ],
    hints=[text("It is also a colour.")],
    rules=["targets.deal", "targets.bonus"],
)

TARGET_WORDS = Chapter(
    text("Playing in class"),
    [TARGET],
    text("Two house rules that are not in the box."),
    id="target-words",
)
