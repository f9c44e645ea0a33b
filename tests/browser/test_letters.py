"""Letter Tycoon in a real browser."""

import re

import pytest
from playwright.sync_api import expect

import tycoonkit
from tests.browser.boards import (
    best_word,
    button,
    cards,
    drag,
    expect_letters,
    letters_in,
    open_game,
    overflow,
    touch_drag,
)
from tests.serving.pages import code, write_notebook
from tycoonkit import letters

PLAY = "/voila/render/letters-play.ipynb"
POWERS = """
from tests.letters.positions import position
from tycoonkit.widgets import Board

game = position("BOKYATD", "ERU", "BJKQVXZ", rivals=["ET", "AO", "R", "D"], top="H")
Board(game, dict.fromkeys(range(1, 5), "greedy"))
"""


@pytest.fixture(scope="module")
def powers(serve_folder, tmp_path_factory):
    """A page on which Ada owns every power."""
    folder = tmp_path_factory.mktemp("powers")
    write_notebook(folder / "powers.ipynb", code(POWERS))
    return serve_folder(folder).page("powers.ipynb")


def test_a_newcomer_plays_a_whole_game(page, voila, tmp_path):
    page.goto(voila)
    page.get_by_role("link", name="Play Letter Tycoon").click()
    page.get_by_label("Name 1").fill("Ada")
    button(page, "Add a player").click()
    page.get_by_label("Played by 2").select_option("greedy")
    page.get_by_label("Played by 3").select_option("expert")
    page.get_by_text("House rules").click()
    page.get_by_label("Seed").fill("7")
    button(page, "Deal the cards").click()
    button(page, "Menu").click()
    button(page, "Fast").click()
    button(page, "Close").click()

    prompt, sheet = page.locator(".tk-prompt"), page.locator(".tk-sheet")
    spelled = []
    while True:
        expect(prompt.filter(has_text="Ada, ").or_(sheet)).to_be_visible()
        if sheet.is_visible():
            break
        asked = prompt.text_content()
        assert overflow(page) == [0, 0]
        if "spell a word" in asked:
            spelled.append(word := best_word(page))
            if len(spelled) % 2:
                page.keyboard.type(word.lower() + "\n")
            else:
                for count, letter in enumerate(word, 1):
                    page.locator(
                        f".tk-table :is(.tk-pool, .tk-hand) [aria-label^='{letter} ']:not(.is-away)"
                    ).last.click()
                    expect(cards(page, "word")).to_have_count(count)
                button(page, f"Play {word}").click()
        elif "Buy a patent" in asked:
            page.locator(".tk-patent.is-lit").last.click()
            button(page, re.compile(r"Buy \w for")).click()
        else:
            button(page, "Draw and end turn").click()
        expect(prompt.filter(has_text=asked[1:])).to_have_count(0)

    with page.expect_download() as download:
        button(page, "Download this game").click()
    game = tycoonkit.load(download.value.path())
    assert (game.over, game.state.last_round) == (True, True)
    assert all(any(f"Ada spells {word} for" in str(line) for line in game.log) for word in spelled)
    totals = sheet.locator("tbody td:last-child").all_text_contents()
    assert totals == [str(score) for score in sorted(game.scores, reverse=True)]
    button(page, "Play again").click()
    expect(page.locator(".tk-round")).to_have_text("Round 1")


def test_every_power_has_a_control_and_a_turn_fits_a_laptop(page, powers):
    page.goto(powers)
    button(page, "Q: swap a card").click()
    button(page, "D from the hand").click()
    button(page, "Swap D").click()
    expect_letters(page, "hand", "ABHKOTY")
    page.keyboard.type("bo")
    button(page, "X: use a card twice").click()
    cards(page, "word").nth(1).click()
    page.keyboard.type("k")
    button(page, "Z: add an S").click()
    button(page, "V: second word").click()
    page.keyboard.type("early")
    expect(page.locator(".tk-verdict")).to_contain_text("no card left for L")
    page.keyboard.press("Backspace")
    page.keyboard.press("Backspace")
    page.keyboard.type("thy")
    expect(page.locator(".tk-verdict")).to_have_text("Good for $19 and 4 stock.")
    button(page, "Y is a vowel").click()
    expect(page.locator(".tk-verdict")).to_have_text("Good for $7 and 1 stock.")
    button(page, "Y is a consonant").click()
    assert overflow(page) == [0, 0]
    button(page, "Play BOOKS and EARTHY").click()
    expect(page.locator(".tk-log")).to_contain_text(
        "Ada spells BOOKS and EARTHY for $19 and 4 stock"
    )


def test_the_mouse_drags_cards_in_around_and_out(page, powers):
    page.goto(powers)
    for count, name in enumerate(["T from the hand", "A from the hand", "R from the pool"], 1):
        drag(page, button(page, name), page.locator(".tk-word"), across=0.95)
        expect(cards(page, "word")).to_have_count(count)
    drag(page, cards(page, "word").first, page.locator(".tk-word"), across=0.95)
    expect_letters(page, "word", "ART")
    drag(page, cards(page, "word").nth(1), page.locator(".tk-receipt"))
    expect_letters(page, "word", "AT")
    drag(page, cards(page, "hand").last, cards(page, "hand").first, across=0.1)
    expect_letters(page, "hand", "YABDKOT")


def test_a_finger_plays_a_turn_on_a_phone(phone, powers):
    phone.goto(powers)
    for name in ("A from the hand", "T from the hand"):
        button(phone, name).tap()
    expect_letters(phone, "word", "AT")
    touch_drag(phone, button(phone, "B from the hand"), phone.locator(".tk-word"), across=0.05)
    expect_letters(phone, "word", "BAT")
    expect(button(phone, "Play BAT")).to_be_in_viewport(ratio=1)
    assert overflow(phone)[0] == 0
    button(phone, "Play BAT").tap()
    expect(phone.locator(".tk-news")).to_contain_text("earns $1 in royalties on A")


def test_the_keyboard_alone_reorders_and_undoes(page, powers):
    page.goto(powers)
    expect(page.locator(".tk-prompt")).to_be_visible()
    page.keyboard.type("tba")
    expect_letters(page, "word", "TBA")
    cards(page, "word").first.focus()
    page.keyboard.press("ArrowRight")
    expect_letters(page, "word", "BTA")
    page.keyboard.press("ArrowRight")
    expect_letters(page, "word", "BAT")
    page.keyboard.press("Escape")
    page.keyboard.type("toy\n")
    expect(page.locator(".tk-log")).to_contain_text("Ada spells TOY")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".tk-log")).not_to_contain_text("TOY")


def test_a_double_click_makes_one_move(page, powers):
    page.goto(powers)
    button(page, "Discard instead").wait_for()
    page.keyboard.type("bat")
    button(page, "Play BAT").dblclick(delay=150)
    expect(page.locator(".tk-prompt")).to_contain_text("pick any cards")


def test_a_refusal_opens_its_rule(page, powers):
    page.goto(powers)
    button(page, "Discard instead").wait_for()
    page.keyboard.type("rue")
    button(page, "RUE needs at least one card from your hand.").click()
    expect(page.get_by_role("dialog")).to_contain_text("One from your hand")
    page.keyboard.press("Escape")
    page.keyboard.type("d")
    expect_letters(page, "word", "RUED")


def test_two_people_pass_the_device_and_challenge(page, voila, tmp_path):
    name = "<img src=x onerror=alert(1)>"
    game = letters.Game([name, "Bo"], seed=7, rules=letters.Rules(judge="challenge"))
    open_game(page, voila + PLAY, game, tmp_path, bots={})
    expect(cards(page, "hand")).to_have_count(0)
    button(page, "I am Bo").click()
    expect_letters(page, "hand", "BEEFOSS")
    page.keyboard.type("fobst\n")
    expect(page.locator(".tk-prompt")).to_contain_text(f"{name}, do you challenge Bo’s FOBST?")
    button(page, "Challenge").click()
    button(page, "I am Bo").click()
    button(page, "F from the hand").click()
    button(page, "Discard 1 and end turn").click()
    expect(page.locator(".tk-curtain")).to_contain_text(f"Pass the device to {name}")
    expect(page.locator(".tk img")).to_have_count(0)


def test_a_bad_upload_says_why_and_keeps_the_game(page, voila, tmp_path):
    open_game(page, voila + PLAY, letters.Game(2, seed=4), tmp_path, bots={})
    for content, cause in ((b"{", "not a saved game"), (b"0" * 17_000_000, "too large")):
        (tmp_path / "bad.json").write_bytes(content)
        button(page, "Menu").click()
        page.locator("input[type=file]").set_input_files(tmp_path / "bad.json")
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.locator(".tk-curtain")).to_be_visible()


def test_the_small_widgets_are_linked(page, voila):
    page.goto(f"{voila}/voila/render/letters-pay.ipynb")
    page.get_by_label("Type a word").first.fill("area")
    button(page, re.compile("^B, ")).first.click()
    expect(page.locator(".tk-receipt tfoot").first).to_contain_text("$8")


def test_a_turn_in_jupyterlab(page, lab):
    sources = [
        "from tycoonkit import letters\nfrom tycoonkit.widgets import Board\n"
        "game = letters.Game(['Bo', 'Ada'], seed=7)\nBoard(game, bots={'Bo': 'greedy'}, pace=60)",
        "print(*game.moves, sep=', ')\ngame.undo();",
    ]
    write_notebook(lab.folder / "t.ipynb", *map(code, sources))
    page.goto(lab.page("t.ipynb"))
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    page.locator(".tk-prompt").click()
    assert letters_in(page, "hand") == "BEEFOSS"
    page.keyboard.type("boss\n")  # in JupyterLab's command mode, B inserts a cell
    expect(page.locator(".tk-prompt")).to_contain_text("Buy a patent")
    page.keyboard.type("b\n")
    button(page, "Draw and end turn").click()
    expect(page.locator(".tk-prompt")).to_contain_text("Bo is looking")
    expect(page.locator(".jp-Cell")).to_have_count(2)
    page.locator(".jp-Cell .cm-content").last.click()
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("spell BOSS, buy B, discard")).to_be_attached()
    expect(page.locator(".tk-prompt")).to_contain_text("Ada, pick any cards")
