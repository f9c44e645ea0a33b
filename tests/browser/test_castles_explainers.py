"""Castles' explainers and rule reference, used as a reader would use them, and both aids."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.boards import button, centre
from tests.browser.test_explainers import expect_fit_and_accessible
from tycoonkit.castles.art import aid as castles_aid
from tycoonkit.core.text import LANGUAGES, speaking
from tycoonkit.letters.art import aid as letters_aid


def visit(page, voila, name, ending=""):
    page.goto(f"{voila}/voila/render/castles-{name}.ipynb{ending}")
    return page.locator(".tk-study-total b")


def test_a_swan_moves_by_drag_by_click_and_by_key(page, voila):
    totals = visit(page, voila, "swans")
    expect(totals.first).to_have_text("13 points")
    page.mouse.move(*centre(button(page, "Sell a blue swan").first))
    page.mouse.down()
    page.mouse.move(*centre(page.get_by_role("group", name="Swans to sell").first), steps=4)
    page.mouse.up()
    expect(totals.nth(1)).to_have_text("3,000 marks")
    button(page, "Sell a black swan").first.click()
    expect(totals.first).to_have_text("6 points")
    button(page, "Keep a blue swan").first.press("Enter")
    expect(totals.first).to_have_text("9 points")
    expect_fit_and_accessible(page)


def test_a_castle_grows_until_no_moat_fits(phone, voila):
    total = visit(phone, voila, "moats").first
    button(phone, "Build one").first.tap()
    expect(phone.get_by_text("Latest tile: Hallway")).to_be_visible()
    phone.get_by_role("slider").first.press("End")
    expect(total).to_have_text("No space")
    expect_fit_and_accessible(phone)


def test_choosing_a_room_changes_both_scores(page, voila):
    totals = visit(page, voila, "passages")
    button(page, "Zither Room").first.click()
    expect(totals.first).to_have_text("6 points")
    expect(totals.nth(1)).to_have_text("7 points")
    button(page, "Zither Room disturbs Porcelain Rotunda").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="Skittle Run")).to_be_visible()
    expect_fit_and_accessible(page)


def test_a_courtyard_closes_and_a_guess_shows_why_another_does_not(phone, voila):
    total = visit(phone, voila, "courtyards").first
    button(phone, "Bottom hallway").first.tap()
    expect(total).to_have_text("1")
    button(phone, "1").first.tap()
    expect(phone.get_by_text("but no door opens on it")).to_be_visible()
    expect_fit_and_accessible(phone)


def test_the_reference_opens_at_a_drawn_rule_and_gives_its_aid(phone, voila):
    visit(phone, voila, "rules", "#place.fence")
    expect(phone.get_by_role("img", name="Sundial Lawn")).to_have_count(2)
    expect_fit_and_accessible(phone)
    with phone.expect_download() as download:
        button(phone, "Download the aid").tap()
    assert "Secrets: swans" in download.value.path().read_text(encoding="utf-8")


@pytest.mark.parametrize("game", [castles_aid, letters_aid])
def test_an_aid_is_one_page_on_either_paper_in_each_language(page, game):
    for language in LANGUAGES:
        with speaking(language):
            page.set_content(game.player_aid().page())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
