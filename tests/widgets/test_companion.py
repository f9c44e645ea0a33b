"""The table companion, driven by messages."""

import json
from pathlib import Path
from random import Random

import pytest

from tests.widgets.pages import press, receipt, send
from tests.widgets.shelves import hello
from tycoonkit import letters
from tycoonkit.letters.classroom.ledger import Ledger
from tycoonkit.letters.state import Holdings, Phase
from tycoonkit.letters.word import Word
from tycoonkit.widgets.letters.classroom.companion import TableCompanion

KEPT, PENDING = (
    (Path(__file__).parent.parent / "fixtures" / name).read_text(encoding="utf-8")
    for name in ("ledger-v1.json", "pending-turn-v1.json")
)


def opened(game=None, **drafts):
    """`shelf` is what the browser holds, and `kept` each game that it was given."""

    def remember(message):
        widget.shelf[message["remember"]] = message["value"]
        widget.kept += [message["value"]] * (message["remember"] == "game")

    widget = TableCompanion()
    widget.send, widget.kept, widget.shelf = remember, [], {"game": game, **drafts}
    stored = {key: value for key, value in widget.shelf.items() if value is not None}
    hello(widget, stored)
    return widget


def scoring(*holdings, judge="challenge"):
    widget = opened()
    send(widget, "start", names=["Ada", "Bo", "Cy"][: len(holdings) or 2], judge=judge)
    if holdings:
        widget._ledger.timeline.states[0] = widget._ledger.state._replace(holdings=holdings)
    return widget


def write(widget, word):
    return send(widget, "write", word=word)["turn"]


def scores(widget):
    return [player["score"] for player in widget._scene["players"]]


@pytest.mark.parametrize(
    ("word", "said", "rule"),
    [
        (" Ｃats ", "CATS is in the dictionary.", "word.dictionary"),
        ("at", "AT is too short: a word needs at least three letters.", "word.length"),
        ("london", "LONDON is a name or an abbreviation, and those", "word.dictionary"),
        ("blorf", "BLORF is not in the dictionary.", "word.dictionary"),
        ("don't", "A word cannot have an apostrophe or a hyphen.", "word.dictionary"),
        ("貓咪", "“貓咪” is not a word made of the letters A to Z.", "word.dictionary"),
        ("pizza", "The deck has too few cards for Z.", "word.cards"),
        ("countryside", "That takes 11 cards", "word.cards"),
        ("cat dog", "Spelling two words needs the V patent.", "power.v"),
    ],
)
def test_a_verdict_gives_its_reason_and_rule(word, said, rule):
    verdict = write(opened(), word)["verdicts"][-1]
    assert verdict["text"].startswith(said)
    assert (verdict["rule"], verdict["good"]) == (rule, "CATS" in said)


def test_pay_follows_the_patents_and_the_reading_of_y():
    widget = opened()
    assert receipt(write(widget, "tycoon"))[-1] == "It pays $4 1"
    assert receipt(send(widget, "type", letter="J")["turn"])[-1] == "It pays $8 2"
    press(widget, "Y (letter 2): whichever")
    assert receipt(press(widget, "Y (letter 2): a vowel")["turn"])[-1] == "It pays $4 1"


def test_letters_from_x_and_z_earn_no_royalty_and_cannot_be_bought():
    widget = scoring(Holdings(20, 0, "VXZ"), Holdings(0, 0, "O"), Holdings(0, 0, "AT"))
    write(widget, "books cat")
    press(widget, "X uses O twice")
    assert receipt(press(widget, "Z adds the S")["turn"])[-3:] == [
        "It pays $4",
        "Bo gets $1 from the bank for O.",
        "Cy gets $2 from the bank for A and T.",
    ]
    assert [offer["letter"] for offer in press(widget, "Pay $4")["turn"]["offers"]] == list("BCK")
    send(widget, "type", letter="C")
    assert press(widget, "Buy C for $3")["turn"]["prompt"] == "Bo, what is your word?"
    assert scores(widget) == [30, 8, 18]


@pytest.mark.parametrize(
    ("word", "result", "after"),
    [("tea", "stands", [2, 0, 2]), ("aet", "falls", [0, 0, 3]), ("aet", "stands", [2, 0, 2])],
)
def test_a_challenge_reveals_the_verdict_and_the_table_decides(word, result, after):
    widget = scoring(Holdings(), Holdings(), Holdings(3))
    assert write(widget, word)["verdicts"] == []
    assert press(widget, "Cy challenges")["turn"]["verdicts"][0]["good"] == (word == "tea")
    assert press(widget, f"The word {result}")["turn"]["seat"] == 1
    assert scores(widget) == after
    press(widget, "Undo")
    assert (scores(widget), widget._ledger.moves) == ([0, 0, 3], ())


def test_a_referee_judges_at_once():
    widget = scoring(judge="referee")
    assert not write(widget, "aet")["verdicts"][0]["good"]
    press(widget, "The table allows it: pay $1")
    assert scores(widget) == [1, 0]


def test_the_last_round_is_finished_and_patents_break_a_tie():
    widget = scoring(Holdings(5, 0, "AEHINO"), Holdings(50))
    write(widget, "cat")
    press(widget, "Pay $1")
    send(widget, "type", letter="C")
    assert press(widget, "Buy C")["round"] == "Last round"
    sheet = press(widget, "Discard instead")["sheet"]
    assert (sheet["title"], scores(widget)) == ("Ada wins", [50, 50])
    assert [remark["rule"] for remark in sheet["remarks"]] == ["end.tie"]
    assert press(widget, "Undo")["turn"]["seat"] == 1


def test_a_late_tap_is_not_the_next_players():
    widget = scoring()
    stamp = widget._scene["stamp"]
    for _ in range(2):
        send(widget, "discard", stamp=stamp)
    assert widget._scene["turn"]["seat"] == 1


@pytest.mark.parametrize("seats", [2, 5])
def test_the_ledger_agrees_with_a_game_of_bots(seats):
    game, rng = letters.Game(seats, seats, position=letters.Position()), Random(0)
    ledger = Ledger(game.players)
    while not game.over:
        phase = game.state.phase
        game.play(letters.BOTS["greedy"](game.view(game.to_move), rng))
        move = game.moves[-1]
        if isinstance(move, letters.Spell):
            ledger.settle(move.laid)
        elif phase != Phase.REFILL and not isinstance(move, letters.Swap):
            ledger.play(letters.Discard() if phase == Phase.ACT else move)
        assert ledger.state.holdings == game.state.holdings
    assert ledger.winners == Ledger.decode(ledger.encode()).winners == game.winners


def test_the_first_format_opens_and_play_goes_on():
    widget = opened(KEPT)
    assert (scores(widget), widget.kept) == ([6, 1], [])
    press(widget, "Discard instead")
    assert opened(widget.kept[-1])._scene["log"] == widget._scene["log"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "newer tycoonkit"),
        ({"moves": ["buy E"]}, "damaged"),
        ({"moves": ["spell CAT"]}, "middle of a challenge"),
        ({"players": ["Ada"]}, "2 to 5 players"),
        ({"rules": {"judge": []}}, "damaged"),
        (None, "cut short"),
    ],
)
def test_a_bad_stored_game_is_kept_until_a_new_one_starts(change, cause):
    widget = opened(json.dumps(json.loads(KEPT) | change) if change else KEPT[:60])
    write(widget, "cat")
    assert cause in widget._scene["trouble"]
    assert send(widget, "start", names=["Ada", "ada"], judge="referee")["notice"]
    assert widget.kept == []
    send(widget, "start", names=["", ""], judge="referee")
    assert json.loads(widget.kept[0])["players"] == ["Player 1", "Player 2"]


def test_what_is_half_typed_survives_a_reload_until_it_is_used():
    widget = opened()
    send(widget, "name", names=["Ada", "", "Cy"])
    send(widget, "type", letter="J")
    checked = write(widget, "quiz")
    widget = opened(**widget.shelf)
    assert widget._scene["turn"] == checked
    assert widget._scene["seating"]["names"] == ["Ada", "", "Cy"]
    send(widget, "start", names=["Ada", "Bo"], judge="referee")
    write(widget, "cat")
    widget = opened(**widget.shelf)
    press(widget, "Pay $1")
    widget = opened(**widget.shelf)
    assert (scores(widget), widget._scene["turn"]["field"]["value"]) == ([1, 0], "")
    assert press(widget, "New game")["seating"]["names"] == ["Ada", "Bo"]


def owning(patents, rival=""):
    """A stored game in which Ada is to move, having bought these patents with her words."""
    ledger = Ledger(["Ada", "Bo"], letters.Rules(judge="challenge"))
    for buyer, letter in [*((0, it) for it in patents), *((1, it) for it in rival)]:
        for seat in (0, 1):
            ledger.settle([Word.plain(letter + "EERIEST")])
            ledger.play(letters.Buy(letter) if seat == buyer else letters.Pass())
    return ledger.encode().decode()


def reloaded(widget):
    """The page again, which must show what it showed."""
    again = opened(**widget.shelf)
    assert again._scene | {"stamp": 0} == widget._scene | {"stamp": 0}
    return again


def test_marks_and_the_challenger_outlast_a_reload_and_a_second_word():
    widget = opened(owning("JVXZ", rival="OS"))
    write(widget, "books")
    press(widget, "X uses O twice")
    press(widget, "Z adds the S")
    for typed in ("books ", "books 貓", "books guy"):
        write(widget, typed)
    press(widget, "Y (letter 3): whichever")
    press(widget, "Y (letter 3): a vowel")
    assert receipt(reloaded(widget)._scene["turn"])[-2:] == [
        "It pays $4",
        "Bo gets $1 from the bank for O.",
    ]
    press(widget, "Bo challenges")
    assert widget.shelf["pending"] == PENDING
    widget = reloaded(widget)
    press(widget, "The word stands")
    assert "spell BO[O]K+S GUY:c" in widget.kept[-1]
    send(widget, "type", letter="K")
    press(reloaded(widget), "Buy K")


def test_marks_outlast_a_reload_with_no_score_kept_and_go_with_their_patent():
    widget = opened(word="books", patents="XZ")
    press(widget, "X uses O twice")
    press(widget, "Z adds the S")
    widget = reloaded(widget)
    [word] = send(widget, "type", letter="Z")["turn"]["words"]
    assert [(it["label"], it["style"]) for it in word["marks"]] == [("X uses O twice", "pressed")]


def test_the_form_for_a_new_game_outlasts_a_reload():
    widget = opened(KEPT)
    press(widget, "New game")
    send(widget, "judge", judge="referee")
    assert reloaded(widget)._scene["seating"]["judge"] == "referee"


@pytest.mark.parametrize(
    "pending", [PENDING, PENDING[:40], PENDING.replace(': 1,\n "p', ': 9,\n "p')]
)
def test_marks_for_another_word_or_damaged_ones_mark_nothing(pending):
    turn = opened(owning("XZ"), word="looks", pending=pending)._scene["turn"]
    assert [mark["style"] for mark in turn["words"][0]["marks"]] == ["", ""]
