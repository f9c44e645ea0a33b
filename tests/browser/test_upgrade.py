"""A browser and a data folder from the first release, opened by today's kit."""

from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.boards import button
from tests.release.stored import BROWSER, CLASS, GAME, restore_tables


def test_every_page_finds_what_it_had_stored(page, tmp_path):
    with launch.serve(env={"TYCOONKIT_DATA": str(restore_tables(tmp_path))}) as server:
        page.goto(f"{server.origin}/join")
        page.evaluate("kept => Object.assign(localStorage, kept)", BROWSER)

        page.goto(server.page(f"letters-play.ipynb?table={GAME}"))  # only its own key opens it
        expect(page.locator(".tk-board")).to_have_attribute("data-moves", "1")
        expect(page.locator(".tk-player-name")).to_have_text(["Ada", "小明"])

        page.goto(server.page(f"letters-class.ipynb?class={CLASS}"))
        expect(page.locator(".tk-is-wordList")).to_contain_text("2 words are in use.")
        expect(button(page, "Change the seat: Bo")).to_be_visible()

        page.goto(server.page("letters-table.ipynb"))
        expect(page.get_by_label("Type a word")).to_have_value("cut")
        expect(page.locator(".tk-receipt")).to_contain_text("Cy gets $1 from the bank for U.")

        page.goto(server.page("letters-learn.ipynb"))
        expect(page.locator(".tk-lesson-tile.is-done")).to_have_count(1)

        page.goto(server.page("castles-score.ipynb"))
        expect(page.get_by_label("Di: Score track")).to_have_value("101")

        page.goto(server.page("castles-setup.ipynb"))
        expect(page.locator(".tk-guide-steps")).to_contain_text("6 base and 3 new")
        expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)

        page.goto(server.page("castles-sandbox.ipynb"))
        expect(page.locator(".tk-plan-title")).to_have_text("Score 14")
        expect(page.locator(".tk-is-scoreLines")).to_contain_text("Den")
        page.goto("about:blank")
