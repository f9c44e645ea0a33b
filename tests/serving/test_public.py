"""`serve` and `export` make the same files of one folder public."""

from urllib.parse import quote

import pytest

from tests.browser import launch
from tests.export.test_pages import no_downloads  # noqa: F401 (a fixture)
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import Visitor, ask
from tycoonkit.cli import main

PROSE = """
![](map.png) ![](<art/地 圖.svg?v=2>) <img src=bare.webp> ![](alias/deep.png) ![](inside.png)
[Sheet](sheet.pdf#page=2) <audio src="cat.mp3"></audio> ![](notes.txt)
![](out.png) [Marks](out.csv) ![](away/marks.png) ![](../beyond/marks.png) [Env](.env)
![](.hidden/a.png) ![](to-hidden.png) ![](venv/a.png) ![](__MACOSX/a.png) ![](broken.png)
`<a href="sample.txt">` <!-- <a href="answers.pdf"> --> [Web](https://a.invalid/web.png)
"""
OUTPUT = """from IPython.display import HTML\nHTML('<img src="圖.png">')"""

PAGES = {"index.ipynb", "week 9:12.ipynb", "art/deep.ipynb", "alias/deep.ipynb", "same.ipynb"}
FILES = {"map.png", "art/地 圖.svg", "bare.webp", "alias/deep.png", "inside.png", "圖.png"}
FILES |= {"sheet.pdf", "cat.mp3"}
PRIVATE = {"private/map.png", "notes.txt", "sample.txt", "answers.pdf", "web.png", "art/deep.png"}
PRIVATE |= {".env", ".hidden/a.png", "venv/a.png", "venv/pyvenv.cfg", "__MACOSX/a.png"}
PRIVATE |= {".hidden/a.ipynb", ".draft.ipynb", "venv/a.ipynb", "__MACOSX/a.ipynb"}
BEYOND = {"../beyond/marks.png", "../beyond/marks.csv", "../beyond/marks.ipynb"}
LINKS = {
    "alias": "art",
    "art/loop": "..",
    "inside.png": "art/deep.png",
    "same.ipynb": "art/deep.ipynb",
    "away": "../beyond",
    "out.png": "../beyond/marks.png",
    "out.csv": "../beyond/marks.csv",
    "out.ipynb": "../beyond/marks.ipynb",
    "to-hidden.png": ".hidden/a.png",
    "to-hidden.ipynb": ".hidden/a.ipynb",
    "broken.png": "nowhere.png",
}
EVERY_NAME = {*PAGES, *FILES, *PRIVATE, *LINKS, "away/marks.png", "away/marks.ipynb"}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public") / "pages"
    for name in (PAGES | FILES | PRIVATE | BEYOND) - LINKS.keys():
        path = folder / name.replace("alias/", "art/")
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".ipynb"):
            write_notebook(path, markdown("A page"))
        else:
            path.write_text("0123456789")
    for name, target in LINKS.items():
        (folder / name).symlink_to(target)
    write_notebook(folder / "index.ipynb", markdown(PROSE), code(OUTPUT), code("# <![a"))
    return folder


@pytest.fixture(scope="module")
def server(folder):
    with launch.serve(folder) as server:
        Visitor(server).leave()
        yield server


def test_serve_and_export_publish_the_same_files(folder, server, tmp_path, capsys):
    served = {n for n in EVERY_NAME if ask(server, f"/voila/render/{quote(n)}").status == 200}
    assert main(["export", str(tmp_path), "--notebooks", str(folder)]) == 0
    written = (p.relative_to(tmp_path).as_posix() for p in tmp_path.rglob("*") if p.is_file())
    own = ("tycoonkit", ".nojekyll")
    exported = {name.replace(".html", ".ipynb") for name in written if not name.startswith(own)}
    assert served == exported == PAGES | FILES
    assert (
        "lead out of the folder: away, out.csv, out.ipynb and out.png." in capsys.readouterr().out
    )


def test_a_pages_code_takes_no_file_along_through_a_link(tmp_path, capsys):
    write_notebook(tmp_path / "pages/index.ipynb", code("import bot\nopen('words.txt')"))
    for name in ("bot.py", "words.txt"):
        (tmp_path / name).touch()
        (tmp_path / "pages" / name).symlink_to(tmp_path / name)
    assert main(["export", str(tmp_path / "site"), "--notebooks", str(tmp_path / "pages")]) == 0
    assert "public too" not in capsys.readouterr().out


def test_a_served_file_has_its_type_comes_in_ranges_and_runs_no_script(server):
    sound = ask(server, "/voila/render/cat.mp3", Range="bytes=2-4")
    assert (sound.status, sound.text, sound.headers["Content-Type"]) == (206, "234", "audio/mpeg")
    assert sound.headers["Content-Security-Policy"] == "sandbox"
    assert ask(server, "/voila/render/sheet.pdf").headers["Content-Type"] == "application/pdf"
    assert ask(server, "/voila/render/bare.webp").headers["Content-Type"] == "image/webp"
