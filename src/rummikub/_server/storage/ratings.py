"""Players' ratings. A game changes them in the transaction that ends it, and so exactly once."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby

from sqlalchemy import Connection, delete, select

from rummikub._coach.rating import NEWCOMER, Rating, after_loss, after_win, computer_rating
from rummikub._server.protocol.rating import RatedGame
from rummikub._server.protocol.refusals import Refused
from rummikub._server.rooms.room import STAND_IN
from rummikub._server.rooms.summary import Summary
from rummikub._server.storage.damage import catching_damage
from rummikub._server.storage.formats import summary_from_text
from rummikub._server.storage.prepared import Prepared
from rummikub._server.storage.schema import games, players, ranked, results

RANKED_GAMES = 5
RANKED_DAYS = 30

_COUNT_GAME = Prepared(
    "UPDATE players SET rated_games = rated_games + 1, name = coalesce(nullif(?, ''), name) "
    "WHERE id = ? RETURNING rating, deviation"
)
_SAVE_RATING = Prepared("UPDATE players SET rating = ?, deviation = ? WHERE id = ?")
_SAVE_CHANGE = Prepared("UPDATE results SET rating = ?, rating_change = ? WHERE game = ? AND seat = ?")
# A place on the leaderboard lasts while the oldest of the games that it needs is recent.
_RANK = Prepared(
    f"INSERT INTO ranked (player, rating, until) SELECT player, ?, finished_at + {RANKED_DAYS * 24 * 3600} "
    "FROM results WHERE player = ? AND with_people = TRUE AND counts "
    f"ORDER BY finished_at DESC LIMIT 1 OFFSET {RANKED_GAMES - 1} "
    "ON CONFLICT (player) DO UPDATE SET rating = excluded.rating, until = excluded.until"
)


def rating_of(connection: Connection, player: str) -> Rating | None:
    """None before their first rated game."""
    query = select(players.c.rating, players.c.deviation).where(players.c.id == player)
    found = connection.execute(query.where(players.c.rated_games > 0)).first()
    return Rating(*found) if found else None


def rated_games(connection: Connection, player: str) -> int:
    return connection.scalar(select(players.c.rated_games).where(players.c.id == player)) or 0


def rating_history(connection: Connection, player: str, most: int) -> list[RatedGame]:
    """The latest, oldest first."""
    query = select(results.c.game, results.c.finished_at, results.c.rating, results.c.rating_change)
    query = query.where(results.c.player == player, results.c.rating.is_not(None))
    return [
        RatedGame(game_id=game, finished_at=finished_at, rating=rating, change=change)
        for game, finished_at, rating, change in reversed(
            connection.execute(query.order_by(results.c.finished_at.desc()).limit(most)).all()
        )
    ]


def beaten_computers(connection: Connection, player: str) -> set[str]:
    won = select(results.c.computers).where(results.c.player == player, results.c.counts, results.c.won)
    return {name for names in connection.scalars(won.distinct()) for name in names.split()}


def rate_game(connection: Connection, game_id: str, summary: Summary, rated: Mapping[int, str]) -> None:
    """`rated` are the seats whose players' ratings change."""
    before = {}
    # Nodes that lock players in the same order cannot deadlock.
    for seat in sorted(rated, key=rated.__getitem__):
        for points, deviation in _COUNT_GAME.rows(connection, summary.names[seat], rated[seat]):
            before[seat] = NEWCOMER if points is None else Rating(points, deviation)
    for seat, own in before.items():
        after = _rating_after(summary, seat, before)
        _SAVE_RATING.run(connection, *after, rated[seat])
        _SAVE_CHANGE.run(
            connection, round(after.points), round(after.points) - round(own.points), game_id, seat
        )
        _RANK.run(connection, after.points, rated[seat])


def clear_ranks(connection: Connection, time: float) -> None:
    connection.execute(delete(ranked).where(ranked.c.until < time))


def _rating_after(summary: Summary, seat: int, people: Mapping[int, Rating]) -> Rating:
    def strength(other: int) -> Rating:
        level = STAND_IN if other in summary.stand_ins else summary.levels[other]
        return computer_rating(level) if level else people.get(other, NEWCOMER)

    others = [other for other in range(len(summary.scores)) if other != seat]
    if seat != summary.winner:
        return after_loss(people[seat], strength(summary.winner))
    if seat in summary.stand_ins:
        # Or walking away from a bad rack would be better than playing it.
        return after_loss(people[seat], strength(max(others, key=lambda other: summary.scores[other])))
    return after_win(people[seat], list(map(strength, others)))


def rate_history(connection: Connection) -> None:
    """Rates, in their order, the games of a database from before there were ratings."""
    query = select(results, games.c.result).join(games).where(results.c.counts)
    rows = connection.execute(query.order_by(results.c.finished_at, results.c.game)).all()
    for (game_id, stored), seats in groupby(rows, lambda row: (row.game, row.result)):
        with suppress(Refused), catching_damage("game"):
            rate_game(connection, game_id, summary_from_text(stored), {row.seat: row.player for row in seats})
