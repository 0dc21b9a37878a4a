"""Plays matches in the arena, and keeps their results so that a run can be stopped and taken up again."""

import shelve
from contextlib import closing

from rummikub._players.arena.referee import Match, Referee
from rummikub._players.cast import COMPUTERS

THINK_MS = 20


class Matches:
    def __init__(self, store: shelve.Shelf):
        self._store = store

    def share(self, entry, opponent, games, seed, seats=2):
        """The share of games that `entry` wins, when it and `opponent` take alternate seats."""
        match = Match((entry, opponent) * (seats // 2), games // seats, seed, think_ms=THINK_MS)
        key = repr((_describe(entry), _describe(opponent), seats, seed))
        wins = self._store.get(key, [])
        if len(wins) < match.deals:
            with closing(Referee(match)) as referee:
                try:
                    for deal in range(len(wins), match.deals):
                        tallies = referee.play_deal(deal)
                        assert not any(tally.forfeits for tally in tallies), tallies
                        wins.append(sum(tally.wins for tally in tallies[::2]))
                finally:
                    self._store[key] = wins
        return sum(wins[: match.deals]) / (match.deals * seats)


def _describe(entry):
    """With its style, so that a changed style is measured again."""
    return entry.command or (entry.name, getattr(COMPUTERS[entry.name].move, "args", ()))
