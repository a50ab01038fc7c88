"""Gymnasium's `VectorEnv`: many sieges, stepped in one exchange and on all cores."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from heathold import layout
from heathold.layout import Observation
from heathold.sieges import METADATA, TERMINATED, TRUNCATED, File, Rooms, Sieges

Steps = tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[np.int64], NDArray[Any]]):
    """Each environment is a `TeamEnv`. The step after one's last starts its next episode."""

    def __init__(self, room: Rooms, num_envs: int = 1, **options: Any) -> None:
        self._sieges = Sieges(room, num_envs, **options)
        self._ended = np.zeros(num_envs, np.bool_)
        self.metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self.agents = self._sieges.agents
        self.render_mode = self._sieges.render_mode
        self.single_observation_space = layout.observation_space(self._sieges.radius, len(self.agents))
        self.single_action_space = spaces.MultiDiscrete([len(layout.ACTIONS)] * len(self.agents))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Takes a seed for each environment, or the first of seeds that follow each other."""
        seeds: list[int | None] = [None] * self.num_envs
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seeds = list(range(seed, seed + self.num_envs))
        elif seed is not None:
            seeds = list(seed)
        chosen = (options or {}).get("reset_mask")
        if len(seeds) != self.num_envs or (chosen is not None and len(chosen) != self.num_envs):
            raise ValueError(f"there are {self.num_envs} environments, and the seeds or the reset_mask must be as many")
        return self._seen(self._sieges.reset(seeds, options, self.np_random, chosen))

    def step(self, actions: NDArray[np.int64]) -> Steps:
        checked = layout.checked_actions(actions, (self.num_envs, len(self.agents)))
        reports = self._sieges.step(checked, self._ended.nonzero()[0].tolist())
        observation, info = self._seen(reports)
        ending = reports["ending"]
        return observation, reports["reward"].copy(), ending == TERMINATED, ending == TRUNCATED, info

    def _seen(self, reports: NDArray[np.void]) -> tuple[Observation, dict[str, Any]]:
        self._ended = reports["ending"] != 0
        info = self._sieges.info(reports)
        # Gymnasium pairs each entry with a mask of the environments that have it.
        info |= {"_" + key: np.ones(self.num_envs, np.bool_) for key in info}
        return layout.observation_of(reports["agents"]), info

    def render(self) -> Any:
        """Returns each siege as rows of RGB bytes, if `render_mode` is "rgb_array"."""
        return tuple(self._sieges.picture(number) for number in range(self.num_envs)) if self.render_mode else None

    def save_episode(self, file: File, index: int = 0) -> None:
        """Saves one environment's episode as far as it has got, for the editor to open and play."""
        self._sieges.save_episode(index, file)

    def close_extras(self, **kwargs: Any) -> None:
        self._sieges.close()
