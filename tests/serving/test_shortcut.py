"""Starting and stopping the kit from the desktop."""

import json
import os
import shlex
import signal
import socket
import subprocess
import sys

import platformdirs
import pytest

from tests.browser import launch
from tests.serving.pages import markdown, write_notebook
from tests.serving.visitor import until
from tycoonkit.cli import main
from tycoonkit.cli.shortcut import shortcut_file
from tycoonkit.serving.running import noted_as_running, running_port

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads a .desktop file")


@pytest.fixture
def pages(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path)
    monkeypatch.setenv("TYCOONKIT_CACHE", str(tmp_path / "cache"))
    write_notebook(tmp_path / "五年 A" / "page.ipynb", markdown("Hello"))
    return tmp_path / "五年 A"


@on_linux
def test_a_second_double_click_opens_the_first_server_and_closing_its_window_stops_it(pages):
    assert main(["shortcut", str(pages), "--port", str(launch.free_port())]) == 0
    entry = (pages.parent / "tycoonkit 五年 A.desktop").read_text()
    command = shlex.split(entry.partition("Exec=")[2].splitlines()[0])
    opened = pages.parent / "opened"
    env = {
        "BROWSER": f"sh -c 'echo $0 >> {opened}' %s",
        "TYCOONKIT_CACHE": os.environ["TYCOONKIT_CACHE"],
    }
    with launch.Server(command, env) as server:
        until(opened.exists)
        subprocess.run(command, env=os.environ | env, stdin=subprocess.DEVNULL, check=True)
        assert opened.read_text().split() == [server.url, server.url]
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(launch.PATIENCE_SECONDS) == 0
    assert running_port(pages) is None


def test_a_start_that_fails_keeps_its_window_until_it_is_read(pages):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*launch.TYCOONKIT, "start", pages, "--port", str(taken.getsockname()[1])]
        ran = subprocess.run(command, input=b"\n", capture_output=True)
    assert (ran.returncode, b"is busy" in ran.stderr) == (1, True)
    assert ran.stdout.endswith(b"Press Enter to close this window.")


def test_the_note_of_a_killed_server_is_ignored(pages):
    with noted_as_running(pages, 9000):
        assert (running_port(pages), running_port(pages.parent)) == (9000, None)
        [note] = (pages.parent / "cache" / "running").iterdir()
        for left in (json.dumps([os.getpid(), 0, 9000]), "[1", "7"):
            note.write_text(left)
            assert running_port(pages) is None


@pytest.mark.parametrize(
    ("platform", "suffix", "line"),
    [
        ("win32", ".cmd", '"/王 $/python" "100%%"'),
        ("darwin", ".command", "exec '/王 $/python' 100%"),
        ("linux", ".desktop", r'Exec="/王 \\$/python" "100%%"'),
    ],
)
def test_each_platform_quotes_in_its_own_way(platform, suffix, line):
    made, contents = shortcut_file(platform, "tycoonkit", ["/王 $/python", "100%"])
    assert (made, line in contents.splitlines()) == (suffix, True)


def test_no_shortcut_is_made_to_a_missing_folder_or_on_a_missing_desktop(
    pages, monkeypatch, capsys
):
    assert main(["shortcut", str(pages / "nowhere")]) == 1
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: pages / "nowhere")
    assert main(["shortcut"]) == 2
    assert "Cannot make the shortcut" in capsys.readouterr().err
