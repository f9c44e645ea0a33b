import csv

import pytest

from tycoonkit import castles, simulate
from tycoonkit.cli import main


def test_it_gives_what_simulate_gives_on_several_workers(tmp_path, capsys):
    (tmp_path / "my.py").write_text(
        "from tycoonkit.castles import BOTS\ndef bot(view, rng): return BOTS['random'](view, rng)"
    )
    files = ["--csv", str(tmp_path / "r.csv"), "--chart", str(tmp_path / "r.svg")]
    options = ["--games=2", "--seed=3", "--workers=2", "--rule=moats=True", "--rule=round_limit=3"]
    assert (
        main(["simulate", "castles", f"{tmp_path / 'my.py'}:bot", "greedy", *options, *files]) == 0
    )
    rules = castles.Rules(moats=True, round_limit=3)
    wanted = simulate(castles, ["random", "greedy"], 2, 3, rules=rules)
    assert capsys.readouterr().out == repr(wanted).replace("random", "bot   ") + "\n"
    rows = csv.DictReader((tmp_path / "r.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [int(row["score"]) for row in rows] == [row["score"] for row in wanted.rows()]
    assert (tmp_path / "r.svg").read_text(encoding="utf-8").startswith("<svg")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("letters greedy", "for 2 to 5 players"),
        ("letters greedy clever", "no bot called “clever”"),
        ("letters greedy none.py:bot", "none.py"),
        ("letters greedy greedy --rule moats=true", "no option called “moats”"),
        ("letters greedy greedy --rule doubling=thrice", "must be one of"),
        ("castles greedy --csv no/such/folder.csv", "cannot be written"),
    ],
)
def test_bad_input_is_named(arguments, cause, capsys):
    assert main(["simulate", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
