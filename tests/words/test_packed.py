"""Words kept as one run of bytes."""

import mmap
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tycoonkit.words import Lexicon, bundled
from tycoonkit.words.packed import PackedWords, pack

WORDS = st.text("abz", min_size=1, max_size=6) | st.just("long" * 300)


@given(st.sets(WORDS, max_size=400), WORDS)
def test_packed_words_behave_as_a_sorted_list(words, other):
    listed = sorted(words)
    packed = PackedWords(pack(listed))
    assert list(packed) == packed.at(range(len(packed))) == listed
    assert list(map(packed.position, listed)) == list(range(len(listed)))
    assert all(word in packed for word in listed)
    assert (other in packed) == (other in words)


@pytest.mark.parametrize("word", ["", "ace\0cafe", "\0", "af", "\ud800", "a", "zzz"])
def test_nothing_but_a_whole_word_is_found(word):
    assert word not in Lexicon(["ace", "cafe"])
    assert word not in Lexicon([])


def test_one_huge_word_is_not_searched_again_for_each_block():
    class Counted(bytes):
        searches = 0

        def find(self, *arguments):
            Counted.searches += 1
            return super().find(*arguments)

    assert len(PackedWords(Counted(pack(["a" * 100_000])))) == 1
    assert Counted.searches == 2  # for the end of its block, and for its own


def test_every_word_of_the_default_list_is_found():
    words = bundled.words()[0]
    assert all(word in words for word in words)


def test_a_list_with_added_words_is_like_one_made_whole():
    extended = Lexicon.default().vocabulary("starter").with_words(["tac", "ta", "a" * 13, "cat"])
    whole = Lexicon(extended)
    assert extended == whole
    assert hash(extended) == hash(whole)
    assert extended != Lexicon.default().vocabulary("starter").with_words(["tac", "ta", "a" * 14])
    for rack in ("CATSERLOND", "CAT" + "A" * 12, "DOG"):
        assert extended.formable(rack, repeats=1) == whole.formable(rack, repeats=1)


def test_where_no_file_can_be_mapped_the_list_is_read(monkeypatch):
    def refuse(*_, **__):
        raise OSError("No such device")

    monkeypatch.setattr(mmap, "mmap", refuse)
    assert bytes(bundled.words.__wrapped__()[0]) == (bundled.DATA / "words.bin").read_bytes()


def test_a_class_list_and_its_searches_take_little_of_a_kernels_own_memory():
    script = """
import tracemalloc
from tycoonkit.words import Lexicon
tracemalloc.start()
lexicon = Lexicon.default().with_words(["youtiao"])
assert "cats" in lexicon and "youtiao" in lexicon.vocabulary("common").formable("YOUTIAOSER")
print(tracemalloc.get_traced_memory()[0])
"""
    assert int(subprocess.check_output([sys.executable, "-c", script])) < 3_000_000
