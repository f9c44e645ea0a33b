"""Rewrite the table of rules that ends each game's page in docs/: python -m tools.rule_pages"""

from collections.abc import Mapping
from pathlib import Path

from tycoonkit.castles import rulebook as castles
from tycoonkit.core.rule import Rule
from tycoonkit.letters import rulebook as letters

DOCS = Path(__file__).parent.parent / "docs"
PAGES = {DOCS / "letter-tycoon.md": letters.RULES, DOCS / "castles.md": castles.RULES}
HEADING = "\n## Rules\n"


def page(path: Path, rules: Mapping[str, Rule]) -> str:
    prose = path.read_text(encoding="utf-8").partition(HEADING)[0]
    rows = [f"| `{rule.id}` | {rule.statement} | {rule.ruling or ''} |" for rule in rules.values()]
    table = "\n".join(["", "| id | rule | ruling |", "|---|---|---|", *rows, ""])
    return prose + HEADING + table.replace("$", r"\$")  # two dollar signs would start a formula


if __name__ == "__main__":
    for path, rules in PAGES.items():
        path.write_text(page(path, rules), encoding="utf-8")
