"""A tournament's games: those to be played, and what came of each."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tycoonkit.core import saves
from tycoonkit.core.game import SAVE_FORMAT, AnyGame
from tycoonkit.core.simulation.match import deal_seed
from tycoonkit.core.tournament.faults import Fault, Kind


class Pairing(NamedTuple):
    """Game `number` of two bots, by seat. Games 0 and 1 have one deal, and so do 2 and 3."""

    bots: tuple[str, str]
    number: int

    @property
    def deal(self) -> int:
        return self.number // 2

    def seed(self, run_seed: int) -> int:
        return deal_seed(run_seed, self.deal)


@dataclass(frozen=True, repr=False)
class Played:
    """One game of a tournament. `bots`, `points` and `scores` are by seat.

    number: among the games of its pair, from 0. Games 0 and 1 have the same deal, and so on.
    seed: that of the deal.
    points: 1 for a win, 0.5 for a draw, and 0 for a loss or a forfeit.
    scores: the game's own, as they stood when it ended.
    moves: in notation.
    """

    bots: tuple[str, str]
    number: int
    seed: int
    points: tuple[float, ...]
    scores: tuple[int, ...] = (0, 0)
    moves: tuple[str, ...] = ()
    faults: tuple[Fault | None, ...] = (None, None)
    # The parts of a save that all the games share, and the parts of its set-up that are this one's.
    opening: Mapping[str, Any] = field(default_factory=dict, compare=False)
    setup: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @property
    def forfeits(self) -> tuple[Forfeit, ...]:
        """None, or one; or two, if neither bot could be loaded."""
        by_seat = zip(self.bots, self.faults, strict=True)
        return tuple(Forfeit(bot, *fault, self) for bot, fault in by_seat if fault)

    def game(self) -> AnyGame:
        """The game as it ended, to save or to give to `Replay`. No bot is run."""
        own = {"players": self.bots, "seed": self.seed, "moves": self.moves}
        setup = {**self.opening["setup"], **self.setup}
        return saves.decode(SAVE_FORMAT.encode({**self.opening, **own, "setup": setup}))

    def __repr__(self) -> str:
        sides = ", ".join(map("{} {}".format, self.bots, self.scores))
        forfeited = "".join(f", forfeited by {it.bot}" for it in self.forfeits)
        return f"<Game {self.number}: {sides}{forfeited}>"


class Forfeit(NamedTuple):
    """A game that a bot lost by its own fault.

    kind: "load", "error", "illegal", "time", "memory" or "exit".
    cause: a sentence.
    traceback: where the bot was, if that is known.
    played: the game.
    """

    bot: str
    kind: Kind
    cause: str
    traceback: str
    played: Played

    def game(self) -> AnyGame:
        """The position in which the bot failed."""
        return self.played.game()


def commonest_causes(forfeits: Iterable[Forfeit]) -> dict[str, str]:
    """By bot."""
    causes = defaultdict(list)
    for forfeit in forfeits:
        causes[forfeit.bot].append(forfeit.cause)
    return {bot: Counter(each).most_common(1)[0][0] for bot, each in causes.items()}


def forfeit_points(faults: tuple[Fault | None, ...]) -> tuple[float, ...]:
    return tuple(0.0 if fault else 1.0 for fault in faults)


def to_data(played: Played) -> dict[str, Any]:
    return {name: value for name, value in vars(played).items() if name != "opening"}


def from_data(data: Mapping[str, Any], opening: Mapping[str, Any]) -> Played:
    first, second = data["bots"]
    return Played(
        bots=(first, second),
        number=data["number"],
        seed=data["seed"],
        points=tuple(map(float, data["points"])),
        scores=tuple(data["scores"]),
        moves=tuple(data["moves"]),
        faults=tuple(Fault(*fault) if fault else None for fault in data["faults"]),
        opening=opening,
        setup=data["setup"],
    )
