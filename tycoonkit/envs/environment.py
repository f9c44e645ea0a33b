"""One PettingZoo environment for any game, which builds each move from small steps."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate, chain
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.envs.encoder import Encoder, Route, padded

_STEPS_SHOWN = 16
_LINES_RENDERED = 10
_LARGEST = 2**24  # the last whole number before float32 has gaps


class Environment(AECEnv):
    """Made by `letters_env` or `castles_env`. An agent stays selected until its move is whole.

    game: the real game, to save or replay. Each `reset` makes a new one.
    action_names: what each action means, by its number.
    layout: the slice of an observation that each of its parts takes.
    """

    _routes: dict[str, list[Route]] | None  # None until they are asked for

    def __init__(self, game: AnyGame, encoder: type[Encoder], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            cause = text("The render mode must be “ansi” or None, not {mode}.")
            raise ValueError(cause.fill(mode=excerpt(repr(render_mode))))
        name = f"{game.kind.replace('-', '_')}_v0"
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(game.players))]
        self._encoder, self._seeds = encoder(game.view()), Random(game.seed)
        self.action_names = self._encoder.actions
        self._numbers = {name: number for number, name in enumerate(self.action_names)}
        self._begin(game)
        sizes = {name: len(part) for name, part in self._features(0).items()}
        ends = zip(sizes, accumulate(sizes.values()), strict=True)
        self.layout = {name: slice(end - sizes[name], end) for name, end in ends}
        count, agents = len(self.action_names), self.possible_agents
        self.action_spaces = {agent: spaces.Discrete(count) for agent in agents}
        self.observation_spaces = {agent: _space(sum(sizes.values()), count) for agent in agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        """A dict of an `observation` and an `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete:
        """One action for each of `action_names`."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Game(seed=seed)` does. A seed also fixes the deals of later resets."""
        old = self.game
        deal = self._seeds.getrandbits(53) if seed is None else seed
        arguments = old.engine.arguments() | {"position": old.engine.position}
        game = type(old)(old.players, deal, **arguments)
        if seed is not None:
            self._seeds = Random(game.seed)
        self._begin(game)

    def observe(self, agent: str) -> dict[str, Any]:
        """What the agent's seat may know, and the mask of its legal steps."""
        seat = self.possible_agents.index(agent)
        mask = np.zeros(len(self.action_names), np.int8)
        if seat == self.game.to_move:
            mask[[self._numbers[step] for step in self._open_steps()]] = 1
        numbers = chain.from_iterable(self._features(seat).values())
        return {"observation": np.fromiter(numbers, np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Take one step of a move. An action outside the mask is refused, and changes nothing."""
        if not self.agents or (self.game.over and action is not None):
            raise ValueError(text("The game is over."))
        if self.game.over:
            self._was_dead_step(action)
            return
        step = self._checked(action)
        routes = self._open_steps()[step]
        if routes[0].steps:
            self._routes = _by_first_step(routes)
        elif callable(routes[0].end):
            self._routes = _by_first_step(routes[0].end())
        else:
            self.play(routes[0].end)
            return
        self._steps.append(step)

    def play(self, move: Any) -> None:
        """Make a whole move, such as a bot's, in place of the selected agent's steps."""
        self.game.play(move)
        self._follow()

    def render(self) -> str | None:
        """In "ansi" mode, the latest lines of the log and the scores. It holds no secret."""
        if self.render_mode is None:
            return None
        game = self.game
        marks = {game.to_move: ">"} | dict.fromkeys(game.winners, "*")
        scores = [
            f"{marks.get(seat, ' ')} {name} {score}"
            for seat, (name, score) in enumerate(zip(game.players, game.scores, strict=True))
        ]
        return "\n".join([*(str(line.sentence) for line in game.log[-_LINES_RENDERED:]), *scores])

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self, game: AnyGame) -> None:
        self.game, self.agents = game, list(self.possible_agents)
        self._skip_agent_selection = None
        self._follow()

    def _follow(self) -> None:
        game, agents = self.game, self.agents
        self._steps: list[str] = []
        self._routes = None
        self.agent_selection = agents[game.to_move or 0]
        winners = [agents[seat] for seat in game.winners]
        self.rewards = {agent: 1 / len(winners) if agent in winners else 0.0 for agent in agents}
        self._cumulative_rewards = dict(self.rewards)  # nothing was earned before
        self.terminations = dict.fromkeys(agents, game.over)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {it: {"score": score} for it, score in zip(agents, game.scores, strict=True)}

    def _open_steps(self) -> dict[str, list[Route]]:
        if self._routes is None:
            self._routes = _by_first_step(self._encoder.routes(self.game.view(self.game.to_move)))
        return self._routes

    def _checked(self, action: Any) -> str:
        names = self.action_names
        if not hasattr(action, "__index__") or int(action) not in range(len(names)):
            cause = text("An action is a whole number from 0 to {last}, not {given}.")
            raise ValueError(cause.fill(last=len(names) - 1, given=excerpt(repr(action))))
        if (name := names[int(action)]) not in self._open_steps():
            cause = text("Action {number}, “{name}”, is not legal now. Choose from the mask.")
            raise ValueError(cause.fill(number=int(action), name=name))
        return name

    def _features(self, seat: int) -> dict[str, Sequence[float]]:
        # Half a move can name hidden cards, so only its maker sees it.
        steps = self._steps[-_STEPS_SHOWN:] if seat == self.game.to_move else []
        numbers = padded([self._numbers[step] + 1 for step in steps], _STEPS_SHOWN)
        return self._encoder.features(self.game.view(seat)) | {"steps": numbers}


def _by_first_step(routes: Iterable[Route]) -> dict[str, list[Route]]:
    """What is left of each route, after each step that can come next."""
    onward: dict[str, list[Route]] = {}
    for steps, end in routes:
        onward.setdefault(steps[0], []).append(Route(steps[1:], end))
    return onward


def _space(size: int, actions: int) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-_LARGEST, _LARGEST, (size,), np.float32),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
