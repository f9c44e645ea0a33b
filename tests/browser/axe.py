"""Checks a page with axe-core, which `make test` fetches if it can."""

import os
import warnings
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


def expect_accessible(page, within=None):
    """Fail on any serious or critical violation. Without axe-core, the test goes on unchecked."""
    if not SCRIPT.exists():
        missing = "Accessibility is not checked: that needs Node.js and a download"
        assert os.environ.get("TYCOONKIT_REQUIRE_BROWSER") != "1", missing
        warnings.warn(missing, stacklevel=1)
        return
    page.evaluate(SCRIPT.read_text(encoding="utf-8"))
    results = page.evaluate("within => axe.run(within ?? document)", within)
    serious = [
        f"{violation['id']}: {node['html'][:200]}\n{node['failureSummary']}"
        for violation in results["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not serious, "\n".join(serious)
