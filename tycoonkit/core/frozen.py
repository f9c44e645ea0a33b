"""A dict that games and bots share, and so nobody may change."""

from collections.abc import Mapping
from typing import Any, NoReturn, TypeVar

from tycoonkit.core.text import text

K = TypeVar("K")
V = TypeVar("V")


class FrozenDict(dict[K, V]):
    """Unlike `MappingProxyType`, it can be pickled, copied and written as JSON."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(text("This is shared, so it cannot be changed. Change a copy: dict(…)."))

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Any], tuple[Mapping[K, V]]]:
        return type(self), (dict(self),)
