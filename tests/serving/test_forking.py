"""A forked kernel is as much its own as one that is started afresh."""

import json
import re
import subprocess
import sys

import pytest

from tests.browser import launch
from tests.serving.pages import code, write_notebook
from tests.serving.visitor import Visitor
from tycoonkit.serving.forking import CAN_FORK

pytestmark = pytest.mark.skipif(not CAN_FORK, reason="Only Linux forks its kernels")

FACTS = """
import json, os, random, subprocess, sys

was_imported = "tycoonkit.widgets" in sys.modules
from tycoonkit.core.text import current_language
import beside

facts = {
    "forked": was_imported,
    "random": random.random(),
    "leads": os.getsid(0) == os.getpid(),
    "language": current_language(),
    "marked": "MARK" in os.environ,
    "module": beside.FOLDER,
    "status": subprocess.call([sys.executable, "-Sc", "raise SystemExit(3)"]),
}
os.environ["MARK"] = "1"
print("facts", json.dumps(facts).encode().hex())
"""

# Whatever an import does here is shared by every kernel, in either language.
IMPORTS = """
import os, threading
from tycoonkit.core.text import starting_language
from tycoonkit.serving import forkserver, launcher

launcher.trim_ipykernel()
forkserver.Lexicon.default()  # its file is only ever read
files, asked = set(os.listdir("/proc/self/fd")), starting_language.cache_info().hits
forkserver.prepare()
assert len(os.listdir("/proc/self/task")) == 1, threading.enumerate()
assert set(os.listdir("/proc/self/fd")) == files
assert starting_language.cache_info().hits == asked, "a sentence was put into English"
"""


def facts(server, page):
    said = re.search(r"facts (\w+)", Visitor(server, page).html)[1]
    return json.loads(bytes.fromhex(said))


def test_each_kernel_has_its_own_state_and_outlives_the_fork_server(tmp_path):
    for page in ("a.ipynb", "b.ipynb", "zh-TW/a.ipynb"):
        write_notebook(tmp_path / page, code(FACTS))
    for folder in (".", "zh-TW"):
        (tmp_path / folder / "beside.py").write_text(f"FOLDER = {folder!r}")
    usual = {"forked": True, "leads": True, "marked": False, "status": 3}
    usual |= {"language": "en", "module": "."}
    with launch.serve(tmp_path) as server:
        first, twin = facts(server, "a.ipynb"), facts(server, "zh-TW/a.ipynb")
        assert first.pop("random") != twin.pop("random")
        assert (first, twin) == (usual, usual | {"language": "zh-TW", "module": "zh-TW"})

        visitor = Visitor(server, "b.ipynb")
        server.kernel(visitor.id).parent().kill()
        afresh = facts(server, "a.ipynb")
        assert afresh == usual | {"forked": False, "random": afresh["random"]}
        assert visitor.alive
        assert server.output.count("\n") == 1


def test_the_kits_imports_start_no_thread_open_no_file_and_choose_no_language():
    subprocess.run([sys.executable, "-c", IMPORTS], check=True)
