"""What a phone shows without scrolling, with its browser's bars in the way."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.browser import screens
from tests.browser.boards import button
from tycoonkit import castles, letters
from tycoonkit.widgets import Course

SIZES = [{"width": 390, "height": 664}, {"width": 375, "height": 553}]
TURNS = {letters: screens.letters_turns, castles: screens.castles_turns}

FAULTS = """() => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const faults = [];
  const check = (selector, fault, isFaulty) => {
    for (const node of shown(selector)) {
      const box = node.getBoundingClientRect();
      if (isFaulty(node, box)) faults.push(`${fault}: ${node.ariaLabel ?? node.textContent}`);
    }
  };
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  if (scrollWidth > clientWidth) faults.push("scrolls sideways");

  const needed = document.querySelector(".is-judged")
    ? ".tk-task, .tk-verdict-card"
    : `.tk-task, .tk-prompt, .tk-choice, .tk-card, .is-placing .tk-plan,
       :is(.tk-bar, .tk-lesson, .tk-tip, .tk-table, .tk-build-controls) .tk-button,
       :is(.tk-setup, .tk-sheet) .is-primary`;
  check(needed, "out of sight", (_, box) => box.top < 0 || box.bottom > clientHeight);
  check(".tk-button", "half hidden", (node, { x, y, width, height, bottom }) => {
    const isOnTop = (down) => node.contains(document.elementFromPoint(x + width / 2, y + down));
    return y < clientHeight && (bottom > clientHeight || !isOnTop(3) || !isOnTop(height - 3));
  });

  check(".tk-choice-words *", "small", (node) => parseFloat(getComputedStyle(node).fontSize) < 12);
  check(".tk-choice-words *", "cut off", (node, box) => {
    const tile = node.closest(".tk-choice").getBoundingClientRect();
    const spills = box.right > tile.right || box.bottom > tile.bottom;
    return spills || node.scrollWidth > node.clientWidth + 1;
  });
  check(".tk-choice-picture + * *", "over the room", (node, box) => {
    const picture = node.closest(".tk-choice").firstChild.getBoundingClientRect();
    return box.left < picture.right;
  });
  return faults;
}"""

# The least contrast of a button's words with any colour of the nearest ground that is painted.
CONTRAST = """(button) => {
  const colours = (css) =>
    [...css.matchAll(/rgb\\((\\d+), (\\d+), (\\d+)\\)/g)].map((it) => it.slice(1).map(Number));
  const grounds = (node) => {
    const found = colours(getComputedStyle(node).background);
    return found.length ? found : grounds(node.parentElement);
  };
  const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
  const light = (rgb) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * linear(rgb[at] / 255), 0.05);
  const { color, opacity } = getComputedStyle(button);
  const ratios = grounds(button).map((ground) => {
    const ink = colours(color)[0].map((part, at) => part * opacity + ground[at] * (1 - opacity));
    return Math.max(light(ink) / light(ground), light(ground) / light(ink));
  });
  return Math.min(...ratios);
}"""


@pytest.mark.parametrize("language", ["en", "zh-TW"])
@pytest.mark.parametrize("game", TURNS, ids=["letters", "castles"])
def test_every_turn_and_lesson_fits_one_screen(phone, game, language):
    scenes = chain(TURNS[game](language), screens.lessons(game, language))
    scenes = [(name, screens.scene(widget)) for name, widget in scenes]
    screens.load(phone, Course(game, language=language))
    faults = []
    for size in SIZES:
        phone.set_viewport_size(size)
        for name, scene in scenes:
            screens.draw(phone, scene)
            faults += [f"{name} at {size['height']}, {fault}" for fault in phone.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("game", TURNS, ids=["letters", "castles"])
def test_a_disabled_gold_button_can_be_read_after_a_tap(phone, game):
    _, board = next(TURNS[game]("en"))
    screens.load(phone, board)
    screens.draw(phone, screens.scene(board))
    for disabled in (phone.locator(".is-primary[aria-disabled]"), button(phone, "Undo")):
        assert disabled.evaluate(CONTRAST) >= 4.5
        disabled.hover(force=True)  # as a finger leaves it
        assert disabled.evaluate(CONTRAST) >= 4.5
        expect(disabled).to_have_css("border-top-style", "dashed")
        expect(disabled).to_have_css("background-image", "none")


def test_a_served_lesson_fits_too(phone, voila):
    phone.set_viewport_size(SIZES[-1])
    phone.goto(f"{voila}/voila/render/letters-learn.ipynb")
    button(phone, re.compile("Longer pays more")).tap()
    expect(phone.locator(".tk-hand")).to_be_in_viewport(ratio=1)
    for size in SIZES:
        phone.set_viewport_size(size)
        assert phone.evaluate(FAULTS) == []
