"""Traits that take any collection, and keep a copy of it."""

from collections.abc import Iterable, Mapping
from typing import Any

import traitlets

from tycoonkit.core.text import excerpt, text


class Items(traitlets.TraitType[tuple[Any, ...], Iterable[Any]]):
    """Takes anything iterable but a string, which would be split into its characters."""

    default_value = ()

    def validate(self, owner: object, value: Iterable[Any]) -> tuple[Any, ...]:
        if isinstance(value, str) or not isinstance(value, Iterable):
            cause = text("Give {name} as a list, not {given}.")
            raise TypeError(cause.fill(name=self.name, given=excerpt(repr(value))))
        return tuple(value)


class Entries(traitlets.TraitType[dict[Any, Any], Mapping[Any, Any]]):
    """Takes anything with `items()`, such as a `Counter` or a pandas `Series`."""

    def make_dynamic_default(self) -> dict[Any, Any]:
        return {}

    def validate(self, owner: object, value: Mapping[Any, Any]) -> dict[Any, Any]:
        if not hasattr(value, "items"):
            cause = text("Give {name} as a dictionary, not {given}.")
            raise TypeError(cause.fill(name=self.name, given=excerpt(repr(value))))
        return dict(value.items())
