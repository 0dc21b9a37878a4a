"""Rummikub for reinforcement learning: PettingZoo and Gymnasium environments, in the extra `learn`."""

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    message = (
        f"rummikub.learn needs {error.name}, which comes with the extra `learn`. In a clone of Rummikub, run"
        ' scripts/setup --no-dev --extra learn for its own .venv, or pip install ".[learn]" for any other.'
    )
    raise ModuleNotFoundError(message, name=error.name) from None

from rummikub._rules.tiles import TILES
from rummikub.learn._aec import env
from rummikub.learn._gym import gym_env
from rummikub.learn._observation import FIELDS
from rummikub.learn._player import as_player
from rummikub.learn._turn import DONE, DRAW

__all__ = ["DONE", "DRAW", "FIELDS", "TILES", "as_player", "env", "gym_env"]
