"""The analysis pages, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.launch import PHONE


@pytest.mark.parametrize("name", ["letters", "castles"])
def test_a_line_is_tried_and_left(page, voila, tmp_path, name):
    page.goto(f"{voila}/voila/render/{name}-analysis.ipynb")
    count, rows = page.locator(".tk-move-count"), page.locator(".tk-candidate")
    expect(rows.last).to_be_in_viewport(ratio=1, timeout=60_000)
    expect(page.locator(".tk-part-table")).to_be_in_viewport(ratio=1)
    expect_accessible(page)

    opening = count.inner_text()
    rows.filter(has_not_text="Move played").first.click()
    button(page, "Play this move").click()
    expect(page.locator(".tk-variation")).to_contain_text("Your line")
    (tmp_path / "junk.json").write_text("junk")
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "junk.json")
    expect(page.locator(".tk-notice")).to_contain_text("not a saved game")
    button(page, "Back to the game").click()
    expect(count).to_have_text(opening)

    # Keys that come faster than Python answers are counted, and sent as one.
    seeks = page.locator(".tk-is-screens").evaluate(
        """(root) => {
          let sent = 0;
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (data) { sent += 1; send.call(this, data); };
          for (const key of ["Home", ...Array(30).fill("ArrowRight")]) {
            root.dispatchEvent(new KeyboardEvent("keydown", { key }));
          }
          return new Promise((done) => setTimeout(() => done(sent), 1500));
        }"""
    )
    expect(count).to_contain_text("Move 30 of")
    assert seeks <= 2

    page.set_viewport_size(PHONE["viewport"])
    button(page, "Set a position").click()
    if name == "castles":
        picker, placer = page.locator(".tk-is-roomPicker"), page.locator(".tk-is-placer")
        expect(page.locator(".tk-is-sandboxControls")).to_be_visible()
        expect(picker).to_be_visible()
        assert placer.bounding_box()["y"] > picker.bounding_box()["y"]  # the sandbox has wrapped
    button(page, "Analyse this position").click()
    expect(count).to_have_text("Move 0 of 0")
    expect(count).to_be_in_viewport()
    assert overflow(page)[0] == 0
