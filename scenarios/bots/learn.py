"""Learns to hold under the horde rules by the cross-entropy method, with NumPy alone.

python learn.py         trains a policy, saves it as policy.npy, and tries it on rooms that it never saw
python learn.py play    plays that policy, as in: heathold tournament office --bot-command "python learn.py play"
"""

import sys

import numpy as np

import heathold

TRAINING = ["two-entrances", "cage", "hall-and-corridor", "u-trap", "chokepoint", "pack-splits"]
UNSEEN = ["office", "two-corners", "pillar-trail", "schoolhouse", "rooftop", "boarded-house"]
GAME = {"rules": "horde", "size": 4, "quick": True, "radius": 1}
ENVS, ELITE, GENERATIONS = 96, 16, 36

DX = np.array([0, -1, 1, 0, -1, 1, -1, 1])
DY = np.array([-1, 0, 0, 1, -1, -1, 1, 1])
HEADINGS = (np.stack([DX, DY]) / np.hypot(DX, DY)).astype(np.float32)
DANGER = heathold.CHANNELS.index("danger")
OWN = [heathold.STATE.index(name) for name in ("magazine", "target")]
OFFSETS = heathold.STATE.index("team_x")
SHAPE = (4, 8)


def act(weights, seen):
    """Scores each action against standing. Every move shares its weights, so what one room teaches holds in any."""
    state, window = seen["state"], seen["window"]
    danger = window[..., DANGER, :, :] * np.float32(1 / 255)
    here = danger[..., 1, 1, None]
    # The situation decides how much each thing matters.
    matters = np.concatenate([np.ones_like(here), here, state[..., OWN]], axis=-1) @ weights
    pulls = matters[..., None, 0:3] @ state[..., OFFSETS:].reshape(*state.shape[:-1], 3, 2)
    moves = matters[..., 3:4] + 9 * matters[..., 4:5] * (danger[..., 1 + DY, 1 + DX] - here)
    moves += 4 * pulls[..., 0, :] @ HEADINGS
    scores = np.concatenate([0 * here, moves, matters[..., 5:]], axis=-1)
    return np.where(seen["action_mask"], scores, -np.inf).argmax(axis=-1)


def waves_held(envs, policy, seed):
    """Plays one episode in each environment."""
    seen, _ = envs.reset(seed=seed)
    waves, going = np.zeros(envs.num_envs), np.ones(envs.num_envs, bool)
    while going.any():
        seen, reward, lost, cut_short, _ = envs.step(policy(seen))
        waves += reward * going
        going &= ~(lost | cut_short)
    return waves


def train():
    random = np.random.default_rng(1)
    mean, spread = np.zeros(SHAPE), np.ones(SHAPE)
    envs = heathold.vector_env(TRAINING, num_envs=ENVS, **GAME)
    for generation in range(GENERATIONS):
        tried = random.normal(mean, spread, (ENVS, *SHAPE)).astype(np.float32)
        # All play one seed, and so one room, so that luck favours none.
        waves = waves_held(envs, lambda seen, tried=tried: act(tried, seen), [generation] * ENVS)
        best = tried[np.argsort(-waves, kind="stable")[:ELITE]]
        mean, spread = 0.3 * mean + 0.7 * best.mean(axis=0), 0.3 * spread + 0.7 * best.std(axis=0) + 0.03
        print(f"generation {generation + 1}: {waves.mean():.1f} waves, and {waves.max():.1f} at best", flush=True)
    envs.close()
    return mean.astype(np.float32)


if sys.argv[1:] == ["play"]:
    learnt = np.load("policy.npy")
    heathold.play(lambda seen: act(learnt, seen), radius=GAME["radius"])
else:
    learnt = train()
    np.save("policy.npy", learnt)
    for room in UNSEEN:
        envs = heathold.vector_env(room, num_envs=32, **GAME)
        policy = waves_held(envs, lambda seen: act(learnt, seen), 1).mean()
        hold = waves_held(envs, lambda seen: np.zeros(seen["state"].shape[:-1], int), 1).mean()
        print(f"{room}: {policy:.1f} waves, where hold has {hold:.1f}")
        envs.close()
