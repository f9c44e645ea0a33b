"""Find and read the files of the user's NLTK data, without the cost of importing NLTK."""

import os
import sys
from pathlib import Path


def folders() -> list[Path]:
    """Where NLTK looks for its data, in its order."""
    chosen = os.environ.get("NLTK_DATA", "").split(os.pathsep)
    roots = [sys.prefix, f"{sys.prefix}/share", f"{sys.prefix}/lib"]
    if sys.platform == "win32":
        roots += [os.environ.get("APPDATA", "C:/"), "C:/", "D:/", "E:/"]
    else:
        roots += ["/usr/share", "/usr/local/share", "/usr/lib", "/usr/local/lib"]
    usual = (f"{root}/nltk_data" for root in ("~", *roots))
    # Path.expanduser raises for a user with no home.
    return [Path(os.path.expanduser(name)) for name in (*chosen, *usual) if name]  # noqa: PTH111


def find(corpus: str) -> Path | None:
    """The first folder that has this corpus, zipped or not."""
    for folder in folders():
        if any(os.access(folder / "corpora" / name, os.R_OK) for name in (corpus, f"{corpus}.zip")):
            return folder
    return None


def read(folder: Path, corpus: str, name: str) -> str:
    """One file of a corpus."""
    from zipfile import ZipFile

    unzipped = folder / "corpora" / corpus / name
    if unzipped.exists():
        return unzipped.read_text("utf-8")
    with ZipFile(folder / "corpora" / f"{corpus}.zip") as archive:
        return archive.read(f"{corpus}/{name}").decode("utf-8")
