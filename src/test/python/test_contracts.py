"""The environments keep to Gymnasium's and PettingZoo's contracts."""

import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence

import heathold

GAME = {"rules": "horde", "size": 3, "quick": True}
ROOMS = ["two-entrances", "boarded-house"]


def test_check_env_passes_without_a_warning():
    with gymnasium.make("heathold/Team-v0", room=ROOMS, teacher="kite", **GAME) as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


def test_pettingzoos_own_tests_pass():
    tests = pytest.importorskip("pettingzoo.test", reason="PettingZoo is an optional extra")
    env = heathold.parallel_env(ROOMS, **GAME)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        tests.parallel_api_test(env, num_cycles=5000)
        tests.parallel_seed_test(lambda: heathold.parallel_env(ROOMS, **GAME))
    env.close()


def test_a_downed_or_fallen_defender_stays_an_agent_and_all_share_the_waves():
    env = heathold.parallel_env("two-entrances", **GAME)
    seen, _ = env.reset(seed=4)
    returns = dict.fromkeys(env.possible_agents, 0.0)
    was_downed = False
    while env.agents:
        assert env.agents == ["defender_0", "defender_1", "defender_2"]
        for agent, own in seen.items():
            if own["state"][heathold.STATE.index("downed")]:
                was_downed = True
                assert own in env.observation_space(agent)
                assert own["action_mask"].nonzero()[0].tolist() == [0]
        seen, rewards, terminated, truncated, infos = env.step({})
        returns = {agent: returns[agent] + rewards[agent] for agent in returns}
    assert was_downed
    assert all(terminated.values()) and not any(truncated.values())
    assert list(returns.values()) == pytest.approx([infos["defender_0"]["waves"]] * 3)
    assert env.state() in env.state_space
    env.close()


@pytest.mark.parametrize("threads", [1, 3])
def test_a_vector_env_plays_as_single_ones_do_and_starts_again_on_the_next_step(threads):
    options = {**GAME, "max_ticks": 60, "teacher": "squad"}
    envs = gymnasium.make_vec("heathold/Team-v0", num_envs=9, room=ROOMS, threads=threads, **options)
    actions = np.random.default_rng(1).integers(len(heathold.ACTIONS), size=(122, 9, 3))
    first, _ = envs.reset(seed=10)
    steps = [envs.step(chosen) for chosen in actions]
    envs.close()
    assert first in envs.observation_space
    assert set(steps[0][4]["room"]) == {0, 1}
    with heathold.team_env(ROOMS, **options) as env:
        for seed, start in [(17, 0), (26, 61)]:
            env.reset(seed=seed)
            for tick in range(start, start + 60):
                seen, reward, terminated, truncated, info = env.step(actions[tick, 7])
                together = steps[tick]
                assert data_equivalence(seen, {key: array[7] for key, array in together[0].items()}, exact=True)
                assert (reward, terminated, truncated) == (together[1][7], together[2][7], together[3][7])
                assert (info["seed"], list(info["advice"])) == (seed, list(together[4]["advice"][7]))
            assert truncated and not terminated
    assert not steps[60][1].any() and not steps[60][3].any() and not steps[60][4]["tick"].any()


def test_a_reset_mask_leaves_the_other_environments_alone():
    envs = heathold.vector_env("cage", num_envs=2, **GAME)
    envs.reset(seed=1)
    envs.step(np.zeros((2, 3), int))
    _, info = envs.reset(options={"reset_mask": np.array([False, True])})
    assert (info["tick"].tolist(), info["seed"].tolist()) == ([1, 0], [1, 4])
    envs.close()
