"""Castles' score pad, sandbox and set-up guide in a real browser."""

import re
import time

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, centre, overflow

PAGE = "/voila/render/castles-{}.ipynb"


def test_a_phone_fills_in_the_score_pad_through_a_reload(phone, voila):
    phone.goto(voila + PAGE.format("score"))
    phone.get_by_label("Name 1").fill("Ada")
    phone.get_by_label("Ada: Score track").tap()
    phone.keyboard.type("101\n98\n2\nx\n25\n31000")  # faster than any round trip
    expect(phone.locator(".tk-pad-result")).to_contain_text("“x” is not a whole number")
    phone.get_by_label("Player 2: Tiles from empty stacks").fill("1")
    for name in ("Choose the favors", "Most money", "Close"):
        button(phone, name).tap()
    totals = phone.locator(".tk-pad-totals b")
    expect(totals).to_have_text(["111", "111"])  # 101 + 4 + 4 + 2, and 98 + 2 + 8 + 3
    phone.reload()
    expect(phone.get_by_label("Player 2: Money")).to_have_value("31000")
    phone.add_style_tag(content=".lm-Widget { overflow: hidden }")  # as an older Lumino has it
    phone.get_by_label("Ada: Area").fill("2400")
    phone.get_by_label("Player 2: Area").fill("2,350")
    expect(phone.locator(".tk-tool-verdict")).to_contain_text("Ada wins the tie at 111")
    expect(totals.first).to_be_in_viewport()
    assert overflow(phone)[0] == 0
    expect_accessible(phone)


def test_a_tile_is_designed_built_and_shared(page, voila):
    page.goto(voila + PAGE.format("sandbox"))
    expect(page.locator(".tk-choice")).to_have_count(105)
    page.get_by_label("Search the rooms").fill("amber")
    expect(page.locator(".tk-choice").first).to_contain_text("Amber Snug")
    button(page, "Design a tile").click()
    page.get_by_label("Name of the room").fill("<b>Den")
    button(page, "Door in the left wall, column 1, row 1").press("Space")
    page.get_by_label("Points").fill("100")
    expect(page.locator("dialog")).to_contain_text("from −99 to 99")
    page.get_by_label("Points").fill("7")
    expect(page.locator("dialog")).to_contain_text("7 points")
    expect_accessible(page)
    button(page, "Build with it").click()
    button(page, "Next place").click()
    button(page, "Build (+14 points)").click()  # its one door is joined, so it scores again
    score = page.locator(".tk-plan-title")
    expect(score).to_have_text("Score 14")
    button(page, "Share as a link").click()
    link = page.get_by_role("textbox", name="The link to this castle").input_value()
    for name in ("Copy", "Close", "Clear, and start from a barbican"):
        button(page, name).click()
    expect(score).to_have_text("Score 0")
    page.goto("about:blank")
    page.goto(link)
    expect(score).to_have_text("Score 14")
    expect(page.locator(".tk-is-scoreLines")).to_contain_text("<b>Den")
    expect_accessible(page)
    button(page, "Undo").click()
    expect(button(page, "Moat")).to_be_visible()  # the castle that the browser kept
    expect(page).to_have_url(re.compile("ipynb$"))
    page.goto(link[:-9])
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")


def test_the_keys_move_a_room_that_was_picked_in_another_widget(page, voila):
    page.goto(voila + PAGE.format("sandbox"))
    page.locator(".tk-choice", has_text="Amber Snug").click()
    expect(button(page, "Next place")).to_be_visible()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".tk-plan-title")).to_have_text("Score 5")
    expect(page.locator(".tk-choice.is-marked")).to_have_count(0)


def test_the_set_up_guide_is_ticked_off_through_a_reload(phone, voila):
    phone.goto(voila + PAGE.format("setup"))
    for name in ("4 players", "Swans"):
        button(phone, name).tap()
    expect(phone.locator(".tk-guide-steps")).to_contain_text("6 base and 3 new")
    double_tap(phone, phone.get_by_text("Lay out the board"))
    for box in phone.get_by_role("checkbox").all()[1:]:
        box.tap()
    expect(phone.locator(".tk-tool-verdict")).to_have_text("The table is ready.")
    phone.reload()
    expect(phone.locator(".tk-tool-verdict")).to_have_text("The table is ready.")
    expect(phone.locator(".tk-guide-steps")).to_contain_text("6 base and 3 new")
    button(phone, "Clear the ticks").tap()
    expect(phone.get_by_role("checkbox", checked=True)).to_have_count(0)
    assert overflow(phone)[0] == 0
    expect_accessible(phone)


def double_tap(page, locator):
    """The second tap lands after Python has answered the first."""
    locator.scroll_into_view_if_needed()
    x, y = centre(locator)
    # A busy machine can stretch the gap, so the taps say when they happened.
    screen, start = page.context.new_cdp_session(page), time.time()
    for gap in (0, 0.3):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": start + gap}
            screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(300)


def test_a_double_tap_on_discard_takes_one_turn(phone, voila):
    phone.goto(f"{voila}/voila/render/letters-table.ipynb")
    button(phone, "Start scoring").tap()
    button(phone, "Discard instead").press("Enter")  # from now on the button stays in its place
    expect(phone.locator(".tk-companion-prompt")).to_contain_text("Player 2")
    double_tap(phone, button(phone, "Discard instead"))
    phone.get_by_label("Type a word").fill("cat")
    expect(button(phone, "Pay $1")).to_be_visible()
    expect(phone.locator(".tk-companion-prompt")).to_contain_text("Player 1")
