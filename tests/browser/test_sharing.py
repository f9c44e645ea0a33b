"""A teacher lets phones join, from the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.serving.switched import WIFI, needs_loopback_range, serve_on_wifi


@needs_loopback_range
@pytest.mark.parametrize("own_name", ["127.0.0.1", "localhost"])
def test_a_button_changes_the_link_on_the_open_page(page, tmp_path, own_name):
    with serve_on_wifi(tmp_path) as server:
        page.goto(f"http://{own_name}:{server.port}/castles-class.ipynb")
        page.get_by_role("button", name="Show the QR code").click()
        page.get_by_role("button", name="Let phones join").click()
        expect(page.locator(".tk-link")).to_contain_text(f"{WIFI}:{server.port}/")
        expect_accessible(page, ".tk-invitation")
        page.get_by_role("button", name="Stop sharing").click()
        expect(page.locator(".tk-link")).to_contain_text(f"{own_name}:{server.port}/")
        page.goto("about:blank")
    # The two pictures by which the page proved that it is on this computer.
    proofs = [it for it in page.problems if it.startswith(f"outside request: http://{own_name}:")]
    assert len(proofs) == 2
    for proof in proofs:
        page.problems.remove(proof)
