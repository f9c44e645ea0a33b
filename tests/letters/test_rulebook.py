import re
from pathlib import Path

from tycoonkit.letters.rulebook import RULES


def test_every_rule_has_a_test_marked_with_its_id():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    assert set(re.findall(r'mark\.rule\("(.+?)"\)', tests)) == set(RULES)
    assert len(RULES) == 30
