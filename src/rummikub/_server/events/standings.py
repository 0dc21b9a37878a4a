"""Players rank by games won, then by points. A final decides the places of those who play it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rummikub._server.events.event import Event, Round
from rummikub._solver.checkpoints import checkpoint


class Tally(NamedTuple):
    wins: int = 0
    points: int = 0
    games: int = 0


class Standing(NamedTuple):
    entrant: int
    rank: int
    tally: Tally
    """Without the final."""
    final: Tally | None


def tallies(rounds: Iterable[Round]) -> defaultdict[int, Tally]:
    sums: defaultdict[int, Tally] = defaultdict(Tally)
    for result in (result for tables in rounds for table in tables for result in table.results):
        checkpoint()
        for seat, (entrant, score) in enumerate(zip(result.seats, result.scores, strict=True)):
            wins, points, games = sums[entrant]
            sums[entrant] = Tally(wins + (seat == result.winner), points + score, games + 1)
    return sums


def standings(event: Event) -> list[Standing]:
    """Equal players share a rank. Whoever left without having played has none."""
    rounds = event.settings.rounds
    sums, finals = tallies(event.rounds[:rounds]), tallies(event.rounds[rounds:])
    finalists = {*finals, *(one for tables in event.rounds[rounds:] for one in event.seated_at(tables[0]))}
    merits = {
        one: (one in finalists, finals[one][:2], sums[one][:2]) for one in {*event.present, *sums, *finalists}
    }
    ranked: list[Standing] = []
    for place, one in enumerate(sorted(sorted(merits), key=merits.__getitem__, reverse=True), start=1):
        rank = ranked[-1].rank if ranked and merits[ranked[-1].entrant] == merits[one] else place
        ranked.append(Standing(one, rank, sums[one], finals[one] if one in finalists else None))
    return ranked
