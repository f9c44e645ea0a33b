"""The mark book of a whole class, on a laptop, on paper and on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.launch import serve
from tests.serving.pages import code, write_notebook

# Pupil n gets every (n + 1)th word wrong, starting with the first.
BOOK = """
from tycoonkit.teach import Mark
from tycoonkit.widgets import MarkBook

words = [f"vegetable{letter}" for letter in "abcdefghijklmnopqrst"]
MarkBook(
    Mark(f"{n} 王小明", word, "right" if at % (n + 1) else "wrong", word[1:])
    for n in range(1, 31)
    for at, word in enumerate(words)
)
"""


def test_thirty_pupils_by_twenty_words_fit_a_screen_and_two_pages(page, tmp_path):
    write_notebook(tmp_path / "book.ipynb", code(BOOK))
    with serve(tmp_path) as server:
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto(server.page("book.ipynb"))
        book = page.locator(".tk-mark-book")
        expect(book.locator(".tk-findings b").first).to_have_text("vegetablea")
        assert book.bounding_box()["height"] <= 720
        expect_accessible(page)
        button(page, "Print").click()
        printed = page.locator(".tk-printing").get_attribute("srcdoc")
        page.set_viewport_size({"width": 360, "height": 740})
        assert overflow(page)[0] == 0
        page.goto("about:blank")
    page.set_content(printed)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 2
