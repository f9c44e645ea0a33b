"""How much a visitor may ask of the server. docs/serving.md states each limit."""

from __future__ import annotations

import time

BESIDE_PUPILS = 20  # a teacher and a projector, with tabs to spare
VISITORS = 30 + BESIDE_PUPILS

# A 20 MB upload must fit even as base64. Past the limit, Tornado drops the connection.
MESSAGE_BYTES = 32 * 2**20
UNREAD_BYTES = 64 * 2**20  # waiting for a browser that does not read them
REQUEST_BYTES = 4096  # no address takes a body


class TokenBucket:
    """Allows `burst` at once, and then `rate` a second."""

    def __init__(self, burst: float, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._full_at = 0.0

    @property
    def is_full(self) -> bool:
        return self._full_at <= time.monotonic()

    def wait_for(self, amount: float) -> float:
        """The seconds until `amount` can be had."""
        owed = max(0.0, self._full_at - time.monotonic())
        return max(0.0, owed + (amount - self._burst) / self._rate)

    def spend(self, amount: float) -> float:
        """Take `amount`, on credit if need be, and give the seconds to wait before using it."""
        seconds = self.wait_for(amount)
        self._full_at = max(self._full_at, time.monotonic()) + amount / self._rate
        return seconds


def messages() -> TokenBucket:
    return TokenBucket(burst=200, rate=50)


def message_bytes() -> TokenBucket:
    return TokenBucket(burst=2 * MESSAGE_BYTES, rate=4 * 2**20)


def wrong_codes() -> TokenBucket:
    """Enough for a class's slips, since a school's router may give every pupil one address."""
    return TokenBucket(burst=30, rate=1 / 2)
