"""A game that exists only in a notebook, played on the plain controller."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow


def test_pig_is_played_to_the_end(voila, phone):
    phone.goto(f"{voila}/voila/render/lab-new-game.ipynb")
    board = phone.locator(".tk-is-screens").first
    lines, sheet = board.locator(".tk-log li"), board.locator(".tk-sheet")
    button(board, "Menu").tap()
    button(board, "Fast").tap()
    button(board, "Close").tap()
    expect(button(board, "roll")).to_be_visible()
    expect_accessible(phone)
    assert overflow(phone)[0] == 0
    while not sheet.is_visible():
        told = lines.count()
        button(board, "roll").tap()
        expect(lines).not_to_have_count(told)
        expect(button(board, "roll").or_(sheet)).to_be_visible()
    button(board, "Review the game").tap()
    expect(board.get_by_text("Mistakes: ")).to_be_visible()
    board.get_by_text("The other decisions").tap()
    expect(board.get_by_text("Played: roll").first).to_be_visible()
