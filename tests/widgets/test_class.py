"""What a teacher does to an open class, and what its pupils then see."""

import asyncio
import csv
import io
import time
from urllib.parse import urlsplit

import pytest
from ipywidgets import dlink

from tests.tables.test_stores import FIXTURES, run_sql
from tests.widgets import visitors
from tests.widgets.pages import press, send
from tests.widgets.shelves import hello
from tests.widgets.test_shared import SHORT, joins, names, open_class
from tests.widgets.visitors import arrive, finish, look, notice, opens, pair
from tycoonkit import castles, letters
from tycoonkit.core import environment
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.widgets import Classroom, MyGames, WordListInput
from tycoonkit.widgets.framework.settings import SETTINGS
from tycoonkit.widgets.multiplayer import own_machine
from tycoonkit.words import Lexicon

pytestmark = pytest.mark.usefixtures("web_app")


def seated(teacher, *pupils):
    pages = [joins(teacher, name) for name in pupils]
    look(teacher, *pages)
    return pages


def remarks(teacher):
    look(teacher)
    return [remark["text"] for remark in teacher._scene["remarks"]]


def titles(teacher):
    return [table["title"] for table in teacher._scene["tables"]]


def give(words, typed):
    send(words, "piece", [typed.encode()], at=0)
    send(words, "read", size=len(typed), pasted=True)
    send(words, "inflections", on=False)
    send(words, "accept")


def linked(teacher):
    words = WordListInput()
    words.arguments = teacher.arguments
    dlink((words, "arguments"), (teacher, "arguments"))
    return words


def test_a_newcomer_takes_a_freed_seat_under_their_own_name():
    teacher = open_class(pupils=2)
    code = seated(teacher, "Ada", "Bo")[0]._scene["code"]
    send(teacher, "free", table=code, at=1)
    assert joins(teacher, "Cy").game.players == ("Ada", "Cy")


def test_a_newcomer_can_pick_a_freed_seat_though_others_are_open():
    teacher = open_class()
    code = seated(teacher, "Ada", "Bo")[0]._scene["code"]
    send(teacher, "free", table=code, at=1)
    cy = opens(letters, "cy", teacher._scene["code"])
    [_, sit_here] = cy._scene["tables"][0]["actions"]
    assert send(cy, **sit_here["command"], name="Cy")["me"] == [1]


def test_a_game_keeps_its_title_in_the_report_as_others_are_added():
    def games_of(player):
        press(teacher, "Download it as CSV")
        _, *rows = csv.reader(io.StringIO(teacher.sent[-1][1].decode("utf-8-sig")))
        return {row[0] for row in rows if row[2] in player}

    teacher = open_class(rules=SHORT)
    assert notice(send(teacher, "report", form="csv")) == "No game has begun yet."
    ada, bo, cy, di = seated(teacher, "Ada", "Bo", "Cy", "Di")
    finish(ada, bo)
    finish(cy, di)
    assert games_of({"Cy", "Di"}) == {"Table 2, game 1"}
    for page in (ada, bo):
        send(page, "again")
    finish(ada, bo)
    assert games_of({"Cy", "Di"}) == {"Table 2, game 1"}
    assert games_of({"Ada", "Bo"}) == {"Table 1, game 1", "Table 1, game 2"}
    store = teacher._visit.store
    store.remove(store.find(teacher._scene["code"])[0].code, teacher._visit.device)
    assert games_of({"Ada", "Bo"}) == {"Table 1, game 2"}


def test_version_1_numbers_a_tables_games_in_the_order_they_were_laid(tmp_path):
    script = (FIXTURES / "tables-v1.sql").read_text(encoding="utf-8")
    run_sql(tmp_path / "data", script.replace('"number": 2,', '"number": 1,'))
    games = opens(letters, "ada")._visit.store.find("CLSSRM")
    assert [(it.number, it.game_number) for it in games] == [(1, 1), (1, 2)]


def test_the_home_page_leaves_the_language_of_a_shared_table_to_the_server(monkeypatch):
    monkeypatch.setenv(environment.SERVED, "1")
    teacher = open_class()
    [ada] = seated(teacher, "Ada")
    home = arrive(MyGames(), "Ada")
    send(home, "join", code=teacher._scene["code"])
    assert home.sent == [({"go": f"/{teacher._scene['code']}"},)]
    assert home._scene["games"][0]["href"] == f"/{ada._scene['tables'][0]['key']}"


def test_a_new_list_goes_to_every_game_that_has_not_begun():
    teacher = open_class(rules=SHORT, targets=Lexicon(["goose"]))
    words = linked(teacher)
    ada, bo, cy = seated(teacher, "Ada", "Bo", "Cy")
    words.arguments = words.arguments | {"targets": Lexicon(["river"])}
    assert remarks(teacher) == [
        "The words or rules have changed. Table 1 keeps the old ones until its next game."
    ]
    press(teacher, "Add a table")
    di, _, flo = seated(teacher, "Di", "Ed", "Flo")
    look(cy)
    assert [list(it.game.targets) for it in (ada, cy, di, flo)] == [["goose"], *[["river"]] * 3]
    assert cy.game.seed != flo.game.seed
    finish(ada, bo)
    press(ada, "Play again")
    assert (list(ada.game.targets), ada.game.rules, remarks(teacher)) == (["river"], SHORT, [])


def test_a_new_list_keeps_the_house_rules_even_while_the_teacher_watches_a_table():
    teacher = arrive(Classroom(letters, page="play"), "teacher")
    words = linked(teacher)
    give(words, "goose")
    send(teacher, "open_class", pupils=6, seats=2, bot="greedy", choices=[1, 3, 0, 0, 3])
    code = teacher._scene["code"]
    seated(teacher, "Ada", "Bo")
    give(words, "river")
    press(teacher, "Watch")
    assert list(teacher.arguments["targets"]) == ["river"]
    send(words, "vocabulary", level="basic")
    send(teacher, "seats")
    game = seated(teacher, "Cy", "Di")[1].game
    house = {"judge": "challenge", "round_limit": 3, "deal_targets": True, "target_bonus": 2}
    assert game.rules == letters.Rules(**house, vocabulary="basic")
    assert (list(game.targets), teacher._scene["code"]) == (["river"], code)
    press(words, "Stop using this list")
    assert not seated(teacher, "Ed", "Flo")[1].game.targets


def test_in_castles_the_rules_follow_the_trait():
    teacher = arrive(Classroom(castles, page="play"), "teacher")
    choices = [option["chosen"] for option in teacher._scene["setUp"]["options"]]
    send(teacher, "open_class", pupils=1, seats=1, bot="random", choices=choices)
    teacher.arguments = {"rules": castles.Rules(moats=True)}
    ada = opens(castles, "ada", teacher._scene["code"])
    send(ada, "join", name="Ada")
    assert ada.game.rules.moats


@pytest.mark.parametrize("remembered", ["goose", "river"])
def test_a_list_that_the_browser_remembers_changes_no_class_unasked(remembered):
    def kept(word):
        return ClassList(Lexicon([word]), inflections=False)

    code = open_class(**kept("goose").arguments())._scene["code"]
    teacher = arrive(Classroom(letters), "teacher", code)
    stored = {"list": kept(remembered).encode().decode()}
    hello(linked(teacher), stored)
    assert any("other words" in it for it in remarks(teacher)) == (remembered == "river")
    assert list(seated(teacher, "Ada", "Bo")[1].game.targets) == ["goose"]
    if remembered == "river":
        press(teacher, "Give it this page’s words")
    assert list(seated(teacher, "Cy", "Di")[1].game.targets) == [remembered]
    assert not any("other words" in it for it in remarks(teacher))


def test_a_pupil_on_the_teachers_page_cannot_change_the_words():
    teacher = open_class(targets=Lexicon(["goose"]))
    pupil = arrive(Classroom(letters), "pupil", teacher._scene["code"])
    give(linked(pupil), "river")
    send(pupil, "use_words")
    assert list(seated(teacher, "Ada", "Bo")[1].game.targets) == ["goose"]


def test_a_command_sent_twice_opens_one_class_and_adds_one_table():
    teacher = arrive(Classroom(letters), "teacher")
    form = {"pupils": 2, "seats": 2, "bot": "greedy", "choices": [0, 3, 0, 0, 0]}
    stamp = teacher._scene["stamp"]
    first, second = (send(teacher, "open_class", **form, stamp=stamp) for _ in range(2))
    assert (first["code"], second["notice"]) == (second["code"], None)
    command = teacher._scene["actions"][0]["command"]
    for _ in range(2):
        assert not send(teacher, **command)["notice"]
    assert titles(teacher) == ["Table 1", "Table 2"]


def test_only_the_teacher_removes_a_table_and_only_a_spare_one():
    teacher = open_class(pupils=6)
    [ada] = seated(teacher, "Ada")
    first, second, _ = (table["key"] for table in teacher._scene["tables"])
    assert "Only the host" in notice(send(ada, "remove_table", table=second))
    assert "nobody at it" in notice(send(teacher, "remove_table", table=first))
    for _ in range(2):
        assert not send(teacher, "remove_table", table=second)["notice"]
    assert titles(teacher) == ["Table 1", "Table 3"]
    press(teacher, "Add a table")
    assert titles(teacher) == ["Table 1", "Table 2", "Table 3"]
    alone = open_class(pupils=2)
    assert notice(send(alone, "remove_table", table=alone._scene["tables"][0]["key"]))


def test_the_teacher_sees_who_waits_and_a_new_table_seats_them():
    teacher = open_class(pupils=2)
    *_, cy, _ = seated(teacher, "Ada", "Bo", "Cy", "Di")
    assert remarks(teacher) == [
        "Cy and Di are waiting for seats. Add a table, or free a bot’s seat."
    ]
    di = opens(letters, "Di", teacher._scene["code"])  # a reload
    assert di._scene["status"].startswith("Your teacher can see")
    press(teacher, "Add a table")
    look(cy, di, cy)
    assert (cy.game.players, cy._scene["notice"], remarks(teacher)) == (("Cy", "Di"), None, [])


def test_a_seat_freed_for_a_new_phone_goes_to_its_pupil_and_not_to_the_queue():
    teacher = open_class(pupils=2)
    ada, _, cy = seated(teacher, "Ada", "Bo", "Cy")
    phone = opens(letters, "new phone", teacher._scene["code"])
    send(phone, "join", name="Bo")
    assert remarks(teacher)[0] == "Bo is waiting for their seat at table 1. Free it with ⋯."
    send(teacher, "free", table=ada._scene["code"], at=1)
    look(cy, phone, teacher)
    assert (names(teacher), phone._scene["me"]) == ([["Ada", "Bo"]], [1])


def test_a_pupil_whose_page_has_gone_stops_waiting(monkeypatch):
    teacher = open_class(pupils=2)
    *_, cy, _ = seated(teacher, "Ada", "Bo", "Cy", "Di")
    later = time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    look(cy)
    assert remarks(teacher)[0].startswith("Cy is waiting")


def test_a_deleted_class_leaves_no_name_behind():
    teacher = open_class(pupils=2)
    seated(teacher, "Ada", "Bo", "Cy")
    send(teacher, "delete", name=teacher._scene["code"])
    assert (
        teacher._visit.store._rows("SELECT code FROM classes UNION SELECT name FROM waiting") == []
    )


@pytest.fixture
def at_localhost(monkeypatch):
    """Every page says that it is open on the server's computer, as one behind a proxy may."""
    monkeypatch.setattr(visitors, "SITE", "http://127.0.0.1:8866")


def prove(page, command, path=None, header=""):
    """Send a command, and then ask for its picture as a browser on this computer would."""

    async def converse():
        send(page, command)
        while not (picture := page._scene.get("planning", page._scene)["picture"]):
            await asyncio.sleep(0)
        address = urlsplit(picture)
        _, writer = await asyncio.open_connection(address.hostname, address.port)
        writer.write(f"GET {path or address.path} HTTP/1.1\r\n{header}\r\n".encode())
        await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()})
        writer.close()

    asyncio.run(converse())
    return page._scene


@pytest.mark.usefixtures("at_localhost")
def test_the_servers_computer_takes_back_a_class_with_all_its_games():
    before = open_class(rules=SHORT)
    ada, bo = seated(before, "Ada", "Bo")
    finish(ada, bo)
    press(ada, "Play again")
    code, teacher = before._scene["code"], arrive(Classroom(letters), "a new key")
    assert code not in str(send(teacher, "take_back", name=code))
    [lost] = prove(teacher, "find_lost")["planning"]["lost"]
    assert send(teacher, **lost["open"])["hosting"]
    press(teacher, "Download it as CSV")
    assert b"Table 1, game 1" in teacher.sent[0][1]
    assert "Only the host" in notice(send(before, "add_table"))
    assert arrive(Classroom(letters), "a new key")._scene["unfinished"][0]["code"] == code
    assert not arrive(Classroom(letters), "teacher")._scene["unfinished"]


@pytest.mark.usefixtures("at_localhost")
def test_it_takes_back_a_table_of_guests_too():
    host = opens(castles, "a new key", pair(castles)[0]._scene["code"])
    send(host, "seats")
    assert prove(host, "take_back")["hosting"]


@pytest.mark.usefixtures("at_localhost")
@pytest.mark.parametrize(
    "asking",
    [
        {"path": "/guess"},
        {"header": "X-Forwarded-For: 192.0.2.7\r\n"},
        {"header": "Via: 1.1 a\r\n"},
    ],
)
def test_a_page_that_only_says_it_is_local_takes_nothing(monkeypatch, asking):
    monkeypatch.setattr(own_machine, "PATIENCE_SECONDS", 0.2)
    scene = prove(opens(letters, "pupil", open_class()._scene["code"]), "take_back", **asking)
    assert (scene["hosting"], "Only a browser on the computer" in notice(scene)) == (False, True)


def test_a_phone_is_not_offered_the_class():
    code = open_class()._scene["code"]
    assert not opens(letters, "pupil", code)._scene["takeBack"]
    assert not arrive(Classroom(letters), "pupil")._scene["planning"]["findLost"]


def test_a_finished_class_is_listed_and_brings_its_marks_back():
    teacher = open_class(pupils=2, rules=SHORT)
    finish(*seated(teacher, "Ada", "Bo"))
    next_week = arrive(Classroom(letters), "teacher")
    [entry] = next_week._scene["unfinished"]
    send(next_week, **entry["open"])
    look(next_week)
    assert {mark.pupil for mark in next_week.marks} == {"Ada", "Bo"}


def test_a_class_offers_the_name_that_the_phone_last_gave():
    teacher = open_class()
    first = joins(teacher, "12 Amy")
    kept = {it["remember"]: it["value"] for it, *_ in first.sent if it.get("shelf") == SETTINGS}
    assert kept == {"pupil": "12 Amy"}  # as an assignment keeps it
    later = opens(letters, "12 Amy", open_class()._scene["code"])
    send(later, "hello", shelves={SETTINGS: kept})
    assert later._scene["joining"]["name"] == "12 Amy"
