"""A Castles lesson and a puzzle in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow


def test_a_newcomer_builds_a_first_room(page, voila):
    page.goto(f"{voila}/voila/render/castles-learn.ipynb")
    button(page, "New to Castles").click()
    page.locator(".tk-choice").click()
    button(page, "Next place").click()
    button(page, re.compile(r"^Build \(")).click()
    expect(page.locator(".tk-verdict-card .tk-stars")).to_have_text("★★★")
    assert overflow(page) == [0, 0]
    expect_accessible(page)


def test_a_puzzle_is_shown_and_solved_on_a_phone(phone, voila):
    phone.goto(f"{voila}/voila/render/castles-puzzles.ipynb")
    button(phone, "Easy").tap()
    expect(phone.locator(".tk-place")).to_have_text("Easy")
    for given in (1, 2):
        button(phone, "Hint").tap()
        expect(phone.locator(".tk-hints p")).to_have_count(given)
    button(phone, "Show me").tap()
    button(phone, re.compile(r"^Build \(")).tap()
    expect(phone.locator(".tk-verdict-card")).to_contain_text("No other way scores as much.")
    assert overflow(phone)[0] == 0
    expect_accessible(phone)
