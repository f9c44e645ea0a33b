"""What `serve` and `export` both make of a notebook's cells."""

import pytest
from nbformat.v4 import new_notebook

from tests.serving.pages import code, markdown
from tycoonkit.export.notebooks import read_source
from tycoonkit.pages.layout import Page
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.pages.public import PublicFolder


def page(*cells, name="quiz.ipynb", **options):
    return Page(new_notebook(cells=list(cells), metadata={"tycoonkit": options}), name)


@pytest.mark.parametrize("prose", ["$x$", "$2x$", "$$1 + 1$$", r"\(x\)".replace("\\", "\\\\")])
def test_a_formula_is_found(prose):
    assert page(markdown(prose)).has_formulas


@pytest.mark.parametrize("prose", ["$3 or $5", "$3, $4", "$3–$5", r"\$x\$", "`$x$`", "$3 and $x"])
def test_money_is_no_formula(prose):
    assert not page(markdown(prose)).has_formulas


def test_code_that_may_show_a_formula_gets_mathjax_and_any_notebook_can_ask():
    assert page(code('Math("x")')).has_formulas
    assert not page(code('print("$3 or $5")')).has_formulas
    assert page(code("show()"), formulas=True).has_formulas


def test_no_page_of_the_kit_pays_for_mathjax():
    notebooks = read_source(PublicFolder(NOTEBOOKS)).notebooks
    assert [name for name, each in notebooks.items() if Page(each, name).has_formulas] == []


def test_the_language_is_the_notebooks_own_or_else_its_folders():
    assert page(name="zh-TW/quiz.ipynb").words["reload"] == "重新載入"
    assert page(name="zh-TW/quiz.ipynb", lang="en").words["reload"] == "Reload"
    french = page(lang="fr")
    assert (french.title, french.language, french.words["reload"]) == ("quiz", "fr", "Reload")
