"""Heathold's process: how it is found, how it fails and when it ends."""

import contextlib
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

import heathold


@pytest.mark.parametrize(
    ("room", "options", "message"),
    [
        ("nowhere.json", {}, "^nowhere.json: .*no such file"),
        ("cage", {"rules": "hord"}, "Did you mean horde"),
        ("cage", {"teacher": "best"}, "must be one of hold"),
        ("cage", {"size": 1, "quick": True, "tactics": {0: "kite"}}, "^cage: .*none is left to be an agent"),
        ("cage", {"size": 1, "quick": True, "tactics": {5: "kite"}}, "from 0 to 0, not 5"),
        (["cage", "teamwork"], {"quick": True, "flags": ["--entrance", "99,99"]}, "99"),
        (["u-trap", "teamwork"], {"quick": True}, "Give a size"),
    ],
)
def test_a_refusal_is_an_exception_with_heatholds_message(room, options, message):
    with pytest.raises(heathold.HeatholdError, match=f"(?i){message}"):
        heathold.team_env(room, **options)


def test_a_missing_heathold_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("HEATHOLD_JAR", str(tmp_path / "gone.jar"))
    with pytest.raises(heathold.HeatholdError, match=r"gone\.jar, and there is no such file"):
        heathold.team_env("cage")
    monkeypatch.delenv("HEATHOLD_JAR")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(heathold.HeatholdError, match="Put heathold on the PATH"):
        heathold.team_env("cage")


def test_a_doubt_about_the_level_is_a_warning(room_file):
    room = room_file(["...."], entrances=[{"cells": [[0, 0]]}], defenders=[{"at": [3, 0]}], colour="red")
    with pytest.warns(UserWarning, match="colour"), heathold.team_env(room) as env:
        env.reset()
        with pytest.raises(ValueError, match="never overwritten"):
            env.save_episode(room)


def test_mistakes_lose_no_episode_and_a_reset_outlives_a_crash():
    with heathold.team_env("cage", size=2, quick=True) as env:
        with pytest.raises(ResetNeeded):
            env.step([0, 0])
        first, _ = env.reset(seed=1)
        for wrong in ([0], [0, 12], [0, -1], [0.5, 1]):
            with pytest.raises(ValueError, match="action"):
                env.step(wrong)
        assert env.step([0, 0])[4]["tick"] == 1
        env._sieges._process._child.kill()
        with pytest.raises(heathold.HeatholdError, match="ended with code"):
            env.step([0, 0])
        assert np.array_equal(env.reset(seed=1)[0]["window"], first["window"])


@pytest.mark.skipif(sys.platform != "linux", reason="it looks for the process in /proc")
def test_the_process_ends_when_python_is_killed():

    script = "import heathold; e = heathold.team_env('cage', quick=True); print(e._sieges._process._child.pid); input()"
    with subprocess.Popen([sys.executable, "-uc", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as python:
        status = Path("/proc", python.stdout.readline().decode().strip(), "status")
        assert "sleeping" in status.read_text()
        python.kill()
    with contextlib.suppress(FileNotFoundError, ProcessLookupError):
        deadline = time.monotonic() + 60
        while "zombie" not in status.read_text():
            assert time.monotonic() < deadline
            time.sleep(0.05)
