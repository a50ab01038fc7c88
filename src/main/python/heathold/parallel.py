"""PettingZoo's Parallel API, with an agent for each defender."""

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from heathold import layout
from heathold.layout import Observation
from heathold.sieges import METADATA, File, Rooms
from heathold.team import TeamEnv

# PettingZoo's wrappers ask for its base class, but the API itself needs nothing from it.
if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import ParallelEnv as Base
else:
    Base = object

Infos = dict[str, dict[str, Any]]
Step = tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]


class ParallelEnv(Base):
    """All agents get the team's reward, and stay to the end, so that one who falls for the others still gains by it."""

    def __init__(self, room: Rooms, **options: Any) -> None:
        self._team = TeamEnv(room, **options)
        self.metadata = METADATA | {"name": "heathold_v0", "is_parallelizable": True}
        self.render_mode = self._team.render_mode
        self.possible_agents = [f"defender_{number}" for number in self._team.agents]
        self.agents: list[str] = []
        radius = options.get("radius", layout.RADIUS)
        self.observation_spaces = {agent: layout.observation_space(radius) for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(len(layout.ACTIONS)) for agent in self.possible_agents
        }
        self.state_space = spaces.Box(-1, 1, (len(self.possible_agents) * len(layout.STATE),), np.float32)
        self._state: NDArray[np.float32] = np.zeros((len(self.possible_agents), len(layout.STATE)), np.float32)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        observation, info = self._team.reset(seed=seed, options=options)
        self.agents = list(self.possible_agents)
        return self._by_agent(observation, info)

    def step(self, actions: Mapping[str, int]) -> Step:
        """An agent with no action stands and shoots."""
        strangers = sorted(set(actions) - set(self.possible_agents), key=str)
        if strangers:
            raise ValueError(f"there is no agent {strangers[0]!r}. They are {', '.join(self.possible_agents)}")
        chosen = np.array([actions.get(agent, 0) for agent in self.possible_agents])
        observation, reward, terminated, truncated, info = self._team.step(chosen)
        observations, infos = self._by_agent(observation, info)
        live = self.agents
        self.agents = [] if terminated or truncated else live
        return (
            observations,
            dict.fromkeys(live, reward),
            dict.fromkeys(live, terminated),
            dict.fromkeys(live, truncated),
            infos,
        )

    def _by_agent(self, observation: Observation, info: dict[str, Any]) -> tuple[dict[str, Observation], Infos]:
        self._state = observation["state"]
        rows = list(enumerate(self.agents))
        return (
            {agent: {key: array[row] for key, array in observation.items()} for row, agent in rows},
            {agent: info | ({"advice": int(info["advice"][row])} if "advice" in info else {}) for row, agent in rows},
        )

    def state(self) -> NDArray[np.float32]:
        """Returns every agent's own state, end to end, for a central critic."""
        return self._state.flatten()

    def render(self) -> Any:
        """Returns the siege as rows of RGB bytes, if `render_mode` is "rgb_array"."""
        return self._team.render()

    def save_episode(self, file: File) -> None:
        """Saves the episode as far as it has got, for the editor to open and play."""
        self._team.save_episode(file)

    def close(self) -> None:
        self._team.close()
