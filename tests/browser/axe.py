"""Checks a page with axe-core, which `make axe` fetches."""

import os
from pathlib import Path

import pytest

SCRIPT = "node_modules/axe-core/axe.min.js"


def expect_accessible(page, within=None):
    """Fail on any serious or critical violation. Without axe-core, skip: so call this last."""
    found = (folder / SCRIPT for folder in Path(__file__).parents)
    script = next(filter(Path.exists, found), None)
    if not script:
        required = os.environ.get("TYCOONKIT_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("axe-core is missing: run make axe")
    page.evaluate(script.read_text(encoding="utf-8"))
    results = page.evaluate("within => axe.run(within ?? document)", within)
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
