"""How one scene differs from the last, so that a page is sent only that. See js/difference.js."""

from typing import Any


def difference(old: Any, new: Any) -> dict[str, Any]:
    """What turns `old` into `new`, which are both JSON data. It has one of three forms.

    {"value": …}: this, whatever was there.
    {"fields": {name: difference}}: an object. If it has other names now, "names" lists them.
    {"items": {index: difference}, "start": …, "length": …}: a list, from its item `start` on.
    """
    if isinstance(old, dict) and isinstance(new, dict):
        return _of_objects(old, new)
    if isinstance(old, list) and isinstance(new, list) and old and new:
        return _of_lists(old, new)
    return {"value": new}


def _of_objects(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    fields = {
        name: difference(old.get(name), value)
        for name, value in new.items()
        if name not in old or old[name] != value
    }
    if all("value" in fields.get(name, ()) for name in new):  # nothing is left of the old one
        return {"value": new}
    if list(old) == list(new):
        return {"fields": fields}
    return {"fields": fields, "names": list(new)}


def _of_lists(old: list[Any], new: list[Any]) -> dict[str, Any]:
    if new[0] in old:
        start = old.index(new[0])  # a full log loses its first lines as it gains others
    elif len(old) == len(new) and isinstance(new[0], dict):
        start = 0
    else:
        return {"value": new}
    kept = old[start:]
    items = {
        at: difference(kept[at], item) if at < len(kept) else {"value": item}
        for at, item in enumerate(new)
        if at >= len(kept) or kept[at] != item
    }
    return {"items": items, "start": start, "length": len(new)}
