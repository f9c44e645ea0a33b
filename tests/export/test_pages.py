"""What the commands write, with stand-ins for the downloads. tests/browser runs the real site."""

import json
import tomllib
from pathlib import Path
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tycoonkit.cli import export as command
from tycoonkit.cli import main
from tycoonkit.export import VOICI_VERSION, site
from tycoonkit.export.runtime import Runtime
from tycoonkit.pages.notebooks import NOTEBOOKS


@pytest.fixture(autouse=True)
def no_downloads(monkeypatch):
    monkeypatch.setattr(site, "packages", dict)
    monkeypatch.setattr(site, "licences", lambda _: b"")
    monkeypatch.setattr(site, "runtime", lambda *_: Runtime({"tycoonkit/worker.js": b""}, [], []))


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.fixture
def export(mine, capsys):
    def run(status=0):
        assert main(["export", str(mine / "site"), "--notebooks", str(mine)]) == status
        return "".join(capsys.readouterr())

    return run


def write(path, *cells, **metadata):
    cells = [new_markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    nbformat.write(new_notebook(cells=cells, metadata=metadata), path)


def read(path):
    return BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")


def code_of(page):
    config = json.loads(page.select_one("#jupyter-config-data").string)
    return [cell["source"] for cell in config["notebookSrc"]["cells"]]


def test_the_kits_site_has_both_languages_and_every_link_stays_inside(tmp_path):
    written = site.export(tmp_path)
    pages = list(tmp_path.rglob("*.html"))
    assert written.missing == []
    assert len(pages) + len(written.left_out) == len(
        [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("zh-TW/*.ipynb")]
    )
    assert read(tmp_path / "zh-TW/letters-play.html").html["lang"] == "zh-TW"
    for path in pages:
        page = read(path)
        assert "Classroom(" not in str(page), f"{path.name} needs the tag “server”"
        for node in page.select("a[href], img[src]"):
            address = urlsplit(node.get("href") or node["src"])
            if address.path and not address.scheme:
                target = (path.parent / unquote(address.path)).resolve()
                assert target.is_file(), address
                assert target.is_relative_to(tmp_path)


def test_what_needs_a_server_is_left_out_with_its_links(mine, export):
    write(mine / "class.ipynb", "Class", tycoonkit={"server": True})
    write(mine / "my game.ipynb", "Game")
    menu = {"tags": ["menu"]}
    write(
        mine / "index.ipynb",
        new_markdown_cell(
            "- [Class](class.ipynb) Join.\n- [Game](<my game.ipynb#top>)", metadata=menu
        ),
        "## Together",
        new_markdown_cell("- [Class](class.ipynb) Join.", metadata=menu),
        "Ask [your teacher](class.ipynb) first<span class=server> to join</span>.",
        "[Home](index.ipynb) · [Class](class.ipynb) · [Gone](gone.ipynb)",
        new_code_cell("Classroom()", metadata={"tags": ["server"]}),
        new_code_cell("Board()"),
    )
    said = export()
    home = read(mine / "site/index.html")
    assert [each.get_text().strip() for each in home.select("div.page-prose")] == [
        "Game",
        "Ask your teacher first.",
        "Home",
    ]
    assert [a["href"] for a in home.select("div a")] == ["my%20game.html#top", "index.html"]
    assert code_of(home) == ["Board()"]
    assert "need a server: class.ipynb." in said
    assert "links are gone: gone.ipynb." in said
    assert not (mine / "site/class.html").exists()


def test_only_the_files_that_a_page_names_are_published(mine, export):
    files = {
        "our map.png": "",
        "words.txt": "",
        "helper.py": "open('more.txt')",
        "more.txt": "",
        "marks.csv": "",
        "old words.txt": "",
        "notes.py": "",
        ".env": "",
    }
    for name, content in files.items():
        (mine / name).write_text(content)
    code = new_code_cell('import helper\nopen("words.txt"), open(".env")  # not marks.csv')
    code.outputs = [nbformat.v4.new_output("stream", text="a secret")]
    write(mine / "index.ipynb", "![Map](our%20map.png) Your marks.csv is private.", code)
    assert "public too: helper.py, more.txt, our map.png and words.txt." in export()
    assert export().count("our map.png") == 1  # the site is no part of its own source
    assert (mine / "site/our map.png").exists()
    assert "a secret" not in (mine / "site/index.html").read_text(encoding="utf-8")


def test_a_folder_without_a_home_page_gets_one_and_titles_stay_text(mine, export):
    title, code = "</title><b>Q & A", "print('</script><b>')"
    write(mine / "quiz.ipynb", new_code_cell(code), title=title)
    export()
    home, quiz = read(mine / "site/index.html"), read(mine / "site/quiz.html")
    assert [(a["href"], a.string) for a in home.select("li a")] == [("quiz.html", title)]
    assert not home.select("script")  # with no code, it needs no Python
    assert (quiz.title.string, code_of(quiz)) == (title, [code])


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"nbformat": 4, "cells": [1]}', "\udcff"])
def test_a_broken_notebook_is_named_and_nothing_is_written(mine, export, content):
    (mine / "bad.ipynb").write_text(content, errors="surrogateescape")
    assert "bad.ipynb is not a notebook" in export(1)
    assert not (mine / "site").exists()


def test_the_folder_must_be_there_and_have_a_notebook(mine, export):
    assert "has no notebook" in export(1)
    mine.rmdir()
    assert "is not a folder" in export(2)


def test_without_the_extra_it_says_what_to_install(export, monkeypatch):
    def missing(name):
        raise command.PackageNotFoundError(name)

    monkeypatch.setattr(command, "version", missing)
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert f"voici-core=={VOICI_VERSION}" in project["project"]["optional-dependencies"]["export"]
    assert f"“export” extra. Add it with: pip install voici-core=={VOICI_VERSION}" in export(1)


def test_new_gives_a_home_page_in_each_language_and_never_overwrites(mine, export, capsys):
    assert main(["new", str(mine)]) == 0
    assert "links are gone" not in export()
    assert read(mine / "site/zh-TW/index.html").nav.a["href"] == "../index.html"
    (mine / "index.ipynb").unlink()
    (mine / "zh-TW/index.ipynb").write_text("mine")
    assert main(["new", str(mine)]) == 2
    assert "already there" in capsys.readouterr().err
    assert [path.read_text() for path in mine.rglob("*.ipynb")] == ["mine"]
