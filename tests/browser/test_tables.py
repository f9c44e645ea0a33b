"""Stored and shared games in real browsers."""

import re
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.axe import expect_accessible
from tests.browser.boards import button, cards, letters_in, overflow
from tests.browser.conftest import TIMEOUT_MS

NAME = "<img src=x>小明"


def expect_moves(page, count):
    expect(page.locator(".tk-board")).to_have_attribute("data-moves", str(count))


def discard(page):
    button(page, re.compile("^Discard")).click()
    cards(page, "hand").first.click()
    button(page, re.compile("^Discard 1")).click()


def mover_first(*pages):
    for page in pages:
        expect(page.locator(".tk-me")).to_be_visible()
    return sorted(pages, key=lambda page: -page.locator(".is-active .tk-me").count())


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Take a seat").click()


def test_a_guest_joins_by_code_and_an_undo_needs_their_consent(page, phone, voila):
    page.goto(f"{voila}/voila/render/letters-play.ipynb")
    page.get_by_label("Name 1").fill("Ada")
    for name in ("Seat a guest", "Show the link and QR code"):
        button(page, name).click()
    code = urlsplit(page.get_by_role("img", name=voila).get_attribute("alt")).path[1:]
    phone.goto(voila)
    phone.get_by_label("Got a code?").fill(code.lower())
    button(phone, "Join").click()
    phone.get_by_label("Your name").fill(NAME)
    expect_accessible(phone)
    button(phone, "Take a seat").click()
    mover, other = mover_first(page, phone)
    expect(page.locator(".tk-player-name").nth(1)).to_have_text(NAME)
    hand = letters_in(mover, "hand")
    discard(mover)
    expect_moves(other, 1)
    mover.reload()
    button(mover, "Undo").click()
    expect(other.locator(".tk-banner")).to_contain_text("asks to undo their last move.")
    assert overflow(phone)[0] == 0
    button(other, "Agree").click()
    expect_moves(mover, 0)
    assert letters_in(mover, "hand") == hand
    phone.goto(voila)
    phone.get_by_role("link", name=f"Ada and {NAME}").click()
    expect_moves(phone, 0)


@pytest.fixture
def unwatched(browser):
    """A laptop whose server may vanish, which a browser logs as an error."""
    with ExitStack() as opened:
        context = opened.enter_context(browser.new_context(**launch.LAPTOP))
        context.set_default_timeout(TIMEOUT_MS)
        yield context.new_page()


def test_a_game_comes_back_by_itself_after_a_power_cut(unwatched):
    page = unwatched
    with launch.serve() as server:
        page.goto(server.page("letters-play.ipynb"))
        page.get_by_label("Played by 2").select_option("")
        button(page, "Deal the cards").click()
        button(page, re.compile("^I am")).click()
        discard(page)
        expect_moves(page, 1)
        with page.expect_navigation(timeout=90_000):
            server.restart()
        button(page, re.compile("^I am")).click()
        discard(page)
        expect_moves(page, 2)


def test_a_class_plays_with_the_teachers_words(page, phone, voila):
    page.goto(f"{voila}/voila/render/letters-class.ipynb")
    page.locator("textarea").fill("quixotic\ngoose")
    for name in ("Read these words", "Use these words"):
        button(page, name).click()
    expect(button(page, "Use these words")).to_be_hidden()
    page.get_by_label("Pupils").fill("8")
    button(page, "Show the QR code").click()
    join(phone, page.get_by_role("img", name=voila).get_attribute("alt"), NAME)
    table = page.get_by_role("group", name="Table 1")
    expect(table).to_contain_text(NAME)
    button(page, "Start the rest, with bots").click()
    expect(phone.locator(".tk-me")).to_be_visible()
    page.reload()
    expect(table).to_contain_text("Round 1")
    with page.expect_download() as download:
        button(page, "Download it as CSV").click()
    assert "quixotic" in download.value.path().read_text(encoding="utf-8")
    button(page, f"Change the seat: {NAME}").click()
    button(page, "Give it to a bot").click()
    expect(cards(phone, "hand")).to_have_count(0)
    expect_accessible(page, ".tk-lobby")


def test_a_teacher_times_pauses_and_ends_a_class(page, phone, voila):
    page.goto(f"{voila}/voila/render/letters-class.ipynb")
    form = page.locator(".tk-setup-form", has_text="Open a class")
    form.get_by_label("Pupils", exact=True).fill("1")
    form.get_by_label("Players at a table").select_option("2")
    form.get_by_label("Time for a turn").select_option(label="180 seconds")
    button(page, "Show the QR code").click()
    phone.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    join(phone, page.get_by_role("img", name=voila).get_attribute("alt"), NAME)
    button(page, "Start the rest, with bots").click()
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"^1\d\d$"))
    button(page, "Pause all").dblclick(delay=100)
    expect(phone.locator(".tk-curtain")).to_contain_text("The teacher has paused the game.")
    button(page, "Call the last round").click()
    button(page, "Carry on").click()
    expect(phone.locator(".tk-round")).to_contain_text("Last round")
    discard(phone)
    button(phone, "See the podium").click()
    for each in page, phone:
        expect(each.locator(".tk-podium-names")).to_have_text(NAME)
        expect_accessible(each, ".tk-lobby")
