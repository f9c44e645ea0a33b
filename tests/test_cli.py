import socket
import subprocess
import sys
from importlib.metadata import version

import pytest

from tycoonkit.cli import main


@pytest.fixture
def run(capsys):
    """Runs the command, and gives its exit code, output and errors."""

    def run(*argv):
        try:
            code = main([str(arg) for arg in argv])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def test_version(run):
    assert run("--version") == (0, f"tycoonkit {version('tycoonkit')}\n", "")


def test_no_command_gives_the_help(run):
    code, out, _ = run()
    assert code == 0
    assert "serve" in out


def test_the_command_loads_no_heavy_library_until_it_is_needed():
    script = "import sys, tycoonkit.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"ipywidgets", "jupyter_server", "nltk", "tornado", "voila"} & set(loaded)


@pytest.mark.parametrize("command", ["serve", "lab"])
@pytest.mark.parametrize("port", ["0", "-1", "65536", "http", "80.5", "²", ""])
def test_a_bad_port_is_refused(run, command, port):
    code, _, err = run(command, f"--port={port}")
    assert code == 2
    assert "--port: give a number from 1 to 65535" in err


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_a_busy_port_is_an_error(run, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        code, _, err = run(command, "--no-browser", "--port", port)
    assert code == 1
    assert err == f"tycoonkit: Port {port} is busy. Choose another, or leave out --port.\n"


def test_lab_says_what_it_copied_and_what_it_kept(run, tmp_path, monkeypatch):
    monkeypatch.setattr("tycoonkit.serving.lab.open_lab", lambda *args, **options: None)
    monkeypatch.chdir(tmp_path)
    home = tmp_path / "tycoonkit-notebooks" / "index.ipynb"
    home.parent.mkdir()
    home.write_text("mine")
    code, out, _ = run("lab")
    copied, kept = out.splitlines()
    assert code == 0
    assert copied.startswith("Copied ")
    assert "letters-play.ipynb" in copied
    assert kept == "Kept your index.ipynb."
    assert home.read_text() == "mine"


def test_words_prints_a_table_of_the_best_plays(run):
    assert run("words", "uiz", "--pool", "Q", "--patents", "J", "--limit", 1) == (
        0,
        "Words  Money  Stock  How\n"
        "QUIZ      $8      0  Q from the pool; The Q card doubles; J doubles: 2 of 4 are vowels\n",
        "",
    )


@pytest.mark.parametrize(
    ("hand", "patents", "word", "how"),
    [
        ("BOK", "X", "BOOK", "X reuses O"),
        ("DOG", "Z", "DOGS", "Z adds S"),
        ("QUIZFOX", "V", "QUIZ", "The Q card doubles + all from the hand"),
    ],
)
def test_words_says_how_each_power_is_used(run, hand, patents, word, how):
    _, out, _ = run("words", hand, "--patents", patents, "--vocabulary", "common")
    assert any(word in row and how in row for row in out.splitlines())


def test_words_marks_rare_words_and_can_leave_them_out(run):
    everything = run("words", "TYCOONS", "--pool", "ERA", "--limit", 40)[1]
    assert "CORANTOS* " in everything
    assert everything.endswith("* a rare word\n")
    assert "*" not in run("words", "TYCOONS", "--pool", "ERA", "--vocabulary", "familiar")[1]


def test_words_says_when_nothing_can_be_spelled(run):
    code, out, _ = run("words", "BCD")
    assert code == 0
    assert out.startswith("No word can be spelled")


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        (["CAT5"], "only the letters A to Z"),
        (["CAT", "--pool", "é"], "only the letters A to Z"),
        (["CAT", "--patents", "?"], "only the letters A to Z"),
        (["E" * 40], "40 cards"),
        (["CAT", "--limit", "0"], "from 1 up"),
        (["CAT", "--vocabulary", "huge"], "invalid choice"),
    ],
)
def test_words_names_the_cause_of_bad_input(run, argv, cause):
    code, out, err = run("words", *argv)
    assert (code, out) == (2, "")
    assert cause in err


def test_words_takes_a_list_and_says_what_it_left_out(run, tmp_path):
    path = tmp_path / "week.csv"
    path.write_text("Word,Meaning\ncat,a pet\nT-shirt,a top\n")
    code, out, err = run("words", "CATSHIR", "--list", path)
    assert (code, [row.split()[0] for row in out.splitlines()]) == (0, ["Words", "CAT"])
    assert "“T-shirt”" in err


@pytest.mark.parametrize(("name", "cause"), [("empty", "is empty"), ("absent", "No such file")])
def test_words_names_a_list_that_cannot_be_read(run, tmp_path, name, cause):
    (tmp_path / "empty").touch()
    code, out, err = run("words", "CAT", "--list", tmp_path / name)
    assert (code, out) == (2, "")
    assert name in err
    assert cause in err
