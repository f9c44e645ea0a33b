"""A small neural network, run in plain Python.

A row of weights is one long integer with a lane of bits for each weight, so one multiplication
scales a whole row and one addition sums two.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from itertools import compress, pairwise
from operator import mul

_ONE = 1 << 15  # weights are whole numbers of this fraction


class Network:
    """Layers with a rectifier between them, read from what `tools.forecast` writes.

    That is four sizes, and then each layer's rows and its biases as half floats.
    """

    def __init__(self, data: bytes) -> None:
        sizes = struct.unpack_from("<4H", data)
        start = struct.calcsize("<4H")
        self._layers: list[_Layer] = []
        # Each layer multiplies its sums by `_ONE`, so the later ones need wider lanes.
        for (inputs, outputs), lane in zip(pairwise(sizes), "iqq", strict=True):
            row = struct.Struct(f"<{outputs}e")
            end = start + (inputs + 1) * row.size
            unit = _ONE ** len(self._layers)
            self._layers.append(_Layer(list(row.iter_unpack(data[start:end])), lane, unit))
            start = end

    def __call__(self, amounts: Sequence[int]) -> list[float]:
        *hidden, last = self._layers
        for layer in hidden:
            amounts = [total if total > 0 else 0 for total in layer.sums(amounts)]
        return [total / _ONE ** len(self._layers) for total in last.sums(amounts)]


class _Layer:
    def __init__(self, rows: list[tuple[float, ...]], lane: str, unit: int) -> None:
        self._lanes = struct.Struct(f"<{len(rows[0])}{lane}")
        bits = 8 * struct.calcsize(lane)
        # With its top bit added, no lane is negative, and so none borrows from the next.
        self._top_bits = sum(1 << bits * at + bits - 1 for at in range(len(rows[0])))
        *self._rows, biases = map(self._packed, rows)
        self._start = unit * biases + self._top_bits

    def _packed(self, row: Sequence[float]) -> int:
        lanes = self._lanes.pack(*[round(_ONE * weight) for weight in row])
        return (int.from_bytes(lanes, "little") ^ self._top_bits) - self._top_bits

    def sums(self, amounts: Sequence[int]) -> tuple[int, ...]:
        scaled = map(mul, filter(None, amounts), compress(self._rows, amounts))
        total = sum(scaled, self._start) ^ self._top_bits
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))
