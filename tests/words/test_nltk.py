"""Reading NLTK's word lists live, and rebuilding the default list from them."""

import gzip
import subprocess
import sys
from pathlib import Path

import nltk
import pytest
from nltk.corpus import LazyCorpusLoader, WordListCorpusReader

from tycoonkit.words import Lexicon, bundled

SCOWL = Path("/usr/share/dict/scowl")
ROOT = Path(__file__).parents[2]


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    """An empty folder that is all the NLTK data there is."""
    monkeypatch.setenv("NLTK_DATA", str(tmp_path))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    for name in ("words", "names"):  # a loader remembers the first data that it finds
        loader = LazyCorpusLoader(name, WordListCorpusReader, r"(?!README|\.).*", encoding="utf8")
        monkeypatch.setitem(vars(sys.modules["nltk.corpus"]), name, loader)
    return tmp_path / "corpora"


def install(folder, **files):
    folder.mkdir(parents=True)
    for name, content in files.items():
        (folder / name).write_text(content, "utf-8")
        (folder / name).chmod(0o600)


def nltk_folder(*names):
    """The first folder on NLTK's path with these corpora. Skips the test if there is none."""
    for folder in map(Path, nltk.data.path):
        if all(any(folder.glob(f"corpora/{name}*")) for name in names):
            return folder
    pytest.skip(f"needs NLTK data: python -m nltk.downloader {' '.join(names)}")


def test_names_are_left_out(corpora):
    install(corpora / "words", en="Aaron\ncat\nChina\nchina\nNASA\nx-ray\n", basic="dog\n")
    assert list(Lexicon.from_nltk()) == ["cat", "china", "dog"]


@pytest.mark.parametrize("fileids", ["basic", ["basic"], ("basic",)])
def test_files_can_be_chosen(corpora, fileids):
    install(corpora / "words", en="cat\n", basic="dog\n")
    assert list(Lexicon.from_nltk("words", fileids)) == ["dog"]


def test_a_list_with_no_lower_case_is_kept_whole(corpora):
    install(corpora / "names", female="Ada\nGrace\n")
    assert list(Lexicon.from_nltk("names")) == ["ada", "grace"]


def test_missing_data_names_the_download_command(corpora):
    with pytest.raises(LookupError, match=r"python -m nltk\.downloader words"):
        Lexicon.from_nltk()


def test_an_unknown_file_names_the_files(corpora):
    install(corpora / "words", en="cat\n", basic="dog\n")
    with pytest.raises(ValueError, match=r"no file 'fr'\. It has basic and en"):
        Lexicon.from_nltk("words", "fr")


@pytest.mark.parametrize("corpus", ["klingon", "demo", "reader"])
def test_an_unknown_corpus_is_refused(corpus):
    with pytest.raises(ValueError, match=f"no word list called '{corpus}'"):
        Lexicon.from_nltk(corpus)


def test_the_real_words_corpus():
    nltk_folder("words")
    words = Lexicon.from_nltk()
    assert len(words) > 200_000
    assert ("cat" in words, "aaron" in words) == (True, False)


def test_the_shipped_data_is_what_the_script_builds(tmp_path):
    folder = nltk_folder("words", "wordnet")
    if not SCOWL.exists():
        pytest.skip("needs SCOWL: apt install scowl")
    options = ["--scowl", SCOWL, "--nltk-data", folder, "--out", tmp_path]
    subprocess.run([sys.executable, "-m", "tools.build_words", *options], cwd=ROOT, check=True)
    stale = [
        path.name
        for path in bundled.DATA.glob("*.gz")
        if path.name not in ("lemmas.txt.gz", "sounds.txt.gz")  # tools.build_dictionary's
        and gzip.decompress(path.read_bytes())
        != gzip.decompress((tmp_path / path.name).read_bytes())
    ]
    assert stale == []
    assert (tmp_path / "words.bin").read_bytes() == (bundled.DATA / "words.bin").read_bytes()
