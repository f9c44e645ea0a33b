"""The table companion and the teacher's page in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow


def test_the_companion_keeps_the_score_through_a_reload(voila, phone):
    phone.goto(f"{voila}/voila/render/letters-table.ipynb")
    word = phone.get_by_label("Type a word")
    phone.get_by_label("Name 1").fill("<b>Ada</b>")
    word.fill("london")
    expect(phone.locator(".tk-finding")).to_contain_text("LONDON is a name")
    phone.reload()
    expect(word).to_have_value("london")
    button(phone, "Start scoring").tap()
    expect(phone.get_by_text("<b>Ada</b>, what is your word?")).to_be_visible()
    word.fill("quiz")
    button(phone, "Pay $4").tap()
    phone.locator(".tk-patent.is-lit", has_text="$3").tap()
    button(phone, "Buy U for $3").tap()
    expect(word).to_have_value("")
    phone.reload()
    word.press_sequentially("cut")
    expect(phone.locator(".tk-receipt")).to_contain_text("<b>Ada</b> gets $1 from the bank for U.")
    button(phone, "Pay $1").tap()
    expect(phone.locator(".tk-player-score")).to_have_text(["Score 5", "Score 1"])
    assert overflow(phone)[0] == 0
    expect_accessible(phone)


def test_a_teacher_uploads_a_list_and_gets_a_worksheet(voila, page, tmp_path):
    page.goto(f"{voila}/voila/render/letters-class.ipynb")
    words, sheet = page.locator(".tk-is-wordList"), page.locator(".tk-is-worksheet")

    def upload(data):
        (tmp_path / "words.csv").write_bytes(data)
        words.locator("input[type=file]").set_input_files(tmp_path / "words.csv")

    upload("rain,雨\neat,吃\nnote,筆記\nride,騎\nice cream,冰淇淋\n".encode("big5"))
    expect(words).to_contain_text("“ice cream”: It has a space")
    words.get_by_label("Encoding").select_option("GBK")
    expect(words.locator("table")).not_to_contain_text("筆記")
    words.get_by_label("Encoding").select_option("Big5")
    expect(words.locator("td.is-chosen", has_text="筆記")).to_be_visible()
    expect_accessible(page)
    button(words, "Use these words").click()
    expect(words).to_contain_text("4 words are in use.")
    page.reload()
    expect(words).to_contain_text("4 words are in use.")
    for data, cause in ((b"%PDF-1.7", "A PDF cannot"), (bytes(40_000_000), "at most 30 MB")):
        upload(data)
        expect(words.get_by_role("alert")).to_contain_text(cause)
        expect(words).to_contain_text("4 words are in use.")
    sheet.get_by_label("Number of puzzles").select_option("4")
    button(sheet, "Make a worksheet").click()
    expect(sheet.locator(".puzzle")).to_have_text([re.compile("Find the target word")] * 4)
    with page.expect_download() as saved:
        button(sheet, "Download").click()
    assert "Answer key" in saved.value.path().read_text(encoding="utf-8")
    expect_accessible(page)
