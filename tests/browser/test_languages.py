"""The language switch, and playing in Chinese."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, open_game, overflow
from tycoonkit import letters


def test_the_switch_goes_both_ways_and_spares_a_game_in_chinese(page, voila, tmp_path):
    page.set_extra_http_headers({"Accept-Language": "zh-TW,en;q=0.5"})
    page.goto(voila)
    expect(page.get_by_role("img", name="字母大亨")).to_have_js_property("naturalWidth", 720)
    page.get_by_role("link", name="English").click()
    page.get_by_role("link", name="Play Letter Tycoon").click()
    page.get_by_role("link", name="繁體中文").click()
    expect(button(page, "發牌")).to_be_visible()

    start = letters.Position(hands=["CATBDDW"], pool="EVW")
    open_game(page, page.url, letters.Game(["小明", "Bo"], position=start), tmp_path)
    page.keyboard.type("cat")
    button(page, "打出 CAT").click()
    button(page, "抽牌並結束回合").click()
    expect(page.locator(".tk-log")).to_contain_text("小明拼出 CAT，獲得 $1。")
    assert overflow(page) == [0, 0]
    expect_accessible(page)

    page.get_by_role("link", name="English").click()
    expect(page.locator(".tk-log")).to_contain_text("小明 spells CAT")


def test_in_lab_the_switch_opens_a_twin_whose_kernel_speaks_chinese(page, lab):
    page.goto(lab.page("letters-play.ipynb"))
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("link", name="繁體中文").click()
    expect(page.get_by_role("link", name="English")).to_be_visible()
    # The status bar may still show the first notebook's kernel.
    expect(page.locator(".jp-Toolbar-kernelName", has_text="Python 3")).to_have_count(2)
    expect(page.locator(".jp-Notebook-ExecutionIndicator[data-status=idle]")).to_have_count(2)
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator("#jp-mainmenu-run").get_by_text("Run All Cells", exact=True).click()
    expect(button(page, "發牌")).to_be_visible()
    page.get_by_role("link", name="English").click()
    expect(page.get_by_role("link", name="繁體中文")).to_be_visible()
