"""Bring the translations up to date, and list what they lack: python -m tools.catalogues

The .po files are rewritten from the source, and compiled to the one .mo that the kit reads.
"""

import ast
import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tycoonkit.core.text import CATALOGUES, LANGUAGES

PACKAGE = CATALOGUES.parent
TRANSLATED = [language for language in LANGUAGES if language != "en"]
TEMPLATES = {"text": 1, "counted": 2, "translate": 1}  # how many arguments are templates

# A sentence belongs to the first of these that its file's path names, or else to common.po.
AREAS = {
    "letters/teaching/lessons": "letters-lessons",
    "castles/teaching/lessons": "castles-lessons",
    "letters": "letters",
    "castles": "castles",
    "words": "words",
}
COMMON = "common"


class Use(NamedTuple):
    """One call that marks a sentence. `templates` is empty if they are not literals."""

    file: str
    line: int
    templates: tuple[str, ...]


class Fixed(Catalog):
    """A catalogue without dates or versions, so that the same sentences give the same bytes."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Language", str(self.locale_identifier)),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Plural-Forms", self.plural_forms),
        ]


def uses(package: Path = PACKAGE) -> Iterator[Use]:
    """Babel's own extractor would pass over a template that is not a literal, in silence."""
    for file, source in _sources(package):
        for call in ast.walk(ast.parse(source)):
            if isinstance(call, ast.Call) and (
                count := TEMPLATES.get(getattr(call.func, "id", ""))
            ):
                known = [node.value for node in call.args[:count] if isinstance(node, ast.Constant)]
                yield Use(file, call.lineno, tuple(known) if len(known) == count else ())


def catalogues(language: str, package: Path = PACKAGE) -> dict[str, Catalog]:
    """Each area's sentences as the source has them now, with the translations in the .po files."""
    known: dict[str, Message] = {}
    for path in sorted(_folder(language, package).glob("*.po")):
        for message in read_po(BytesIO(path.read_bytes()), abort_invalid=True):
            if message.id and translation(message):
                known[_forms(message.id)[0]] = message
    found = defaultdict(list)
    for use in uses(package):
        if use.templates:
            found[use.templates[0]].append(use)
    areas: dict[str, Catalog] = defaultdict(lambda: _empty(language))
    for key in sorted(found, key=lambda key: (key.casefold(), key)):
        files = sorted({use.file for use in found[key]})
        templates = max((use.templates for use in found[key]), key=len)
        old, plural = known.get(key, Message("")), len(templates) > 1
        area, *others = {_area(file) for file in files}
        message = areas[COMMON if others else area].add(
            templates if plural else templates[0],
            _forms(old.string) if plural else translation(old),
            locations=[(file, None) for file in files],
            user_comments=old.user_comments,
        )
        message.flags = old.flags & {"fuzzy"}
    return dict(sorted(areas.items()))


def files(language: str, package: Path = PACKAGE) -> dict[Path, bytes]:
    """What a language's folder should hold."""
    folder, whole, written = _folder(language, package), _empty(language), {}
    for area, catalogue in catalogues(language, package).items():
        write_po(po := BytesIO(), catalogue, width=None, include_lineno=False)
        written[folder / f"{area}.po"] = po.getvalue().rstrip() + b"\n"
        for message in catalogue:
            if message.id and not fault(message):
                whole[message.id] = message
    write_mo(mo := BytesIO(), whole)
    return written | {folder / "tycoonkit.mo": mo.getvalue()}


def translation(message: Message) -> str:
    return _forms(message.string)[0]


def fault(message: Message) -> str | None:
    """Why a translation cannot be used, if so."""
    if not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    try:
        if any(_blanks(form) != _blanks(*_forms(message.id)) for form in _forms(message.string)):
            return "blanks differ"
    except ValueError:
        return "unmatched brace"
    return None


def faults(language: str, package: Path = PACKAGE) -> list[str]:
    unread = [use for use in uses(package) if not use.templates]
    return [f"{use.file}:{use.line}: the template is not a literal" for use in unread] + [
        f"{area}.po: {why}: {_forms(message.id)[0]}"
        for area, catalogue in catalogues(language, package).items()
        for message in catalogue
        if message.id and (why := fault(message))
    ]


def update(language: str, package: Path = PACKAGE) -> None:
    fresh, folder = files(language, package), _folder(language, package)
    folder.mkdir(parents=True, exist_ok=True)
    for path, content in fresh.items():
        path.write_bytes(content)
    for path in set(folder.glob("*.po")) - set(fresh):
        path.unlink()


def _sources(package: Path) -> Iterator[tuple[str, str]]:
    """The package's modules, and the code cells of the English notebooks beside it."""
    for path in sorted(package.rglob("*.py")):
        yield path.relative_to(package).as_posix(), path.read_text(encoding="utf-8")
    for path in sorted(package.parent.glob("notebooks/*.ipynb")):
        for cell in json.loads(path.read_bytes())["cells"]:
            if cell["cell_type"] == "code":
                yield f"notebooks/{path.name}", "".join(cell["source"])


def _folder(language: str, package: Path) -> Path:
    return package / CATALOGUES.name / language.replace("-", "_") / "LC_MESSAGES"


def _empty(language: str) -> Catalog:
    note = "# Model-written. After an edit, run: python -m tools.catalogues"
    return Fixed(language.replace("-", "_"), header_comment=note, fuzzy=False)


def _area(file: str) -> str:
    path = "/" + file.replace("-", "/")  # a notebook's name begins with its game's
    return next((area for part, area in AREAS.items() if f"/{part}/" in path), COMMON)


def _forms(strings: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (strings,) if isinstance(strings, str) else tuple(strings)


def _blanks(*templates: str) -> set[tuple[str | None, ...]]:
    fields = (field[1:] for template in templates for field in Formatter().parse(template))
    return {field for field in fields if field[0] is not None}


if __name__ == "__main__":
    for language in TRANSLATED:
        update(language)
    problems = [f"{language} {fault}" for language in TRANSLATED for fault in faults(language)]
    sys.exit("\n".join(problems) or 0)
