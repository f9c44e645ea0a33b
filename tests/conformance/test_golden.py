"""Recorded games must replay to the same log and scores, whatever has changed since.

Each `tests/golden/NAME.json` is a save from a release, and is never edited. To record a new
game, or accept a reworded log, run `python -m tests.conformance.test_golden`.
"""

from pathlib import Path

import pytest

import tycoonkit
from tests.conformance.games import SETUPS, play_out

GOLDEN = Path(__file__).parent.parent / "golden"


def transcript(game):
    lines = [f"{line.rule:22} {line}" for line in game.log]
    return "\n".join([*lines, f"scores {game.scores}, winners {game.winners}", ""])


@pytest.mark.parametrize("name", SETUPS)
def test_a_recorded_game_replays_as_it_was(name):
    game = tycoonkit.load(GOLDEN / f"{name}.json")
    assert transcript(game) == (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for name, (subject, setup) in SETUPS.items():
        save = GOLDEN / f"{name}.json"
        if not save.exists():
            bots = [subject.module.BOTS[bot] for bot in ("expert", "greedy", "random")]
            play_out(subject.module.Game(seed=7, **setup), bots, 7).save(save)
        save.with_suffix(".txt").write_text(transcript(tycoonkit.load(save)), encoding="utf-8")
