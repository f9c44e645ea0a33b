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
    assert "a port is a number from 1 to 65535" in err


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
