"""Makes a bot of a trained policy, for Heathold's `--bot-command`."""

import base64
import contextlib
import json
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from heathold import layout
from heathold.layout import Observation


def play(
    policy: Callable[[Observation], Any], *, radius: int = layout.RADIUS, on_start: Callable[[], object] | None = None
) -> None:
    """Plays sieges on standard input and output, until Heathold has no more.

    The policy gets what `team_env` observes, and returns an action for each agent. `on_start` is called before each
    siege, for a policy that remembers. What either prints goes to standard error.
    """
    record = layout.agent_record(radius)
    replies = sys.stdout
    tick = 0
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            message = json.loads(line)
            if message["type"] == "start" and on_start:
                on_start()
            elif message["type"] == "tick":
                tick = message["tick"]
                print(json.dumps({"ask": "observation", "radius": radius}), file=replies, flush=True)
            elif message["type"] == "answer":
                agents = np.frombuffer(bytearray(base64.b64decode(message["value"])), record)
                chosen = policy(layout.observation_of(agents)) if len(agents) else []
                print(json.dumps({"tick": tick, "actions": np.asarray(chosen).tolist()}), file=replies, flush=True)
