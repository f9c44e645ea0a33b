"""300 clients of one store, idle and then playing: python -m benchmarks.school

A client is a thread with a connection of its own, which looks for news every 50 ms as a page does.
The baseline does without PostgreSQL's notifications, and asks each time.
"""

import argparse
import multiprocessing
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from statistics import median, quantiles
from threading import Barrier

import psutil

from tests.postgres import Postgres
from tycoonkit import letters
from tycoonkit.tables import creating
from tycoonkit.tables.database import StoreError, polling
from tycoonkit.tables.places import store_at
from tycoonkit.tables.postgres_connection import Connection
from tycoonkit.tables.sql import SqlStore
from tycoonkit.tables.table import Change, Table
from tycoonkit.widgets.multiplayer.at_table import SHARED_SECONDS
from tycoonkit.widgets.multiplayer.polling import AFTER_FAILURE_SECONDS

SEATS, TABLES_IN_A_CLASS, PROCESSES = 4, 8, 10

queries: list[float] = []  # when this process sent each


@dataclass(frozen=True)
class Plan:
    """Every table is idle for `seconds`, and then makes a move each `think` seconds for as long."""

    place: str
    listens: bool
    codes: list[str]
    changes: list[Change]
    seconds: float
    think: float
    idle_at: float = 0

    @property
    def play_at(self) -> float:
        return self.idle_at + self.seconds

    @property
    def end_at(self) -> float:
        return self.play_at + self.seconds

    def due(self, table: int, move: int) -> float:
        return self.play_at + (move + table / len(self.codes)) * self.think


@dataclass
class Tally:
    delays: list[float] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


def client(plan: Plan, number: int, store: SqlStore) -> Tally:
    table, seat = divmod(number, SEATS)
    code, tally, last, seen = plan.codes[table], Tally(), None, 0
    time.sleep(Random(number).random())
    while seen < len(plan.changes) and time.time() < plan.end_at + 20:
        time.sleep(SHARED_SECONDS)
        try:
            if seen % SEATS == seat and time.time() >= plan.due(table, seen):
                store.change(code, partial(Table.after, change=plan.changes[seen]))
            with polling() if plan.listens else nullcontext():
                revisions = store.revisions(code)
            if revisions != last:
                made = len(store.table(code).steps)
                others = [move for move in range(seen, made) if move % SEATS != seat]
                tally.delays += [time.time() - plan.due(table, move) for move in others]
                last, seen = revisions, made
        except StoreError as error:
            tally.errors.append(str(error))
            time.sleep(AFTER_FAILURE_SECONDS)
    return tally


def count_queries() -> None:
    run = Connection._run

    def counted(*arguments):
        queries.append(time.time())
        return run(*arguments)

    Connection._run = counted


def clients(plan: Plan, connected: Barrier, numbers: range) -> tuple[list[Tally], list[float]]:
    stores = [store_at(plan.place) for _ in numbers]
    for store in stores:
        store.open()
    plan = started(plan, connected)
    with ThreadPoolExecutor(len(numbers)) as threads:
        return list(threads.map(partial(client, plan), numbers, stores)), queries


def started(plan: Plan, connected: Barrier) -> Plan:
    """Once every process has connected, and each client has had time for its first look."""
    connected.wait(timeout=120)
    return replace(plan, idle_at=time.time() + 8)


def greedy_changes(count: int) -> list[Change]:
    """Every table stores these same moves, so that no time goes on bots."""
    game, changes = letters.Game(SEATS, seed=1), []
    for made in range(count):
        game.play(game.engine.bot_move(letters.BOTS["greedy"], Random(0)))
        changes.append(Change.to(game, made))
    return changes


def open_tables(place: str, count: int) -> list[str]:
    codes = []
    with closing(store_at(place)) as store:
        while len(codes) < count:
            code = creating.create_class(store, letters.Game(SEATS), TABLES_IN_A_CLASS, "", "", "")
            codes += [table.code for table in store.current(code)]
    return codes[:count]


def cpu_seconds_at(server: Postgres, when: float) -> float:
    time.sleep(max(0, when - time.time()))
    seconds = 0
    for process in server.processes:
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])  # with the children that have ended
    return seconds


def memory_of(server: Postgres) -> int:
    memory = 0
    for process in server.processes:
        with suppress(psutil.NoSuchProcess):
            memory += getattr(process.memory_full_info(), "pss", 0)
    return memory


def measure(server: Postgres, listens: bool, args: argparse.Namespace) -> None:
    place = server.empty_database()
    codes = open_tables(place, args.clients // SEATS)
    changes = greedy_changes(int(args.seconds / args.think))
    plan = Plan(place, listens, codes, changes, args.seconds, args.think)
    shares = [range(first, len(codes) * SEATS, PROCESSES) for first in range(PROCESSES)]
    with (
        multiprocessing.Manager() as manager,
        ProcessPoolExecutor(PROCESSES, initializer=count_queries) as pool,
    ):
        connected = manager.Barrier(PROCESSES + 1)
        running = pool.map(partial(clients, plan, connected), shares)
        plan = started(plan, connected)
        moments = plan.idle_at, plan.play_at, plan.end_at - args.think
        cpu = [cpu_seconds_at(server, when) for when in moments]
        memory = memory_of(server)
        results = list(running)
    tallies = [tally for some, _ in results for tally in some]
    sent = [when for _, times in results for when in times]
    for at, name in enumerate(["idle", "playing"]):
        start, end = moments[at : at + 2]
        rate = sum(start <= when < end for when in sent) / (end - start)
        cores = (cpu[at + 1] - cpu[at]) / (end - start)
        print(f"  {name}: {rate:,.0f} queries a second, and PostgreSQL takes {cores:.0%} of a core")
    delays = [delay * 1000 for tally in tallies for delay in tally.delays]
    middle, p95 = median(delays), quantiles(delays, n=20)[-1]
    print(
        f"  from a move's time until the others have it: median {middle:.0f} ms, p95 {p95:.0f} ms"
    )
    with closing(store_at(place)) as store:
        stored = sum(len(store.table(code).steps) for code in codes)
    errors = Counter(error for tally in tallies for error in tally.errors)
    print(
        f"  {stored} of {len(codes) * len(changes)} moves stored, errors: {dict(errors) or 'none'}"
    )
    print(f"  PostgreSQL's memory: {memory / 1e6:.0f} MB proportional")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=20, help="of each part")
    parser.add_argument("--think", type=float, default=10, help="seconds between a table's moves")
    parser.add_argument("--no-baseline", dest="baseline", action="store_false")
    arguments = parser.parse_args()
    with Postgres(arguments.clients + 20, syncs=True) as postgres:
        print("With notifications")
        measure(postgres, True, arguments)
        if arguments.baseline:
            print("Asking every 50 ms")
            measure(postgres, False, arguments)
