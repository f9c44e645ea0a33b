"""Trying other moves in a replay, the candidates beside it, and the two pages made of them."""

import asyncio
from dataclasses import replace

import pytest
from ipywidgets import HTML, Button, Dropdown, IntSlider

from tests.teach.test_analysis import Stones
from tests.widgets.notebooks import inside, run
from tests.widgets.pages import keys, press, send, tray, until
from tests.widgets.test_replay import both, finished
from tycoonkit import IllegalMove, castles, letters, teach
from tycoonkit.teach.costing import Costing
from tycoonkit.widgets import Candidates, Replay, Sandbox, WordInput
from tycoonkit.widgets.teaching import candidates as candidates_module


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(candidates_module, "_REST_SECONDS", 0)
    monkeypatch.setattr(candidates_module, "_BREAK_SECONDS", 0)


def last_turn():
    """Bo has the game's last word. JAM pays 1, and JUMBLES 6 and a stock."""
    position = letters.Position(hands=["", "JUMBLES"], pool="AFW", turn=1)
    rules = letters.Rules(round_limit=1)
    return letters.Game(["Ada", "Bo"], seed=0, position=position, rules=rules)


def recorded():
    game = last_turn()
    game.play("JAM")
    return game


async def listed(candidates):
    await until(lambda: not candidates._scene["working"])
    assert not candidates._scene["notice"], candidates._scene["notice"]
    return candidates._scene["rows"]


def test_another_move_starts_a_line_and_leaves_the_game_alone():
    game = recorded()
    replay = Replay(game, playable=True)
    keys(replay, "JUMBLES")
    scene = press(replay, "Play JUMBLES")
    assert scene["variation"]["text"] == "Your line, after move 0"
    assert (replay.move, replay.position.scores, replay.played) == (1, (0, 7), None)
    press(replay, "Previous move")
    assert replay.played.words == ("JUMBLES",)
    press(replay, "Next move")
    assert not press(replay, "Back to the game")["variation"]["leave"]
    assert (replay.move, replay.played.words) == (0, ("JAM",))
    assert replay.game is game
    assert game.moves == recorded().moves


@both
def test_the_recorded_move_starts_no_line(module):
    game = finished(module)
    replay = Replay(game, playable=True)
    for move in game.moves:
        replay.proposed = move
        assert not replay._scene["notice"]
        replay.play(move)
        assert not replay._scene["variation"]["leave"]
    assert (replay.position.scores, replay.proposed) == (game.scores, None)


def test_back_to_the_game_goes_to_where_the_line_began():
    game = finished(castles)
    replay = Replay(game, move=3, playable=True)
    replay.play("take")
    replay.play("take")
    assert replay._scene["count"] == "Move 5 of 5"
    assert press(replay, "Back to the game")["count"] == f"Move 3 of {len(game.moves)}"


def test_a_proposed_move_is_set_out_and_not_made():
    replay = Replay(recorded(), playable=True)
    position = replay.position
    replay.proposed = "BLUES"
    assert (tray(replay), replay.position) == (["B L U E S"], position)
    with pytest.raises(IllegalMove):
        replay.proposed = "QUIZ"
    replay.proposed = None
    assert tray(replay) == [""]


def test_a_bad_file_loses_neither_the_game_nor_the_line():
    replay = Replay(recorded(), playable=True)
    replay.play("BLUES")
    game, position, whole = replay.game, replay.position, recorded().engine.encode()
    for data in (b"", b"junk", whole[:-30], finished(castles).engine.encode()):
        scene = send(replay, "upload", [data], size=len(data))
        assert "details" not in scene["notice"]
        assert (replay.game, replay.position) == (game, position)
    assert not send(replay, "upload", [whole], size=len(whole))["variation"]["leave"]
    assert replay.game is not game


def test_a_refusal_goes_when_another_game_is_set():
    replay = Replay(recorded(), playable=True)
    assert send(replay, "upload", [b"junk"], size=4)["notice"]
    replay.game = last_turn()
    assert not replay._scene["notice"]


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="letter-tycoon"):
        Replay(letters).game = finished(castles)
    with pytest.raises(TypeError, match="playable=True"):
        Replay(recorded()).play("BLUES")
    with pytest.raises(TypeError, match="Give a game"):
        Candidates("CAT")


def test_the_candidates_are_those_of_the_analysis():
    async def look():
        candidates = Candidates(last_turn(), played="JAM")
        rows = await listed(candidates)
        expected = teach.candidates(last_turn(), "JAM")
        assert [row["name"] for row in rows] == [str(each.name) for each in expected]
        assert (rows[0]["verdict"], rows[0]["value"]) == ("Best", "0")
        assert [row["played"] for row in rows].count("Move played") == 1
        assert rows[-1]["played"]
        assert rows[-1]["mistake"]
        [decision] = teach.analyse(recorded(), 1).decisions
        assert rows[-1]["value"] == f"−{decision.loss:.1f}"
        assert candidates._scene["reason"] == str(decision.reason)
        send(candidates, "choose", at=0)
        assert candidates.value == decision.best
        mistake = next(row["name"] for row in rows if row["mistake"])
        assert candidates._scene["reason"].startswith(f"Why not {mistake}? ")
        send(candidates, "choose", at=0)
        assert candidates.value is None

    asyncio.run(look())


def test_both_serve_a_game_of_ones_own():
    """Of ten stones, only taking two leaves a multiple of four."""

    async def look():
        replay = Replay(Stones(2, seed=0), playable=True)
        candidates = Candidates(replay.position)
        candidates.on_play(replay.play)
        send(candidates, **(await listed(candidates))[0]["choose"])
        press(candidates, "Play this move")
        assert replay.position.state.more == 8

    asyncio.run(look())


def test_no_work_is_done_on_positions_that_are_stepped_past_or_hidden(monkeypatch):
    begun = []

    def counted(game):
        begun.append(len(game.moves))
        return Costing(game)

    monkeypatch.setattr(candidates_module, "Costing", counted)

    async def step():
        game, candidates = finished(letters), Candidates()
        for at in range(4):
            candidates.position = game.engine.game_after(at)
        rows = await listed(candidates)
        press(candidates, "Hide")
        candidates.position = game.engine.game_after(0)
        assert not await listed(candidates)
        candidates.position = game.engine.game_after(3)
        press(candidates, "Show")
        assert await listed(candidates) == rows
        assert begun == [3]
        candidates.position = game
        assert candidates._scene["status"] == "The game is over."

    asyncio.run(step())


@pytest.mark.parametrize("name", ["letters", "castles"])
def test_on_the_page_a_candidate_is_shown_and_then_played(name):
    async def use():
        page, _ = run(f"{name}-analysis")
        replay, candidates = page["replay"], page["candidates"]
        rows, start = await listed(candidates), replay.move
        send(candidates, **next(row["choose"] for row in rows if not row["played"]))
        move = replay.proposed
        press(candidates, "Play this move")
        assert replay.position.moves == (*page["sample"].moves[:start], move)
        assert (candidates.position, candidates.value) == (replay.position, None)
        page["begin"].click()
        click(page, "Analyse this position")
        assert replay.position.moves == ()
        assert await listed(candidates)
        click(page, "Back to the sample game")
        assert replay.game.moves == page["sample"].moves

    asyncio.run(use())


def click(page, label):
    """Press a button of the form, and return its refusal."""
    [button] = [it for it in inside(page["form"], Button) if it.description == label]
    button.click()
    return inside(page["form"], HTML)[0].value


def test_a_letters_position_is_set_or_refused():
    page, _ = run("letters-analysis")
    page["begin"].click()
    replay, [hand, _] = page["replay"], inside(page["form"], WordInput)
    hand.value = "QQQ"
    assert "The deck has too few cards for Q." in click(page, "Analyse this position")
    assert replay.game is page["sample"]
    hand.value, inside(page["form"], IntSlider)[0].value = "JUMBLES", 9
    assert not click(page, "Analyse this position")
    view = replay.position.view(0)
    assert (view.hand, view.pool, view.patents) == ("BEJLMSU", "GLO", "K")
    assert [each.money for each in view.holdings] == [9, 3]


@pytest.mark.parametrize("start", [castles.Castle.with_foyer, castles.Castle.with_barbican])
def test_a_sandbox_castle_becomes_a_position(start):
    page, _ = run("castles-analysis")
    page["begin"].click()
    castle, rooms = start(), castles.TileSet.default()
    salon = rooms["Lily Salon"]
    for room in (salon, replace(salon, name="Den", names={}), castles.HALLWAY):
        castle = castle.options(room)[0].castle
    larger = (built.castle for built in castle.options(rooms["Amber Snug"]))
    castle = next(built for it in larger for built in it.options(castles.PASSAGES[1])).castle
    inside(page["form"], Sandbox)[0].castle = castle
    assert not click(page, "Analyse this position")
    position = page["replay"].position
    view = position.view(0)
    assert (view.castle, view.market[-1].room.name) == (castle, "Cuckoo Parlour")
    assert teach.candidates(position)
    inside(page["form"], Dropdown)[1].value = "Cuckoo Parlour"
    assert "Cuckoo Parlour cannot be in that slot" in click(page, "Analyse this position")
