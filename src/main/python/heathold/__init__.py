"""Zombie sieges on real levels, as environments for reinforcement learning.

`parallel_env` has an agent for each defender, `team_env` one policy for the team, and `vector_env` many teams at once.
`play` enters a trained policy in a tournament.
"""

import gymnasium

from heathold.layout import ACTIONS, CHANNELS, STATE
from heathold.parallel import ParallelEnv
from heathold.process import HeatholdError
from heathold.team import TeamEnv
from heathold.tournament import play
from heathold.vector import VectorEnv

parallel_env = ParallelEnv
team_env = TeamEnv
vector_env = VectorEnv

gymnasium.register("heathold/Team-v0", "heathold:TeamEnv", vector_entry_point="heathold:VectorEnv")

__all__ = [
    "ACTIONS",
    "CHANNELS",
    "STATE",
    "HeatholdError",
    "ParallelEnv",
    "TeamEnv",
    "VectorEnv",
    "parallel_env",
    "play",
    "team_env",
    "vector_env",
]
