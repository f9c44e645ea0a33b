"""The PettingZoo environments."""

import subprocess
import sys
from copy import copy, deepcopy
from functools import partial
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tycoonkit import castles, letters, load
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.view import other_moves
from tycoonkit.envs import castles_env, letters_env
from tycoonkit.envs.castles_encoder import _along
from tycoonkit.words import Lexicon

CHALLENGES = letters.Rules(judge="challenge", q_swaps_pool=True, round_limit=3)
MAKERS = {
    "letters-2": partial(letters_env, 2, rules=letters.Rules(round_limit=4)),
    "letters-3-challenges": partial(letters_env, 3, rules=CHALLENGES),
    "letters-5": partial(letters_env, 5, rules=letters.Rules(round_limit=2)),
    "castles-solo": partial(castles_env, 1),
    "castles-2": partial(castles_env, 2, rules=castles.Rules(round_limit=4)),
    "secrets-4": partial(castles_env, 4, rules=castles.Rules(**vars(SECRETS) | {"round_limit": 3})),
}
every_env = pytest.mark.parametrize("make", MAKERS.values(), ids=MAKERS)


def open_actions(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def open_names(env):
    return {env.action_names[action] for action in open_actions(env)}


def act(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def part(env, agent, name):
    return env.observe(agent)["observation"][env.layout[name]].tolist()


def reachable(env):
    """Every move that the masks lead to."""
    for name in env._open_steps():
        branch = copy(env)
        branch.game, branch._steps = copy(env.game), list(env._steps)
        act(branch, name)
        yield from reachable(branch) if branch._steps else branch.game.moves[-1:]


@every_env
# PettingZoo warns of any masked environment that is not on a list of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for")
def test_pettingzoos_own_tests_pass(make):
    api_test(make(render_mode="ansi", seed=1), num_cycles=60)
    seed_test(make, num_cycles=30)


@every_env
def test_masked_random_play_ends_in_a_legal_game(make, tmp_path):
    env, rng, rewards = make(render_mode="ansi"), Random(1), {}
    env.reset(seed=2)
    for agent in env.agent_iter():
        observation, rewards[agent], over, _, _ = env.last()
        assert env.observation_space(agent).contains(observation)
        assert over or not rewards[agent]
        env.step(None if over else rng.choice(np.flatnonzero(observation["action_mask"])))
    env.unwrapped.game.save(tmp_path / "game.json")
    game = load(tmp_path / "game.json")
    assert game.over
    assert game.seed == 2
    shares = {f"player_{seat}": 1 / len(game.winners) for seat in game.winners}
    assert {agent: reward for agent, reward in rewards.items() if reward} == shares
    winner = game.winners[0]
    assert f"* {game.players[winner]} {game.scores[winner]}" in env.render().splitlines()


def test_the_masks_lead_to_exactly_the_legal_spellings_with_every_power():
    lexicon = Lexicon(["cat", "cats", "tact", "dog", "dogs", "good", "toy", "zebra"])
    position = letters.Position(hands=["ACDGOTY"], pool="OST", patents=["QVXZ"])
    env = letters_env(lexicon=lexicon, position=position, rules=letters.Rules(q_swaps_pool=True))
    env.reset(seed=1)

    def unordered(move):
        return tuple(sorted(move.laid)) if isinstance(move, letters.Spell) else move

    assert set(map(unordered, reachable(env))) == set(map(unordered, env.game.legal_moves()))
    act(env, "hand C", "hand A")
    assert open_names(env) == {"hand T", "pool T"}
    act(env, "hand T", "add S", "next word", "hand G", "hand O", "copy O", "hand D", "spell")
    assert str(env.game.moves[-1]) == "spell CAT+S GO[O]D"


def test_a_bluff_can_be_laid_and_challenged():
    env = letters_env(position=letters.Position(hands=["ACDGOTY"], pool="OST"), rules=CHALLENGES)
    act(env, "bluff", "pool T", "pool S", "pool O")
    assert "spell" not in open_names(env)  # it has no card from the hand
    act(env, "hand G", "spell")
    assert (env.agent_selection, open_names(env)) == ("player_1", {"challenge", "pass"})
    assert part(env, "player_1", "laid")[:10] == [20, 2, 19, 2, 15, 2, 7, 1, 0, 0]
    act(env, "challenge")
    assert env.game.state.phase == "penalty"


def test_the_masks_lead_to_exactly_the_legal_moves_of_castles():
    env, rng, checked = castles_env(2, rules=SECRETS), Random(0), set()
    for seed in range(3):
        env.reset(seed=seed)
        while not env.game.over:
            view = env.game.view(env.game.to_move)
            if (kinds := {type(move) for move in other_moves(view)}) - checked:
                assert sorted(map(str, reachable(env))) == sorted(map(str, view.legal_moves()))
                checked |= kinds
            assert open_actions(env)
            env.play(castles.BOTS["greedy"](view, rng))
    assert {kind.__name__ for kind in checked} == {
        *("Claim", "Keep", "Pass", "Price", "Sell", "Stack", "Take")
    }


def test_a_far_place_is_reached_by_leaps():
    assert [_along("x", at) for at in (-32, 31, 32, -33, 130)] == [
        ["x -32"],
        ["x 31"],
        ["x +64", "x -32"],
        ["x -64", "x 31"],
        ["x +64", "x +64", "x 2"],
    ]
    names = castles_env().action_names
    assert len(set(names)) == len(names)
    assert {"x +64", "x -64", "y +64", "y -64", "y -32", "y 31"} <= set(names)


def with_other_secrets(state):
    """The same table to seat 0, with all that is hidden from it changed."""
    if hasattr(state, "hands"):
        own, *others = state.hands
        return state._replace(hands=(own, *("Z" * len(it) for it in others)), deck=state.deck[::-1])
    own, *others = state.bonus
    supply = state.supply
    piles = {name: getattr(supply, name)[::-1] for name in ("deck", "bonus", "swans")}
    return state._replace(
        bonus=(own, *(("money",) * len(cards) for cards in others)),
        drawn=state.drawn if state.to_move == 0 else ("money",) * len(state.drawn),
        supply=supply._replace(stacks=tuple(stack[::-1] for stack in supply.stacks), **piles),
    )


@pytest.mark.parametrize("name", ["letters-3-challenges", "secrets-4"])
def test_an_observation_holds_no_secret(name):
    env, rng, rival_saw_a_change = MAKERS[name](seed=4), Random(4), False
    while not env.game.over:
        twin = copy(env)
        twin.game = copy(env.game)
        twin.game.timeline.states[-1] = with_other_secrets(env.game.state)
        if env.game.to_move != 0:
            twin._steps = []  # nor may it see half of a rival's move
        elif not env._steps:
            twin._routes = None
        np.testing.assert_equal(twin.observe("player_0"), env.observe("player_0"))
        seen = [each.observe("player_1")["observation"] for each in (env, twin)]
        rival_saw_a_change |= not env._steps and not np.array_equal(*seen)
        env.step(rng.choice(open_actions(env)))
    assert rival_saw_a_change


def test_observations_start_from_the_observer():
    env = letters_env(position=letters.Position(hands=["AABCDEZ"], money=[3, 5]))
    assert part(env, "player_0", "hand") == [2, 1, 1, 1, 1, *[0] * 20, 1]
    assert [part(env, agent, "money") for agent in env.agents] == [[3, 5], [5, 3]]
    env = castles_env(2, seed=1)
    assert part(env, "player_1", "castles")[:7] == [1, 0, 0, 0, 0, 0, 0]  # the foyer
    assert (part(env, "player_1", "money"), part(env, "player_1", "to_move")) == ([15, 15], [0, 1])


@pytest.mark.parametrize("make", [letters_env, castles_env])
def test_a_refused_action_changes_nothing(make):
    env = make(seed=1)
    env.step(open_actions(env)[0])
    before = env.observe(env.agent_selection)
    with pytest.raises(ValueError, match="“pass”, is not legal now"):
        act(env, "pass")
    for action in (None, -1, 1.0, 10**6, "pass"):
        with pytest.raises(ValueError, match="whole number from 0"):
            env.step(action)
    np.testing.assert_equal(env.observe(env.agent_selection), before)
    np.testing.assert_equal(deepcopy(env).observe(env.agent_selection), before)
    with pytest.raises(ValueError, match="render mode"):
        make(render_mode="human")


def test_one_seed_fixes_a_series_of_different_deals():
    def seeds(env):
        env.reset(seed=5)
        return [env.reset() or env.game.seed for _ in range(3)]

    first = seeds(castles_env())
    assert first == seeds(castles_env())
    assert len(set(first)) == 3


def test_without_the_extra_the_import_names_it():
    script = "import sys; sys.modules['pettingzoo'] = None; import tycoonkit.envs"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert 'pip install ".[pettingzoo]"' in result.stderr.splitlines()[-1]
