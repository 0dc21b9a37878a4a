"""The PettingZoo environment, in which every seat is an agent."""

from copy import deepcopy
from operator import index
from random import Random
from typing import Any, Self, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from rummikub._rules.errors import IllegalTurn, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.ruleset import Rules
from rummikub.learn._episode import GAME_OVER, RENDER_MODES, Episode, Reward, Setup, started
from rummikub.learn._observation import Observation, observation_space
from rummikub.learn._turn import ACTIONS


def env(
    players: int = 2,
    rules: Rules | str = "standard",
    *,
    reward: Reward = "win",
    render_mode: str | None = None,
) -> "RummikubEnv":
    """A PettingZoo AEC environment. An agent chooses tiles one at a time, and then is done, or it draws."""
    return RummikubEnv(Setup.checked(players, rules, reward, render_mode), render_mode)


class RummikubEnv(AECEnv[str, Observation, SupportsIndex | None]):
    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        self.metadata = {"name": "rummikub_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._setup, self._random = setup, Random()
        self._episode: Episode | None = None

    def __copy__(self) -> Self:
        """A shallow copy would step the original's game."""
        return deepcopy(self)

    @property
    def game(self) -> Game:
        """As it was when the present turn began, with its hidden tiles."""
        return started(self._episode).game

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = Random(index(seed))
        self._episode = Episode(self._setup.first_game(self._random, options))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise RummikubError(f"The agents are {', '.join(self.possible_agents)}, not {agent!r:.40}.")
        return started(self._episode).observe(self.possible_agents.index(agent))

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        started(self._episode)
        if not self.agents:
            raise IllegalTurn(GAME_OVER)
        return super().last(observe)

    def step(self, action: SupportsIndex | None) -> None:
        episode = started(self._episode)
        if self.agents and self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        episode.step(action)
        if outcome := episode.game.outcome:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = self._setup.reward_for(outcome, seat)
                self.terminations[agent] = True
                self.infos[agent] = {"won": seat == outcome.winner, "score": outcome.scores[seat]}
            self._accumulate_rewards()
        self._select_agent()

    def _select_agent(self) -> None:
        self.agent_selection = self.possible_agents[self.game.to_move]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return started(self._episode).render(self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""
