"""Small tables for the tests. A device is named after its owner."""

from random import Random

from tycoonkit import castles, letters
from tycoonkit.tables import creating, seats
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Seat

PAGE = "/play?table="
SECRETS = castles.Rules(moats=True, passages=True, new_rooms=True, swans=True)


def private(store, game):
    """Every seat is played at Ada's device."""
    table = creating.create_table(
        store, game, [Seat(it, device="ada") for it in game.players], "ada", PAGE, "greedy"
    )
    return TableSync(store, table, "ada", game)


def lobby(store, count=2, game=None):
    """Ada is the host and in the first seat, and the rest are free."""
    places = [Seat("Ada", device="ada"), *[Seat()] * (count - 1)]
    game = game or letters.Game(count, seed=1)
    return creating.create_table(store, game, places, "ada", PAGE, "greedy").code


def seat(store, code, name, **keywords):
    return store.change(code, lambda table: seats.sit(table, name.lower(), name, **keywords))


def shared(store, *guests):
    """The sittings of Ada and her guests, starting with the one to move."""
    code = lobby(store, 1 + len(guests))
    table = [seat(store, code, name) for name in guests][-1]
    sittings = [TableSync(store, table, place.device) for place in table.seats]
    first = table.standing.to_move
    return sittings[first:] + sittings[:first]


def advance(sync, count=1):
    """Make and store so many greedy moves."""
    game = sync.game
    bot = (letters if game.kind == letters.Game.kind else castles).BOTS["greedy"]
    for _ in range(count):
        if not game.over:
            game.play(game.engine.bot_move(bot, Random(0)))
            sync.record()


def limit_size(monkeypatch, size):
    for database in ("sqlite", "postgres"):
        monkeypatch.setattr(f"tycoonkit.tables.{database}.MOST_BYTES", size)


def reopened(store, code, device="ada"):
    return TableSync(store, store.table(code), device)
