import shutil
from pathlib import Path

from tycoonkit.export.folder import write_site


def test_a_site_from_the_first_release_is_replaced_by_a_new_export(tmp_path):
    manifest = Path(__file__).parents[1] / "fixtures/site-v1.json"
    shutil.copy(manifest, tmp_path / "tycoonkit-site.json")
    (tmp_path / "zh-TW").mkdir()
    for name in ("index.html", "zh-TW/index.html", "CNAME"):
        (tmp_path / name).write_text("old")
    write_site(tmp_path, {"index.html": b"new"})
    assert {path.name for path in tmp_path.iterdir()} == {
        "CNAME",
        "index.html",
        "tycoonkit-site.json",
    }
    assert (tmp_path / "index.html").read_text() == "new"
