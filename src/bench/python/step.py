"""Steps 64 environments with random actions, 200 times for each line that it reads, and answers with a line."""

import sys

import numpy as np

import heathold

envs = heathold.vector_env("two-entrances", num_envs=64, rules="horde", size=4, quick=True)
envs.reset(seed=1)
batches = np.random.default_rng(1).integers(len(heathold.ACTIONS), size=(200, 64, 4))
for _ in sys.stdin:
    for actions in batches:
        envs.step(actions)
    print(flush=True)
