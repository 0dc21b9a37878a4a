"""Seeded evenings of games, as a score sheet holds them, with the game's own scores for their real racks.

`python -m tests.rules.generated_scores` prints them as JSON Lines, and `web/src/rules/scoring.test.ts`
holds the client's scoring to them.
"""

import json
from dataclasses import asdict, replace
from random import Random

from rummikub._rules.match import Match
from rummikub._rules.ruleset import RULE_SETS, Rules
from rummikub._rules.scoring import FinalRacks
from rummikub._rules.tiles import JOKER, TILES

EVENINGS = 600


def written(rack, random):
    """The rack tile by tile, or as a sum beside its jokers."""
    if not rack or random.random() < 0.5:
        return {"tiles": list(map(str, rack))}
    return {"sum": sum(tile.number for tile in rack), "tiles": ["j"] * rack.count(JOKER), "size": len(rack)}


def some_game(rules, players, random):
    seats = sorted(random.sample(range(players), random.choice([players, random.randint(2, players)])))
    count = len(seats)
    # Few low tiles make ties common.
    box = random.choice([TILES, [tile for tile in TILES if tile.number in (1, 2)]])
    racks = [tuple(random.choices(box, k=random.randint(1, 14 if box is TILES else 2))) for _ in seats]
    resigned = frozenset(random.sample(range(count), random.choice([0, 0, random.randrange(count)])))
    staying = [at for at in range(count) if at not in resigned]
    openings = random.choices(["opened", "never", "held_back"], [3, 1, 1], k=count)
    winner = random.choice(staying) if len(staying) == 1 or random.random() < 0.4 else None
    if winner is not None:
        racks[winner] = ()
    held_back = frozenset(at for at in range(count) if openings[at] == "held_back")
    leader = random.randrange(count)
    final = FinalRacks(rules, racks, [each == "opened" for each in openings], leader, held_back, resigned)
    if len(staying) == 1:
        outcome = final.ended_by_resigning()
    else:
        outcome = final.blocked() if winner is None else final.went_out(winner)

    entries = {
        seat: written(racks[at], random) | {"opening": openings[at], "resigned": at in resigned}
        for at, seat in enumerate(seats)
    }
    scores = dict(zip(seats, outcome.scores, strict=True))
    entry = {
        "went_out": None if winner is None else seats[winner],
        "racks": [entries.get(seat) for seat in range(players)],
        "leader": seats[leader],
    }
    return entry, replace(outcome, winner=seats[outcome.winner], scores=list(map(scores.get, range(players))))


def some_evening(seed):
    random = Random(seed)
    rules = Rules(random.choice(list(RULE_SETS)), joker_cost=random.choice([0, 30, 100, seed % 101]))
    players = random.randint(2, 6)
    match, games = Match.start(players), []
    for _ in range(random.randint(1, 7)):
        entry, outcome = some_game(rules, players, random)
        match = match.after(replace(outcome, scores=[score or 0 for score in outcome.scores]), 0)
        games.append(
            {"entry": entry, "winner": outcome.winner, "scores": outcome.scores, "ending": outcome.ending}
        )
    standings = [
        {"total": total, "wins": wins, "rank": rank}
        for total, wins, rank in zip(match.totals, match.wins, match.ranks(rules), strict=True)
    ]
    return {"rules": asdict(rules), "games": games, "standings": standings, "length": match.length(rules)}


if __name__ == "__main__":
    for seed in range(EVENINGS):
        print(json.dumps(some_evening(seed)))
