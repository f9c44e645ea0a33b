import re
from pathlib import Path

import pytest

from tests.conformance.games import SUBJECTS

RULE_COUNTS = {"letters": 32, "castles": 52}


@pytest.mark.parametrize("subject", SUBJECTS, ids=lambda subject: subject.module.__name__)
def test_every_rule_has_a_test_marked_with_its_id(subject):
    name = subject.module.__name__.rpartition(".")[2]
    files = (Path(__file__).parent.parent / name).glob("test_*.py")
    tests = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(r'mark\.rule\("(.+?)"\)', tests)) == subject.rule_ids
    assert len(subject.rule_ids) == RULE_COUNTS[name]
