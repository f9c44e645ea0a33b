"""Each explainer, used as a reader would use it."""

import re

import nbformat
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button

CHINESE_RULE = """
from tycoonkit import letters
from tycoonkit.core.rule import Rule
from tycoonkit.widgets.teaching.reference import RuleReference

letters.rulebook.RULES["pay.royalty"] = Rule("pay.royalty", "專利收益", "由銀行支付，X不算。")
RuleReference(letters)
"""


def visit(page, voila, name, ending=""):
    page.goto(f"{voila}/voila/render/letters-{name}.ipynb{ending}")


def expect_fit_and_accessible(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    expect_accessible(page)


def test_a_guess_reveals_the_receipt_and_its_line_opens_an_example(page, voila):
    visit(page, voila, "pay")
    line = button(page, "3 doublers together: ×8")
    button(page, "$12").wait_for()
    expect(line).to_be_hidden()
    button(page, "$12").press("Enter")
    expect(page.get_by_text("You chose $12. The answer is $16.")).to_be_visible()
    expect_fit_and_accessible(page)
    line.click()
    dialog = page.get_by_role("dialog")
    expect(dialog.get_by_role("img", name="AQUA")).to_be_visible()
    button(page, "All the rules").click()
    page.get_by_label("Search the rules").fill("shuffled deck")
    expect(dialog.locator("h3")).to_have_text(["An empty deck", "Dealing target words"])
    button(page, "Example: An empty deck").click()
    expect(dialog).to_contain_text("Ada discards C, H and L.")
    expect_accessible(page)


def test_royalties_follow_the_word_and_the_patents(phone, voila):
    visit(phone, voila, "royalties")
    phone.get_by_label("Type a word").first.fill("teeth")
    button(phone, "E, Nobody").tap()
    money = phone.locator(".tk-receipt").first.locator("tfoot th + td")
    expect(money).to_have_text(["$3", "$4", "$0"])
    expect_fit_and_accessible(phone)


def test_a_pasted_text_is_counted_and_charted(phone, voila):
    visit(phone, voila, "patents")
    expect(button(phone, "Your own text")).to_have_count(2)
    button(phone, "Your own text").last.tap()
    box = phone.get_by_role("textbox", name=re.compile("Type or paste"))
    chart = phone.locator(".tk-chart").last
    box.fill("tree tree")
    phone.get_by_role("group", name="Players").get_by_role("button", name="2").tap()
    expect(chart).to_contain_text("with 2 players")
    expect(chart).to_contain_text("E is 50.0% of the letters")
    button(chart, "Show as a table").tap()
    expect(chart.locator("tbody tr").first.locator("td")).to_have_text(["$10", "$3.00", "3.3"])
    expect_fit_and_accessible(phone)
    box.fill("word " * 40_001)
    expect(phone.get_by_role("alert")).to_contain_text("the limit is 200,000 characters")


def test_the_reference_opens_at_the_rule_in_its_address(page, voila):
    visit(page, voila, "rules", "#power.j")
    expect(page.get_by_text("J doubles: 2 of 4 are vowels")).to_be_in_viewport()
    page.get_by_label("Search the rules").fill("ｋ")
    titles = page.locator(".tk-rule h3")
    expect(titles).to_have_text(["Doubling", "K: one vowel"])
    page.evaluate("location.hash = 'end.tie'")
    expect(page.get_by_text("Ada wins")).to_be_in_viewport()
    button(page, "Only our rulings").click()
    expect(page.locator(".tk-rule:not(:has(.tk-ruling))")).to_have_count(0)
    expect_fit_and_accessible(page)


def test_the_reference_is_searched_in_chinese(page, serve_folder, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CHINESE_RULE)])
    nbformat.write(notebook, tmp_path / "index.ipynb")
    page.goto(serve_folder(tmp_path).page("index.ipynb?rule=power.k"))
    expect(page.get_by_text("K doubles: exactly one vowel")).to_be_in_viewport()
    for query in ("收益", "專利，銀行", "Ｘ收益"):
        page.get_by_label("Search the rules").fill("沒有")
        expect(page.get_by_text("No rule mentions that.")).to_be_visible()
        page.get_by_label("Search the rules").fill(query)
        expect(page.locator(".tk-rule h3")).to_have_text(["專利收益"])


def test_a_live_chart_gains_a_row_with_each_move(page, voila):
    page.goto(f"{voila}/voila/render/lab-live-chart.ipynb")
    button(page, "Show as a table").click()
    expect(page.locator(".tk-chart thead th")).to_have_text(["Moves", "Ada", "Bo"])
    expect(page.get_by_text("Ada, spell a word")).to_be_visible()
    rows = page.locator(".tk-chart tbody tr")
    before = rows.count()
    button(page, "Discard instead").click()
    page.locator(".tk-hand button.tk-card").first.click()
    page.get_by_role("button", name=re.compile("^Discard 1")).click()
    expect(rows.nth(before)).to_be_visible()
    expect_fit_and_accessible(page)
