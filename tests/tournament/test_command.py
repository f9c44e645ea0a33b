"""`tycoonkit tournament`, as a teacher runs it and stops it."""

import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.tournament.games import write
from tycoonkit.cli import main

COMMAND = [sys.executable, "-m", "tycoonkit", "tournament", "letters", ".", "--workers", "1"]
GREEDY = "from tycoonkit import letters\nbot = letters.BOTS['greedy']\n"
NOISY = """
import os, random
def bot(view, rng):
    print("noise"); os.write(1, b"noise"); os.write(2, b"noise")
    return random.choice(["pass"])
"""
STUCK = """
import subprocess, sys
def bot(view, rng):
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(300)"])
    open("stuck.txt", "w").close()
    return 9**9**9
"""


def test_it_runs_inside_a_folder_that_has_a_random_py(tmp_path):
    write(tmp_path, random=NOISY, expert=GREEDY, typo="def bot(:")
    options = ["--games", "2", "--csv", "table.csv", "--rule", "round_limit=2"]
    run = subprocess.run([*COMMAND, *options], cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
    assert "typo could not be loaded. SyntaxError" in run.stdout
    assert "noise" not in run.stdout
    rows = (tmp_path / "table.csv").read_text(encoding="utf-8-sig").splitlines()[1:]
    starts = [row.split(",")[:3] for row in rows]
    assert starts == [['"expert"', "4.0", "0"], ['"random"', "2.0", "0"], ['"typo"', "0.0", "4"]]


def eventually(holds):
    deadline = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_no_process_outlives_it(tmp_path, name):
    write(tmp_path, ada=GREEDY, stuck=STUCK)
    with psutil.Popen(
        [*COMMAND, "--seconds", "200"],
        cwd=tmp_path,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as run:
        eventually((tmp_path / "stuck.txt").exists)
        family = run.children(recursive=True)
        run.send_signal(getattr(signal, name))
    assert len(family) == 4  # the referee, two bots, and what one of them started
    eventually(lambda: all(map(has_ended, family)))


def test_its_help_says_that_it_is_no_sandbox(capsys):
    with pytest.raises(SystemExit):
        main(["tournament", "--help"])
    assert "no sandbox for hostile code" in " ".join(capsys.readouterr().out.split())


def test_a_folder_without_bots_is_bad_input(tmp_path, capsys):
    assert main(["tournament", "letters", str(tmp_path)]) == 2
    assert "two bots or more" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
