"""The system's Firefox and WebKitGTK, which Playwright cannot drive, through WebDriver.

Firefox speaks WebDriver BiDi by itself. WebKit has a driver for the classic protocol.
"""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count

import psutil
from websockets.sync.client import connect

from tests.browser.launch import PATIENCE_SECONDS, NoBrowser, free_port
from tests.serving.visitor import until

# The middle of the first match that shows the text, once it is enabled and nothing covers it.
REACHABLE = """([selector, text]) => {
  const node = [...document.querySelectorAll(selector)].find(
    (each) => each.textContent.includes(text) && each.getClientRects().length);
  if (!node || node.disabled || node.getAnimations().length) return null;
  node.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = node.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return node.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""
TEXTS = "(selector) => [...document.querySelectorAll(selector)].map((node) => node.textContent)"


class Window:
    """A subclass gives `goto`, `run` and `perform`."""

    def click(self, selector, text=""):
        point = until(lambda: self.run(REACHABLE, [selector, text]))
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        moves = [{"type": "pointerMove", "duration": 0, **point}, *presses]
        self.perform({"type": "pointer", "id": "mouse", "actions": moves})

    def type(self, keys):
        presses = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": presses})

    def texts(self, selector):
        return self.run(TEXTS, selector)

    def wait_for(self, selector, pattern=""):
        """The first text of the selector's that matches."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            for text in self.texts(selector):
                if re.search(pattern, text):
                    return text
            time.sleep(0.1)
        raise AssertionError(f"No {selector} says {pattern!r}: {self.texts('.tk, #loading')}")


class Firefox(Window):
    def __init__(self, socket):
        self._socket, self._numbers = socket, count()
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="interactive", **self._tab)

    def run(self, function, argument=None):
        call = f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)"
        done = self._ask("script.evaluate", expression=call, target=self._tab, awaitPromise=False)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", actions=[source], **self._tab)

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Window):
    def __init__(self, port):
        self._port, self._session = port, "/session"
        self._session += "/" + self._ask("", {"capabilities": {}})["sessionId"]
        self._ask("/window/rect", {"width": 1366, "height": 800})

    def goto(self, url):
        self._ask("/url", {"url": url})

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._ask("/execute/sync", {"script": script, "args": [argument]})

    def perform(self, source):
        self._ask("/actions", {"actions": [source]})

    def _ask(self, path, body=None):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        connection.request(
            "POST" if body else "GET", self._session + path, body and json.dumps(body)
        )
        with connection.getresponse() as response:
            answer = json.load(response)["value"]
        assert response.status == 200, answer
        return answer


@contextmanager
def firefox(folder):
    """Headless, with a new profile in `folder`, and unable to look up any name."""
    program, port = _find("firefox-esr", "firefox"), free_port()
    (folder / "user.js").write_text('user_pref("network.dns.disabled", true);\n')
    command = [program, "--headless", "--no-remote", "--profile", folder]
    with (
        _listening([*command, f"--remote-debugging-port={port}"], port, folder),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket,
    ):
        yield Firefox(socket)


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it draws on a screen of its own."""
    port = free_port()
    screen = [_find("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1400x900x24"]
    with _listening([*screen, _find("WebKitWebDriver"), f"--port={port}"], port, folder):
        yield WebKit(port)


def _find(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    raise NoBrowser(f"Found no {' or '.join(names)}.")


@contextmanager
def _listening(command, port, home):
    """Run a program until the block ends, apart from the user's settings."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env["HOME"] = str(home)
    log = home / "browser.log"
    with ExitStack() as running:
        output = running.enter_context(log.open("wb"))
        process = psutil.Popen(command, env=env, stdout=output, stderr=subprocess.STDOUT)
        running.callback(_end, process)
        until(lambda: process.poll() is not None or _answers(port))
        assert process.poll() is None, log.read_text(errors="replace")
        yield


def _answers(port):
    with suppress(OSError):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        connection.request("GET", "/status")
        with connection.getresponse():
            return True
    return False


def _end(process):
    with suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
        for each in family:
            with suppress(psutil.NoSuchProcess):
                each.terminate()
        psutil.wait_procs(family, timeout=5)
