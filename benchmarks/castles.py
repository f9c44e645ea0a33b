"""Measure Castles, and print Markdown tables: python -m benchmarks.castles [--invariants]"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import cycle, islice, pairwise, product
from random import Random
from statistics import fmean, median
from time import process_time

from tycoonkit import IllegalMove, castles, simulate
from tycoonkit.castles import HALLWAY, STAIRS, Castle, Room, Rules, TileSet
from tycoonkit.castles.castle import floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.geometry.placing import checked
from tycoonkit.castles.options import BASE, SECRETS
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.state import State
from tycoonkit.core.simulation.results import interval

ROOMS = [*TileSet.default(), HALLWAY, STAIRS]
UNSEEN_SEED = 2  # the expert's weights were set on other deals


def cell_by_cell(castle: Castle, room: Room) -> list[Tile]:
    """The baseline: try each turn on each cell, and ask the engine only where doors meet."""
    xs, ys = zip(*floor_plan(castle).cells, strict=True)
    found = []
    for turns in room.distinct_turns:
        layout = room.layouts[turns]
        columns = range(min(xs) - layout.width, max(xs) + 2)
        for x, y in product(columns, range(min(ys) - layout.height, max(ys) + 2)):
            tile = Tile(room, x, y, turns)
            if floor_plan(castle).met_by(tile) and floor_plan(castle).cells.keys().isdisjoint(
                tile.cells
            ):
                try:
                    found.append(checked(floor_plan(castle), tile))
                except IllegalMove:
                    continue
    return found


def grown(start: Castle, size: int, seed: int) -> Castle:
    """A castle of random rooms in random places, which always keeps a few doors open."""
    rng, castle = Random(seed), start
    while len(castle.tiles) < size:
        if places := castle.placements(rng.choice(ROOMS + [HALLWAY, STAIRS] * 5)):
            larger = Castle((*castle.tiles, rng.choice(places)))
            if len(larger.placements(HALLWAY)) > 8:
                castle = larger
    return castle


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return 1000 * (process_time() - start)


def search_times(built: list[Castle], first: bool) -> dict[str, float]:
    """For each tile, its median over the castles."""

    def timed(castle: Castle, room: Room) -> float:
        return milliseconds((Castle(castle.tiles) if first else castle).placements, room)

    for castle in built:
        castle.placements(HALLWAY)
    return {room.name: median(timed(castle, room) for castle in built) for room in ROOMS}


def spread(times: dict[str, float]) -> str:
    figures = median(times.values()), times[HALLWAY.name], max(times.values())
    return " / ".join(f"{figure:.2f}" for figure in figures)


def searching() -> None:
    print("Milliseconds, for the median tile / the hallway / the worst tile.\n")
    print(
        "| castle | open doors | places | first search | later searches | cell by cell | speed-up |"
    )
    print("|---|---|---|---|---|---|---|")
    starts = {"foyer": Castle.with_foyer(), "barbican": Castle.with_barbican()}
    for (name, start), size in product(starts.items(), (20, 200)):
        built = [grown(start, size, seed) for seed in range(5)]
        doors = median(len(list(open_doors(floor_plan(castle)))) for castle in built)
        places = median(median(len(it.placements(room)) for it in built) for room in ROOMS)
        first, later = search_times(built, first=True), search_times(built, first=False)
        baseline = "|"
        if size == 20:
            plain = {}
            for room in ROOMS:
                plain[room.name] = median(milliseconds(cell_by_cell, it, room) for it in built)
            ratios = (median(plain[it] / ours[it] for it in plain) for ours in (first, later))
            baseline = f"{spread(plain)} | " + "{:.0f}× first, {:.0f}× later".format(*ratios)
        cells = (f"{size} rooms, {name}", doors, places, spread(first), spread(later), baseline)
        print(f"| {' | '.join(map(str, cells))} |")


def played(bots: list[str], seed: int, rules: Rules) -> tuple[castles.Game, list[float]]:
    """A whole game, and how long each decision took."""
    game, rng, thinking = castles.Game(len(bots), seed, rules=rules), Random(seed), []
    while not game.over:
        start = process_time()
        move = castles.BOTS[bots[game.to_move]](game.view(game.to_move), rng)
        thinking.append(1000 * (process_time() - start))
        game.play(move)
    return game, thinking


def playing() -> None:
    print("\n| four players, all of Secrets | median | worst |\n|---|---|---|")
    for bot in ("random", "greedy"):
        games = [milliseconds(played, [bot] * 4, seed, SECRETS) for seed in range(30)]
        print(f"| a `{bot}` game | {median(games):.0f} ms | {max(games):.0f} ms |")
    moves = [time for seed in range(10) for time in played(["expert"] * 4, seed, SECRETS)[1]]
    print(f"| an `expert` decision | {median(moves):.1f} ms | {max(moves):.0f} ms |")


def pondering() -> None:
    print("\n| `master` decisions in one game | count | median | worst |\n|---|---|---|---|")
    for seats in (2, 4):
        game, thinking = played(["master", *["greedy"] * (seats - 1)], 0, SECRETS)
        times = times_of(0, game, thinking)
        cells = f"{len(times)} | {median(times):.0f} ms | {max(times):.0f} ms"
        print(f"| {seats} players, all of Secrets | {cells} |", flush=True)


def times_of(seat: int, game: castles.Game, thinking: list[float]) -> list[float]:
    return [
        time for time, at in zip(thinking, game.timeline.states, strict=False) if at.to_move == seat
    ]


def strength(games: int = 60) -> None:
    print("\n| first bot against the rest | rules | wins | 95% interval | mean scores |")
    print("|---|---|---|---|---|")
    ladder = map(list, pairwise(["expert", "greedy", "gentle", "random"]))
    tables = (*ladder, ["expert", *["greedy"] * 3])
    for bots, (name, rules) in product(tables, {"base": BASE, "Secrets": SECRETS}.items()):
        results = simulate(castles, bots, games, seed=UNSEEN_SEED, rules=rules)
        rate, scores = results.win_rates[0], ", ".join(f"{it:.0f}" for it in results.mean_scores)
        cells = ", ".join(bots), name, f"{rate:.0%}", bounds(rate, games), scores
        print(f"| {' | '.join(cells)} |", flush=True)


def mastery() -> None:
    print("\n| rules | games | `master` beats `expert` | 95% interval | lead | median, worst |")
    print("|---|---|---|---|---|---|")
    master_row("base", BASE, deals=44)
    master_row("Secrets", SECRETS, deals=20)


def master_row(name: str, rules: Rules, deals: int) -> None:
    """Each deal is played from both seats."""
    wins, leads, times = [], [], []
    for seed, seat in product(range(deals), (0, 1)):
        bots = ["master" if it == seat else "expert" for it in (0, 1)]
        game, thinking = played(bots, seed, rules)
        wins.append((seat in game.winners) / len(game.winners))
        leads.append(game.scores[seat] - game.scores[1 - seat])
        times += times_of(seat, game, thinking)
    rate, speed = fmean(wins), f"{median(times):.0f} ms, {max(times):.0f} ms"
    cells = name, len(wins), f"{rate:.1%}", bounds(rate, len(wins)), f"{fmean(leads):+.1f}", speed
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def bounds(rate: float, games: int) -> str:
    return "{:.1%} to {:.1%}".format(*interval(rate, games))


def stock(state: State) -> Counter[str]:
    """Every swan and tile, wherever it is."""
    supply, offers = state.supply, [offer for offer in state.market + state.gone if offer]
    things = Counter(supply.swans + state.sold_swans)
    things.update(swan for holder in (*state.players, *offers) for swan in holder.swans)
    things.update(tile.name for player in state.players for tile in player.castle.tiles)
    things.update(room.name for stack in supply.stacks for room in stack)
    things.update(room.name for room, *_ in (*supply.on_deck, *offers))
    things.update(Hallway=supply.hallways, Stairs=supply.stairs, Moat=supply.moats)
    return +things


def faults(game: castles.Game) -> Iterator[str]:
    logged = Counter()
    for line in game.log:
        logged[line.seat] += line.points
    if tuple(logged[seat] for seat in range(len(game.players))) != game.scores:
        yield "the log's points are not the scores"
    if any(player.money < 0 for state in game.timeline.states for player in state.players):
        yield "money went negative"
    dealt = stock(game.timeline.states[0])
    if any(stock(state) != dealt for state in game.timeline.states):
        yield "swans or tiles appeared or vanished"


def invariants(games: int = 1000) -> None:
    mixes = [
        Rules(moats=moats, passages=passages, new_rooms=rooms > 0, swans=rooms > 1)
        for moats, passages, rooms in product((False, True), (False, True), range(3))
    ]
    start, broken, stalled = process_time(), 0, 0
    for seed, (rules, seats) in enumerate(islice(cycle(product(mixes, range(1, 5))), games)):
        game = played(["random"] * seats, seed, rules)[0]
        stalled += not game.state.last_round
        for fault in faults(game):
            broken += 1
            print(f"seed {seed}, {seats} players, {rules}: {fault}")
    print("| random games | module mixes | invariants broken | ended with cards left | CPU |")
    print("|---|---|---|---|---|")
    print(f"| {games:,} | {len(mixes)} | {broken} | {stalled} | {process_time() - start:.0f} s |")


if __name__ == "__main__":
    every = searching, playing, pondering, strength, mastery, invariants
    parts = {part.__name__: part for part in every}
    parser = ArgumentParser(description=__doc__)
    for name in parts:
        parser.add_argument(f"--{name}", action="append_const", const=name, dest="parts")
    for name in parser.parse_args().parts or ["searching", "playing", "strength"]:
        parts[name]()
