"""The docs' examples run, their links lead somewhere, and their rules are the engine's."""

import doctest
import re
from importlib import import_module
from pathlib import Path

import pytest

from tools import reference, rule_pages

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


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)", re.sub(r"`.*?`", "", prose(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([\w-]+\.md)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in (ROOT / "docs").glob("*.md")}


@pytest.mark.slow
def test_the_reference_is_up_to_date():
    stale = reference.PAGE.read_text(encoding="utf-8") != reference.page()
    assert not stale, "Run: python -m tools.reference"


@pytest.mark.slow
def test_every_public_method_and_property_has_a_docstring():
    assert [line for line in reference.page().splitlines() if line.endswith("|  |")] == []


def test_a_docstring_becomes_markdown():
    docstring = "Pays: $1 or $2.\n\nx, y: where, in\n    cells.\nIt takes `$`.\n\n>>> 1\n1"
    assert reference.markdown(docstring).split("\n\n") == [
        r"Pays: \$1 or \$2.",
        "- `x`, `y`: where, in cells.",
        "It takes `$`.",
        "```py\n>>> 1\n1\n```",
    ]


def test_a_signature_has_names_and_plain_defaults():
    def example(self, word: str, limit: int = 3, *, label=str, _cache=None, **traits): ...

    assert reference.signature(example) == "(word, limit=3, *, label=...)"


@pytest.mark.slow
def test_the_gallery_shows_every_component_in_three_lines():
    gallery = ROOT / "docs/gallery.md"
    shown = re.findall(r"^!\[(\w+)\]", prose(gallery), re.MULTILINE)
    assert sorted(shown) == sorted(import_module("tycoonkit.widgets").__all__)
    assert max(example.count("\n") for example in examples(gallery)[1:]) <= 3


@pytest.mark.parametrize(
    "package", ["", ".castles", ".envs", ".letters", ".teach", ".widgets", ".words"]
)
def test_every_public_name_is_in_the_manual(package):
    manual = {word for page in PAGES for word in re.findall(r"\w+", page.read_text("utf-8"))}
    assert set(import_module(f"tycoonkit{package}").__all__) - manual == set()


@pytest.mark.parametrize(("path", "rules"), rule_pages.PAGES.items(), ids=lambda each: "")
def test_the_rules_page_is_up_to_date(path, rules):
    assert path.read_text(encoding="utf-8") == rule_pages.page(path, rules)
