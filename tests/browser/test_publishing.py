"""Pages away from `tycoonkit serve`: a static site, plain Voila, and Voila's server extension."""

import shutil
import subprocess
import sys
import zipfile

import nbformat
import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.conftest import missing
from tests.browser.hosting import hosting
from tests.browser.hubs import BASE_URL, expect_loaded, expect_pictures, jupyter, play_a_word, tour
from tests.browser.test_castles import take_turn
from tests.browser.test_serving import FORMULAS, MATH, expect_formulas
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.test_packaging import ROOT, build
from tycoonkit.cli import main
from tycoonkit.export import CannotExport
from tycoonkit.export.downloads import PINS, packages


@pytest.fixture(scope="module")
def tycoonkit(chromium_found, tmp_path_factory):
    """Runs the command from an unpacked wheel, away from the checkout."""
    try:
        packages()
    except CannotExport as error:
        missing(f"needs a download: {error}")
    installed = tmp_path_factory.mktemp("installed")
    with zipfile.ZipFile(build(ROOT, "wheel", tmp_path_factory.mktemp("wheel"))) as wheel:
        wheel.extractall(installed)
    return lambda *arguments: subprocess.run(
        [*launch.TYCOONKIT, *arguments], cwd=installed, check=True, capture_output=True
    )


@pytest.fixture(scope="module")
def site(tycoonkit, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    tycoonkit("export", folder)
    return folder


@pytest.fixture
def lesson(tmp_path):
    assert main(["new", str(tmp_path / "lesson")]) == 0
    return tmp_path / "lesson"


def use_the_template(page):
    """Each of its parts is drawn, and the first follows a stock widget."""
    button(page, "GARDEN").click()
    expect(page.locator(".tk input").first).to_have_value("GARDEN")
    expect(page.locator(".tk-receipt").first).to_contain_text("$4")
    expect(page.locator(".tk")).to_have_count(7)
    expect(page.locator(".tk-notice")).to_have_count(0)


@pytest.mark.download
def test_a_pupil_does_homework_on_the_static_site_and_a_served_teacher_reads_it(
    voila, page, phone, site, tmp_path
):
    (tmp_path / "words.csv").write_text("kitchen,the room for cooking\n")
    with hosting(site) as host:
        page.goto(f"{voila}/voila/render/letters-class.ipynb")
        page.locator(".tk-is-wordList input[type=file]").set_input_files(tmp_path / "words.csv")
        button(page, "Use these words").click()
        expect(page.get_by_label("What to practise")).to_contain_text("1 word")
        button(page, "Set as homework").click()
        page.get_by_label("Your static site’s address").fill(host.url)
        button(page, "Make the link").click()
        phone.emulate_media(reduced_motion="reduce")
        phone.goto(page.get_by_label("The link for pupils").input_value())
        expect_loaded(phone)
        phone.get_by_label("Your name").fill("Mei")
        button(phone, "Join").tap()
        for word in ("kitchne", "kitchen"):
            phone.locator(".tk-tray").tap()
            phone.keyboard.type(word)
            expect(phone.locator(".tk-tray .tk-card")).to_have_count(7)
            phone.keyboard.press("Enter")
            button(phone, "Next").click()
            expect(phone.locator(".tk-verdict-card")).to_have_count(0)
        result = phone.get_by_label("Hand in your result").input_value()
        expect_accessible(phone)
    page.get_by_label("Paste pupils’ messages").fill(f"{result}\n{result}")
    button(page, "Read the results").click()
    expect(page.locator(".tk-homework-progress")).to_have_text("1 pupil, 1 finishedShow names")
    page.locator(".tk-homework-progress").get_by_role("button", name="Show names").click()
    expect(page.locator(".tk-homework-progress td")).to_have_text(["✓ 1 of 1", "0", "kitchen"])
    expect_accessible(page)


@pytest.mark.download
def test_a_visitor_plays_both_games_on_the_static_site_and_finds_them_again(page, site):
    with hosting(site) as host:
        page.emulate_media(reduced_motion="reduce")  # the loading screen costs processor time
        page.goto(host.url + "letters-play.html")
        play_a_word(page)

        page.goto(host.url + "castles-play.html")
        expect_loaded(page)
        expect(page.get_by_role("link", name="Home page")).to_have_attribute(
            "href", host.url + "index.html"
        )
        page.get_by_label("Name 1").fill("Ada")
        page.get_by_text("House rules").click()
        page.get_by_label("Seed").fill("7")
        button(page, "Start building").click()
        prompt, asked = page.locator(".tk-prompt"), ""
        while "to build" not in asked:
            expect(prompt).to_contain_text("Ada, ")
            take_turn(page, asked := prompt.text_content())
            expect(prompt).not_to_have_text(asked)
        built = page.locator(".tk-log li").filter(has_text="Ada b").first
        line = built.text_content()
        page.goto(host.url)
        expect_loaded(page)
        games = page.locator(".tk a[href*='?table=']")
        expect(games).to_have_count(2)
        games.first.click()
        page.wait_for_url("**/castles-play.html?table=*")
        expect_loaded(page)
        expect(built).to_have_text(line)
        assert overflow(page) == [0, 0]
        archives = [path.name for path in host.sent if path.suffix == ".bin"]
        assert len(archives) == len(set(archives)) == 3  # each was fetched only once


@pytest.mark.download
def test_the_home_page_needs_no_python_and_a_failed_load_says_so(phone, site):
    with hosting(site) as host:
        phone.route("**/python-*.bin", lambda route: route.abort())
        phone.goto(host.url)
        expect_pictures(phone, 2)
        expect(phone.locator("#main")).to_be_attached()  # Voici's shell, which must cover nothing
        phone.get_by_role("link", name="Play Castles").tap(trial=True)
        expect(phone.get_by_role("link", name="Castles for a class")).to_be_visible()
        expect(phone.get_by_text("play at many tables")).to_be_hidden()  # it needs a server
        expect(phone.get_by_role("status")).to_contain_text("This page did not load")
        expect(button(phone, "Try again")).to_be_visible()
        assert overflow(phone)[0] == 0
        expect_accessible(phone)
        phone.goto((site / "zh-TW/letters-play.html").as_uri())
        expect(phone.get_by_role("status")).to_contain_text("網頁伺服器")
        phone.goto("about:blank")
        phone.problems.clear()


@pytest.mark.download
def test_the_site_has_the_licence_of_each_thing_in_it(site):
    licences = (site / "tycoonkit/licences.txt").read_text(encoding="utf-8")
    works = [f"\n{pin.name} {pin.version}\n" for pin in PINS if pin.is_wheel]
    others = [
        "\ntycoonkit 0",
        "\nvoici-core 0",
        "\n@lumino/widgets ",
        "Mozilla Public",
        "PYTHON SOFTWARE FOUNDATION",
    ]
    assert [work for work in works + others if work not in licences] == []


@pytest.mark.download
def test_the_template_is_exported_with_the_files_that_it_reads(phone, tycoonkit, tmp_path):
    tycoonkit("new", tmp_path)
    (tmp_path / "words.txt").write_text("鵝", encoding="utf-8")
    (tmp_path / "helper.py").write_text("WORDS = open('../words.txt', encoding='utf-8').read()")
    twin = nbformat.read(tmp_path / "zh-TW/index.ipynb", 4)
    reads = "import sys; sys.path.append('..')\nimport helper\nprint('read', helper.WORDS)"
    twin.cells += map(nbformat.v4.new_code_cell, [reads, "1 / 0"])
    nbformat.write(twin, tmp_path / "zh-TW/index.ipynb")
    tycoonkit("export", tmp_path / "site", "--notebooks", tmp_path)
    with hosting(tmp_path / "site") as host:
        phone.emulate_media(reduced_motion="reduce")
        phone.goto(host.url + "zh-TW/")
        expect(phone.get_by_role("heading", name="本週單字")).to_be_visible()
        expect(phone.get_by_role("progressbar")).to_be_visible()
        expect_loaded(phone)
        use_the_template(phone)
        expect(phone.locator(".tk").first).to_have_attribute("lang", "zh-TW")
        expect(phone.get_by_text("read 鵝")).to_be_visible()
        expect(phone.get_by_text("division by zero")).to_be_visible()
        assert overflow(phone)[0] == 0


@pytest.mark.download
def test_the_static_site_draws_formulas(phone, tycoonkit, tmp_path):
    write_notebook(tmp_path / "index.ipynb", markdown(FORMULAS), code(MATH))
    write_notebook(tmp_path / "prose.ipynb", markdown(FORMULAS), markdown("$y$"))
    tycoonkit("export", tmp_path / "site", "--notebooks", tmp_path)
    with hosting(tmp_path / "site") as host:
        phone.emulate_media(reduced_motion="reduce")
        phone.goto(host.url)
        expect_loaded(phone)
        expect_formulas(phone)
        phone.goto(host.url + "prose.html")
        expect_formulas(phone)


def test_the_template_under_serve(page, lesson):
    with launch.serve(lesson) as server:
        page.goto(server.url)
        use_the_template(page)
        page.goto("about:blank")


def test_the_template_under_plain_voila(page, lesson):
    with launch.plain_voila(lesson) as server:
        page.goto(server.page("index.ipynb"))
        use_the_template(page)
        page.goto("about:blank")
    page.problems[:] = [each for each in page.problems if "fontawesome" not in each]


def test_the_server_extension_under_a_base_url(page, tmp_path):
    shutil.copytree(ROOT / "notebooks", tmp_path / "notebooks")
    settings = ROOT / "binder/jupyter_server_config.py"
    server, home = jupyter(sys.executable, tmp_path, f"--config={settings}")
    with server:
        tour(page, home)
        assert BASE_URL in page.url
        kernels = server.kernels
        assert kernels
        page.goto(f"{server.origin}{BASE_URL}api/status")
        assert psutil.wait_procs(kernels, launch.PATIENCE_SECONDS)[1] == []
