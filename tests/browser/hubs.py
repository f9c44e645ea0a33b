"""A Jupyter server with Voila as its extension, and the visits that must work on any host."""

from __future__ import annotations

import re
import secrets
from collections.abc import Mapping
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.browser import launch
from tests.browser.boards import best_word, button

BASE_URL = "/binder/user/ada/"


def jupyter(python: str, root: Path, *options: str, env: Mapping[str, str] | None = None):
    """A server as Binder starts it, and the address that signs in and opens the home page."""
    token, port = secrets.token_hex(), launch.free_port()
    settings = {"ip": "127.0.0.1", "port": port, "root_dir": root, "base_url": BASE_URL}
    settings["log_format"] = "%(message)s"  # so that the address has a line to itself
    command = [python, "-m", "jupyterlab", "--no-browser", "--allow-root", "--log-level=INFO"]
    command += [f"--ServerApp.{name}={value}" for name, value in settings.items()]
    server = launch.Server([*command, *options], {"JUPYTER_TOKEN": token, **(env or {})})
    home = f"http://127.0.0.1:{port}{BASE_URL}voila/render/notebooks/index.ipynb?token={token}"
    return server, home


def expect_loaded(page: Page) -> None:
    """A browser that is compiling Python on a busy machine takes its time."""
    expect(page.locator("#loading")).to_be_hidden(timeout=180_000)


def expect_pictures(page: Page, count: int) -> None:
    expect(page.locator("h1 img")).to_have_count(count)
    page.wait_for_function("[...document.images].every(image => image.naturalWidth)")


def play_a_word(page: Page) -> None:
    """Start a game from the set-up screen, make a move, and find it there after a reload."""
    expect_loaded(page)
    page.get_by_text("House rules").first.click()
    page.get_by_label("Seed").fill("7")
    button(page, "Deal the cards").click()
    expect(page.locator(".tk-prompt")).to_contain_text("spell a word")
    word = best_word(page)
    page.keyboard.type(word.lower() + "\n")
    expect(page.locator(".tk-log")).to_contain_text(word)
    expect(page).to_have_url(re.compile(r"letters-play\.\w+\?table="))
    page.reload()
    expect_loaded(page)
    expect(page.locator(".tk-log")).to_contain_text(word)


def tour(page: Page, home: str) -> None:
    """Pictures, the language switch and links; then a move."""
    page.goto(home)
    expect_pictures(page, 2)
    page.get_by_role("link", name="繁體中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-TW")
    expect_pictures(page, 2)
    page.locator("a[href^='letters-play']").click()
    page.wait_for_url("**/zh-TW/letters-play.*")
    expect_loaded(page)
    expect(page.locator(".tk")).to_have_attribute("lang", "zh-TW")
    page.goto(page.get_by_role("link", name="English").evaluate("link => link.href"))
    play_a_word(page)
