"""A package whose public names are imported when they are first used."""

import ast
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path


def lazy_exports(name: str) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """`__getattr__` and `__dir__` for the package called `name`.

    Its imports stand under `if TYPE_CHECKING:`, where editors and mypy read them. They are read
    from there too, so that no second list has to agree with them.
    """
    package = sys.modules[name]
    sources = {
        imported.name: node.module
        for node in ast.walk(ast.parse(Path(str(package.__file__)).read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module and node.module != name
        for imported in node.names
    }

    def get(wanted: str) -> object:
        if wanted in sources and wanted in package.__all__:
            setattr(package, wanted, getattr(import_module(sources[wanted]), wanted))
            return vars(package)[wanted]
        if wanted.isidentifier() and wanted[0] != "_" and find_spec(f"{name}.{wanted}"):
            return import_module(f"{name}.{wanted}")
        raise AttributeError(f"module {name!r} has no attribute {wanted!r}")

    return get, lambda: sorted({*vars(package), *package.__all__})
