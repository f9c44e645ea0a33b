"""The five-minute path through Secrets, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.sites import choice, on_plan
from tycoonkit import castles
from tycoonkit.castles.teaching.lessons.secrets import PATH
from tycoonkit.core.text import speaking, text
from tycoonkit.widgets.castles.choices import swan_name


def named(room):
    return str(castles.TileSet.default()[room].title)


def build(page, tile, x, y):
    """Pick the tile, point at where it goes, and press Enter."""
    tile.click()
    page.locator(".tk-spot").first.wait_for()
    page.mouse.move(*on_plan(page, x, y))
    expect(page.locator(".tk-build-actions .is-primary")).to_be_enabled()
    page.keyboard.press("Enter")


def chip(page, room):
    return page.locator(".tk-pieces button").filter(has_text=named(room))


def close_the_ring(page):
    build(page, chip(page, "Moat"), 8, -1)
    choice(page, "100").click()
    button(page, str(text("Look through it"))).click()
    build(page, choice(page, named("Whispering Nook")), 12, 17)


def sell_the_repeats(page):
    button(page, str(text("Sell swans"))).click()
    for count, (colour, at) in enumerate([("red", 0), ("red", 1), ("white", 0)], 1):
        choice(page, str(swan_name(colour))).nth(at).click()
        expect(page.locator(".tk-choice.is-marked")).to_have_count(count)
    page.keyboard.press("Enter")


GESTURES = {
    "moat": lambda page: build(page, chip(page, "Moat"), 19, 8),
    "drawbridge": lambda page: build(page, choice(page, named("Topiary Square")), 10, 22),
    "ring": close_the_ring,
    "passage": lambda page: build(page, chip(page, "Corner passage"), 4, -1),
    "passage-quiet": lambda page: button(page, "0").click(),
    "swan": lambda page: build(page, choice(page, named("Down Turret")), 1.5, -1.5),
    "swan-sell": sell_the_repeats,
    "courtyard": lambda page: build(page, choice(page, named("Amber Snug")), -1, -1),
}


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("zh-TW", "zh-TW/")])
def test_someone_who_knows_the_base_game_finishes_secrets(page, voila, language, folder):
    page.goto(f"{voila}/voila/render/{folder}castles-learn.ipynb")
    with speaking(language):
        button(page, str(PATH.entrance)).click()
        for lesson in PATH.lessons:
            expect(page.locator(".tk-task")).to_have_text(str(lesson.task))
            GESTURES[lesson.id](page)
            expect(page.locator(".tk-verdict-card .tk-stars")).to_have_text("★★★")
            assert overflow(page) == [0, 0]
            if lesson is PATH.lessons[-1]:
                expect_accessible(page)
            page.keyboard.press("Enter")
        expect(page.locator(".tk-place")).to_contain_text(str(text("More on moats")))
        button(page, str(text("All lessons"))).click()
    expect(page.locator(".tk-lesson-tile.is-done")).to_have_count(len(GESTURES))
    expect_accessible(page)
