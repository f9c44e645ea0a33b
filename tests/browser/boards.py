"""Reading and playing a Letter Tycoon board, as a person would."""

import re

from playwright.sync_api import expect

from tycoonkit import letters
from tycoonkit.words import Lexicon


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def cards(page, place):
    return page.locator(f".tk-{place} [data-card]")


def letters_in(page, place):
    labels = cards(page, place).evaluate_all("nodes => nodes.map(node => node.ariaLabel)")
    return "".join(label[0] for label in labels)


def expect_letters(page, place, wanted):
    for at, letter in enumerate(wanted):
        expect(cards(page, place).nth(at)).to_have_attribute("aria-label", re.compile(f"^{letter}"))
    expect(cards(page, place)).to_have_count(len(wanted))


def best_word(page):
    known = Lexicon.default().vocabulary("common")
    plays = letters.best_plays(letters_in(page, "hand"), letters_in(page, "pool"), "", known, 1)
    return plays[0].words[0] if plays else None


def centre(locator, across=0.5):
    locator.evaluate("node => Promise.all(node.getAnimations().map(each => each.finished))")
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] / 2


def drag(page, source, target, across=0.5):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target, across), steps=4)
    page.mouse.up()


def touch_drag(page, source, target, across=0.5):
    (x0, y0), (x1, y1) = centre(source), centre(target, across)
    points = [{"x": x0 + (x1 - x0) * step / 4, "y": y0 + (y1 - y0) * step / 4} for step in range(5)]
    events = [("touchStart", points[:1]), *(("touchMove", [p]) for p in points), ("touchEnd", [])]
    screen = page.context.new_cdp_session(page)
    for kind, touches in events:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def open_game(page, url, game, folder, bots=None):
    """Upload a game on the set-up screen."""
    game.timeline.bot_names = {1: "greedy"} if bots is None else bots
    game.save(folder / "game.json")
    page.goto(url)
    page.locator("input[type=file]").set_input_files(folder / "game.json")
    expect(page.locator(".tk-players")).to_be_visible()


def overflow(page):
    """How far the page scrolls sideways and down."""
    return page.evaluate(
        """() => [document.documentElement.scrollWidth - document.documentElement.clientWidth,
                  document.documentElement.scrollHeight - document.documentElement.clientHeight]"""
    )
