"""The Gymnasium environment, in which one seat learns and the others are played for it."""

import logging
from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Any, Self, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from rummikub._library import check_think_ms, choose_move
from rummikub._players.arena.referee import worst_loss
from rummikub._players.function import PlayerFunction, table_answered
from rummikub._players.levels import check_player
from rummikub._rules.actions import Draw, Lay, Resign
from rummikub._rules.errors import IllegalTurn, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.ruleset import Rules
from rummikub.learn._episode import RENDER_MODES, Episode, Reward, Setup, started
from rummikub.learn._observation import Observation, observation_space
from rummikub.learn._turn import ACTIONS

Opponent = PlayerFunction | str

_log = logging.getLogger(__name__)


def gym_env(
    opponents: Opponent | Sequence[Opponent] = "strong",
    rules: Rules | str = "standard",
    *,
    reward: Reward = "win",
    think_ms: float = 20,
    render_mode: str | None = None,
) -> "RummikubGymEnv":
    """A Gymnasium environment against one opponent or a list of them: computers by name, or functions."""
    is_list = isinstance(opponents, Sequence) and not isinstance(opponents, str)
    listed: Any = opponents if is_list else [opponents]
    others = [each if callable(each) else check_player(str(each)) for each in listed]
    check_think_ms(think_ms)
    setup = Setup.checked(len(others) + 1, rules, reward, render_mode)
    made = RummikubGymEnv(setup, others, think_ms, render_mode)
    asked = {"opponents": opponents, "rules": rules, "reward": reward, "think_ms": think_ms}
    made.spec = EnvSpec(_ID, _ENTRY_POINT, kwargs=asked | {"render_mode": render_mode})
    return made


class RummikubGymEnv(gymnasium.Env[Observation, SupportsIndex]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 (as Gymnasium declares it)

    def __init__(
        self, setup: Setup, opponents: list[Opponent], think_ms: float, render_mode: str | None
    ) -> None:
        self.observation_space = observation_space()
        self.action_space: Any = gymnasium.spaces.Discrete(ACTIONS)
        self.render_mode = render_mode
        self.seat = 0
        """The learner's, which is drawn for each game."""
        self._setup, self._opponents, self._think_ms = setup, opponents, think_ms
        self._random = Random()
        self._episode: Episode | None = None
        self._has_warned = False

    def __copy__(self) -> Self:
        """It plays on alone, but against the same opponents, which may be large."""
        return deepcopy(self, {id(each): each for each in self._opponents})

    @property
    def game(self) -> Game:
        """As it was when the present turn began, with its hidden tiles."""
        return started(self._episode).game

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask again, under the name by which masked learners look for it."""
        return started(self._episode).observe(self.seat)["action_mask"].astype(bool)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._random = Random(self.np_random.bytes(16))
        # An opponent can go out before the learner's first turn, and then there is no episode.
        while True:
            self._episode = episode = Episode(self._setup.first_game(self._random, options))
            is_given = (options or {}).get("game") is not None
            self.seat = episode.game.to_move if is_given else self._random.randrange(self._setup.players)
            self._play_opponents(episode)
            if not episode.game.outcome:
                return episode.observe(self.seat), {}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = started(self._episode)
        try:
            episode.step(action)
        except IllegalTurn as refused:
            if episode.game.outcome:
                raise
            return self._forfeit(episode, str(refused))
        self._play_opponents(episode)
        observation = episode.observe(self.seat)
        if outcome := episode.game.outcome:
            info = {"won": outcome.winner == self.seat, "score": outcome.scores[self.seat]}
            return observation, self._setup.reward_for(outcome, self.seat), True, False, info
        return observation, 0.0, False, False, {}

    def _forfeit(
        self, episode: Episode, refusal: str
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium expects any action of the space to be taken, so a masked one loses and does not raise."""
        if not self._has_warned:
            _log.warning('%s That forfeits the game. Choose only what "action_mask" allows.', refusal)
        self._has_warned = True
        fine = worst_loss(episode.game)
        episode.apply(Resign(self.seat, ends_game=True))
        outcome = episode.game.outcome
        assert outcome
        score = min(-fine, outcome.scores[self.seat])
        reward = float(score) if self._setup.reward == "score" else self._setup.reward_for(outcome, self.seat)
        return (
            episode.observe(self.seat),
            reward,
            True,
            False,
            {"won": False, "score": score, "refusal": refusal},
        )

    def _play_opponents(self, episode: Episode) -> None:
        while not (game := episode.game).outcome and game.to_move != self.seat:
            opponent = self._opponents[(game.to_move - self.seat) % self._setup.players - 1]
            view = game.view(game.to_move)
            if isinstance(opponent, str):
                table = choose_move(view, opponent, think_ms=self._think_ms, random=self._random)
            else:
                table = table_answered(opponent(view))
            try:
                episode.apply(Draw() if table is None else Lay(table))
            except IllegalTurn as error:
                raise RummikubError(f"The opponent in seat {view.seat} moved illegally: {error}") from None
        if self.render_mode == "human":
            self.render()

    def render(self) -> Any:
        return started(self._episode).render(self.render_mode)


_ID, _ENTRY_POINT = "Rummikub-v0", "rummikub.learn:gym_env"
gymnasium.register(_ID, _ENTRY_POINT)
