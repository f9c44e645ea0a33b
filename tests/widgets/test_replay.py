"""A replay, for both games."""

import asyncio
from functools import cache
from random import Random

import pytest

from tests.widgets.pages import press, send, until
from tycoonkit import BadFile, castles, letters
from tycoonkit.widgets import Replay
from tycoonkit.widgets.board.replaying import MOVER, SPECTATOR

both = pytest.mark.parametrize("module", [letters, castles], ids=["letters", "castles"])


@cache
def finished(module):
    game, rng = module.Game(["Ada", "Bo"], seed=3, rules=module.Rules(round_limit=3)), Random(0)
    while not game.over:
        game.play(module.BOTS["greedy"](game.view(game.to_move), rng))
    return game


@both
def test_each_step_shows_the_move_and_the_game_so_far(module):
    game = finished(module)
    replay, again = Replay(game), module.Game(game.players, seed=3, rules=game.rules)
    assert not replay._scene["controls"]["back"]["on"]
    for move in game.moves:
        mover, known = again.to_move, len(again.log)
        again.play(move)
        scene, log = press(replay, "Next move"), [str(line.sentence) for line in again.log]
        assert (scene["move"]["seat"], scene["move"]["notation"]) == (mover, str(move))
        assert [line["text"] for line in scene["move"]["lines"]] == log[known:]
        assert [line["text"] for line in scene["log"]] == log
        assert tuple(player["score"] for player in scene["players"]) == again.scores
        assert bool(scene["sheet"]) == again.over
    last = len(game.moves)
    assert send(replay, "step", by=1)["count"] == f"Move {last} of {last}"
    assert press(replay, "Previous move")["at"] == last - 1
    assert press(replay, "First move")["at"] == send(replay, "seek", at=-5)["at"] == 0
    assert press(replay, "Last move")["at"] == Replay(game, move=-1)._scene["at"] == last


@both
def test_the_game_and_its_replay_leave_each_other_alone(module):
    game = finished(module).engine.game_after(4)
    saved, replay = game.engine.encode(), Replay(game, move=2)
    send(replay, "play", move=str(game.moves[2]))
    send(replay, "overrule", word="zzz", allowed=True)
    assert game.engine.encode() == saved
    game.undo()
    assert press(replay, "Last move")["move"]["notation"] == str(finished(module).moves[3])


def test_each_point_of_view_has_its_own_hand():
    game = finished(letters).engine.game_after(0)
    replay = Replay(game)
    for viewpoint, seat in ((0, 0), (1, 1), (MOVER, game.to_move), (SPECTATOR, None)):
        hand = send(replay, "viewpoint", at=viewpoint)["position"]["hand"]
        assert "".join(card["letter"] for card in hand) == game.view(seat).hand


def test_only_the_keeper_sees_which_cards_were_kept():
    replay = Replay(finished(castles), move=1)
    seen = [
        send(replay, "viewpoint", at=viewpoint)["move"]["notation"]
        for viewpoint in (0, 1, SPECTATOR)
    ]
    assert seen == [str(finished(castles).moves[0]), None, None]


@both
def test_it_plays_by_itself_until_paused_or_over(module):
    async def watch():
        replay = Replay(finished(module), pace=0)
        press(replay, "Autoplay")
        await until(lambda: replay._scene["at"] >= 2)
        paused_at = press(replay, "Pause")["at"]
        for _ in range(20):
            await asyncio.sleep(0)
        assert replay._scene["at"] == paused_at
        press(replay, "Autoplay")
        await until(lambda: replay._scene["sheet"])
        assert press(replay, "Autoplay")["at"] == 0
        replay.close()

    asyncio.run(watch())


@both
def test_it_opens_a_path_or_an_upload(module, tmp_path):
    game, path = finished(module), tmp_path / "game.json"
    game.save(path)
    assert Replay(path)._scene["last"] == Replay(str(path))._scene["last"] == len(game.moves)
    replay, other = Replay(module), finished(castles if module is letters else letters)
    assert "position" not in replay._scene

    def upload(data):
        return send(replay, "upload", [data], size=len(data))

    assert upload(path.read_bytes())["last"] == len(game.moves)
    title = "Castles of Mad King Ludwig" if module is letters else "Letter Tycoon"
    assert f"another game: {title}" in upload(other.engine.encode())["notice"]["text"]
    assert upload(b"junk")["notice"]
    assert replay._scene["last"] == len(game.moves)


def test_bad_arguments_are_named(tmp_path):
    (tmp_path / "junk.json").write_text("junk")
    with pytest.raises(BadFile):
        Replay(tmp_path / "junk.json")
    with pytest.raises(TypeError, match="Give Replay a game"):
        Replay(7)
    with pytest.raises(ValueError, match="no move 999"):
        Replay(finished(letters), move=999)
