"""Compiling the definitions, from a WordNet of one word."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Barrier
from zipfile import ZipFile

import pytest

from tests.definitions import finish, no_corpora  # noqa: F401
from tycoonkit.cli import main
from tycoonkit.words import Definitions, building, store

pytestmark = pytest.mark.usefixtures("no_corpora")

CORPORA = {
    "wordnet": {
        "data.noun": '00000001 05 n 01 auk 0 000 | a diving bird; "the auk flew"\n',
        "index.sense": "auk%1:05:00:: 00000001 1 3\n",
        **dict.fromkeys(["data.verb", "data.adj", "data.adv"], ""),
    },
    "omw-1.4": {"cow/wn-data-cmn.tab": "00000001-n\tcmn:lemma\t海鸟\n"},
}


def install(corpus, folder, **options):
    """What `nltk.download` does."""
    corpora = Path(folder) / "corpora"
    corpora.mkdir(parents=True, exist_ok=True)
    with ZipFile(corpora / f"{corpus}.zip", "w") as archive:
        for name, content in CORPORA[corpus].items():
            archive.writestr(f"{corpus}/{name}", content)


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    folder = tmp_path / "nltk_data"
    monkeypatch.setenv("NLTK_DATA", str(folder))  # for children
    for corpus in CORPORA:
        install(corpus, folder)
    return folder / "corpora"


def gist(definitions):
    [sense] = definitions.lookup("auks").senses
    return sense.lemma, sense.definition, sense.chinese


AUK = ("auk", "a diving bird", ("海鳥",))


def test_it_compiles_once_into_the_cache_folder(corpora, tmp_path):
    definitions, fractions = Definitions(), []
    assert (definitions.has_corpora, definitions.ready) == (True, False)
    assert definitions.lookup("auks") is None
    definitions.build(fractions.append)
    assert gist(definitions) == AUK
    assert (fractions[0], fractions[-1], sorted(fractions)) == (0, 1, fractions)
    assert [path.name for path in (tmp_path / "cache").iterdir()] == ["definitions.sqlite3"]
    (corpora / "wordnet.zip").unlink()
    definitions.build()
    build = definitions.start_build()
    assert (build.running, build.fraction, build.failure) == (False, 1, None)


def test_two_children_may_build_at_once(corpora, tmp_path):
    path = tmp_path / "a #1? 100% 字" / "words.db"
    first, second = Definitions(path), Definitions(path)
    builds = [first.start_build(), second.start_build()]
    assert first.start_build() is builds[0]
    for build in builds:
        fractions = finish(build)
        assert (fractions[-1], sorted(fractions), build.failure) == (1, fractions, None)
    assert gist(first) == gist(second) == AUK
    assert list(path.parent.iterdir()) == [path]
    with closing(sqlite3.connect(path)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_of_many_builds_at_once_one_does_the_work(corpora, monkeypatch):
    worked, work, ready = [], building._build, Barrier(6)
    monkeypatch.setattr(building, "_build", lambda *given: worked.append(1) or work(*given))
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: (ready.wait(), Definitions().build()), range(6)))
    assert (len(worked), gist(Definitions())) == (1, AUK)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:5000], lambda data: data.replace(b"diving", b"dining")],
    ids=["empty", "cut short", "garbled"],
)
def test_a_damaged_cache_is_rebuilt(corpora, tmp_path, damage):
    path = tmp_path / "words.db"
    definitions = Definitions(path)
    definitions.build()
    assert definitions.ready
    path.write_bytes(damage(path.read_bytes()))
    assert (definitions.ready, definitions.lookup("auks")) == (False, None)
    definitions.build()
    assert gist(definitions) == AUK


def test_a_cache_of_another_version_is_not_ready(corpora, monkeypatch):
    Definitions().build()
    monkeypatch.setattr(store, "VERSION", store.VERSION + 1)
    assert not Definitions().ready


def test_without_data_one_line_says_how_to_get_it():
    definitions = Definitions()
    assert not definitions.has_corpora
    with pytest.raises(LookupError, match="run: tycoonkit definitions"):
        definitions.build()
    build = definitions.start_build()
    assert (build.running, build.fraction) == (False, 0)
    assert str(build.failure).endswith("run: tycoonkit definitions")


def test_a_child_reports_damaged_data(corpora):
    (corpora / "wordnet.zip").write_bytes(b"PK")
    build = Definitions().start_build()
    finish(build)
    assert "damaged" in str(build.failure)


def test_a_child_that_is_killed_has_failed(corpora):
    build = Definitions().start_build()
    build._child.kill()
    finish(build)
    assert "stopped early" in str(build.failure)


def test_a_cache_that_cannot_be_written_is_named(corpora):
    with pytest.raises(LookupError, match=r"cannot be saved as .*wordnet\.zip"):
        Definitions(corpora / "wordnet.zip" / "words.db").build()


def test_the_command_downloads_what_is_missing(monkeypatch, capsys):
    monkeypatch.setattr("nltk.download", install)
    assert main(["definitions"]) == 0
    assert capsys.readouterr() == ("The definitions are ready.\n", "")
    assert gist(Definitions()) == AUK


def test_the_command_says_in_one_line_that_it_cannot_download(capsys):
    assert main(["definitions"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "could not be downloaded" in err


def test_behind_a_proxy_the_command_names_the_proxy(monkeypatch, capsys):
    def refuse(corpus, folder, print_error_to, **options):
        print("[nltk_data] opt in via NLTK_ALLOW_PROXIED_URLOPEN=1", file=print_error_to)

    monkeypatch.setattr("nltk.download", refuse)
    assert main(["definitions"]) == 1
    assert "through a proxy" in capsys.readouterr().err


def test_a_bare_python_is_told_not_ready(corpora):
    Definitions().build()
    script = """
import sys
sys.modules.update(dict.fromkeys(["sqlite3", "subprocess", "nltk", "opencc"]))
from tycoonkit.words import Definitions
definitions = Definitions()
print(definitions.ready, definitions.lookup("auks"), definitions.start_build().failure)
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.startswith("False None This Python cannot")
