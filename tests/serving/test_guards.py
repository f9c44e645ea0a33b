"""What a visitor to a shared server cannot do."""

import gzip
import json
import re
import struct
import tempfile
from uuid import uuid4

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.browser import launch
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import Visitor, ask, frame, until
from tycoonkit.serving import limits, messages
from tycoonkit.serving.kernels import transport

PROBE = """
import os, time, anywidget, ipywidgets, traitlets  # a line of the source

class Probe(anywidget.AnyWidget):
    _esm = "export default {}"
    _scene = traitlets.Any("drawn").tag(sync=True)
    value = traitlets.Int().tag(sync=True)

def answer(probe, message, buffers):
    if message == "fail":
        raise RuntimeError("a secret")
    if message == "fault":
        from tycoonkit.widgets.framework.notices import fault
        return probe.send(fault("Oops.", RuntimeError("a secret hand")))
    probe.send({
        "state": [probe._esm, probe._scene, probe.value],
        "widgets": len(ipywidgets.widgets.widget._instances),
        "ran": "RAN" in os.environ,
        "sizes": [len(buffer) for buffer in buffers],
        "time": time.monotonic(),
        "env": {name: os.environ[name] for name in ("TYCOONKIT_ADDRESS", "TYCOONKIT_DATA")},
    })

probe = Probe()
probe.on_msg(answer)
probe
"""
RUN = "import os; os.environ['RAN'] = ''"
SLIDER = {
    f"_{side}_{part}": value
    for side in ("model", "view")
    for part, value in (
        ("module", "@jupyter-widgets/controls"),
        ("module_version", "2.0.0"),
        ("name", f"IntSlider{side.title()}"),
    )
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    folder = outside / "pages"
    shown = ["shown 圖.svg", ".hidden/a.svg", "../beyond.svg", "link.svg", "notes.txt"]
    write_notebook(folder / "probe.ipynb", *(markdown(f"![](<{it}>)") for it in shown), code(PROBE))
    write_notebook(folder / "fails.ipynb", code("raise RuntimeError('a secret')"))
    for name in (".hidden/a.ipynb", ".ipynb_checkpoints/a.ipynb", "../beyond.ipynb"):
        write_notebook(folder / name, markdown("private"))
    for name in (*shown[:3], "notes.txt", "unshown.svg", "bot.py", ".env"):
        (folder / name).write_text("private")
    (folder / "broken.ipynb").write_text("{private")
    (folder / "link.svg").symlink_to(outside / "beyond.svg")
    (folder / "link.ipynb").symlink_to(outside / "beyond.ipynb")
    arguments = ["--address", "school.invalid", "--data", str(folder / "games")]
    with launch.serve(folder, arguments=arguments) as server:
        server.folder = folder
        yield server


@pytest.fixture(scope="module")
def visitor(server):
    with Visitor(server, "probe.ipynb") as visitor:
        yield visitor


def test_sharing_prints_the_address_and_tells_the_kernels(server, visitor):
    address = f"http://school.invalid:{server.port}"
    assert f"can open {address}\n" in server.output
    assert "█" in server.output
    told = {"TYCOONKIT_ADDRESS": address, "TYCOONKIT_DATA": str(server.folder / "games")}
    assert visitor.call()["env"] == told


def test_only_the_web_app_listens_beyond_this_computer(server, visitor):
    sockets = [socket for process in server.processes for socket in process.net_connections()]
    listening = {socket.laddr for socket in sockets if socket.status == psutil.CONN_LISTEN}
    assert {tuple(at) for at in listening if at.ip != "127.0.0.1"} == {("0.0.0.0", server.port)}


@pytest.mark.parametrize("channel", ["shell", "control", "stdin", "iopub"])
def test_no_message_runs_code_or_stops_the_kernel(visitor, channel):
    visitor.heard.clear()
    for kind, content in {
        "execute_request": {"code": RUN, "silent": False, "user_expressions": {}},
        "complete_request": {"code": "/etc/", "cursor_pos": 5},
        "inspect_request": {"code": "answer", "cursor_pos": 3, "detail_level": 1},
        "history_request": {"hist_access_type": "tail", "n": 9, "output": False, "raw": True},
        "debug_request": {"type": "request", "command": "debugInfo", "seq": 1},
        "create_subshell_request": {},
        "interrupt_request": {},
        "shutdown_request": {"restart": False},
    }.items():
        visitor.socket.send(frame(kind, content, channel=channel))
    assert not visitor.call()["ran"]
    assert {kind for kind, _ in visitor.heard} <= {"status", "comm_msg"}


def test_a_widget_hears_only_the_shell_channel():
    custom = {"comm_id": "a", "data": {"method": "custom"}}
    assert messages.from_browser(frame("comm_msg", custom))
    assert not messages.from_browser(frame("comm_msg", custom, channel="control"))


def test_a_visitor_builds_no_widget(visitor):
    before = visitor.call()["widgets"]
    opening = {"comm_id": "mine", "target_name": "jupyter.widget", "data": {"state": SLIDER}}
    visitor.socket.send(frame("comm_open", opening, version="2.1.0"))
    assert visitor.call()["widgets"] == before


def test_a_visitor_sets_a_value_but_no_private_trait(visitor):
    visitor.tell({"method": "update", "state": {"value": 7}})
    visitor.tell({"method": "update", "state": {"_esm": "alert(1)", "value": 8}})
    visitor.tell({"method": "update", "state": {"_scene": "forged"}})
    visitor.tell({"method": "update", "state": {}, "buffer_paths": [["_scene"]]}, [b"forged"])
    assert visitor.call()["state"] == ["export default {}", "drawn", 7]


def test_a_malformed_message_is_dropped(server, visitor):
    printed = server.output
    for nonsense in (
        b"",
        json.dumps({"header": {"msg_type": "execute_request"}, "content": {"code": RUN}}),
        struct.pack("<Q", 2**63),
        struct.pack("<Q", 0),
        struct.pack("<4Q", 3, 30, 0, 30),
        frame("comm_msg", None),
        frame("comm_close", {}),
        frame("comm_close", {"comm_id": "a"}).replace(b"msg_id", b"msg_no"),
        frame("comm_close", {"comm_id": "a"}).replace(b'"5.2"', b'"x.y"'),
        frame("comm_msg", {"comm_id": "a", "data": {"method": "update", "state": [1]}}),
        frame("comm_msg", "x" * 99_998).replace(b'"' + b"x" * 99_998 + b'"', b"[" * 100_000),
    ):
        visitor.socket.send(nonsense)
    visitor.tell({"method": "update", "state": {}, "buffer_paths": [[]]})
    with pytest.raises(InvalidStatus, match="400"):
        visitor.connect(session="x" * 400)
    assert not visitor.call()["ran"]
    assert server.output == printed


def test_no_traceback_or_source_reaches_a_visitor(server, visitor):
    visitor.heard.clear()
    visitor.tell({"method": "custom", "content": "fail"})
    assert visitor.call("fault") == {"text": "Oops."}
    assert "secret" not in str(visitor.heard)
    assert "a line of the source" not in visitor.html
    until(lambda: "RuntimeError: a secret hand" in server.output)

    failing = Visitor(server, "fails.ipynb")
    failing.leave()
    assert "This page stopped with an error." in failing.html
    broken = ask(server, "/voila/render/broken.ipynb")
    assert broken.status == 500
    assert not re.search("secret|private|pytest-|site-packages", failing.html + broken.text)
    assert "RuntimeError" in server.output
    assert "Cannot show broken.ipynb" in server.output


def test_the_only_files_are_the_pictures_that_a_page_shows(server, visitor):
    picture = ask(server, "/voila/render/shown%20%E5%9C%96.svg")
    assert picture.text == "private"
    assert picture.headers["Content-Security-Policy"] == "sandbox"
    bundle = re.search(r'"fullStaticUrl": "(.*?)"', visitor.html)[1]
    folders = ["", "/voila/render", "/voila/files", "/files", "/voila/static", bundle]
    folders += ["/voila/labextensions", "/voila/api/contents", "/api/contents"]
    names = ["notes.txt", "unshown.svg", "bot.py", ".env", ".hidden/a.svg", "link.svg", "games/"]
    names += ["games/tables.sqlite3", "../beyond.svg", "%2e%2e%2fbeyond.svg", "a%00.svg"]
    names += [f"{server.folder}/notes.txt", "../" * 12 + f"{server.folder}/notes.txt"]
    paths = [f"{folder}/{name}" for folder in folders for name in names]
    assert {path for path in paths if ask(server, path).status != 404} == set()


@pytest.mark.parametrize(
    "path",
    [
        "render/.hidden/a.ipynb",
        "render/.ipynb_checkpoints/a.ipynb",
        "render/../beyond.ipynb",
        "render/..%2Fbeyond.ipynb",
        "render/..%5Cbeyond.ipynb",
        "render/link.ipynb",
        "render/a%00.ipynb",
        f"render/{'a' * 300}.ipynb",
        "files/probe.ipynb",
        "api/contents/probe.ipynb",
    ],
)
def test_no_other_notebook_is_run_and_none_is_read(server, path):
    assert ask(server, f"/voila/{path}").status == 404


def test_jupyters_and_voilas_other_routes_are_gone(server, visitor):
    kernel = f"/api/kernels/{visitor.id}"
    paths = ["/api", "/api/kernels", "/api/sessions", "/api/terminals", "/api/kernelspecs"]
    paths += ["/login", "/logout", "/voila/tree", "/voila/api/themes/a", "/voila/templates/a/b/c"]
    paths += [f"/voila/{name}/{visitor.id}" for name in ("query", "execution", "api/shutdown")]
    paths += [f"{kernel}/restart", f"{kernel}/interrupt"]
    for path in paths:
        assert {ask(server, path, method).status for method in ("GET", "POST")} <= {404, 405}, path
    assert ask(server, kernel, "DELETE").status == 405
    assert visitor.call()["state"]


def test_a_kernel_answers_only_to_its_own_id_and_origin(server, visitor):
    other = Visitor(server, "probe.ipynb")
    assert visitor.id not in other.html
    with pytest.raises(InvalidStatus, match="403"):
        other.connect(origin="http://another.invalid")
    other.connect(origin=server.origin)
    first = other.socket
    other.connect()
    assert other.call()["state"][2] == 0
    with pytest.raises(ConnectionClosed):
        list(iter(lambda: first.recv(launch.PATIENCE_SECONDS), None))
    other.leave()
    for dead_or_guessed in (other.id, str(uuid4())):
        other.id = dead_or_guessed
        with pytest.raises(InvalidStatus, match="404"):
            other.connect()
    assert visitor.alive


def test_another_site_can_neither_borrow_the_address_nor_start_kernels(server, visitor):
    for path in ("/", "/voila/render/probe.ipynb", f"/api/tabs/{visitor.id}", "/join"):
        assert ask(server, path, Host="another.invalid").status == 403
    for host in ("school.invalid", "192.0.2.7:8866", "localhost"):
        assert ask(server, "/", Host=host).status == 200
    assert ask(server, "/voila/render/probe.ipynb", Sec_Fetch_Dest="image").status == 403


def test_a_hasty_page_is_slowed_and_loses_nothing(visitor):
    for _ in range(250):
        visitor.tell({"method": "custom", "content": None})
    times = [visitor.hear("custom")["content"]["time"] for _ in range(250)]
    assert times[-1] - times[0] > 0.5  # the 50 past the burst take a second


def test_the_largest_save_passes_but_a_larger_message_ends_the_connection(visitor):
    assert visitor.call(None, [bytes(16_000_000)])["sizes"] == [16_000_000]
    with pytest.raises(ConnectionClosed):
        visitor.call(None, [bytes(limits.MESSAGE_BYTES)])
    visitor.connect()
    assert visitor.call()["sizes"] == []


def test_a_request_may_have_no_large_body(server):
    assert (
        ask(server, f"/api/tabs/{uuid4()}", "POST", bytes(limits.REQUEST_BYTES + 1)).status == 400
    )


def test_scripts_are_compressed_and_kept(server, visitor):
    script = re.search(r'src="(\S+/voila\.js)"', visitor.html)[1]
    zipped = ask(server, script, Accept_Encoding="gzip")
    assert gzip.decompress(zipped.body) == ask(server, script).body
    assert "immutable" in zipped.headers["Cache-Control"]


@pytest.mark.skipif(transport(tempfile.gettempdir() + "/tycoonkit-12345678") != "ipc", reason="TCP")
def test_a_kernel_needs_no_port_that_another_could_take(server, visitor):
    kernel = server.kernel(visitor.id)
    assert [port for port in kernel.net_connections("tcp") if port.status == "ESTABLISHED"] == []
    assert transport("/" + "long" * 20) == "tcp"
