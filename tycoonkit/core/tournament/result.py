"""What a tournament found."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from tycoonkit.core.files import StrPath, write_atomically
from tycoonkit.core.output.paper import tag
from tycoonkit.core.output.spreadsheet import csv_bytes
from tycoonkit.core.simulation.results import games_played
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.core.tournament import drawing
from tycoonkit.core.tournament.faults import Fault
from tycoonkit.core.tournament.games import Forfeit, Played, commonest_causes
from tycoonkit.core.tournament.standings import Standing, rank


class Standings(list[Standing]):
    def __repr__(self) -> str:
        return drawing.standings_text(self)

    def _repr_html_(self) -> str:
        return drawing.framed(drawing.standings_table(self))


class CrossTable(dict[str, dict[str, float]]):
    def __repr__(self) -> str:
        return drawing.cross_text(self)

    def _repr_html_(self) -> str:
        return drawing.framed(drawing.cross_table(self))


class Tournament:
    """It draws itself, and so do `standings` and `cross_table`. `pandas.DataFrame` takes either.

    kind: the game's name in a save.
    standings: a `Standing` for each bot, best first.
    games: each game as a `Played`, pair by pair.
    unloadable: the bots that could not be loaded, by name, each with a `cause` and a `traceback`.
        They forfeit every game.
    interrupted: whether the run was stopped early, so that some games are missing.
    """

    def __init__(
        self,
        kind: str,
        bots: Sequence[str],
        games: Iterable[Played],
        unloadable: Mapping[str, Fault],
        interrupted: bool,
    ) -> None:
        self.kind, self.games = kind, tuple(games)
        self.unloadable, self.interrupted = dict(unloadable), interrupted
        self.standings = Standings(rank(bots, self.games))

    @property
    def cross_table(self) -> CrossTable:
        """`cross_table[a][b]` is the points that `a` took from `b`. Both run from best to worst."""
        bots = [row.bot for row in self.standings]
        points = CrossTable({bot: {it: 0.0 for it in bots if it != bot} for bot in bots})
        for played in self.games:
            first, second = played.bots
            points[first][second] += played.points[0]
            points[second][first] += played.points[1]
        return points

    @property
    def forfeits(self) -> list[Forfeit]:
        """Each `Forfeit`, in the order of the games."""
        return [forfeit for played in self.games for forfeit in played.forfeits]

    def save_csv(self, path: StrPath) -> None:
        """Write the standings for a spreadsheet, with a column for each field of `Standing`."""
        rows = [
            [round(cell, 4) if isinstance(cell, float) else cell for cell in row]
            for row in self.standings
        ]
        write_atomically(path, csv_bytes([Standing._fields, *rows]))

    def _heading(self) -> Text:
        return games_played(len(self.games), self.interrupted)

    def _notes(self) -> Iterator[Text]:
        """A line for each bot that forfeited, with its commonest cause."""
        causes = commonest_causes(self.forfeits)
        for row in self.standings:
            if not row.forfeits:
                continue
            note = counted(
                "{bot} forfeited {n:,} game. {cause}",
                "{bot} forfeited {n:,} games. {cause}",
                row.forfeits,
            )
            if row.bot in self.unloadable:
                note = text("{bot} could not be loaded. {cause}")
            yield note.fill(bot=row.bot, cause=excerpt(causes[row.bot], 200))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tournament):
            return NotImplemented
        return self.games == other.games

    def __repr__(self) -> str:
        parts = f"{self._heading()}\n{self.standings!r}", "\n".join(map(str, self._notes()))
        return "\n\n".join(filter(None, parts))

    def _repr_html_(self) -> str:
        notes = [tag("p", note) for note in self._notes()]
        heading = tag("p", tag("b", self._heading()))
        return drawing.framed(heading, drawing.standings_table(self.standings), notes)
