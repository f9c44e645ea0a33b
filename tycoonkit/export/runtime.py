"""What every page of a site loads: Voici's scripts, Pyodide, and the Python files that it runs."""

from __future__ import annotations

import gzip
import json
import re
import zlib
from importlib.metadata import distribution
from pathlib import Path
from typing import Any, NamedTuple

from tycoonkit.core.text import text
from tycoonkit.export import VOICI_VERSION, CannotExport, Files
from tycoonkit.export.downloads import unpacked

FOLDER = "tycoonkit"  # in the site, for all that is not a page
TEMPLATE = Path(__file__).parent / "template"
HOME = "/home/pyodide"  # in the browser's Python, for a teacher's own files

_KIT = Path(__file__).parent.parent
_LIBRARY = "/lib/python3.13"
_KERNEL = "jupyterlite_pyodide_kernel"
_EXTENSIONS = {_KERNEL: "@jupyterlite/pyodide-kernel-extension", "anywidget": "anywidget"}

_UNUSED = re.compile(
    r"""[^/]+\.data/ | [^/]+\.dist-info/(?!METADATA) | .*\.(pyc|pyi|po|map)$
    | anywidget/(lab|nb)extension/ | ipywidgets/.*(tests/|\.json$)
    | IPython/(testing/plugin|sphinxext)/ | pygments/lexers/(?!__init__|_mapping|python\.|special)
    | tycoonkit/(cli|envs|export|notebooks|pages|serving)/""",
    re.VERBOSE,
)

# The kernel imports these as it starts, and no page uses them. The real ones would bring in a
# package installer and a terminal's line editor.
_STAND_INS = {
    "IPython/terminal/embed.py": b"embed = None\n",
    "piplite/__init__.py": b"",
    "piplite/piplite.py": b"",
}
# Pyodide starts with bytecode switched off. worker.js keeps it for the next page.
_START_UP = {"sitecustomize.py": b"import sys\nsys.dont_write_bytecode = False\n"}
# The kernel would try to install any of these that it is not told it has.
_PRELOADED = [
    "comm",
    "ipykernel",
    "ipython",
    "jedi",
    "micropip",
    "piplite",
    "pyodide_kernel",
    "sqlite3",
]

# Voici has no setting to leave out a plugin of its own, so its list of them is edited.
_EDITS = {
    # It would wait for a service worker, which a plain http:// host cannot have.
    b'"@jupyterlite/application-extension:service-worker-manager"===e.id': b"false",
    # MathJax weighs a megabyte, so only a page with formulas has it.
    b",n(44109),": b',...(document.querySelector(".page-with-formulas")?[n(44109)]:[]),',
}
# Safari before 16.4 cannot parse a class's static block. Pyodide's only name their classes.
_STATIC_BLOCK = re.compile(rb'static\{(\w+\(this,"\w+"\))\}')
_STATIC_FIELD = rb"static #named=\1;"
_NOT_LOADED = re.compile(r"service-worker\.js|treepage\.js|.*\.json")


class Runtime(NamedTuple):
    """`files` are by their paths in the site, and `archives` are those that hold Python."""

    files: Files
    archives: list[str]
    extensions: list[dict[str, str]]

    def config(self, root: str, folder: str) -> dict[str, Any]:
        """Voici's settings for a page in `folder`, from which `root` leads to the site's top."""
        here = f"{root}{FOLDER}"
        kernel = {
            "pyodideUrl": f"{here}/worker.js?{zlib.crc32(self.files[f'{FOLDER}/worker.js']):x}",
            "disablePyPIFallback": True,
            "loadPyodideOptions": {"packages": _PRELOADED, "folder": f"{HOME}/{folder}"},
        }
        return {
            "archives": {root + name: len(self.files[name]) for name in self.archives},
            "baseUrl": f"{here}/",
            "federated_extensions": self.extensions,
            "fullLabextensionsUrl": f"{here}/extensions",
            "fullStaticUrl": f"{here}/voici-{VOICI_VERSION}",
            "include_output": True,
            "jpThemeName": "JupyterLab Light",
            "litePluginSettings": {f"{_EXTENSIONS[_KERNEL]}:kernel": kernel},
        }


def runtime(packages: dict[str, Files], own: Files) -> Runtime:
    """`own` are the files that the notebooks read or import."""
    pyodide = packages["pyodide"]
    interpreter = ("pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
    libraries = _libraries(packages)
    contents = {
        "pyodide": {name: pyodide[f"package/{name}"] for name in interpreter}
        | {"pyodide.asm.js": _STATIC_BLOCK.sub(_STATIC_FIELD, pyodide["package/pyodide.asm.js"])},
        "python": _under(_LIBRARY, unpacked(pyodide["package/python_stdlib.zip"]))
        | _under(f"{_LIBRARY}/site-packages", _used(libraries) | _STAND_INS | _START_UP),
        "kit": _under(f"{_LIBRARY}/site-packages", _used(_under("tycoonkit", _read(_KIT))))
        | _under(HOME, own),
    }
    archives = dict(_archive(name, files) for name, files in contents.items())
    files = archives | _under(f"{FOLDER}/voici-{VOICI_VERSION}", _voici_scripts())
    worker = [packages["fflate"]["package/umd/index.js"], (TEMPLATE / "worker.js").read_bytes()]
    files[f"{FOLDER}/worker.js"] = b";\n".join(worker)
    extensions = []
    for package, name in _EXTENSIONS.items():
        scripts = extension(packages, package)
        build = json.loads(scripts["package.json"])["jupyterlab"]["_build"]
        extensions.append({"name": name, "load": build["load"], "extension": build["extension"]})
        wanted = {path: data for path, data in scripts.items() if path.endswith(".js")}
        files |= _under(f"{FOLDER}/extensions/{name}", wanted)
    return Runtime(files, list(archives), extensions)


def voici_build() -> Path:
    return Path(str(distribution("voici-core").locate_file("voici_core/static/build")))


def extension(packages: dict[str, Files], package: str) -> Files:
    """A package's JupyterLab extension."""
    folder = f"/labextensions/{_EXTENSIONS[package]}/"
    return {
        name.split(folder)[1]: data for name, data in packages[package].items() if folder in name
    }


def _voici_scripts() -> Files:
    scripts = {n: data for n, data in _read(voici_build()).items() if not _NOT_LOADED.fullmatch(n)}
    for old, new in _EDITS.items():
        edited = {name: data.replace(old, new) for name, data in scripts.items() if old in data}
        if not edited:
            raise CannotExport(text("The installed Voici is damaged. Install voici-core again."))
        scripts |= edited
    return scripts


def _libraries(packages: dict[str, Files]) -> Files:
    """The kernel's own two wheels, and every other one."""
    inner = extension(packages, _KERNEL)
    wheels = [
        *(unpacked(inner[name]) for name in inner if re.search("/(ipy|pyodide_)kernel-", name)),
        *(files for name, files in packages.items() if name not in ("fflate", "pyodide", _KERNEL)),
    ]
    return {name: data for wheel in wheels for name, data in wheel.items()}


def _archive(name: str, files: Files) -> tuple[str, bytes]:
    """A line of JSON that lists the files, and then their bytes, gzipped. worker.js reads it.

    Few hosts compress WebAssembly, and some unzip a ".gz" on the way. The checksum in the name
    lets a browser keep it until it changes.
    """
    index = [(path, len(data), zlib.crc32(data)) for path, data in files.items()]
    packed = gzip.compress(
        b"".join([json.dumps(index).encode(), b"\n", *files.values()]), 6, mtime=0
    )
    return f"{FOLDER}/{name}-{zlib.crc32(packed):08x}.bin", packed


def _read(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _used(files: Files) -> Files:
    return {name: data for name, data in files.items() if not _UNUSED.match(name)}


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}
