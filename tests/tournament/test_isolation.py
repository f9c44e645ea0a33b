"""Whatever a bot does, it is a fault with a cause, and the next game begins as usual."""

import sys
import textwrap

import pytest

from tests.tournament.games import Bids, bidding, write
from tycoonkit import castles, letters
from tycoonkit.core.tournament import faults
from tycoonkit.core.tournament.entries import entry_of, read_folder
from tycoonkit.core.tournament.faults import BotFault, Limits
from tycoonkit.core.tournament.isolation import IsolatedBot

AMPLE = Limits(seconds=20, memory=200)


def isolated(folder, code, limits=AMPLE, **helpers):
    [entry] = read_folder(write(folder, ada=textwrap.dedent(code), **helpers))
    return IsolatedBot(entry, limits)


def fault_of(act, *arguments):
    with pytest.raises(BotFault) as raised:
        act(*arguments)
    return raised.value.fault


@pytest.mark.parametrize(
    ("line", "kind", "cause", "has_line"),
    [
        ("1 / 0", "error", "ZeroDivisionError: division by zero", True),
        ("raise KeyboardInterrupt", "error", "KeyboardInterrupt", True),
        ("raise ValueError('\\ud800' * 10**6)", "error", "ValueError: ???", True),
        ("bot(view, rng)", "error", "RecursionError", True),
        ("input()", "error", "nobody is typing", True),
        ("sys.exit(0)", "exit", "It called exit().", True),
        ("os._exit(0)", "exit", "exit code 0", False),
        ("ctypes.memmove(0, b'x', 1); os.abort()", "exit", "Its process ended", True),
        ("while True: pass", "time", "more than 0.3 s", True),
        ("time.sleep(999)", "time", "more than 0.3 s", True),
        ("while True: print('x' * 999); os.write(1, b'{}\\n')", "time", "more than 0.3 s", True),
        ("9**9**9", "time", "more than 0.3 s", False),
        ("kept = b'x' * 300_000_000; time.sleep(999)", "memory", "more than 200 MB", False),
        ("return None", "illegal", "returned None", False),
        ("return 'ten'", "illegal", "“ten” is not a legal move", False),
        ("return (each for each in ())", "illegal", "is not a legal move", False),
    ],
)
def test_a_fault_has_its_cause_and_spoils_no_later_game(tmp_path, line, kind, cause, has_line):
    code = f"""
        import ctypes, os, sys, time
        def bot(view, rng):
            if view.seat == 0:
                {line}
            return 7
    """
    game = Bids(seed=0)
    with isolated(tmp_path, code, Limits(0.3, 200) if kind == "time" else AMPLE) as bot:
        bot.load()
        fault = fault_of(bot.play, game, 0)
        game.play(1)
        bot.load()
        bot.play(game, 0)
    assert (fault.kind, game.moves) == (kind, (1, 7))
    assert cause in fault.cause
    assert len(fault.cause) + len(fault.traceback) < 5000
    assert not has_line or 'ada.py", line 5' in fault.traceback


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def bot(:", "SyntaxError"),
        ("", "does not define bot"),
        ("bot = 3", "of type int"),
        ("def bot(view): pass", "two arguments"),
        ("import sys; sys.exit()", "exit()"),
        ("import no_such_library", "No module named 'no_such_library'"),
        ("import _endless", "It took more than 0.3 s."),
    ],
)
def test_a_file_that_cannot_be_loaded_says_why(tmp_path, monkeypatch, code, cause):
    monkeypatch.setattr(faults, "_LEAST_LOADING_SECONDS", 0)
    with isolated(tmp_path, code, Limits(0.3), _endless="while True: pass") as bot:
        fault = fault_of(bot.load)
    assert fault.kind == "load"
    assert cause in fault.cause


def test_imports_are_off_the_clock(tmp_path, monkeypatch):
    (library := tmp_path / "library").mkdir()
    monkeypatch.syspath_prepend(write(library, heavy="import time; time.sleep(0.8)"))
    code = "def bot(view, rng):\n    import heavy\n    return 1"
    with isolated(tmp_path, code, Limits(0.3)) as bot:
        bot.load()
        assert bot.ask(Bids(), 0) == "1"


@pytest.mark.skipif(sys.platform != "linux", reason="it crowds one core")
def test_waiting_for_a_core_is_off_the_clock(tmp_path):
    code = """
        import os, subprocess, sys, time
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
        def bot(view, rng):
            spin = [sys.executable, "-S", "-c", "while True: pass"]
            rivals = [subprocess.Popen(spin) for _ in range(5)]
            end = time.process_time() + 0.15
            while time.process_time() < end: pass
            return 1
    """
    with isolated(tmp_path, code, Limits(0.5)) as bot:
        bot.load()
        assert bot.ask(Bids(), 0) == "1"


def test_numpys_own_chance_is_seeded(tmp_path):
    code = "def bot(view, rng):\n    import numpy\n    return numpy.random.randint(10**9)"
    moves = []
    with isolated(tmp_path, code) as bot:
        for seed in (1, 1, 2):
            bot.load(seed)
            moves.append(bot.ask(Bids(), 0))
    assert moves[0] == moves[1] != moves[2]


def test_the_word_list_is_off_the_clock(tmp_path):
    code = """
        from tycoonkit.core import loading
        def bot(view, rng):
            loading.listeners.append((told := []).append)
            view.best_plays()
            return "pass" if True in told else None
    """
    with isolated(tmp_path, code) as bot:
        bot.load()
        assert bot.ask(letters.Game(seed=0), 0) == "pass"


def test_a_bots_process_holds_no_game_and_no_rivals_secret(tmp_path):
    code = """
        import gc, sys
        from tycoonkit.core.game import Game
        def bot(view, rng):
            frame, found = sys._getframe(), gc.get_objects()
            while frame := frame.f_back:
                found += frame.f_locals.values()
            found += gc.get_referents(*found)
            numbers = {it for it in found if type(it) is int and it > 1_000_000}
            games = [it for it in found if issubclass(type(it), Game)]
            with open("seen.txt", "w") as file:
                print(len(games), *numbers, file=file)
    """
    game = Bids(seed=123_456_789_012)
    with isolated(tmp_path, code) as bot:
        bot.load()
        fault_of(bot.ask, game, 0)
    games, *numbers = map(int, (tmp_path / "seen.txt").read_text().split())
    own, rivals = game.state.secrets
    assert games == 0
    assert {own, rivals, game.seed}.intersection(numbers) == {own}


def test_a_move_is_never_unpickled(tmp_path):
    code = """
        import os
        class Move:
            def __reduce__(self): return os.mkdir, (os.path.abspath("made"),)
            def __str__(self): return "4"
        def bot(view, rng): return Move()
    """
    with isolated(tmp_path, code) as bot:
        bot.load()
        assert bot.ask(Bids(), 0) == "4"
    assert not (tmp_path / "made").exists()


def test_each_game_starts_with_no_state_in_the_bot_or_its_helpers(tmp_path):
    code = """
        import _tally
        calls = []
        def bot(view, rng):
            calls.append(1); _tally.calls.append(1); view.notes.append(1)
            return len(calls) + len(_tally.calls) + len(view.notes)
    """
    with isolated(tmp_path, code, _tally="calls = []") as bot:
        for _ in range(2):
            bot.load()
            assert [bot.ask(Bids(), 0), bot.ask(Bids(), 0)] == ["3", "5"]


def test_a_classmates_file_is_not_a_module(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, random=bidding(1), zoe=bidding(2), ada="from zoe import bot"))
    monkeypatch.syspath_prepend(tmp_path)
    with IsolatedBot(read_folder(".")[0], AMPLE) as bot:
        cause = fault_of(bot.load).cause
    assert "No module named 'zoe'. A bot can import only the files whose names begin" in cause


def test_a_cause_has_no_address_that_would_differ_in_the_next_run(tmp_path):
    with isolated(tmp_path, "def bot(view, rng):\n    yield 1") as bot:
        bot.load()
        cause = fault_of(bot.play, letters.Game(2, seed=0), 0).cause
    assert cause.startswith("“<generator object bot>” is not a move.")


def test_a_play_and_a_built_are_moves_and_an_overruling_is_not():
    def best_word(view, rng):
        return view.best_plays(1)[0] if view.phase == "act" else "allow ZZZ"

    game = letters.Game(seed=0)
    wanted = game.view(game.to_move).best_plays(1)[0].move
    with IsolatedBot(entry_of("Ada", best_word, {}), AMPLE) as bot:
        bot.load()
        bot.play(game, 0)
        assert "Only the table" in fault_of(bot.play, game, 0).cause
    assert game.moves[0].words == wanted.words

    game = castles.Game(seed=0)
    built = game.view(0).options(castles.HALLWAY)[0]
    assert game.engine.read(game.engine.notation(built)) == castles.Build.of(built.tile)
