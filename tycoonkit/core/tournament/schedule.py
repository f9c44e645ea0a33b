"""Which games a tournament has, and which of them are still to be played."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.core.tournament.entries import digest_of
from tycoonkit.core.tournament.faults import Fault
from tycoonkit.core.tournament.games import Pairing, Played, forfeit_points
from tycoonkit.core.tournament.result import Tournament

_BLOCK = 3  # bots that meet each rival in turn; a referee keeps their processes and the rival's
_HANGS = 6  # deals in which a bot must hang at once from both seats, to be left out
_OPENING = 10  # the moves of both sides within which a hang is "at once"


@dataclass(frozen=True)
class Run:
    """What a tournament was asked for, as JSON data.

    bots: each one's digest, by name.
    options: a digest of all else that decides a game.
    opening: a save of the game, less its players, seed and moves.
    """

    bots: Mapping[str, str]
    games: int
    seed: int
    options: str
    opening: Mapping[str, Any]
    unloadable: Mapping[str, Fault] = field(default_factory=dict)

    def pairings(self) -> Iterator[Pairing]:
        """In an order that starts few processes."""
        names = sorted(self.bots)
        pairs = combinations(range(len(names)), 2)
        for one, other in sorted(pairs, key=lambda pair: (pair[0] // _BLOCK, pair[1])):
            seatings = (names[one], names[other]), (names[other], names[one])
            for number in range(self.games):
                yield Pairing(seatings[number % 2], number)

    def key(self, pairing: Pairing) -> str:
        """A stored game with this key need not be played again."""
        return digest_of(self.options, *pairing, *[self.bots[name] for name in pairing.bots])


class Schedule:
    """A bot that cannot be loaded, or that always hangs, forfeits without playing."""

    def __init__(self, run: Run, stored: Mapping[str, Played]) -> None:
        self.run = run
        self._played: dict[Pairing, Played] = {}
        self._left_out = dict(run.unloadable)
        self._hung_in: dict[str, set[Pairing]] = defaultdict(set)
        self._can_play: set[str] = set()
        for pairing in run.pairings():
            if played := stored.get(run.key(pairing)):
                self.add(played)

    @property
    def played(self) -> int:
        return len(self._played)

    def is_wanted(self, pairing: Pairing) -> bool:
        return pairing not in self._played and not any(it in self._left_out for it in pairing.bots)

    def add(self, played: Played) -> None:
        pairing = Pairing(played.bots, played.number)
        self._played[pairing] = played
        is_early = len(played.moves) < _OPENING
        for bot, fault in zip(played.bots, played.faults, strict=True):
            if fault and fault.kind == "time" and is_early:
                self._note_hang(bot, pairing, fault)
            elif fault or not is_early or not any(played.faults):
                self._can_play.add(bot)
                if bot not in self.run.unloadable:
                    self._left_out.pop(bot, None)

    def result(self) -> Tournament:
        run, games, is_missing_games = self.run, [], False
        for pairing in run.pairings():
            faults = tuple(self._left_out.get(bot) for bot in pairing.bots)
            if pairing in self._played:
                games.append(self._played[pairing])
            elif any(faults):
                seed, points = pairing.seed(run.seed), forfeit_points(faults)
                games.append(Played(*pairing, seed, points, faults=faults, opening=run.opening))
            else:
                is_missing_games = True
        games.sort(key=lambda played: (sorted(played.bots), played.number))
        kind = run.opening["game"]
        return Tournament(kind, list(run.bots), games, run.unloadable, is_missing_games)

    def _note_hang(self, bot: str, pairing: Pairing, fault: Fault) -> None:
        if bot in self._can_play:
            return
        hung = self._hung_in[bot]
        hung.add(pairing)
        deals = [it.deal for it in hung if Pairing(it.bots[::-1], 2 * it.deal + 1) in hung]
        if len(deals) >= _HANGS and len(set(deals)) >= min(_HANGS, self.run.games // 2):
            cause = text("It ran out of time at the start of every game, so the rest were skipped.")
            self._left_out.setdefault(bot, fault._replace(cause=str(cause)))
