"""Castles in a real browser."""

import re

from playwright.sync_api import expect

import tycoonkit
from tests.browser.axe import expect_accessible
from tests.browser.boards import button, drag, open_game, overflow
from tests.browser.sites import choice, on_plan
from tests.serving.pages import code, write_notebook
from tycoonkit import castles
from tycoonkit.castles.options import SECRETS

PLAY = "/voila/render/castles-play.ipynb"


def open_position(page, voila, folder, rules=SECRETS, **position):
    game = castles.Game(["Ada", "Bo"], 0, rules=rules, position=castles.Position(**position))
    open_game(page, voila + PLAY, game, folder)


def take_turn(page, asked):
    """Answer one prompt, as a hasty player would."""
    if "secret bonus" in asked:
        for at in range(2 if "keep 2" in asked else 1):
            page.locator(".tk-choice").nth(at).click()
            expect(page.locator(".tk-choice.is-marked")).to_have_count(at + 1)
    elif "which" in asked or "Choose a reward" in asked:
        page.locator(".tk-choice").first.click()
        expect(
            page.locator(".tk-prompt:has-text('stack'), .tk-choice.is-marked").first
        ).to_be_visible()
        if not page.locator(".tk-choice.is-marked").count():
            return
    elif re.search("to build|free", asked):
        choices = page.locator(".tk-choice:not(.is-faded)")
        if "free" in asked or not choices.count():
            button(page, re.compile("Take 5,000|Build nothing")).click()
            return
        choices.last.click()
        page.locator(".tk-spot").first.wait_for()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".tk-receipt")).to_contain_text("Total")
    page.keyboard.press("Enter")


def test_a_whole_game_with_every_module(page, voila):
    page.goto(voila + PLAY)
    page.get_by_label("Name 1").fill("Ada")
    page.get_by_label("Played by 2").select_option("greedy")
    for module in ("Moats", "Secret passages", "Swans"):
        page.get_by_label(module, exact=True).check()
    expect(page.get_by_label("New rooms")).to_be_checked()
    page.get_by_text("House rules").click()
    page.get_by_label("Seed").fill("7")
    for name in ("Start building", "Menu", "Fast", "Close"):
        button(page, name).click()
    prompt, sheet, board = (page.locator(f".tk-{name}") for name in ("prompt", "sheet", "board"))
    while True:
        expect(prompt.filter(has_text="Ada, ").or_(sheet)).to_be_visible()
        if sheet.is_visible():
            break
        assert overflow(page) == [0, 0]
        before = board.text_content()
        take_turn(page, prompt.text_content())
        page.wait_for_function(
            """([node, before]) =>
              node.textContent != before && !node.querySelector('.tk-spot, .is-marked')""",
            arg=[board.element_handle(), before],
        )
    expect(sheet.get_by_text("?")).to_have_count(10)
    for category in ("Empty stacks", "Favors", "Bonus cards", "Money", "Swans"):
        button(page, f"Next: {category}").click()
    with page.expect_download() as download:
        button(page, "Download this game").click()
    game = tycoonkit.load(download.value.path())
    assert (game.rules, game.state.last_round) == (SECRETS, True)
    assert len(game.state.players[0].castle.tiles) > 5
    expect(sheet.locator("tbody tr:last-child td")).to_have_text(list(map(str, game.scores)))
    with page.expect_download() as download:
        button(page, "Download a picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    expect_accessible(page)


def test_a_finger_sells_swans_lays_a_passage_and_builds_a_moat(phone, voila, tmp_path):
    built = ["build Hallway @11,16 r0", "build Hallway @9,9 r1", "build Hallway @10,14 r0"]
    open_position(phone, voila, tmp_path, castles=[built], swans=[["red", "blue"]], money=[2000])
    button(phone, "Sell swans").tap()
    for name in ("red swan", "blue swan"):
        button(phone, name).tap()
    button(phone, "Sell for 3,000").tap()
    button(phone, "Small passage").tap()
    phone.locator(".tk-spot").first.wait_for()
    phone.touchscreen.tap(*on_plan(phone, 12.5, 15.5))
    expect(button(phone, "Build (0 points)")).to_be_in_viewport(ratio=1)
    button(phone, "Build (0 points)").tap()
    button(phone, "Moat 5,000").tap()
    expect(phone.locator(".tk-spot")).to_have_count(2)
    phone.touchscreen.tap(*on_plan(phone, 8, -1))
    expect(phone.locator(".tk-remark")).to_contain_text("next to the barbican")
    phone.touchscreen.tap(*on_plan(phone, 19, 8))
    button(phone, "Build (+3 points)").tap()
    for told in ("sells swans for 3,000", "lays the Small passage", "burns the deck’s top card"):
        expect(phone.locator(".tk-log")).to_contain_text(told)
    assert overflow(phone)[0] == 0
    expect_accessible(phone)


def test_the_held_tile_moves_and_is_judged_with_no_word_to_the_server(page, voila, tmp_path):
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    open_position(
        page, voila, tmp_path, None, market=["Beehive Row"], castles=[["build Hallway @3,1 r0"]]
    )
    choice(page, "Beehive Row").click()
    page.locator(".tk-spot").first.wait_for()
    sent.clear()
    page.mouse.move(*on_plan(page, -3, 1.5))
    expect(page.locator(".tk-receipt")).to_contain_text("Beehive Row: its own points+1")
    for key in ["ArrowDown", "r"] * 20:
        if not page.locator(".tk-fault").count():
            page.keyboard.press(key)
    expect(page.locator(".tk-fault")).to_be_visible()
    expect(page.locator(".tk-remark")).to_contain_text(re.compile("fence|overlap"))
    expect(button(page, "Pick a place")).to_be_disabled()
    assert sent == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".tk-log")).to_contain_text("Ada buys the Beehive Row")


def test_prices_are_dragged_and_the_plan_pans_zooms_and_fits(page, voila, tmp_path):
    rooms = ["Ice Pit", "Boot Room", "Bell Loft"]
    open_position(page, voila, tmp_path, market=rooms, builder=0, pricing=True)
    drag(page, choice(page, "Ice Pit"), page.locator(".tk-choice").first)
    expect(page.locator(".tk-choice").last).to_contain_text("Boot Room")
    choice(page, "Boot Room").focus()
    page.keyboard.press("ArrowUp")
    expect(page.locator(".tk-choice").nth(1)).to_contain_text("6,000Boot Room")
    fitted = on_plan(page, 9, 16)
    page.mouse.move(*fitted)
    page.mouse.down()
    page.mouse.move(fitted[0] + 60, fitted[1], steps=3)
    page.mouse.up()
    assert round(on_plan(page, 9, 16)[0] - fitted[0]) == 60
    button(page, "Zoom in").click()
    assert on_plan(page, 9, 16)[0] - fitted[0] > 61
    button(page, "Fit").click()
    assert on_plan(page, 9, 16) == fitted


def test_a_turn_in_jupyterlab_in_chinese(page, lab):
    source = (
        "from tycoonkit import castles\nfrom tycoonkit.widgets import Board\n"
        "game = castles.Game(2, position=castles.Position(market=['Amber Snug']))\n"
        "Board(game, {1: 'greedy'}, pace=60, language='zh-TW')"
    )
    write_notebook(lab.folder / "c.ipynb", code(source))
    page.goto(lab.page("c.ipynb"))
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    choice(page, "琥珀小廳").click()
    page.locator(".tk-spot").first.wait_for()
    for key in ("ArrowDown", "r", "ArrowRight", "Enter"):  # in command mode, R makes a raw cell
        page.keyboard.press(key)
    expect(page.locator(".tk-player-score").first).to_contain_text("5")
    expect(page.locator(".jp-CodeCell")).to_have_count(1)
