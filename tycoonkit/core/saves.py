"""Opening a saved game, by dealing again and replaying its moves."""

from tycoonkit.core import handovers
from tycoonkit.core.files import (
    BadFile,
    StrPath,
    as_damage,
    bad_field,
    damaged,
    field,
    read_at_most,
)
from tycoonkit.core.game import SAVE_FORMAT, AnyGame
from tycoonkit.core.interventions import NO_INTERVENTIONS, Interventions
from tycoonkit.core.records import find_record
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import excerpt, text

MOST_MOVES = 50_000


def load(path: StrPath) -> AnyGame:
    """Open a game written by `game.save`. A bad file raises `BadFile`, naming the cause."""
    return decode(read_at_most(path, SAVE_FORMAT.most_bytes))


def decode(data: bytes) -> AnyGame:
    document = SAVE_FORMAT.decode(data)
    kind = field(document, "game", str)
    if not (known := find_record(kind)):
        raise BadFile(
            text("This file is for a game that is not installed: “{kind}”.", kind=excerpt(kind))
        )
    moves = field(document, "moves", list, of=str)
    if len(moves) > MOST_MOVES:
        raise BadFile(
            text("This file is too large: it has more than {limit} moves.", limit=MOST_MOVES)
        )
    players, bots = field(document, "players", list, of=str), field(document, "bots", list, of=str)
    seed, setup = field(document, "seed", int), field(document, "setup", dict)
    with as_damage():
        game: AnyGame = known.game.from_setup(players, seed, setup)
    if len(bots) != len(players):
        raise damaged(text("its lists of players and bots differ in length."))
    game.timeline.bot_names = {seat: name for seat, name in enumerate(bots) if name}
    try:
        interventions = Interventions.from_data(document.get("interventions", NO_INTERVENTIONS))
    except (TypeError, ValueError) as error:
        raise bad_field("interventions") from error
    game.timeline.interventions = interventions.until(len(moves))
    for number, move in enumerate(moves, 1):
        replay(game, number, move)
    try:
        changes = handovers.from_data(document.get("handovers", ()), len(players))
    except (TypeError, ValueError) as error:
        raise bad_field("handovers") from error
    # Moves may have been cut from the file by hand.
    game.timeline.handovers = handovers.rewound(changes, len(moves))
    return game


def replay(game: AnyGame, number: int, move: str) -> None:
    try:
        game.play(move)
    except IllegalMove as error:
        cause = text(
            "move {number}, “{move}”, is not legal. {reason}",
            number=number,
            move=excerpt(move),
            reason=error.sentence,
        )
        raise damaged(cause) from error
