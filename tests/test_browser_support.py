"""The lint that holds the oldest browsers, tried on what they are known to lack."""

import json

import pytest

from tools.browser_support import DATA, Support

pytestmark = pytest.mark.download


@pytest.fixture(scope="module")
def support():
    if not DATA.exists():
        pytest.skip("needs a download: make lint fetches MDN's data")
    return Support(json.loads(DATA.read_bytes()))


@pytest.mark.parametrize(
    ("source", "suffix", "named"),
    [
        ("AbortSignal.any([a]);", ".js", "AbortSignal.any"),
        ("const word = /(?<=a)b/;", ".js", "(?<="),
        ("new OffscreenCanvas(1, 1);", ".js", "OffscreenCanvas"),
        ("cards.toSorted();", ".js", "toSorted"),
        ("a { color: color-mix(in srgb, red, blue); }", ".css", "color-mix("),
        ("a:has(b) { margin: 0; }", ".css", ":has"),
    ],
)
def test_a_newer_feature_is_named(support, source, suffix, named):
    [(line, fault)] = support.faults(f"\n{source}", suffix)
    assert line == 2
    assert fault.startswith(f"{named} is not in ")


def test_old_features_and_excused_lines_pass(support):
    assert support.faults("cards.at(-1);", ".js") == []
    assert support.faults("// Old browsers: never called.\ncards.toSorted();", ".js") == []
