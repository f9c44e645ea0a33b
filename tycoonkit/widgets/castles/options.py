"""What the set-up screen offers for Castles."""

from tycoonkit.core.text import Text, text
from tycoonkit.widgets.board.setup import Option

BOT_NAMES = (text("Otto"), text("Sisi"), text("Richard"), text("Cosima"))
BOT_LABELS = {
    "random": text("Random bot"),
    "gentle": text("Gentle bot (easy)"),
    "greedy": text("Greedy bot (medium)"),
    "expert": text("Expert bot (hard)"),
    "master": text("Master bot (hardest)"),
}


def _module(name: str, label: Text, needs: str = "") -> Option:
    return Option(name, label, {False: text("No"), True: text("Yes")}, switch=True, needs=needs)


OPTIONS = (
    _module("moats", text("Moats")),
    _module("passages", text("Secret passages")),
    _module("new_rooms", text("New rooms")),
    _module("swans", text("Swans"), needs="new_rooms"),
    Option(
        "courtyards",
        text("The courtyards favor"),
        {None: text("Only with Secrets"), True: text("Always possible"), False: text("Never")},
    ),
    Option(
        "hallway_entrances",
        text("Hallway doors as entrances"),
        {False: text("They do not count"), True: text("They count")},
    ),
    Option(
        "moats_score_later_rooms",
        text("A moat scores"),
        {False: text("Once, when built"), True: text("Later rooms too")},
    ),
    Option(
        "traded_swans_differ",
        text("Swans sold together"),
        {False: text("Any colours"), True: text("Different colours")},
    ),
    Option(
        "round_limit",
        text("Length of the game"),
        {
            100: text("Until the deck runs out"),
            **{rounds: text("At most {n} rounds", n=rounds) for rounds in (8, 5, 3)},
        },
    ),
)
