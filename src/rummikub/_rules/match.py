"""A match: running totals, the ranking, and who leads the next game."""

from dataclasses import dataclass
from random import Random

from rummikub._rules.deal import LeadDraw, draw_for_lead
from rummikub._rules.ruleset import Rules
from rummikub._rules.scoring import Outcome


@dataclass(frozen=True, slots=True)
class Match:
    totals: tuple[int, ...]
    wins: tuple[int, ...]
    last_leader: int | None = None

    @staticmethod
    def start(seats: int) -> "Match":
        return Match((0,) * seats, (0,) * seats)

    @property
    def games_played(self) -> int:
        return sum(self.wins)

    def length(self, rules: Rules) -> int | None:
        """The number of games, or None if the match is open-ended."""
        return len(self.totals) if rules.one_game_per_player else None

    def is_over(self, rules: Rules) -> bool:
        return self.games_played == self.length(rules)

    def after(self, outcome: Outcome, leader: int) -> "Match":
        totals = tuple(total + score for total, score in zip(self.totals, outcome.scores, strict=True))
        wins = tuple(won + (seat == outcome.winner) for seat, won in enumerate(self.wins))
        return Match(totals, wins, leader)

    def ranks(self, rules: Rules) -> tuple[int, ...]:
        """Each seat's place, from 1. Equal seats share a place."""
        by_wins = rules.ranks_by_wins
        merits = [(won if by_wins else 0, total) for won, total in zip(self.wins, self.totals, strict=True)]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    def next_leader(self, rules: Rules, host: int, random: Random) -> tuple[int, LeadDraw]:
        seats = len(self.totals)
        if rules.draws_for_first_lead if self.last_leader is None else rules.draws_for_later_leads:
            return draw_for_lead(rules, seats, random)
        return host if self.last_leader is None else (self.last_leader + 1) % seats, ()
