"""Bookmarks, printed QR codes and teachers' own forms keep leading where they did."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.browser import launch
from tests.release.stored import CLASS, restore_tables
from tests.serving.visitor import ask

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    data = restore_tables(tmp_path_factory.mktemp("data"))
    with launch.serve(env={"TYCOONKIT_DATA": str(data)}) as server:
        yield server


@pytest.mark.parametrize(
    ("path", "page", "table"),
    [
        ("/", "index", None),
        ("/letters-play.ipynb", "letters-play", None),
        ("/zh-TW/castles-play.ipynb", "zh-TW/castles-play", None),
        (f"/{CLASS}", "letters-play", [CLASS]),
        (f"/{CLASS.lower()}/", "letters-play", [CLASS]),
        (f"/join?code={CLASS}", "letters-play", [CLASS]),
    ],
)
def test_a_short_address_leads_to_its_page(server, path, page, table):
    address = urlsplit(ask(server, path).headers["Location"])
    assert address.path == f"/voila/render/{page}.ipynb"
    assert parse_qs(address.query).get("table") == table


def test_a_page_its_picture_its_kernel_and_the_form_for_a_code_answer(server):
    page = ask(server, "/voila/render/index.ipynb")
    kernel = re.search(r'"kernelId": "([0-9a-f-]{36})"', page.text)[1]
    for path in ("/voila/render/letters.svg", f"/api/kernels/{kernel}", "/join"):
        assert ask(server, path).status == 200, path
    assert ask(server, f"/api/tabs/{kernel}").status < 300
