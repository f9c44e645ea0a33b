"""Real conditions in which the store cannot be written. Each lasts for a `with` block."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from tycoonkit.tables.sqlite import FILE_NAME

NOBODY = 65534


@contextmanager
def locked(folder):
    """As a database browser with an unsaved edit does."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def locked_even_for_reading(folder):
    """Nobody else may have the file open as it begins."""
    script = """import sqlite3, sys
other = sqlite3.connect(sys.argv[1], isolation_level=None)
other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
print("locked", flush=True)
sys.stdin.read()"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, folder / FILE_NAME], **pipes) as other:
        assert other.stdout.readline().strip() == b"locked"
        yield


@contextmanager
def full(folder, most_bytes=16):
    """No file can be written past its first few bytes."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch.object(sys, "dont_write_bytecode", True):  # Python would keep a cut .pyc
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def read_only(folder):
    """Root may write anything, so it becomes nobody, who must be able to reach the folder."""
    is_root = hasattr(os, "setresuid") and os.getuid() == 0
    (folder / FILE_NAME).chmod(0o444)
    if is_root:
        folder.chmod(0o777)
        os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        (folder / FILE_NAME).chmod(0o644)


@contextmanager
def overwritten(folder):
    path = folder / FILE_NAME
    whole = path.read_bytes()
    path.write_bytes(b"Dear diary, " * 100)
    yield
    path.write_bytes(whole)
