"""The tests play against the jar that HEATHOLD_JAR names, or else the heathold on the PATH."""

import json
import subprocess
from pathlib import Path

import pytest

from heathold.process import _command

ROOT = Path(__file__).parents[3]


@pytest.fixture
def command_line():
    def call(*words):
        done = subprocess.run([*_command(), *map(str, words), "--format", "json"], capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr.decode()
        return json.loads(done.stdout)

    return call


@pytest.fixture
def room_file(tmp_path):
    def write(rows, name="room.json", **keys):
        (tmp_path / name).write_text(json.dumps({"version": 3, "map": rows, **keys}))
        return tmp_path / name

    return write


@pytest.fixture
def root():
    return ROOT
