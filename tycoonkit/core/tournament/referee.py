"""Plays games between isolated bots. Only the referee holds a game, and so its secrets."""

from __future__ import annotations

import pickle
import traceback
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.tournament import games
from tycoonkit.core.tournament.entries import Entry, digest_of
from tycoonkit.core.tournament.faults import BotFault, Fault, Limits
from tycoonkit.core.tournament.games import Pairing, Played
from tycoonkit.core.tournament.isolation import IsolatedBot
from tycoonkit.core.tournament.processes import Parent, end_family

KEPT = 5  # bots' processes, for each referee
MOST_MOVES = 10_000  # after which a game that has no round limit is a draw

Job = Pairing | str  # a game to play, or the name of a bot to try loading


@dataclass(frozen=True)
class Terms:
    """All that decides a tournament's games."""

    kind: type[Any]
    options: Mapping[str, Any]
    seed: int
    limits: Limits
    entries: Mapping[str, Entry]

    def deal(self, pairing: Pairing) -> AnyGame:
        game: AnyGame = self.kind(list(pairing.bots), seed=pairing.seed(self.seed), **self.options)
        return game


class Referee:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._bots: dict[str, IsolatedBot] = {}  # the one used longest ago first

    def do(self, job: Job) -> dict[str, Any]:
        """What came of it, as JSON data."""
        if isinstance(job, str):
            return {"bot": job, "fault": _load(self._bot(job), seed=0)}
        return games.to_data(self._play(job))

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close()

    def _bot(self, name: str) -> IsolatedBot:
        terms = self._terms
        bot = self._bots.pop(name, None) or IsolatedBot(terms.entries[name], terms.limits)
        self._bots[name] = bot
        if len(self._bots) > KEPT:
            self._bots.pop(next(iter(self._bots))).close()
        bot.start()
        return bot

    def _play(self, pairing: Pairing) -> Played:
        bots = [self._bot(name) for name in pairing.bots]
        game = self._terms.deal(pairing)
        opening = game.engine.setup()
        faults = [_load(bot, self._seed(pairing, seat)) for seat, bot in enumerate(bots)]
        for move in range(MOST_MOVES):
            if any(faults) or (seat := game.to_move) is None:
                break
            try:
                bots[seat].play(game, self._seed(pairing, seat, move))
            except BotFault as error:
                faults[seat] = error.fault
        return Played(
            *pairing,
            seed=game.seed,
            points=games.forfeit_points(tuple(faults)) if any(faults) else _points(game),
            scores=game.scores,
            moves=tuple(map(str, game.moves)),
            faults=tuple(faults),
            setup={name: it for name, it in game.engine.setup().items() if it != opening.get(name)},
        )

    def _seed(self, pairing: Pairing, *place: int) -> int:
        """A hash, so that a bot cannot work back from its `rng` to the deal."""
        return int(digest_of("bots", self._terms.seed, pairing.deal, *place), 16)


def _load(bot: IsolatedBot, seed: int) -> Fault | None:
    try:
        bot.load(seed)
    except BotFault as error:
        return error.fault
    return None


def _points(game: AnyGame) -> tuple[float, ...]:
    winners = game.winners or (0, 1)
    return tuple((seat in winners) / len(winners) for seat in (0, 1))


def do_all(packed_terms: bytes, jobs: Iterable[Job]) -> list[dict[str, Any]]:
    """A task for an executor. It leaves no process behind."""
    with closing(Referee(pickle.loads(packed_terms))) as referee:
        return [referee.do(job) for job in jobs]


def main(parent_pid: int) -> None:
    """A referee's own process."""
    parent = Parent(parent_pid)
    requests = parent.requests()
    try:
        with closing(Referee(pickle.loads(next(requests)))) as referee:
            for job in requests:
                parent.send(**referee.do(job))
    except Exception:
        parent.send(error=traceback.format_exc())
    end_family()
