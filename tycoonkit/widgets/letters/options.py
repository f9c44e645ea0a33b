"""What the set-up screen offers for Letter Tycoon."""

from tycoonkit.core.text import text
from tycoonkit.widgets.board.setup import Option

BOT_LABELS = {
    "random": text("Random bot"),
    "novice": text("Novice bot (easiest)"),
    "gentle": text("Gentle bot (easy)"),
    "greedy": text("Greedy bot (medium)"),
    "expert": text("Expert bot (hard)"),
    "master": text("Master bot (hardest)"),
}
DEAL_TARGETS = Option(
    "deal_targets",
    text("The deal"),
    {False: text("Left to chance"), True: text("A target word every turn")},
    only_with="targets",
)
TARGET_BONUS = Option(
    "target_bonus",
    text("Bonus for a target word"),
    {0: text("No bonus"), **{money: text("${money}", money=money) for money in (1, 2, 3, 5)}},
    only_with="targets",
)
OPTIONS = (
    Option(
        "judge",
        text("Checking words"),
        {
            "referee": text("A referee checks each word"),
            "challenge": text("Rivals challenge, as in the box"),
        },
    ),
    Option(
        "vocabulary",
        text("Words for bots and hints"),
        {
            "starter": text("Starter words (about 1,200)"),
            "school": text("School words (about 2,000)"),
            "basic": text("Basic words"),
            "common": text("Everyday words"),
            "familiar": text("A wide vocabulary"),
            "all": text("The whole dictionary"),
        },
        other=text("Your own list"),
    ),
    Option(
        "doubling",
        text("Two doublers on one word"),
        {"multiply": text("Multiply: ×4"), "add": text("Add: ×3"), "once": text("Count once: ×2")},
    ),
    Option(
        "q_swaps_pool",
        text("The Q patent swaps"),
        {False: text("A hand card"), True: text("A hand card or a pool card")},
    ),
    Option(
        "round_limit",
        text("Length of the game"),
        {
            100: text("Until the patent goal"),
            **{rounds: text("At most {n} rounds", n=rounds) for rounds in (8, 5, 3)},
        },
    ),
    DEAL_TARGETS,
    TARGET_BONUS,
)
