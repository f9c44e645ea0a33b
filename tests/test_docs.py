"""The docs' examples run, their links lead somewhere, and their rules are the engine's."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from tools import rule_pages

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)


def examples(page):
    return EXAMPLE.findall(page.read_text(encoding="utf-8"))


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for example in examples(page):
        if example.startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(example, names, page.name, None, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
        else:
            exec(example, names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize(
    "package", ["", ".castles", ".envs", ".letters", ".teach", ".widgets", ".words"]
)
def test_every_public_name_is_in_the_manual(package):
    manual = {word for page in PAGES for word in re.findall(r"\w+", page.read_text("utf-8"))}
    assert set(import_module(f"tycoonkit{package}").__all__) - manual == set()


@pytest.mark.parametrize(("path", "rules"), rule_pages.PAGES.items(), ids=lambda each: "")
def test_the_rules_page_is_up_to_date(path, rules):
    assert path.read_text(encoding="utf-8") == rule_pages.page(path, rules)
