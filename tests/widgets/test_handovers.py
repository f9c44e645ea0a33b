"""A seat that changes hands: every move stays with whoever made it."""

import csv
import io
import json
from pathlib import Path

import pytest

import tycoonkit
from tests.tables.examples import advance, reopened
from tests.tables.test_stores import in_browser, run_sql
from tests.widgets.pages import controller, press, reviewed, send
from tests.widgets.visitors import opens
from tycoonkit import BadFile, castles, letters
from tycoonkit.core import environment, saves
from tycoonkit.tables import creating, seats
from tycoonkit.tables.sqlite import SqliteStore
from tycoonkit.tables.table import Seat, TableError
from tycoonkit.widgets import Replay

pytestmark = pytest.mark.usefixtures("web_app")
FIXTURES = Path(__file__).parent.parent / "fixtures"
START = letters.Position(hands=["CATDOGS", "HENPIGS"], pool="VVW", top="BEDFOXRUNJAM")


@pytest.fixture
def store():
    store = SqliteStore(environment.data_place())
    yield store
    store.close()


class Table:
    """Ada's and Bo's, whose host is a teacher. A device is named after its owner."""

    def __init__(self, store, game):
        self.store = store
        self.code = creating.create_table(
            store, game, [Seat()] * 2, "teacher", "/play?table=", "greedy"
        ).code
        for name in ("Ada", "Bo"):
            self.sit(name)

    def sit(self, name):
        self.store.change(self.code, lambda it: seats.sit(it, name, name))

    def give_to_bot(self, at=0):
        self.store.change(self.code, lambda it: seats.give_to_bot(it, "teacher", at, ["Cog"]))

    def free(self):
        self.store.change(self.code, lambda it: seats.vacate(it, "teacher", 0))

    def play(self, device, *moves):
        sync = reopened(self.store, self.code, device)
        for move in moves:
            sync.game.play(move)
            sync.record()

    def spell(self, device, word):
        self.play(device, word)
        while self.game.state.phase.name != "ACT" and not self.game.over:
            self.play(device, "pass")

    @property
    def game(self):
        return reopened(self.store, self.code).game


def three_in_one_seat(store):
    """Ada spells CAT, a bot DOG, and Cy BED. Bo passes."""
    table = Table(store, letters.Game(2, 0, position=START, rules=letters.Rules(round_limit=3)))
    table.spell("Ada", "CAT")
    table.give_to_bot()
    table.play("Bo", "pass")
    table.spell("Bo", "DOG")
    table.free()
    table.sit("Cy")
    table.play("Bo", "pass")
    table.spell("Cy", "BED")
    table.play("Bo", "pass")
    return table


def spellers(game):
    return [str(line).split(" for ")[0] for line in game.log if " spells " in str(line)]


def credits_in(data):
    _, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    return [(row[2], row[3]) for row in rows]


def test_the_log_and_the_report_credit_each_word_to_its_speller(store):
    game = three_in_one_seat(store).game
    assert spellers(game) == ["Ada spells CAT", "Cog spells DOG", "Cy spells BED"]
    report = letters.WordReport(game)
    assert credits_in(report.csv()) == [("Ada", "cat"), ("Cog", "dog"), ("Cy", "bed")]
    assert "Ada, Cog and Cy had this seat in turn. It has 3 points." in report.html()
    assert "Cy: 3 points" not in report.html()


def test_a_download_keeps_who_moved_and_so_do_its_replay_and_review(store):
    game = saves.decode(three_in_one_seat(store).game.engine.encode())
    assert spellers(game) == ["Ada spells CAT", "Cog spells DOG", "Cy spells BED"]
    assert Replay(game, move=1)._scene["move"]["name"] == "Ada"
    log = [line["text"] for line in Replay(game, move=-1)._scene["log"]]
    assert "The seat passes from Ada to Cog." in log
    board = opens(letters, "reader")
    send(board, "upload", [data := game.engine.encode()], size=len(data))
    board = opens(letters, "reader", board._scene["code"])
    press(board, "Review the game")
    words = {"Ada": "CAT", "Cog": "DOG", "Cy": "BED"}
    for name, word in words.items():
        found = reviewed(board, name)
        played = " ".join(it["played"] for it in found["dearest"] + found["others"])
        assert [it for it in words.values() if it in played] == [word]
        assert found["summary"].startswith(name)


def test_a_word_is_its_spellers_though_it_is_judged_after_they_left(store):
    table = Table(store, letters.Game(2, 0, position=START, rules=letters.Rules(judge="challenge")))
    table.play("Ada", "CAT")
    table.give_to_bot()
    table.play("Bo", "pass")
    assert spellers(table.game) == ["Ada spells CAT"]
    assert controller(Replay(table.game, move=-1))["receipt"]["title"] == "Ada’s word"


def test_after_an_undo_the_new_moves_are_the_new_players(store):
    table = Table(store, letters.Game(2, 0, position=START))
    table.spell("Ada", "CAT")
    table.give_to_bot()
    sync = reopened(store, table.code, "Bo")
    sync.game.timeline.rewind(0)
    sync.record()
    table.spell("Bo", "DOG")
    assert spellers(table.game) == ["Cog spells DOG"]


def test_nobody_undoes_what_an_earlier_holder_of_their_seat_did(store):
    table = Table(store, letters.Game(2, 0, position=START))
    table.spell("Ada", "CAT")
    table.free()
    cy = opens(letters, "cy", table.code)
    assert not send(cy, "join", name="Cy")["undo"]["on"]


def test_in_castles_too_the_log_names_the_builder(store):
    table = Table(store, castles.Game(2, seed=1))

    def until_built(count):
        while sum(isinstance(move, castles.Build) for move in table.game.moves) < count:
            advance(reopened(store, table.code, ("Ada", "Bo")[table.game.to_move]))

    until_built(2)
    before = list(map(str, table.game.log))
    title = controller(Replay(table.game, move=-1))["receipt"]["title"]
    table.give_to_bot(0)
    table.give_to_bot(1)
    assert controller(Replay(table.game, move=-1))["receipt"]["title"] == title
    until_built(4)
    told = list(map(str, table.game.log))
    assert told[: len(before)] == before
    later = " ".join(told[len(before) :])
    assert ("Cog" in later, "Ada" in later, "Bo " in later) == (True, False, False)


def test_a_pupil_who_comes_back_has_their_own_words_only(store):
    table = Table(store, letters.Game(2, 0, position=START))
    table.give_to_bot()
    table.spell("Bo", "DOG")
    table.free()
    table.sit("ADA")
    table.play("Bo", "pass")
    table.spell("ADA", "CAT")
    assert spellers(table.game) == ["Cog spells DOG", "Ada spells CAT"]


def test_a_newcomer_cannot_pass_for_the_bot_whose_seat_they_take(store):
    table = Table(store, letters.Game(2))
    table.give_to_bot(1)
    table.free()
    with pytest.raises(TableError, match="called cog already"):
        table.sit("cog")


def test_version_1_cannot_tell_when_a_bot_took_a_seat_and_says_so(tmp_path):
    script = (FIXTURES / "tables-v1.sql").read_text(encoding="utf-8")
    pupil = '{"name": "\\u5c0f\\u660e", "bot": "", "device": "\\u5c0f\\u660e"}'
    bot = '{"name": "Bo", "bot": "greedy", "device": "", "reserved": true}'
    run_sql(tmp_path / "data", script.replace(pupil, bot))
    store = SqliteStore(tmp_path / "data")
    sync = reopened(store, "TBLFRS")
    sync.change(lambda table: seats.give_to_bot(table, "teacher", 0, ["Cog"]))
    advance(sync, 4)
    told = [line.split(" spells")[0] for line in spellers(reopened(store, "TBLFRS").game)]
    store.close()
    assert told[:4] == ["Ada", "Bo or a bot", "Ada", "Bot 2"]


def test_version_2_of_a_save_and_of_a_browsers_table_open_whole():
    kept = {"BRWSRX": (FIXTURES / "table-v2.json").read_text(encoding="utf-8")}
    in_a_browser = reopened(in_browser(kept), "BRWSRX").game
    for game in (tycoonkit.load(FIXTURES / "game-v2.json"), in_a_browser):
        assert spellers(game) == ["Ada spells CAT", "Cog spells DOG", "Cy spells BED"]


@pytest.mark.parametrize(
    "handovers", [7, [[0, 2, "A"]], [[-1, 0, "A"]], [[0, 0, ""]], [[2, 0, "A"], [1, 0, "B"]], [[0]]]
)
def test_a_save_with_impossible_handovers_is_damaged(handovers):
    document = json.loads((FIXTURES / "game-v2.json").read_bytes()) | {"handovers": handovers}
    with pytest.raises(BadFile, match="“handovers”"):
        saves.decode(json.dumps(document).encode())
