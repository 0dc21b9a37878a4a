"""A game as both environments play it: how it is set up, stepped, rewarded and shown."""

from dataclasses import dataclass
from numbers import Integral
from random import Random
from typing import Any, Literal, get_args

from rummikub._library import rules_for
from rummikub._rules.actions import Action
from rummikub._rules.deal import shuffled_deal
from rummikub._rules.errors import IllegalTurn, Refusal, RummikubError
from rummikub._rules.game import Game
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import Outcome
from rummikub._rules.tiles import TILES, format_table, format_tiles
from rummikub.learn._observation import Observation, encode_view, observe
from rummikub.learn._turn import OpenTurn

Reward = Literal["win", "score"]
RENDER_MODES = ["ansi", "human"]
GAME_OVER = Refusal("game_over", "The game is over. Call reset() for another.")


@dataclass(frozen=True, slots=True)
class Setup:
    players: int
    rules: Rules
    reward: Reward

    @staticmethod
    def checked(players: int, rules: Rules | str, reward: Reward, render_mode: str | None) -> "Setup":
        if not isinstance(players, Integral):
            raise RummikubError(f"players is how many play, from 2 to 6, not {players!r:.40}.")
        if reward not in get_args(Reward):
            raise RummikubError(f'The reward is "win" or "score", not {reward!r:.40}.')
        if render_mode not in (None, *RENDER_MODES):
            raise RummikubError(f'render_mode is "ansi", "human" or None, not {render_mode!r:.40}.')
        return Setup(int(players), rules_for(players, rules), reward)

    def first_game(self, random: Random, options: dict[str, Any] | None) -> Game:
        game = (options or {}).get("game")
        if game is None:
            return Game.start(self.rules, shuffled_deal(self.rules, self.players, random))
        if not isinstance(game, Game) or game.outcome:
            raise RummikubError('"game" must be an unfinished Game.')
        if len(game.racks) != self.players:
            raise RummikubError(
                f'This environment is for {self.players} players, and "game" has {len(game.racks)}.'
            )
        if game.rules != self.rules:
            raise RummikubError('"game" has other rules. Make the environment with rules=game.rules.')
        return game

    def reward_for(self, outcome: Outcome, seat: int) -> float:
        if self.reward == "score":
            return float(outcome.scores[seat])
        return 1.0 if seat == outcome.winner else -1 / (self.players - 1)


class Episode:
    """A turn's actions are worked out only if its player observes or steps."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._turn: OpenTurn | None = None
        self._encoded_views: dict[int, bytes] = {}

    def observe(self, seat: int) -> Observation:
        if seat not in self._encoded_views:
            self._encoded_views[seat] = encode_view(self.game.view(seat))
        is_to_move = seat == self.game.to_move and not self.game.outcome
        return observe(self._encoded_views[seat], self._open_turn() if is_to_move else None)

    def step(self, action: object) -> None:
        if self.game.outcome:
            raise IllegalTurn(GAME_OVER)
        if ending := self._open_turn().take(action):
            self.apply(ending)

    def apply(self, action: Action) -> None:
        self.game, self._turn, self._encoded_views = self.game.apply(action), None, {}

    def _open_turn(self) -> OpenTurn:
        self._turn = self._turn or OpenTurn(self.game.position)
        return self._turn

    def render(self, mode: str | None) -> str | None:
        """It shows every rack, and so is for the programmer and not for a player."""
        game = self.game
        lines = [f"Table: {format_table(game.table) or 'empty'}", f"Pool: {len(game.pool)}"]
        lines += [f"player_{seat}: {format_tiles(sorted(rack))}" for seat, rack in enumerate(game.racks)]
        if game.outcome:
            lines.append(f"player_{game.outcome.winner} has won.")
        else:
            chosen = format_tiles(TILES[code] for code in self._open_turn().chosen)
            lines.append(f"player_{game.to_move} is to move{chosen and ', and has chosen '}{chosen}.")
        if mode == "human":
            print(*lines, "", sep="\n")
        return "\n".join(lines) if mode == "ansi" else None


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise RummikubError("No game is dealt yet. Call reset() first.")
    return episode
