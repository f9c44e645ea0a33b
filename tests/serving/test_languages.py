"""Which language the web app answers in."""

import re
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from tests.browser import launch
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.test_joining import table
from tests.serving.visitor import ask, until
from tycoonkit.serving.languages import preferred

REPORT = """
import os
from tycoonkit.core.text import current_language
print(current_language(), os.getpid())
"""


@pytest.mark.parametrize(
    ("remembered", "accepted", "language"),
    [
        (None, "zh-TW,zh;q=0.9,en-US;q=0.8", "zh-TW"),
        (None, "en-US,en;q=0.9,zh-TW;q=0.8", "en"),
        (None, "ja, en;q=0.3, zh-Hant-HK;q=0.5", "zh-TW"),
        (None, "zh-TW;q=0", "en"),
        (None, "zh;q=much,,*", "en"),
        ("en", "zh-TW", "en"),
        ("klingon", "zh-TW", "zh-TW"),
    ],
)
def test_a_visitors_language(remembered, accepted, language):
    assert preferred(remembered, accepted) == language


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Started in Chinese, which must not reach the English pages."""
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "index.ipynb", code(REPORT))
    cells = markdown("![](../banner.svg)"), code(REPORT)
    write_notebook(folder / "zh-TW/index.ipynb", *cells, tycoonkit={"lang": "zh-TW"})
    with launch.serve(folder, {"TYCOONKIT_LANGUAGE": "zh-TW"}) as server:
        yield server


@pytest.fixture
def visit():
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    return lambda url: browser.open(url).read().decode()


def kernel(html):
    return re.search(r"<pre[^>]*>(\S+) (\S+)", html).groups()


def test_chinese_pages_are_kept_warm_and_the_last_language_is_kept(server, visit):
    assert server.output.startswith("tycoonkit 已就緒")
    [spare] = until(lambda: server.kernels)
    first = visit(server.url)
    assert kernel(first) == ("zh-TW", str(spare.pid))
    assert "正在準備牌桌" in first
    assert 'src="../banner.svg"' in first
    [spare] = until(lambda: set(server.kernels) - {spare})
    assert kernel(visit(server.url)) == ("zh-TW", str(spare.pid))
    assert kernel(visit(server.page("index.ipynb")))[0] == "en"
    assert kernel(visit(server.url))[0] == "en"


def test_a_missing_chinese_page_offers_the_chinese_way_home(server, visit):
    with pytest.raises(HTTPError, match="404") as refusal:
        visit(server.page("zh-TW/lost.ipynb"))
    html = refusal.value.read().decode()
    assert '<html lang="zh-TW">' in html
    assert '<a href="/voila/render/zh-TW/index.ipynb">回到首頁</a>' in html


@pytest.mark.parametrize(
    ("teachers", "headers", "pupils"),
    [
        ("zh-TW/index", {"Accept_Language": "en-GB"}, "index"),
        ("index", {"Accept_Language": "zh-TW"}, "zh-TW/index"),
        ("index", {"Accept_Language": "zh-TW", "Cookie": "tycoonkit-language=en"}, "index"),
        ("zh-TW/index", {"Accept_Language": "ja"}, "zh-TW/index"),
        ("untranslated", {"Accept_Language": "zh-TW"}, "untranslated"),
    ],
)
def test_a_code_leads_to_its_table_in_the_pupils_language(server, teachers, headers, pupils):
    joined = table(server.data, f"/voila/render/{teachers}.ipynb?table=")
    location = ask(server, f"/{joined}", **headers).headers["Location"]
    assert location == f"/voila/render/{pupils}.ipynb?table={joined}"
