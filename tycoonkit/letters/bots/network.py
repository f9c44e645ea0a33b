"""A small neural network, run in plain Python.

A row of weights is one long integer with a lane of bits for each weight, so one multiplication
scales a whole row and one addition sums two.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from io import BytesIO
from itertools import compress
from operator import mul, sub

_BITS = 15
_ONE = 1 << _BITS  # weights are whole numbers of this fraction
_SHAPES = struct.Struct("<6H")


class Network:
    """Three layers. Half of the first one's sums are gates, each of which scales another sum.

    `data` is what `tools.forecast` writes: each layer's numbers of inputs and outputs, and then
    each layer's rows and its biases as half floats.
    """

    def __init__(self, data: bytes) -> None:
        file = BytesIO(data)
        sizes = _SHAPES.unpack(file.read(_SHAPES.size))
        tables = []
        for inputs, outputs in zip(sizes[::2], sizes[1::2], strict=True):
            row = struct.Struct(f"<{outputs}e")
            tables.append(list(row.iter_unpack(file.read((inputs + 1) * row.size))))
        # Each layer multiplies its sums by `_ONE`, so the later ones need wider lanes.
        self._first = _Layer(tables[0], "i", unit=1)
        self._second = _Layer(tables[1], "q", unit=_ONE)
        self._last = _Layer(tables[2], "q", unit=_ONE**2)

    def __call__(self, amounts: Sequence[int]) -> list[float]:
        sums = self._first.sums(amounts)
        pairs = zip(sums, sums[len(sums) // 2 :], strict=False)
        wide = [gate * total >> _BITS if gate > 0 else 0 for gate, total in pairs]
        narrow = [total if total > 0 else 0 for total in self._second.sums(wide)]
        return [total / _ONE**3 for total in self._last.sums(narrow)]


class _Layer:
    def __init__(self, rows: list[tuple[float, ...]], lane: str, unit: int) -> None:
        self._lanes = struct.Struct(f"<{len(rows[0])}{lane}")
        bits = 8 * struct.calcsize(lane)
        # With its top bit added, no lane is negative, and so none borrows from the next.
        self._top_bits = sum(1 << bits * at + bits - 1 for at in range(len(rows[0])))
        *self._rows, biases = map(self._packed, rows)
        self._latest = (0,) * len(self._rows), unit * biases + self._top_bits

    def _packed(self, row: Sequence[float]) -> int:
        lanes = self._lanes.pack(*[round(_ONE * weight) for weight in row])
        return (int.from_bytes(lanes, "little") ^ self._top_bits) - self._top_bits

    def sums(self, amounts: Sequence[int]) -> tuple[int, ...]:
        """Most amounts are as in the call before, so only the changes are added. That is exact."""
        before, total = self._latest
        changes = list(map(sub, amounts, before))
        total = sum(map(mul, filter(None, changes), compress(self._rows, changes)), total)
        self._latest = tuple(amounts), total
        return self._lanes.unpack((total ^ self._top_bits).to_bytes(self._lanes.size, "little"))
