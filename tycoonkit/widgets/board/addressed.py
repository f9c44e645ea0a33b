"""A widget whose screens have addresses, which js/address.js keeps in the browser's history."""

from collections.abc import Mapping
from typing import TypedDict
from urllib.parse import parse_qsl

import traitlets

from tycoonkit.widgets.board.screen_widget import ScreenWidget
from tycoonkit.widgets.framework.address import LONGEST_ADDRESS


class AddressScene(TypedDict):
    address: dict[str, str]
    answered: str  # the latest `go` that the page sent


class Addressed(ScreenWidget):
    """`_address_word` is its word in the query, as in ?lesson=pay. It has none in JupyterLab."""

    _address_word = traitlets.Unicode().tag(sync=True)
    _answered = ""

    def _address(self) -> dict[str, str]:
        """The query that leads to what is on show. A word with no value is left out of it."""
        raise NotImplementedError

    def _go(self, address: Mapping[str, str]) -> None:
        raise NotImplementedError

    def _do_go(self, query: str, asking: str) -> None:
        """The page has opened, or its reader has pressed Back or Forward."""
        self._answered, present = asking, self._address()
        given = dict(parse_qsl(query[:LONGEST_ADDRESS].removeprefix("?")))
        if (asked := {word: given.get(word, "") for word in present}) != present:
            self._go(asked)

    def _draw(self) -> Mapping[str, object]:
        address = self._address() if self._address_word else {}
        return {**super()._draw(), **AddressScene(address=address, answered=self._answered)}
