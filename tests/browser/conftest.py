"""Fixtures for tests that drive real pages in Chromium."""

import os
from contextlib import ExitStack, contextmanager, suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser import launch
from tests.browser.watch import Watch

# Generous, because a kernel starts slowly on a busy machine. Only a failing test waits this long.
TIMEOUT_MS = 30_000
expect.set_options(timeout=TIMEOUT_MS)


def missing(what):
    """Skip for want of a browser or a download, except where every test must run."""
    required = os.environ.get("TYCOONKIT_REQUIRE_BROWSER") == "1"
    (pytest.fail if required else pytest.skip)(what)


@pytest.fixture(scope="session")
def chromium_found():
    try:
        launch.find_chromium()
    except launch.NoBrowser as error:
        missing(str(error))


# Playwright holds this thread's event loop while it runs, so it must not outlast this folder.
@pytest.fixture(scope="package")
def browser(chromium_found):
    with launch.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def voila(chromium_found):
    """The base URL of `tycoonkit serve`, with no slash at the end."""
    with launch.serve() as server:
        yield server.origin


@pytest.fixture(scope="session")
def lab(chromium_found, tmp_path_factory):
    """`tycoonkit lab` in a new folder: `.url`, `.folder` and `.page(notebook)`."""
    with launch.lab(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="module")
def serve_folder(chromium_found):
    """A function that serves a folder of notebooks until the module ends, and gives the server."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(launch.serve(folder))


@pytest.fixture
def page(browser):
    """A laptop's tab. A test that expects an error takes it out of `page.problems`."""
    with _watched(browser, launch.LAPTOP) as page:
        yield page


@pytest.fixture
def phone(browser):
    """Like `page`, on a small touch screen."""
    with _watched(browser, launch.PHONE) as page:
        yield page


@contextmanager
def _watched(browser, device):
    with browser.new_context(**device) as context:
        context.set_default_timeout(TIMEOUT_MS)
        page = context.new_page()
        page.problems = Watch(page).problems
        yield page
        problems = list(page.problems)
        with suppress(Error):  # the test may have closed it
            page.goto("about:blank")  # leave as a person would, so that the kernel ends
    assert not problems, "\n".join(problems)
