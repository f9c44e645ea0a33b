import json
import os
from pathlib import Path

import pytest

import tycoonkit
from tycoonkit import BadFile, letters
from tycoonkit.words import Lexicon

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def saved(tmp_path):
    game = letters.Game(["Ada", "小明"], seed=7)
    game.play(game.view(game.to_move).best_plays(1)[0].move)
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"


def rewrite(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))
    return path


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"\x89PNG\r\n\x00\xff", "not a saved game"),
        (b"[1, 2]", "not a saved game"),
        (b'{"cells": []}', "not a saved game"),
        (b"[" * 100_000, "not a saved game"),
        (b'{"format": "tycoonkit-game", "vers', "cut short"),
        (b" " * 16_000_001, "at most 16 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_save_is_refused(tmp_path, content, cause):
    (tmp_path / "bad").write_bytes(content)
    with pytest.raises(BadFile, match=cause):
        tycoonkit.load(tmp_path / "bad")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 4}, "newer tycoonkit"),
        ({"interventions": [-1, []]}, "interventions"),
        ({"version": 0}, "“version”"),
        ({"game": "chess"}, "not installed: “chess”"),
        ({"players": ["Ada"]}, "2 to 5 players"),
        ({"seed": 8}, "move 1"),
        ({"moves": ["pass", "buy E"]}, "move 2, “buy E”, is not legal"),
        ({"moves": ["pass"] * 50_001}, "more than 50000 moves"),
        ({"bots": []}, "differ in length"),
    ],
)
def test_a_damaged_save_names_the_cause(saved, changes, cause):
    with pytest.raises(BadFile, match=cause):
        tycoonkit.load(rewrite(saved, lambda document: document.update(changes)))


def paths(node, path=()):
    children = node.items() if isinstance(node, dict) else ()
    for key, child in enumerate(node) if isinstance(node, list) else children:
        yield (*path, key)
        yield from paths(child, (*path, key))


def test_a_value_of_the_wrong_type_anywhere_is_a_bad_file(saved):
    original = saved.read_bytes()
    for *parents, key in paths(json.loads(original)):
        for wrong in (None, 1.5, [[]], {"x": []}):

            def spoil(document, parents=parents, key=key, wrong=wrong):
                for parent in parents:
                    document = document[parent]
                document[key] = wrong

            saved.write_bytes(original)
            with pytest.raises(BadFile):
                tycoonkit.load(rewrite(saved, spoil))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_notepad_rewrote_still_opens(saved, encoding):
    saved.write_text(saved.read_text("utf-8"), encoding, newline="\r\n")
    assert tycoonkit.load(saved).players == ("Ada", "小明")


def test_a_save_does_not_depend_on_the_word_list(saved):
    state = tycoonkit.load(saved).state
    other_list = Lexicon(["zzz"]).to_data()
    rewrite(saved, lambda document: document["setup"].update(lexicon=other_list))
    assert tycoonkit.load(saved).state == state


def test_a_failed_save_leaves_the_old_file_and_no_litter(saved, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        letters.Game(3).save(saved)
    assert (saved.read_bytes(), list(saved.parent.iterdir())) == (before, [saved])


def test_a_save_that_cannot_begin_names_the_file_that_was_asked_for(saved):
    with pytest.raises(OSError, match=r"inner\.json"):
        letters.Game(3).save(saved / "inner.json")


def test_format_3_ends_with_the_round_that_a_teacher_called():
    game = tycoonkit.load(FIXTURES / "game-v3-interventions.json")
    assert (game.over, game.state.round, game.rules.round_limit) == (True, 2, 100)
    assert game.timeline.interventions.timed_out == (1,)


def test_format_1_opens_whole():
    game = tycoonkit.load(FIXTURES / "game-v1.json")
    assert game.players == ("Ada", "小明")
    assert game.rules == letters.Rules(
        judge="challenge", doubling="add", vocabulary="familiar", round_limit=12
    )
    assert sorted(game.lexicon) == ["cat", "dog"]
    assert game.timeline.bot_names == {1: "expert"}
    assert [str(move) for move in game.moves] == [
        "spell FOBS(T)",
        "challenge",
        "discard S",
        "allow COURSE",
        "spell COUR(S)E",
        "challenge",
        "buy C",
        "discard U",
    ]
    assert game.scores == (4 + 1 + 1, 0)
