"""Gymnasium's `Env`, with one policy for the whole team."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from heathold import layout
from heathold.layout import Observation
from heathold.sieges import METADATA, TERMINATED, TRUNCATED, File, Rooms, Sieges


class TeamEnv(gymnasium.Env[Observation, NDArray[np.integer[Any]]]):
    """A siege in which a step is a tick. Observations and actions have a row for each agent."""

    metadata = METADATA

    def __init__(self, room: Rooms, **options: Any) -> None:
        self._sieges = Sieges(room, 1, **options)
        self.agents = self._sieges.agents
        self.render_mode = self._sieges.render_mode
        self.observation_space = layout.observation_space(self._sieges.radius, len(self.agents))
        self.action_space = spaces.MultiDiscrete([len(layout.ACTIONS)] * len(self.agents))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        return self._seen(self._sieges.reset([seed], options, self.np_random))

    def step(self, action: NDArray[np.integer[Any]]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        reports = self._sieges.step(layout.checked_actions(action, (len(self.agents),)))
        observation, info = self._seen(reports)
        ending = int(reports["ending"][0])
        return observation, float(reports["reward"][0]), ending == TERMINATED, ending == TRUNCATED, info

    def _seen(self, reports: NDArray[np.void]) -> tuple[Observation, dict[str, Any]]:
        info = {key: each[0] if key == "advice" else each.item() for key, each in self._sieges.info(reports).items()}
        return layout.observation_of(reports["agents"][0]), info

    def render(self) -> Any:
        """Returns the siege as rows of RGB bytes, if `render_mode` is "rgb_array"."""
        return self._sieges.picture(0) if self.render_mode else None

    def save_episode(self, file: File) -> None:
        """Saves the episode as far as it has got, for the editor to open and play."""
        self._sieges.save_episode(0, file)

    def close(self) -> None:
        self._sieges.close()
