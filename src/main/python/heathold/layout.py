"""What the numbers of an observation mean, and how they lie in the bytes that Heathold sends."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

ACTIONS = ("stand", "N", "W", "E", "S", "NW", "NE", "SW", "SE", "refill", "revive", "repair")
CHANNELS = ("ground", "barriers", "zombies", "team", "danger", "pools", "supplies")
STATE = (
    *("health", "downed", "magazine", "ammo", "refilling", "ready", "stride", "range", "speed", "wave"),
    *("target", "target_x", "target_y", "team_x", "team_y", "post_x", "post_y", "downed_x", "downed_y"),
)
RADIUS = 4

Observation = dict[str, NDArray[Any]]


def _record(fields: list[Any], multiple: int) -> np.dtype[np.void]:
    """Returns fields that lie end to end, padded to a multiple of some bytes."""
    padding = -np.dtype(fields).itemsize % multiple
    return np.dtype([*fields, ("padding", "u1", (padding,))])


def agent_record(radius: int) -> np.dtype[np.void]:
    side = 2 * radius + 1
    window = ("window", "u1", (len(CHANNELS), side, side))
    return _record([("state", "<f4", (len(STATE),)), ("action_mask", "i1", (len(ACTIONS),)), window], 4)


def report_record(agents: int, radius: int) -> np.dtype[np.void]:
    head = [("reward", "<f8"), ("waves", "<f8"), ("tick", "<i4"), ("ending", "<i4")]
    return _record([*head, ("agents", agent_record(radius), (agents,)), ("advice", "u1", (agents,))], 8)


def observation_of(agents: NDArray[np.void] | np.void) -> Observation:
    """Returns views of some agents' records, so nothing is copied."""
    return {key: agents[key] for key in ("action_mask", "state", "window")}


def observation_space(radius: int, *leading: int) -> spaces.Dict:
    side = 2 * radius + 1
    return spaces.Dict(
        action_mask=spaces.Box(0, 1, (*leading, len(ACTIONS)), np.int8),
        state=spaces.Box(-1, 1, (*leading, len(STATE)), np.float32),
        window=spaces.Box(0, 255, (*leading, len(CHANNELS), side, side), np.uint8),
    )


def checked_actions(actions: Any, shape: tuple[int, ...]) -> NDArray[np.uint8]:
    array = np.asarray(actions)
    if array.shape != shape or array.dtype.kind not in "iu":
        raise ValueError(f"actions must be whole numbers in the shape {shape}, not {array.dtype} in {array.shape}")
    if array.min() < 0 or array.max() >= len(ACTIONS):
        raise ValueError(
            f"an action must be from 0 to {len(ACTIONS) - 1}, and these go from {array.min()} to {array.max()}"
        )
    return array.astype(np.uint8)
