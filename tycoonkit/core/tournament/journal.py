"""The file from which a tournament resumes: lines of JSON, each added as a game ends."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tycoonkit.core.files import MEGABYTE, BadFile, Format, StrPath, write_atomically
from tycoonkit.core.text import text
from tycoonkit.core.tournament import games
from tycoonkit.core.tournament.faults import Fault
from tycoonkit.core.tournament.games import Pairing, Played
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.core.tournament.schedule import Run, Schedule

FORMAT = Format("tycoonkit-tournament", 1, text("a tournament"), MEGABYTE)  # of the first line
FILE_NAME = "games.jsonl"
_DAMAGE = (KeyError, TypeError, ValueError)


class Journal:
    """Nothing is ever taken out, so a run with other options loses no earlier game."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)

    def stored(self, run: Run) -> dict[str, Played]:
        """The games of `run` that are here, by key."""
        keys, found = set(map(run.key, run.pairings())), {}
        for line in self._lines():
            with suppress(*_DAMAGE):
                if line["key"] in keys:
                    found[line["key"]] = games.from_data(line, run.opening)
        return found

    def last_run(self) -> Run:
        for data in reversed([line["run"] for line in self._lines() if "run" in line]):
            with suppress(*_DAMAGE):
                faults = {name: Fault(*fault) for name, fault in data["unloadable"].items()}
                return Run(**data | {"unloadable": faults})
        raise BadFile(text("There is no tournament in {path}.", path=self.path))

    def begin(self, run: Run) -> None:
        if not self.path.is_file() or not self.path.stat().st_size:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            heading = {"format": FORMAT.marker, "version": FORMAT.version}
            write_atomically(self.path, json.dumps(heading).encode())
        self._append({"run": vars(run)})

    def add(self, run: Run, played: Played) -> None:
        key = run.key(Pairing(played.bots, played.number))
        self._append({"key": key, **games.to_data(played)})

    def _append(self, line: Mapping[str, Any]) -> None:
        # The break comes first, so that it ends any line that a kill has cut short.
        with self.path.open("ab") as file:
            file.write(b"\n" + json.dumps(line, separators=(",", ":")).encode())

    def _lines(self) -> Iterator[dict[str, Any]]:
        """A damaged line is skipped, and so its game is played again."""
        if not self.path.is_file() or not self.path.stat().st_size:
            return
        with self.path.open("rb") as file:
            try:
                FORMAT.decode(file.readline())
            except BadFile as error:
                raise BadFile(f"{self.path}: {error}") from error
            for line in file:
                with suppress(ValueError):
                    if isinstance(data := json.loads(line), dict):
                        yield data


def read_tournament(path: StrPath) -> Tournament:
    """The last tournament in a journal, or in a folder that has one, as far as it went."""
    journal = Journal(Path(path, FILE_NAME) if Path(path).is_dir() else path)
    run = journal.last_run()
    return Schedule(run, journal.stored(run)).result()
