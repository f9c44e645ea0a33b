"""Lessons, puzzles, the review and meanings in a real browser."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.axe import expect_accessible
from tests.browser.boards import button, cards, open_game, overflow
from tests.conformance.games import play_out
from tests.definitions import definitions_cache  # noqa: F401
from tests.serving.pages import code, write_notebook
from tycoonkit import letters, teach
from tycoonkit.core.text import speaking, text

# What to type, or which of the choices to press, in each lesson of the first chapter.
PATH = ["dog\n", "meat\n", "morning\n", ("chair\n", "c\n"), 2, "vv\n", None, ("music\n", "s\n"), 0]


def said(language, template):
    with speaking(language):
        return str(text(template))


@pytest.mark.parametrize(("language", "folder"), [("en", ""), ("zh-TW", "zh-TW/")])
def test_a_newcomer_finishes_the_core_path_and_keeps_the_stars(page, voila, language, folder):
    page.goto(f"{voila}/voila/render/{folder}letters-learn.ipynb")
    button(page, said(language, "Start the first lesson")).click()
    for number, answer in enumerate(PATH, 1):
        expect(page.locator(".tk-place")).to_contain_text(
            re.compile(rf"\b{number}\b.*9|9.*\b{number}\b")
        )
        expect(page.locator(".tk-verdict-card")).to_have_count(0)
        if answer is None:
            button(page, said(language, "Discard instead")).click()
            page.keyboard.type("vwwf\n")
        elif isinstance(answer, int):
            page.locator(".tk-choices button").nth(answer).click()
        elif isinstance(answer, str):
            page.keyboard.type(answer)
        else:
            page.keyboard.type(answer[0])
            page.locator(".tk-chips .is-offer").first.wait_for()
            page.keyboard.type(answer[1])
        expect(page.locator(".tk-verdict-card .tk-stars")).to_have_text("★★★")
        assert overflow(page) == [0, 0]
        page.keyboard.press("Enter")
    expect(page.locator(".tk-tip")).to_contain_text("Ada")
    page.reload()
    expect(page.locator(".tk-tip")).to_contain_text("Ada")  # the guided game is still on
    for name in ("Menu", "All lessons"):
        button(page, said(language, name)).click()
    expect(page.locator(".tk-lesson-tile.is-done")).to_have_count(9)
    expect_accessible(page)


def walk_the_history(page, address):
    """Open a lesson by its link, go on to the guided game, and come back the way we went."""
    title = page.locator(".tk-lesson h2")
    page.goto(f"{address}?lesson=pay")
    expect(title).to_have_text("Longer pays more")
    button(page, "All lessons").click()
    button(page, "Play a guided game").click()
    for name in ("Menu", "Slow", "Close", "Got it"):
        button(page, name).click()
    expect(page.locator(".tk-tip")).to_have_count(0)
    guided = page.url
    page.reload()
    expect(page.locator(".tk-tip")).to_contain_text("Longer words pay more")
    button(page, "Menu").click()
    expect(button(page, "Slow")).to_have_attribute("aria-pressed", "true")
    button(page, "Close").click()
    page.evaluate("history.back()")
    expect(page.locator(".tk-chapters")).to_be_visible()
    expect(page).to_have_url(address)
    page.evaluate("history.back()")
    expect(title).to_have_text("Longer pays more")
    page.evaluate("history.go(2)")
    expect(page.locator(".tk-tip")).to_be_visible()
    expect(page).to_have_url(guided)
    page.evaluate("history.go(-2)")
    expect(title).to_have_text("Longer pays more")
    page.get_by_role("link", name="繁體中文").click()
    expect(title).to_have_text(said("zh-TW", "Longer pays more"))


def test_a_link_a_reload_back_and_forward_all_find_their_place(page, voila):
    walk_the_history(page, f"{voila}/voila/render/letters-learn.ipynb")


def test_a_wrong_try_is_explained_in_view_on_a_phone(phone, voila):
    phone.goto(f"{voila}/voila/render/letters-learn.ipynb")
    button(phone, re.compile("Longer pays more")).tap()
    for count, name in enumerate(["O from the hand", "I from the hand", "L from the hand"], 1):
        button(phone, name).tap()
        expect(cards(phone, "word")).to_have_count(count)
    button(phone, "Play OIL").tap()
    expect(button(phone, "Try again")).to_be_in_viewport(ratio=0.95)
    assert overflow(phone)[0] == 0
    button(phone, "See the rule").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("Pay by length")
    button(phone, "Close").tap()
    expect_accessible(phone)


def test_todays_puzzle_is_the_one_that_python_gives(page, voila):
    page.goto(f"{voila}/voila/render/letters-puzzles.ipynb")
    puzzle = teach.daily_puzzle(letters)
    expect(page.locator(".tk-task")).to_have_text(str(puzzle.task))
    page.keyboard.type(puzzle.id.lower() + "\n")
    expect(page.locator(".tk-verdict-card .tk-stars")).to_have_text("★★★")
    page.reload()
    expect(page.locator(".tk-place")).to_contain_text("solved")
    expect_accessible(page)


def test_a_review_and_a_word_report(page, voila, tmp_path):
    game = letters.Game(["=Ada", "Bo"], seed=3, rules=letters.Rules(round_limit=3))
    play_out(game, [letters.BOTS["gentle"], letters.BOTS["greedy"]], 0)
    open_game(page, f"{voila}/voila/render/letters-play.ipynb", game, tmp_path)
    button(page, "Word report").click()
    expect(page.get_by_role("dialog")).to_contain_text("need a download")
    with page.expect_download() as download:
        button(page, "Download it as CSV").click()
    assert "'=Ada" in download.value.path().read_text(encoding="utf-8-sig")
    button(page, "Close").click()
    button(page, "Review the game").click()
    analysis = teach.analyse(game, 0)
    expect(page.locator(".tk-review-summary")).to_have_text(str(analysis.summary))
    expect(page.locator(".tk-decision")).to_have_count(len(analysis.decisions))
    missed = analysis.mistakes[0]
    button(page, "Try it again").first.click()
    page.locator(".tk-lesson").wait_for()
    page.keyboard.type(" ".join(missed.best.words).lower() + "\n")
    page.locator(".tk-verdict-card").get_by_role("button", name="Back to the review").click()
    expect(page.locator(".tk-decision .tk-stars")).to_have_text("★★★")
    expect_accessible(page)


def test_an_everyday_word_is_explained_and_can_be_heard(phone, voila, tmp_path):
    game = letters.Game(2, position=letters.Position(hands=["KNISBDD"], pool="EVW"))
    game.play("KNIVES")
    phone.add_init_script("speechSynthesis.speak = ({ text }) => { window.spoken = text }")
    open_game(phone, f"{voila}/voila/render/letters-play.ipynb", game, tmp_path)
    expect(phone.locator(".tk-news")).to_contain_text("/naɪvz/knife noun")
    phone.locator(".tk-news").get_by_role("button", name="Say KNIVES").tap()
    assert phone.evaluate("window.spoken") == "knives"
    button(phone, "KNIVES").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("刀子 a sharp tool for cuttingCut the cake")
    expect_accessible(phone)


@pytest.mark.usefixtures("definitions_cache")
def test_wordnet_is_compiled_when_a_rarer_word_first_needs_it(page, tmp_path):
    game = letters.Game(2, position=letters.Position(hands=["AUKSBDD"], pool="EVW"))
    with launch.serve(env={"NLTK_DATA": os.environ.get("NLTK_DATA", "")}) as server:
        open_game(page, server.page("letters-play.ipynb"), game, tmp_path)
        page.keyboard.type("auks\n")
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(page.locator(".tk-news")).to_contain_text("auk noun", timeout=120_000)
        expect(page.locator(".tk-news")).to_contain_text("general dictionary")
        expect_accessible(page)
        page.goto("about:blank")


OWN_LESSON = """
from tycoonkit import letters, teach
from tycoonkit.widgets import Course

game = letters.Game(2, seed=0, position=letters.Position(hands=["CATSVVW"], pool="FFW"))
intro = "A **plural** counts:\\n\\n- cats\\n- <b>dogs</b>\\n\\nSee the [rules](rules.ipynb)."
own = teach.Lesson(
    id="own", title="Plurals", intro=intro, task="Add an `S`.", game=game, solution=["CATS"],
    hints=["It has *four* letters."], moral="Plurals are **words**.",
)
Course(letters, [teach.Chapter("Week 3", [own])])
"""


def test_a_teacher_s_markdown_is_drawn_and_raw_html_is_not(phone, serve_folder, tmp_path):
    write_notebook(tmp_path / "own.ipynb", code(OWN_LESSON))
    phone.goto(serve_folder(tmp_path).page("own.ipynb?lesson=own"))
    expect(phone.locator(".tk-intro strong")).to_have_text("plural")
    expect(phone.locator(".tk-intro li")).to_have_text(["cats", "<b>dogs</b>"])
    expect(phone.get_by_role("link", name="rules")).to_have_attribute("target", "_blank")
    button(phone, "Hint").tap()
    expect(phone.locator(".tk-hints em")).to_have_text("four")
    expect_accessible(phone)
