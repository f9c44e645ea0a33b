"""Fit the networks of `letters/bots/win_model.py` on self-play: python -m tools.forecast

It needs a C++20 compiler, for `self_play.cpp`. Each step plays new games with the network so far,
and then learns from the latest games by temporal differences. The network for two players starts
from nothing, and the one for more players starts from that.
"""

import argparse
import ctypes
import os
import struct
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import trange

from tycoonkit import letters
from tycoonkit.letters.bots import win_model
from tycoonkit.letters.bots.forecast import POWERS
from tycoonkit.letters.components import (
    ALPHABET,
    COPIES,
    GOALS,
    LONGEST_WORD,
    PRICES,
    SHORTEST_WORD,
)
from tycoonkit.letters.options import STANDARD
from tycoonkit.letters.rack import Rack
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.view import bots_lexicon
from tycoonkit.letters.word import Word

Array = NDArray[Any]
FEATURES, WIDE, NARROW = 205, 96, 32
SHAPES = (FEATURES, 2 * WIDE), (WIDE, NARROW), (NARROW, 2)  # each layer's inputs and outputs
SIBLINGS = 4  # outcomes of one turn that are played on with the same luck
SHARES, NEW = 2, 6400  # a step plays so many shares at once, each of so many examples
MEMORY, BATCH, REUSE = 1000, 1024, 5  # the shares that are learnt from, and how
LUCK = 0.9  # how much of the error that siblings share is put down to it
LEAD_WEIGHT = 0.08  # of the second output, beside the result
DECAY, AVERAGING = 0.015, 0.004


class Stage(NamedTuple):
    file: str
    tables: list[int]  # the numbers of players, in turn
    steps: int
    rate: float


TWO = Stage("two_players.bin", [2], 2400, 0.002)
MORE = Stage("more_players.bin", [3, 4, 5], 300, 0.0015)


class Simulator:
    def __init__(self, words: Sequence[str]) -> None:
        sizes = {"FEATURES": FEATURES, "WIDE": WIDE, "NARROW": NARROW, "SIBLINGS": SIBLINGS}
        with TemporaryDirectory() as folder:
            source, library = Path(__file__).with_name("self_play.cpp"), f"{folder}/self_play.so"
            flags = ["-std=c++20", "-O3", "-march=native", "-ffast-math", "-fPIC", "-c"]
            flags += ["-fno-semantic-interposition"]
            flags += [f"-D{name}={size}" for name, size in sizes.items()]
            compiler, compiled = os.environ.get("CXX", "c++"), f"{folder}/self_play.o"
            subprocess.run([compiler, *flags, source, "-o", compiled], check=True)
            # Linked apart, since -ffast-math would change how this whole process rounds.
            subprocess.run([compiler, "-shared", compiled, "-o", library], check=True)
            self.library = ctypes.CDLL(library)
        self._set_up(pay_table(words))

    def _set_up(self, table: dict[str, list[int]]) -> None:
        keys = np.random.default_rng(0).integers(2**63, size=len(ALPHABET))
        ease = [win_model.ease(card) for card in ALPHABET]
        goals = [GOALS.get(seats, 0) for seats in range(max(GOALS) + 1)]
        incomes = map(win_model.income, subsets(POWERS))
        box = np.array([*COPIES.values(), *PRICES.values(), *ease, *goals, *incomes, *keys])
        counts = np.array([list(map(cards.count, ALPHABET)) for cards in table])
        handfuls, pays = counts @ keys, np.array(list(table.values()), np.uint16)
        self.library.set_up(box.ctypes, len(table), handfuls.ctypes, pays.ctypes)

    def examples(self, layers: list[Array], seats: int, seed: int) -> tuple[Array, Array]:
        weights = np.concatenate([layer.ravel() for layer in layers], dtype=np.float32)
        rows, targets = np.zeros((NEW, FEATURES), np.int16), np.zeros((NEW, 2), np.float32)
        self.library.self_play(weights.ctypes, seats, seed, NEW, rows.ctypes, targets.ctypes)
        return rows, targets


def pay_table(words: Sequence[str]) -> dict[str, list[int]]:
    """For each handful of cards, 256 × its best pay + the money, with each subset of BJKXZ."""
    table: dict[str, list[int]] = defaultdict(lambda: [0] * 32)
    for word in words:
        pays = [pay_for([Word.plain(word)], powers, STANDARD.doubling) for powers in subsets("BJK")]
        packed = [256 * (pay.money + pay.stock) + pay.money for pay in pays]
        for laying in Rack(word, "", "XZ").layings(word):
            row = table["".join(sorted(laying.from_hand))]
            needed = 8 * bool(laying.copied) + 16 * laying.added
            for powers in range(32):
                if powers & needed == needed:
                    row[powers] = max(row[powers], packed[powers % 8])
    return table


@cache
def subsets(powers: str) -> list[str]:
    """In the order of their bit masks."""
    return [
        "".join(power for bit, power in enumerate(powers) if mask >> bit & 1)
        for mask in range(2 ** len(powers))
    ]


class Learner:
    """A network that learns by AdamW. Each layer is its weights with a last row of biases."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._layers = [
            (rng.normal(size=(inputs + 1, outputs)) * spread).astype(np.float32)
            for (inputs, outputs), spread in zip(SHAPES, (0.06, 0.1, 0.1), strict=True)
        ]
        self._layers[0][-1, :WIDE] = 0.5  # so that the gates start open
        self._averages = [layer.copy() for layer in self._layers]
        self._momenta = [np.zeros_like(layer) for layer in self._layers]
        self._squares = [np.zeros_like(layer) for layer in self._layers]
        self._mean, self._scale = np.zeros(FEATURES, np.float32), np.ones(FEATURES, np.float32)
        self._batches = 0

    def scale_to(self, rows: Array) -> None:
        self._mean[:], self._scale[:] = rows.mean(0), 1 / np.maximum(1, 1.5 * rows.std(0))

    def network(self) -> list[Array]:
        """The recent average of the layers, for features that are not scaled."""
        first, *rest = self._averages
        weights = first[:-1] * self._scale[:, None]
        return [np.vstack([weights, first[-1] - self._mean @ weights]), *rest]

    def learn(self, rows: Array, targets: Array, rate: float) -> None:
        self._batches += 1
        for at, slope in enumerate(self._slopes(rows, targets)):
            layer, momentum, square = self._layers[at], self._momenta[at], self._squares[at]
            momentum += 0.1 * (slope - momentum)
            square += max(0.002, 1 / self._batches) * (slope * slope - square)
            layer -= rate * (momentum / (np.sqrt(square) + 1e-5) + DECAY * layer)
            self._averages[at] += max(AVERAGING, self._batches**-0.6) * (layer - self._averages[at])

    def _slopes(self, rows: Array, targets: Array) -> list[Array]:
        first, second, last = self._layers
        scaled = (rows - self._mean) * self._scale
        gates, amounts = np.hsplit(scaled @ first[:-1] + first[-1], 2)
        gates = np.maximum(gates, 0)
        wide = gates * amounts
        narrow = np.maximum(wide @ second[:-1] + second[-1], 0)
        at_last = output_errors(narrow @ last[:-1] + last[-1], targets)
        at_second = at_last @ last[:-1].T * (narrow > 0)
        at_wide = at_second @ second[:-1].T
        at_first = np.hstack([at_wide * amounts * (gates > 0), at_wide * gates])
        pairs = (scaled, at_first), (wide, at_second), (narrow, at_last)
        return [np.vstack([inputs.T @ errors, errors.sum(0)]) for inputs, errors in pairs]


def output_errors(outputs: Array, targets: Array) -> Array:
    results = (1 + np.tanh(outputs[:, 0] / 2)) / 2
    errors = (np.column_stack([results, outputs[:, 1]]) - targets).reshape(-1, SIBLINGS, 2)
    errors = (errors - LUCK * errors.mean(1, keepdims=True)).reshape(-1, 2)
    # A result that is nearly sure varies less, so an error in it counts for more.
    doubts = (results * (1 - results)).reshape(-1, SIBLINGS)
    errors[:, 0] *= (doubts / (doubts.mean(1, keepdims=True) + 0.03)).ravel()
    errors[:, 1] = LEAD_WEIGHT * errors[:, 1].clip(-1, 1)
    return errors


def fit(simulator: Simulator, learner: Learner, stage: Stage, folder: Path) -> None:
    rng, played = np.random.default_rng(stage.tables), 0
    rows = np.zeros((MEMORY, NEW, FEATURES), np.int16)
    targets = np.zeros((MEMORY, NEW, 2), np.float32)
    for step in trange(stage.steps, desc=stage.file):
        seats = stage.tables[step % len(stage.tables)]
        play = partial(simulator.examples, learner.network(), seats)
        with ThreadPoolExecutor() as threads:
            for share in threads.map(play, rng.integers(2**31, size=SHARES).tolist()):
                rows[played % MEMORY], targets[played % MEMORY] = share
                played += 1
        recent = min(played, 3 + played // 3, MEMORY)  # the earliest games are soon out of date
        for _ in range(REUSE * SHARES * NEW // BATCH):
            ages, turns = rng.integers([recent, NEW // SIBLINGS], size=(BATCH // SIBLINGS, 2)).T
            at = (played - 1 - ages[:, None]) % MEMORY, turns[:, None] * SIBLINGS + range(SIBLINGS)
            batch = rows[at].reshape(BATCH, -1), targets[at].reshape(BATCH, -1)
            learner.learn(*batch, stage.rate * (1 - step / stage.steps))
        (folder / stage.file).write_bytes(encoded(learner.network()))


def encoded(layers: list[Array]) -> bytes:
    sizes = struct.pack("<6H", *[size for shape in SHAPES for size in shape])
    return sizes + b"".join(layer.astype("<f2").tobytes() for layer in layers)


def standard_words() -> list[str]:
    lexicon = bots_lexicon(letters.Game(2, seed=0).view(0))
    return [word.upper() for word in lexicon if SHORTEST_WORD <= len(word) <= LONGEST_WORD]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the networks of Letter Tycoon's master.")
    parser.add_argument("--into", type=Path, default=Path(win_model.__file__).parent)
    folder, simulator = parser.parse_args().into, Simulator(standard_words())
    learner = Learner(np.random.default_rng(0))
    learner.scale_to(np.vstack([simulator.examples(learner.network(), n, 0)[0] for n in (2, 4)]))
    for stage in (TWO, MORE):
        fit(simulator, learner, stage, folder)


if __name__ == "__main__":
    main()
