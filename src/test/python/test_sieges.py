"""What an environment plays is Heathold's own siege, and what it shows is what is there."""

import json
import re
import shlex
import sys

import numpy as np
import pytest

import heathold

STAND, NORTH, WEST, EAST = range(4)


def play(env, policy, seed):
    seen, info = env.reset(seed=seed)
    total, ended = 0.0, False
    while not ended:
        seen, reward, terminated, truncated, info = env.step(policy(seen, info))
        total, ended = total + reward, terminated or truncated
    return total, info


def standing(seen, _):
    return np.zeros(len(seen["state"]), int)


@pytest.mark.parametrize("rules", ["classic", "rounds", "finale"])
def test_a_seed_gives_the_siege_of_simulate(rules, command_line):
    runs = command_line("simulate", "boarded-house", "--rules", rules, "--seed", 5, "--runs", 2)["runs"]
    with heathold.team_env("boarded-house", rules=rules) as env:
        for run in runs:
            total, info = play(env, standing, run["seed"])
            assert (info["waves"], info["tick"]) == (run["waves"], run["ticks"])
            assert total == pytest.approx(run["waves"])


def test_an_observation_shows_the_ground_the_bodies_and_the_danger(room_file):
    room = room_file(
        ["######", "....~#", "#.o..#", "######"],
        entrances=[{"cells": [[0, 1]]}],
        barriers=[{"cells": [[3, 2]], "health": 4}],
        supplies=[{"at": [4, 2]}],
        defenders=[{"at": [3, 1]}],
        simulation={"waves": {"start": 0}},
    )
    with heathold.team_env(room, radius=3) as env:
        seen, _ = env.reset(seed=1)
    planes = dict(zip(heathold.CHANNELS, seen["window"][0], strict=True))
    assert planes["ground"][3:5].tolist() == [[128, 0, 0, 0, 64, 255, 255], [255, 0, 192, 0, 0, 255, 255]]
    assert (planes["ground"][:3] == 255).all()
    for name, cell in [("barriers", [4, 3]), ("zombies", [3, 0]), ("team", [3, 3]), ("supplies", [4, 4])]:
        assert np.argwhere(planes[name]).tolist() == [cell]
    assert planes["danger"][3, :4].tolist() == [255, 227, 198, 170]
    assert seen["action_mask"][0].nonzero()[0].tolist() == [STAND, WEST, EAST]
    state = dict(zip(heathold.STATE, seen["state"][0], strict=True))
    assert (state["health"], state["target"], state["target_x"], state["target_y"]) == (1, 1, -3 / 8, 0)


def test_a_move_moves_and_an_illegal_one_stands(room_file):
    room = room_file(["#" * 30, "." * 29 + "#", "#" * 30], entrances=[{"cells": [[0, 1]]}], defenders=[{"at": [25, 1]}])
    post_x = heathold.STATE.index("post_x")
    with heathold.team_env(room, settings={"simulation.defender.speed": 1}) as env:
        env.reset(seed=1)
        assert [env.step([action])[0]["state"][0, post_x] * 8 for action in (EAST, NORTH, EAST)] == [-1, -1, -2]


def test_following_a_teacher_is_legal_and_beats_standing():
    def advised(seen, info):
        assert seen["action_mask"][range(4), info["advice"]].all()
        return info["advice"]

    with heathold.team_env("two-entrances", rules="horde", size=4, quick=True, teacher="squad") as env:
        taught = sum(play(env, advised, seed)[0] for seed in range(3))
        assert taught > 1.05 * sum(play(env, standing, seed)[0] for seed in range(3))


def test_a_tactic_plays_some_of_the_team(tmp_path):
    with heathold.team_env("cage", rules="horde", size=3, quick=True, tactics={1: "kite"}) as env:
        assert env.agents == [0, 2]
        env.reset(seed=1)
        env.save_episode(tmp_path / "run.json")
    team = json.loads((tmp_path / "run.json").read_text())["defenders"]
    assert [defender.get("tactic") for defender in team] == [None, "kite", None]


def test_a_saved_episode_has_the_actions_and_replays_to_the_same_waves(tmp_path):
    random = np.random.default_rng(2)
    with heathold.team_env("schoolhouse", rules="rounds", quick=True, render_mode="rgb_array") as env:
        _, info = play(env, lambda seen, _: random.integers(12, size=len(seen["state"])), 3)
        env.save_episode(tmp_path / "run.json")
        picture = env.render()
    episode = json.loads((tmp_path / "run.json").read_text())["episode"]
    assert (episode["seed"], episode["waves"], len(episode["actions"][0])) == (3, info["waves"], info["tick"])
    assert picture.shape[2] == 3 and len(np.unique(picture.reshape(-1, 3), axis=0)) > 20


def test_a_policy_in_a_tournament_plays_as_in_its_environment(tmp_path, command_line):
    source = "lambda seen: (seen['window'].sum(axis=(1, 2, 3)) + seen['state'].argmin(axis=1)).astype(int) % 12"
    (tmp_path / "bot.py").write_text(f"import heathold\nheathold.play({source}, radius=2)")
    bot = shlex.join([sys.executable, str(tmp_path / "bot.py")])
    played = command_line("tournament", "generator", "--tactics", "hold", "--bot-command", bot, "--runs", 2)
    with heathold.team_env("generator", radius=2) as env:
        own = np.mean([play(env, lambda seen, _: eval(source)(seen), seed)[0] for seed in (1, 2)])
    assert played["matches"][1]["meanWaves"] == pytest.approx(own)
    assert played["matches"][1]["illegal"] == 0


def test_the_manuals_examples_run(root, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (root / "docs/learning.md").read_text(), re.DOTALL)
    names = {}
    for block in blocks:
        exec(block, names)
    assert (tmp_path / "episode.json").exists()
    assert len((root / "scenarios/bots/learn.py").read_text().splitlines()) < 100
