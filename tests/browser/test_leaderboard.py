"""A class of thirty, from the teacher's one command to a replay on the projector."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.launch import TYCOONKIT, Server, free_port

GREEDY = "from tycoonkit import letters\nbot = letters.BOTS['greedy']"
RAISES = "def bot(view, rng):\n    raise ValueError('<b>oops</b>')"


def test_thirty_bots_fill_a_projector_and_their_files_stay_private(page, tmp_path):
    (tmp_path / "Ada.py").write_text(GREEDY)
    (tmp_path / "Bo.py").write_text(RAISES)
    for number in range(28):  # a file that is not text forfeits with no process, which is quick
        (tmp_path / f"{number} 王小明.py").write_bytes(bytes(range(256)))
    options = ["--games", "2", "--show", "--no-browser", "--port", str(free_port())]
    with Server([*TYCOONKIT, "tournament", "letters", str(tmp_path), *options]) as server:
        page.goto(server.url)
        names = page.locator(".tk-bot-name")
        expect(names).to_have_count(30)
        for width, height, least in [(1280, 720, 26), (1920, 1080, 40)]:
            page.set_viewport_size({"width": width, "height": height})
            assert overflow(page) == [0, 0]
            assert names.first.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= least
        expect_accessible(page)
        button(page, "Cross-table").click()
        page.get_by_title("Ada 2 : 0 Bo").click()
        page.get_by_role("button", name="Game 1").click()
        expect(page.locator(".tk-forfeit pre")).to_contain_text("ValueError: <b>oops</b>")
        expect(page.locator(".tk-playback")).to_be_visible()
        for path in ["Ada.py", "files/Ada.py", "voila/files/Ada.py", "voila/render/Ada.py"]:
            assert not page.request.get(f"{server.origin}/{path}").ok
        page.goto("about:blank")
