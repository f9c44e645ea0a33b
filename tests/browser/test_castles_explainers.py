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
    return page.locator(".tk-receipt tfoot td")


def test_a_swan_moves_by_drag_by_click_and_by_key(page, voila):
    totals = visit(page, voila, "swans")
    expect(totals.first).to_have_text("+13")
    page.mouse.move(*centre(button(page, "Sell a blue swan").first))
    page.mouse.down()
    page.mouse.move(*centre(page.get_by_role("group", name="Swans to sell").first), steps=4)
    page.mouse.up()
    expect(page.get_by_text("The sale: 3,000 marks")).to_be_visible()
    button(page, "Sell a black swan").first.click()
    expect(totals.first).to_have_text("+6")
    button(page, "Keep a blue swan").first.press("Enter")
    expect(totals.first).to_have_text("+9")
    expect(button(page, "Sell a blue swan").first).to_be_focused()
    expect_fit_and_accessible(page)


def test_a_castle_grows_until_no_moat_fits(phone, voila):
    visit(phone, voila, "moats")
    slider = phone.get_by_role("slider", name="Tiles built").first
    slider.wait_for()
    track = phone.locator(".noUi-base").first
    track.tap(position={"x": track.bounding_box()["width"] * 3 / 11, "y": 2})
    expect(phone.get_by_text("Latest tile: Hallway")).to_be_visible()
    slider.press("End")
    receipt = phone.locator(".tk-receipt").first
    expect(receipt.locator(".is-refused")).to_have_count(2)
    expect(receipt.locator("tfoot")).to_have_count(0)
    expect_fit_and_accessible(phone)


def test_choosing_a_room_changes_both_scores(page, voila):
    totals = visit(page, voila, "passages")
    page.get_by_role("button", name="Zither Room").first.click()
    expect(totals.first).to_have_text("+6")
    expect(totals.nth(1)).to_have_text("+7")
    button(page, "Zither Room disturbs Porcelain Rotunda").click()
    expect(page.get_by_role("dialog").get_by_role("img", name="Skittle Run")).to_be_visible()
    expect_fit_and_accessible(page)


def test_a_courtyard_closes_and_a_guess_shows_why_another_does_not(phone, voila):
    visit(phone, voila, "courtyards")
    button(phone, "Bottom hallway").first.tap()
    expect(phone.locator("figcaption").first).to_have_text("Courtyards: 1")
    expect(button(phone, "Bottom hallway").first).to_have_attribute("aria-pressed", "true")
    button(phone, "1").first.tap()
    expect(phone.get_by_text("but no door opens on it")).to_be_visible()
    expect_fit_and_accessible(phone)


def test_a_room_is_scored_in_its_best_place(page, voila):
    total = visit(page, voila, "best-place")
    page.get_by_role("button", name="Zither Room").click()
    expect(page.locator(".tk-receipt")).to_contain_text("Zither Room")
    best = total.inner_text()
    page.get_by_role("button", name=re.compile("^Build")).wait_for()
    expect(page.get_by_role("button", name=re.compile("^Build"))).to_contain_text(best)
    expect_fit_and_accessible(page)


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
