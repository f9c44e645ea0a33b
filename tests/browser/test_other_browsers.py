"""A turn of each game in Firefox, and in WebKit, which every browser on an iPhone is."""

from contextlib import ExitStack

import pytest

from tests.browser import launch, webdriver
from tests.browser.conftest import missing

ENTER, RIGHT = "\ue007", "\ue014"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def window(request, tmp_path_factory):
    with ExitStack() as running:
        try:
            start = getattr(webdriver, request.param)
            window = running.enter_context(start(tmp_path_factory.mktemp(request.param)))
        except launch.NoBrowser as error:
            missing(str(error))
        yield window


@pytest.fixture(scope="module")
def server():
    with launch.serve() as server:
        yield server


def start(window, url, label):
    window.goto(url)
    window.click("[aria-label='Name 1']")
    window.type("Ada")
    window.click("summary", "House rules")
    window.click("details input[inputmode=numeric]")
    window.type("7")
    window.click("button", label)


def expect_after_reload(window, line):
    window.wait_for(".tk-log li", line)
    window.goto(window.run("() => location.href"))
    window.wait_for(".tk-log li", line)
    assert window.texts(".tk-notice") == []
    assert window.run("() => document.documentElement.scrollWidth - innerWidth") <= 0


def test_a_word_is_spelled(window, server):
    start(window, server.page("letters-play.ipynb"), "Deal the cards")
    window.wait_for(".tk-prompt", "spell a word")
    for at, letter in enumerate("CAR", 1):
        window.click(f".tk-hand [data-card][aria-label^={letter}]")
        window.wait_for(f".tk-tray [data-card]:nth-child({at})")
    window.click("button", "Play ")
    expect_after_reload(window, r"Ada spells CAR for \$1\.")


def test_a_room_is_built(window, server):
    start(window, server.page("castles-play.ipynb"), "Start building")
    window.wait_for(".tk-prompt", "keep 2")
    for at in (1, 2):
        window.click(".tk-choice:not(.is-marked)")
        window.wait_for(".tk-choice.is-marked" + " ~ .is-marked" * (at - 1))
    window.type(ENTER)
    if "to build" not in window.wait_for(".tk-prompt", "Ada, .*(price|to build)"):
        window.type(ENTER)
    window.wait_for(".tk-prompt", "Ada, .*to build")
    window.click(".tk-choice:not(.is-faded)")
    window.wait_for(".tk-spot")
    window.type(RIGHT)
    window.wait_for(".tk-receipt", "Total")
    window.click("button", "Build (")
    expect_after_reload(window, "Ada b")
